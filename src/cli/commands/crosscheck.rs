//! `crosscheck`.

use std::collections::BTreeMap;
use std::ffi::OsString;

use clap::{Args, ValueHint};
use itertools::Itertools;

use crate::cli::args::{self, Common, EncodingFlag, ManyInputs};
use crate::cli::batch::{self, Source};
use crate::cli::console;
use crate::cli::input::{Inputs, Item, Unreadable};
use crate::cli::report::{Buffers, Printer, Report, Tally};
use crate::cli::status::Status;
use crate::solve::crosscheck::Comparison;
use crate::text::counted;
use crate::{End, Error, Options, Solver};

/// Compare the native engine, SAT solvers and another program's answers
///
/// The SAT solvers get the whole puzzle, so they share no reasoning with the native engine. Each
/// engine has the whole --timeout.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat crosscheck --solver minisat --solver cadical list.txt
  my-solver list.txt > mine.txt; str8ts-sat crosscheck list.txt --answers mine.txt")]
pub struct Crosscheck {
    #[command(flatten)]
    inputs: ManyInputs,
    /// An external solver to ask as well; may be repeated
    #[arg(long = "solver", value_name = "SOLVER", value_parser = args::solver, value_hint = ValueHint::CommandName)]
    solvers: Vec<Solver>,
    /// Another program's solved grids, in any format and the same order. A puzzle left unchanged claims "no solution"
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    answers: Option<OsString>,
    #[command(flatten)]
    encoding: EncodingFlag,
}

type Read = Result<Item, Unreadable>;

/// Each puzzle with its answer.
struct Pairs<'a> {
    puzzles: Inputs,
    answers: Option<Inputs>,
    /// An answer that is waiting for its puzzle.
    held: Option<Read>,
    /// How many answers were left over at the end.
    spare: &'a mut usize,
}

impl Iterator for Pairs<'_> {
    type Item = (Read, Option<Read>);

    fn next(&mut self) -> Option<Self::Item> {
        let unreadable = |message| Err(Unreadable { name: None, message });
        let answer =
            self.answers.as_mut().map(|answers| self.held.take().or_else(|| answers.next()));
        match (self.puzzles.next(), answer) {
            // A puzzle that cannot be read has no grid for an answer, so this one is the next's.
            (Some(Err(puzzle)), Some(Some(Ok(answer)))) => {
                self.held = Some(Ok(answer));
                Some((Err(puzzle), None))
            }
            (Some(puzzle), Some(None)) => {
                Some((puzzle, Some(unreadable("the answers end before this puzzle".into()))))
            }
            (Some(puzzle), answer) => Some((puzzle, answer.flatten())),
            (None, Some(Some(_))) => {
                *self.spare = 1 + self.answers.take().map_or(0, Iterator::count);
                None
            }
            (None, _) => None,
        }
    }
}

impl Source for Pairs<'_> {
    fn may_wait(&self) -> bool {
        self.puzzles.may_wait() || self.answers.as_ref().is_some_and(Inputs::may_wait)
    }

    fn progress(&self) -> Option<(u64, u64)> {
        self.puzzles.progress()
    }
}

impl Crosscheck {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        console::clean_up_on_signal();
        let options = Options { encoding: self.encoding.encoding, ..common.options() };
        let answers = self.answers.as_ref().map(|name| Inputs::of_grids(name, common));
        let mut spare = 0;
        let pairs =
            Pairs { puzzles: self.inputs.open(common), answers, held: None, spare: &mut spare };
        let (printer, mut tally) = (Printer::new(common), Tally::default());
        let work = |position, (puzzle, answer): (Read, Option<Read>), buffers: &mut Buffers| {
            printer.report(position, puzzle, buffers, |item, report| {
                let answer = answer.transpose()?;
                let mut comparison = Comparison::run(&item.record.puzzle, &self.solvers, &options)?;
                answer
                    .iter()
                    .for_each(|answer| comparison.judge(&item.record.puzzle, &answer.record));
                show(item, &comparison, report)
            });
        };
        batch::run(pairs, common.jobs(), None, work, |buffers| {
            buffers.print(&mut tally);
        })?;

        let counts = [Status::Success, Status::Negative, Status::Undecided, Status::Failed]
            .map(|status| tally.count(status));
        let ([agree, disagree, undecided, failed], total) =
            (counts, counted(counts.iter().sum::<u64>(), "puzzle"));
        let summary = format!(
            "{total}: {agree} agree, {disagree} disagree, {undecided} undecided, {failed} failed\n"
        );
        match common.output() {
            args::Output::Board => console::print(summary.as_bytes(), &[]),
            args::Output::Data(_) => console::print(&[], summary.as_bytes()),
        }
        if spare > 0 {
            return Err(Error::Refused(format!(
                "there are more answers than puzzles: {spare} left over"
            )));
        }
        Ok(tally.status())
    }
}

fn show(item: &Item, comparison: &Comparison, report: &mut Report) -> Result<Status, Error> {
    let (agree, outcomes) = (comparison.agree(), &comparison.outcomes);
    if report.is_json() {
        let verdicts: BTreeMap<_, _> =
            outcomes.iter().map(|(name, outcome)| (name, outcome.verdict.name())).collect();
        let timed_out = outcomes.iter().any(|(_, outcome)| outcome.end == End::TimedOut);
        let object = report.json(&item.record).key("agree", agree).key("engines", verdicts);
        object
            .key("disagreements", &comparison.disagreements)
            .key_if(timed_out, "timed_out", true)
            .finish();
    } else {
        report.data(item, &item.record)?;
    }
    for disagreement in &comparison.disagreements {
        report.line(format_args!("{item}: disagreement: {disagreement}"));
    }
    if agree.is_none() {
        let verdicts = outcomes
            .iter()
            .map(|(name, outcome)| format!("{name}: {}", outcome.verdict))
            .join(", ");
        report.line(format_args!("{item}: undecided ({verdicts})"));
    }
    report.stats(item, None);
    Ok(agree
        .map_or(Status::Undecided, |agree| if agree { Status::Success } else { Status::Negative }))
}
