//! Engines and verdicts, and what is built on them: counts, proofs, cross-checks and diagnosis.

pub mod crosscheck;
pub mod diagnose;
mod engines;
mod exchange;
mod options;
mod outcome;
mod query;
mod sat;
mod sink;

pub use exchange::{Decoded, Proof, decode, dimacs, export, prove};
pub use options::{Engine, Options};
pub use outcome::{Count, End, Outcome, Stats};
pub use query::Query;

use crate::Error;
use crate::format::{Format, Record};
use crate::puzzle::Puzzle;

/// Finds a solution and looks for a second. The outcome holds at most one.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Outcome, Error> {
    solve_all(puzzle, 1, options)
}

/// Finds a solution, and does not look for a second.
pub fn solve_first(puzzle: &Puzzle, options: &Options) -> Result<Outcome, Error> {
    Query::new(puzzle, options).collect(1)
}

/// Lists up to `limit` solutions. It looks for one more, to tell whether these are all.
pub fn solve_all(puzzle: &Puzzle, limit: usize, options: &Options) -> Result<Outcome, Error> {
    let mut outcome = Query::new(puzzle, options).collect((limit as u64).saturating_add(1))?;
    outcome.solutions.truncate(limit);
    Ok(outcome)
}

/// Counts solutions up to `limit`. It looks for one more, to tell whether the count is exact.
pub fn count(puzzle: &Puzzle, limit: u64, options: &Options) -> Result<Count, Error> {
    let count = Query::new(puzzle, options).run(limit.saturating_add(1), &mut |_| {})?;
    Ok(Count { found: count.found.min(limit), ..count })
}

/// Appends a record to `out` in a format, as whole lines. [`Format::Code`] holds a solution, so
/// for that format the puzzle is solved first, as `options` say.
pub fn write(
    record: &Record,
    format: Format,
    options: &Options,
    out: &mut Vec<u8>,
) -> Result<(), Error> {
    format.admit(&record.puzzle)?;
    let solution =
        if format == Format::Code { Query::new(&record.puzzle, options).any()? } else { None };
    format.write(record, solution.as_ref(), out)
}
