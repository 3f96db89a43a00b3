//! `convert`.

use clap::Args;

use crate::Error;
use crate::cli::args::{Common, ManyInputs};
use crate::cli::board::Board;
use crate::cli::report::Printer;
use crate::cli::status::Status;

/// Rewrite puzzles in another format
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat convert --to letters puzzle.json
  str8ts-sat convert puzzle.txt          Show the puzzle as it was read")]
pub struct Convert {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl Convert {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        Printer::new(common).each(self.inputs.open(common), common.jobs(), |item, report| {
            if report.is_board() {
                report.heading(item, "");
                report.board(&Board::new(&item.record.puzzle, &item.record.filled()));
            }
            report.data(item, &item.record)?;
            report.stats(item, None);
            Ok(Status::Success)
        })
    }
}
