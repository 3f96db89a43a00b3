//! Why work on a puzzle gave no answer.

use crate::backend::SolverError;
use crate::cnf::{AtMostOne, SyntaxError};
use crate::deadline::Halt;
use crate::encode::{Encoding, MAX_CLAUSES};
use crate::format::{CnfError, FormatError};
use crate::puzzle::{Cell, Verdict, Violation};

/// Why work on a [`Game`](crate::Game) gave no answer.
///
/// The first four variants are no errors of the caller or of a solver, and
/// [`Setback`](crate::Setback) reports them in any language. Solving, counting and checking put
/// them in their results instead of failing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Failure {
    /// The work needs a puzzle with exactly one solution, and this is the verdict instead.
    #[error("the puzzle has {}", .0.in_words())]
    NotUnique(Verdict),
    #[error("undecided: the time limit was reached")]
    TimedOut,
    #[error("undecided: the work was cancelled")]
    Cancelled,
    #[error("undecided: the solver gave up")]
    GaveUp,
    /// The condition does not fit the puzzle.
    #[error(transparent)]
    Condition(#[from] SyntaxError),
    #[error("the native engine cannot take a condition")]
    ConditionInNativeEngine,
    #[error(
        "the {encoding} encoding{} would take at least {clauses} clauses, and the limit is {MAX_CLAUSES}",
        if *at_most_one == AtMostOne::Pairwise { " with pairwise at-most-one" } else { "" }
    )]
    TooManyClauses { encoding: Encoding, at_most_one: AtMostOne, clauses: usize },
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("cannot read the CNF: {0}")]
    Cnf(#[from] CnfError),
    #[error(transparent)]
    Solver(#[from] SolverError),
    /// A grid failed the verifier, and was held back.
    #[error("the solver's grid is not a solution: {0}")]
    WrongGrid(#[from] Violation),
    /// An explanation contradicts the verified solution, and was held back.
    #[error("a step strikes the solution's digit from {0}")]
    WrongStep(Cell),
    /// Writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Failure {
        match halt {
            Halt::TimedOut => Failure::TimedOut,
            Halt::Cancelled => Failure::Cancelled,
        }
    }
}
