//! `count`.

use clap::Args;

use crate::Engine;
use crate::cli::args::{Common, EngineFlags};
use crate::cli::input_args::ManyInputs;
use crate::cli::printer::Printer;
use crate::cli::progress;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat count puzzle.txt
  str8ts-sat count --limit 2000 --json list.txt")]
pub struct Count {
    #[command(flatten)]
    inputs: ManyInputs,
    /// Stop counting here, and say "at least"
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Count {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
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
