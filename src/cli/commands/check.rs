//! `check`, and the `--entries` flag that `hint` shares.

use std::ffi::OsString;

use clap::{Args, ValueHint};
use itertools::Itertools;

use crate::cli::args::{Common, ManyInputs};
use crate::cli::board::{Board, Marking};
use crate::cli::input::{Inputs, Item, Unreadable};
use crate::cli::report::{Printer, Report};
use crate::cli::status::Status;
use crate::deadline::Deadline;
use crate::format::Json;
use crate::solve::diagnose::{Diagnosis, Fix};
use crate::text::{counted, list};
use crate::{Digit, Error, Mark, Puzzle, Verdict};

/// Tell whether a puzzle is a proper one and your entries are right, and if not, why
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat check puzzle.txt
  str8ts-sat check puzzle.txt --entries so-far.txt")]
pub struct Check {
    #[command(flatten)]
    inputs: ManyInputs,
    #[command(flatten)]
    entries: EntriesFlag,
}

#[derive(Args)]
pub struct EntriesFlag {
    /// The same grid with your digits filled in
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    entries: Option<OsString>,
}

impl EntriesFlag {
    /// The one puzzle of `inputs`, with the entries of this flag in place of its own.
    pub fn read(&self, inputs: Inputs, command: &str, common: &Common) -> Result<Item, Unreadable> {
        let mut item = inputs.only(command)?;
        if let Some(name) = &self.entries {
            let filled = Inputs::of_grids(name, common).only("--entries")?;
            item.record.entries =
                filled.record.entries_for(&item.record.puzzle).map_err(|cause| Unreadable {
                    name: item.record.name.clone(),
                    message: format!(
                        "{}: the entries are not for this puzzle: {cause}",
                        filled.origin
                    ),
                })?;
        }
        Ok(item)
    }
}

impl Check {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let work = |item: &Item, report: &mut Report| {
            let diagnosis = Diagnosis::of(
                &item.record.puzzle,
                &item.record.entries,
                Deadline::after(common.timeout),
            )?;
            if report.is_json() {
                write_json(item, &diagnosis, report);
            } else {
                report.data(item, &item.record)?;
                write_words(item, &diagnosis, report);
            }
            report.stats(item, None);
            Ok(match diagnosis.verdict {
                _ if diagnosis.timed_out => Status::Undecided,
                Verdict::Unique if diagnosis.wrong.is_empty() => Status::Success,
                _ => Status::Negative,
            })
        };
        let (printer, inputs) = (Printer::new(common), self.inputs.open(common));
        match self.entries.entries {
            Some(_) => Ok(printer.one(self.entries.read(inputs, "check --entries", common), work)),
            None => printer.each(inputs, common.jobs(), work),
        }
    }
}

#[derive(serde::Serialize)]
struct JsonFix {
    cell: String,
    digit: u8,
    black: bool,
}

fn write_json(item: &Item, diagnosis: &Diagnosis, report: &mut Report) {
    let puzzle = &item.record.puzzle;
    let fixes = diagnosis.fixes.iter().map(|&fix| match fix {
        Fix::Digit(Mark { cell, digit }) => {
            JsonFix { cell: cell.to_string(), digit: digit.get(), black: puzzle.is_black(cell) }
        }
        Fix::Colour(cell) => JsonFix {
            cell: cell.to_string(),
            digit: Digit::or_zero(puzzle.clues()[cell]),
            black: !puzzle.is_black(cell),
        },
    });
    report
        .json(&item.record)
        .key("verdict", diagnosis.verdict.name())
        .key("wrong", Json(&diagnosis.wrong[..]))
        .key("conflict", Json(&diagnosis.conflict[..]))
        .key("suspects", Json(&diagnosis.suspects[..]))
        .key("fixes", fixes.collect_vec())
        .key("ambiguous", Json(&diagnosis.ambiguous[..]))
        .key("suggested", Json(&diagnosis.suggested[..]))
        .key("redundant", Json(&diagnosis.redundant[..]))
        .key_if(diagnosis.timed_out, "timed_out", true)
        .finish();
}

