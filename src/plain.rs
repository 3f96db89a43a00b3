//! The plain functions: a [`Puzzle`] in, and English and an [`Error`] out.

use std::io::Write;

use crate::error::Error;
use crate::format::{Format, Record};
use crate::language::Language;
use crate::play::Game;
use crate::puzzle::Puzzle;
use crate::report::{Grade, Step};
use crate::solve::{Count, Decoded, Options, Outcome, Proof, Query};

/// Finds a solution and looks for a second. The outcome holds at most one.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Outcome, Error> {
    solve_all(puzzle, 1, options)
}

/// Finds a solution, and does not look for a second.
pub fn solve_first(puzzle: &Puzzle, options: &Options) -> Result<Outcome, Error> {
    Ok(Query::new(puzzle, options).collect(1)?)
}

/// Lists up to `limit` solutions. It looks for one more, to tell whether these are all.
pub fn solve_all(puzzle: &Puzzle, limit: usize, options: &Options) -> Result<Outcome, Error> {
    Ok(Query::new(puzzle, options).list(limit)?)
}

/// Counts solutions up to `limit`. It looks for one more, to tell whether the count is exact.
pub fn count(puzzle: &Puzzle, limit: u64, options: &Options) -> Result<Count, Error> {
    Ok(Query::new(puzzle, options).count(limit)?)
}

/// The steps of [`Game::explain`], in English.
///
/// A puzzle without exactly one solution gives [`Error::NotUnique`].
pub fn explain(puzzle: &Puzzle, options: &Options) -> Result<Vec<Step>, Error> {
    Ok(Game::new(puzzle.clone()).explain(options, Language::English)?.steps)
}

/// The grade of [`Game::grade`], in English.
///
/// A puzzle without exactly one solution gives [`Error::NotUnique`].
pub fn grade(puzzle: &Puzzle, options: &Options) -> Result<Grade, Error> {
    Ok(Game::new(puzzle.clone()).grade(options, Language::English)?)
}

/// Appends a record to `out` in a format, as whole lines. [`Format::Code`] holds a solution, so
/// for that format the puzzle is solved first, as `options` say.
pub fn write(
    record: &Record,
    format: Format,
    options: &Options,
    out: &mut Vec<u8>,
) -> Result<(), Error> {
    Ok(crate::solve::write(record, format, options, out)?)
}

/// Writes a puzzle as DIMACS CNF, with as many models as it has solutions.
///
/// In an N×N grid, variable `((row-1)*N + (column-1))*N + digit` says that the cell holds the
/// digit. The comments carry the puzzle, for [`decode`].
pub fn dimacs(puzzle: &Puzzle, options: &Options, out: impl Write) -> Result<(), Error> {
    crate::solve::export(&puzzle.clone().into(), options, out)?;
    Ok(())
}

/// Turns a solver's output, or MiniSat's result file, into a verified grid. `cnf` is what
/// [`dimacs`] wrote.
///
/// A claim of "unsatisfiable" is not trusted: the puzzle is solved again, within the time limit
/// of `options`.
pub fn decode(cnf: &str, result: &str, options: &Options) -> Result<Decoded, Error> {
    Ok(crate::solve::decode(cnf, result, options)?)
}

/// Proves that a puzzle has no solution, or none but one. Other verdicts come without a proof.
/// It refuses a condition, which [`Game::prove`](crate::Game::prove) takes.
/// The proof rests on the encoding in `options` alone: nothing is presolved.
pub fn prove(puzzle: &Puzzle, options: &Options) -> Result<(Outcome, Option<Proof>), Error> {
    if options.condition.is_some() {
        return Err(Error::Refused("a proof cannot take a condition".into()));
    }
    Ok(crate::solve::prove(puzzle, options)?)
}
