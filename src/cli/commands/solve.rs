//! `solve`, and the report of an outcome that `decode` and `prove` share.

use clap::Args;

use crate::cli::args::{Common, EngineFlags, ManyInputs};
use crate::cli::board::{Board, Marking};
use crate::cli::input::Item;
use crate::cli::report::{Printer, Report};
use crate::cli::status::Status;
use crate::format::Json;
use crate::text::counted;
use crate::{End, Error, Outcome, Record, Verdict};

/// Solve puzzles, and say whether each solution is the only one
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat solve puzzles/gentle.txt
  str8ts-sat solve --engine hybrid --to digits list.txt > solved.txt
  str8ts-sat solve --solver minisat --where 'r1c2=5' puzzle.txt")]
pub struct Solve {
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

impl Solve {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let options = self.engine.options(common)?;
        let limit = if self.all { usize::try_from(self.limit).unwrap_or(usize::MAX) } else { 1 };
        log::info!("solving with the {} engine", options.engine);
        let work = |item: &Item, report: &mut Report| {
            let puzzle = &item.record.puzzle;
            let outcome = if self.first {
                crate::solve_first(puzzle, &options)
            } else {
                crate::solve_all(puzzle, limit, &options)
            }?;
            show(item, outcome, options.condition.is_some(), report)
        };
        Printer::new(common).each(self.inputs.open(common), common.jobs(), work)
    }
}

/// Reports an outcome. `is_conditional` says that it holds under `--where`.
pub fn show(
    item: &Item,
    outcome: Outcome,
    is_conditional: bool,
    report: &mut Report,
) -> Result<Status, Error> {
    let Outcome { verdict, end, stats, .. } = outcome;
    let (record, puzzle) = (&item.record, &item.record.puzzle);
    let violation = (verdict == Verdict::None).then(|| puzzle.broken_rule()).flatten();
    let advice = match &violation {
        _ if verdict != Verdict::None || (is_conditional && violation.is_none()) => String::new(),
        Some(violation) => {
            format!(" A rule is broken: {violation}. Run 'str8ts-sat check' for the likely slip.")
        }
        None => " Run 'str8ts-sat check' to see which clues clash.".into(),
    };
    if report.is_json() {
        let object = report
            .json(record)
            .key("verdict", verdict.name())
            .key("solutions", Json(&outcome.solutions[..]));
        let object = object.key("complete", end == End::Exhausted).key_if(
            end == End::TimedOut,
            "timed_out",
            true,
        );
        object
            .key_if(
                violation.is_some(),
                "message",
                violation.map(|violation| violation.to_string()),
            )
            .finish();
    } else if report.is_board() {
        report.heading(item, "");
        if outcome.solutions.is_empty() {
            let cells = violation.iter().flat_map(|violation| violation.cells()).copied();
            report.board(&Board::new(puzzle, puzzle.clues()).marking(Marking::Subject, cells));
        }
        for (number, solution) in (1..).zip(&outcome.solutions) {
            if outcome.solutions.len() > 1 {
                report.line(format_args!("Solution {number}:"));
            }
            report.board(&Board::new(puzzle, solution));
        }
        let condition = if is_conditional { " under the condition" } else { "" };
        report.paragraph(
            "",
            &format!("Verdict: {verdict}{condition}. {}{advice}", in_words(&outcome)),
        );
    } else {
        let more = if verdict == Verdict::Unique {
            String::new()
        } else {
            format!(". {}{advice}", in_words(&outcome))
        };
        report.verdict(item, verdict, &more);
        if outcome.solutions.is_empty() && report.is_code() {
            report.note(format_args!(
                "note: {item}: the code format holds a solution, so nothing is written"
            ));
        } else if outcome.solutions.is_empty() {
            report.data(item, record)?;
        }
        for solution in outcome.solutions {
            report.data(
                item,
                &Record { name: record.name.clone(), ..puzzle.with_clues(solution).into() },
            )?;
        }
    }
    report.stats(item, Some(stats));
    Ok(Status::of_search(verdict, end))
}

fn in_words(outcome: &Outcome) -> String {
    let shown = outcome.solutions.len();
    let cause = if outcome.end == End::TimedOut {
        "The time limit was reached"
    } else {
        "The solver gave up"
    };
    match (outcome.verdict, outcome.end) {
        (Verdict::Unique, _) => "This is the only solution.".into(),
        (Verdict::None, _) => "There is no solution.".into(),
        (Verdict::Multiple, End::Exhausted) => format!("These are all {shown} solutions."),
        (Verdict::Multiple, End::Limit) if shown == 1 => {
            "This is one of several solutions; --all lists more.".into()
        }
        (Verdict::Multiple, End::Limit) => format!("There are more than these {shown} solutions."),
        (Verdict::Solved, End::Limit) => "There may be other solutions.".into(),
        (Verdict::Unknown, _) => format!("{cause} before anything was decided."),
        _ => format!("{cause} after {}, and there may be more.", counted(shown, "solution")),
    }
}