fn write_words(item: &Item, diagnosis: &Diagnosis, report: &mut Report) {
    let (puzzle, entries) = (&item.record.puzzle, &item.record.entries);
    let cells = |marks: &[Mark]| marks.iter().map(|mark| mark.cell).collect_vec();
    let (subject, reason) =
        (Marking::Subject.look(report.has_colour()), Marking::Reason.look(report.has_colour()));
    let has_work = !entries.is_empty();
    let mut texts = vec![format!("The puzzle has {}.", diagnosis.verdict.in_words())];
    let (mut subjects, mut reasons) = (cells(&diagnosis.wrong), Vec::new());
    match diagnosis.verdict {
        Verdict::None => {
            texts.extend(
                puzzle.broken_rule().map(|violation| format!("A rule is broken: {violation}.")),
            );
            (subjects, reasons) = (cells(&diagnosis.suspects), cells(&diagnosis.conflict));
            texts.extend(why_unsolvable(puzzle, diagnosis, subject));
        }
        Verdict::Multiple if !diagnosis.ambiguous.is_empty() => {
            reasons.clone_from(&diagnosis.ambiguous);
            texts.push(format!(
                "They differ in {}, marked {reason}: {}.",
                counted(reasons.len(), "cell"),
                list(&reasons, "and")
            ));
            if !diagnosis.suggested.is_empty() {
                texts.push(format!(
                    "Adding {} would leave exactly one.",
                    list(&diagnosis.suggested, "and")
                ));
            }
        }
        Verdict::Unique if diagnosis.timed_out || has_work => {}
        Verdict::Unique if diagnosis.redundant.is_empty() => {
            texts.push("Every clue is needed.".into())
        }
        Verdict::Unique => {
            reasons = cells(&diagnosis.redundant);
            let clues = list(&diagnosis.redundant, "or");
            texts.push(format!(
                "It would stay unique without any one of the clues marked {reason}: {clues}."
            ));
        }
        _ => {}
    }
    if !diagnosis.wrong.is_empty() {
        texts.push(wrong_entries(&diagnosis.wrong, subject));
    } else if diagnosis.entries_clash {
        texts.push("Each of your entries fits some solution, but no solution has them all.".into());
    } else if has_work && diagnosis.verdict == Verdict::Unique {
        let left =
            puzzle.open_cells().count() - entries.iter().map(|entry| entry.cell).unique().count();
        let rest = if left == 0 {
            "the grid is finished".into()
        } else {
            format!("that leaves {} to fill", counted(left, "cell"))
        };
        texts.push(format!("Every entry is right, and {rest}."));
    }
    if diagnosis.timed_out {
        texts.push("The time limit was reached before the check was complete.".into());
    }
    report.heading(item, "");
    report.board(
        &Board::new(puzzle, &item.record.filled())
            .marking(Marking::Subject, subjects)
            .marking(Marking::Reason, reasons),
    );
    texts.iter().for_each(|text| report.paragraph("", text));
}

/// Names wrong entries, and keeps the right digits to itself.
pub fn wrong_entries(wrong: &[Mark], marked: &str) -> String {
    let these = if wrong.len() == 1 { "This entry is" } else { "These entries are" };
    format!("{these} wrong, marked {marked}: {}.", list(wrong, "and"))
}

fn why_unsolvable(puzzle: &Puzzle, diagnosis: &Diagnosis, marked: &str) -> Vec<String> {
    let Diagnosis { conflict, suspects, fixes, timed_out, .. } = diagnosis;
    let mut texts = Vec::new();
    match conflict.len() {
        0 if *timed_out => {}
        0 => texts.push("The layout itself is impossible: these black cells allow no solution, whatever the clues.".into()),
        1 => texts.push(format!("The clue {} cannot stand in this layout.", conflict[0])),
        _ => texts.push(format!("These clues cannot stand together: {}.", list(conflict, "and"))),
    }
    if !suspects.is_empty() {
        texts.push(format!("It is solvable without {} (marked {marked}).", list(suspects, "or")));
    } else if !conflict.is_empty() {
        texts.push("Removing any one clue is not enough to make it solvable.".into());
    }
    if !fixes.is_empty() {
        let changes = if fixes.len() == 1 { "this change" } else { "each of these changes" };
        texts.push(format!("If it was mistyped, {changes} gives exactly one solution:"));
    } else if !timed_out {
        texts
            .push("No change of one digit or one cell's colour gives exactly one solution.".into());
    }
    texts.extend(fixes.iter().map(|&fix| match fix {
        Fix::Digit(Mark { cell, digit }) => {
            format!("  - {cell} is {digit} instead of {}", Digit::or_zero(puzzle.clues()[cell]))
        }
        Fix::Colour(cell) if puzzle.is_black(cell) => {
            format!("  - {cell} is white instead of black")
        }
        Fix::Colour(cell) => format!("  - {cell} is black instead of white"),
    }));
    texts
}
