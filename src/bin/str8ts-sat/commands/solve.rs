//! `solve`.

use clap::Args;
use str8ts_sat::{Engine, Verdict};

use crate::args::{Common, EngineFlags};
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;
use crate::{listing, outcome};

/// Solve puzzles, and say whether each solution is the only one
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat solve puzzles/gentle.txt
  str8ts-sat solve --engine hybrid --to digits list.txt > solved.txt
  str8ts-sat solve --solver minisat --where 'r1c2=5' puzzle.txt")]
pub struct SolveArgs {
    #[command(flatten)]
    inputs: ManyInputs,
    /// Stop at the first solution, without looking for a second
    #[arg(long, conflicts_with = "all")]
    first: bool,
    /// List the solutions, up to --limit
    #[arg(short, long)]
    all: bool,
    /// How many solutions --all lists
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    engine: EngineFlags,
}

impl SolveArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let options = self.engine.options(common, Engine::Sat)?;
        log::info!("solving with the {} engine", options.engine);
        let mut printer = Printer::new(common);
        // A thread that waits to print a long list would spend its time limit on waiting.
        if self.all && self.limit >= listing::MAX_HELD as u64 && options.timeout.is_some() {
            printer = printer.on_one_thread();
        }
        Ok(printer.each(self.inputs.open(common), common, |item, page| {
            let solving = match (self.all, self.first) {
                (true, _) => return listing::list(item, self.limit, &options, page),
                (_, true) => item.game.solve_first(&options, common.language)?,
                _ => item.game.solve(&options, common.language)?,
            };
            let hides_some = solving.outcome.verdict == Verdict::Multiple;
            outcome::show(item, solving, hides_some.then_some(Phrase::ListMore), page)
        }))
    }
}
