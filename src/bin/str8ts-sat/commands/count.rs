//! `count`.

use clap::Args;
use str8ts_sat::Engine;

use crate::args::{Common, EngineFlags};
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::printer::Printer;
use crate::progress;
use crate::status::Status;

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat count puzzle.txt
  str8ts-sat count --limit 2000 --json list.txt")]
pub struct CountArgs {
    #[command(flatten)]
    inputs: ManyInputs,
    /// Stop counting here, and say "at least"
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    engine: EngineFlags,
}

impl CountArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let options = self.engine.options(common, Engine::Hybrid)?;
        Ok(Printer::new(common).each(self.inputs.open(common), common, |item, page| {
            let count = item.game.count_each(self.limit, &options, |_| progress::add_solution())?;
            if page.is_json() {
                page.json(&item.game.report(&count));
            } else {
                page.data(item, &item.game)?;
                page.line(format_args!(
                    "{item}: {}",
                    count.summary(item.puzzle().rules(), common.language)
                ));
            }
            page.stats(item, Some(count.stats));
            Ok(Status::of_search(count.verdict(), count.end))
        }))
    }
}
