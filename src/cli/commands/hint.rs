//! `hint`.

use clap::Args;

use super::check::{EntriesFlag, wrong_entries};
use super::explain::write_steps;
use crate::Error;
use crate::cli::args::{Common, OneInput};
use crate::cli::board::{Board, Marking};
use crate::cli::report::Printer;
use crate::cli::status::Status;
use crate::deadline::Deadline;
use crate::explain::{self, Technique};
use crate::format::Json;

/// Show the steps up to the next digit, starting from your entries
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat hint puzzle.txt
  str8ts-sat hint puzzle.txt --entries so-far.txt")]
pub struct Hint {
    #[command(flatten)]
    input: OneInput,
    #[command(flatten)]
    entries: EntriesFlag,
}

impl Hint {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let item = self.entries.read(self.input.open(common), "hint", common);
        Ok(Printer::new(common).with_lists(&["steps", "wrong"]).one(item, |item, report| {
            let (record, puzzle) = (&item.record, &item.record.puzzle);
            let (wrong, steps) =
                match explain::hint(puzzle, &record.entries, Deadline::after(common.timeout))? {
                    explain::Hint::Wrong(wrong) => (wrong, Vec::new()),
                    explain::Hint::Steps(steps) => (Vec::new(), steps),
                };
            if report.is_json() {
                report
                    .json(record)
                    .key("verdict", "unique")
                    .key("steps", Json(&steps[..]))
                    .key("wrong", Json(&wrong[..]))
                    .finish();
            } else {
                let next = steps.last().and_then(|step| step.place.first());
                let reasons = steps
                    .iter()
                    .filter(|step| step.technique != Technique::Elimination || steps.len() == 2);
                let (filled, marked) =
                    (record.filled(), Marking::Subject.look(report.has_colour()));
                let board = Board::new(puzzle, &filled)
                    .marking(Marking::Subject, wrong.iter().chain(next).map(|mark| mark.cell));
                report.data(item, record)?;
                report.heading(item, "");
                report.board(
                    &board.marking(Marking::Reason, reasons.flat_map(|step| step.because.clone())),
                );
                match next {
                    Some(next) => report.line(format_args!(
                        "Look at {}, marked {marked}. The reasons are marked {}.",
                        next.cell,
                        Marking::Reason.look(report.has_colour())
                    )),
                    None if wrong.is_empty() => {
                        report.line("The grid is already finished, and it is right.")
                    }
                    None => report.paragraph("", &wrong_entries(&wrong, marked)),
                }
                write_steps(&steps, 0, report);
            }
            report.stats(item, None);
            Ok(if wrong.is_empty() { Status::Success } else { Status::Negative })
        }))
    }
}
