//! `count`.

use clap::Args;

use crate::cli::args::{Common, EngineFlags, ManyInputs};
use crate::cli::report::Printer;
use crate::cli::status::Status;
use crate::text::counted;
use crate::{End, Error, Verdict};

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat count puzzle.txt
  str8ts-sat count --engine hybrid --limit 2000 --json list.txt")]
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
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let options = self.engine.options(common)?;
        Printer::new(common).each(self.inputs.open(common), common.jobs(), |item, report| {
            let puzzle = &item.record.puzzle;
            let crate::Count { found, end, stats } = crate::count(puzzle, self.limit, &options)?;
            if report.is_json() {
                let object = report
                    .json(&item.record)
                    .key("count", found)
                    .key("complete", end == End::Exhausted);
                object.key_if(end == End::TimedOut, "timed_out", true).finish();
            } else {
                let (bound, cause) = match end {
                    End::Exhausted => ("", ""),
                    End::Limit => ("at least ", "; the limit was reached"),
                    End::TimedOut => ("at least ", "; the time limit was reached"),
                    End::GaveUp => ("at least ", "; the solver gave up"),
                };
                report.data(item, &item.record)?;
                report.line(format_args!(
                    "{item}: {bound}{} as {}{cause}",
                    counted(found, "solution"),
                    puzzle.rules()
                ));
            }
            report.stats(item, Some(stats));
            Ok(Status::of_search(Verdict::of(found, end), end))
        })
    }
}
