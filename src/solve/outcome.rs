//! What solving and counting find.

use crate::puzzle::{Grid, Verdict};

impl Verdict {
    /// The verdict after finding so many solutions.
    pub(crate) fn of(found: u64, end: End) -> Verdict {
        match (found, end) {
            (0, End::Exhausted) => Verdict::None,
            (0, _) => Verdict::Unknown,
            (1, End::Exhausted) => Verdict::Unique,
            (1, _) => Verdict::Solved,
            _ => Verdict::Multiple,
        }
    }
}

/// Why a search for solutions ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// There are no more.
    Exhausted,
    /// As many were found as were asked for.
    Limit,
    /// The time limit passed.
    TimedOut,
    /// The SAT solver stopped at a limit of its own.
    GaveUp,
}

/// The work that a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The variables of the first CNF; 0 if none was needed.
    pub variables: usize,
    /// The clauses of the first CNF.
    pub clauses: usize,
    /// How often the SAT solver was called.
    pub sat_calls: u64,
    /// The branches of the native search.
    pub nodes: u64,
}

/// A verdict, with verified solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The verdict.
    pub verdict: Verdict,
    /// Solutions, each of which has passed [`Puzzle::verify`](crate::Puzzle::verify).
    pub solutions: Vec<Grid>,
    /// Why the search ended. Only after [`End::Exhausted`] are these all the solutions.
    pub end: End,
    /// The work done.
    pub stats: Stats,
}

impl Outcome {
    pub(crate) fn new(solutions: Vec<Grid>, end: End, stats: Stats) -> Outcome {
        Outcome { verdict: Verdict::of(solutions.len() as u64, end), solutions, end, stats }
    }
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many were found.
    pub found: u64,
    /// Why counting ended. Only after [`End::Exhausted`] is the count exact.
    pub end: End,
    /// The work done.
    pub stats: Stats,
}
