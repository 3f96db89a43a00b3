//! The error of the plain functions, which tells only the kind of a failure.

use crate::cnf::SyntaxError;
use crate::puzzle::{Verdict, Violation};

/// A failure of one of the plain functions, such as [`solve`](crate::solve), or of a
/// [`Generator`](crate::Generator).
///
/// Some variants give their cause only as text. [`Game`](crate::Game) and
/// [`Series`](crate::Series) do the same work, and give every cause as data.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request cannot be met as it stands, such as an encoding that would be too large.
    #[error("{0}")]
    Refused(String),
    /// A condition does not fit the puzzle.
    #[error(transparent)]
    Condition(#[from] SyntaxError),
    /// A SAT solver failed, or its answer was unreadable or wrong.
    #[error("{0}")]
    Solver(String),
    /// A grid failed the verifier, and was held back.
    #[error("the solver's grid is not a solution: {0}")]
    WrongGrid(#[from] Violation),
    /// The work needs a puzzle with exactly one solution, and this is the verdict instead.
    #[error("the puzzle has {}", .0.in_words())]
    NotUnique(Verdict),
    /// No digits can fill a given layout.
    #[error("the pattern cannot be filled: its black cells allow no solution")]
    Unfillable,
    /// The time limit passed. Solving and counting report this in their results instead.
    #[error("undecided: the time limit was reached")]
    TimedOut,
    /// The caller cancelled the work. Solving and counting report this in their results instead.
    #[error("undecided: the work was cancelled")]
    Cancelled,
    /// A limit on attempts was reached, or an external solver gave up.
    #[error("undecided: {0}")]
    GaveUp(String),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
