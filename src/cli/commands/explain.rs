//! `explain`, and the printing of steps that `hint` shares.

use clap::Args;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::cli::args::{Common, ManyInputs};
use crate::cli::board::Board;
use crate::cli::report::{Printer, Report};
use crate::cli::status::Status;
use crate::format::Json;
use crate::{Error, Step};

/// Solve puzzles step by step, as a person would
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat explain puzzle.txt | less
  str8ts-sat explain --json list.txt")]
pub struct Explain {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl Explain {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let options = common.options();
        Printer::new(common).with_lists(&["steps"]).each(
            self.inputs.open(common),
            common.jobs(),
            |item, report| {
                let puzzle = &item.record.puzzle;
                let steps = crate::explain(puzzle, &options)?;
                let mut solution = puzzle.clues().clone();
                steps
                    .iter()
                    .flat_map(|step| &step.place)
                    .for_each(|mark| solution[mark.cell] = Some(mark.digit));
                puzzle.verify(&solution)?;
                if report.is_json() {
                    report
                        .json(&item.record)
                        .key("verdict", "unique")
                        .key("steps", Json(&steps[..]))
                        .finish();
                } else {
                    report.data(item, &item.record)?;
                    report.heading(item, "");
                    report.board(&Board::new(puzzle, puzzle.clues()));
                    write_steps(&steps, 0, report);
                    report.line(if steps.is_empty() {
                        "The grid is already finished."
                    } else {
                        "Solved."
                    });
                    report.board(&Board::new(puzzle, &solution));
                }
                report.stats(item, None);
                Ok(Status::Success)
            },
        )
    }
}

/// Numbered steps, with the chain of each trial indented below it.
pub fn write_steps(steps: &[Step], indent: usize, report: &mut Report) {
    let width = steps.len().to_string().len();
    for (number, step) in (1..).zip(steps) {
        let label = format!("{:indent$}{number:width$}. ", "");
        report.paragraph(&label, &format!("{}: {}", step.technique.title(), step.text));
        write_steps(&step.steps, label.len().min(48), report);
    }
}

impl Serialize for Json<'_, Step> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Step { technique, text, because, place, remove, steps } = self.0;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("technique", technique.name())?;
        map.serialize_entry("text", text)?;
        map.serialize_entry("because", &Json(&because[..]))?;
        map.serialize_entry("place", &Json(&place[..]))?;
        map.serialize_entry("remove", &Json(&remove[..]))?;
        if !steps.is_empty() {
            map.serialize_entry("steps", &steps.iter().map(Json).collect::<Vec<_>>())?;
        }
        map.end()
    }
}
