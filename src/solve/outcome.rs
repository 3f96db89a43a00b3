//! What solving and counting find.

use std::time::Duration;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::backend::{SolverCounts, counts};
use crate::cnf::Cnf;
use crate::deadline::{Deadline, Halt};
use crate::failure::Failure;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The caller cancelled it.
    Cancelled,
}

impl From<Halt> for End {
    fn from(halt: Halt) -> End {
        match halt {
            Halt::TimedOut => End::TimedOut,
            Halt::Cancelled => End::Cancelled,
        }
    }
}

impl End {
    /// The end of work that was stopped: by cancelling, or else by its time limit.
    pub(crate) fn cut_short(is_cancelled: bool) -> End {
        if is_cancelled { End::Cancelled } else { End::TimedOut }
    }

    /// Whether the search got as far as it was asked to.
    pub fn is_decided(self) -> bool {
        self.decided().is_ok()
    }

    /// The failure to report if the search stopped before it had an answer.
    pub(crate) fn decided(self) -> Result<(), Failure> {
        match self {
            End::Exhausted | End::Limit => Ok(()),
            End::TimedOut => Err(Failure::TimedOut),
            End::GaveUp => Err(Failure::GaveUp),
            End::Cancelled => Err(Failure::Cancelled),
        }
    }

    /// Adds the key by which a result's JSON says that it was stopped from outside.
    pub(crate) fn add_key<M: SerializeMap>(self, map: &mut M) -> Result<(), M::Error> {
        match self {
            End::TimedOut => map.serialize_entry("timed_out", &true),
            End::Cancelled => map.serialize_entry("cancelled", &true),
            End::Exhausted | End::Limit | End::GaveUp => Ok(()),
        }
    }

    /// Why a SAT solver was interrupted.
    pub(super) fn interrupted(deadline: Deadline) -> End {
        deadline.check().map_or_else(End::from, |()| End::GaveUp)
    }
}

/// The work that a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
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
    /// The SAT solver's conflicts in all calls, if it reports them. varisat reports no conflicts,
    /// decisions or propagations.
    pub conflicts: Option<u64>,
    /// Its decisions.
    pub decisions: Option<u64>,
    /// Its propagations.
    pub propagations: Option<u64>,
    /// The time spent on confirming an external solver's "unsatisfiable", or on checking a proof.
    #[serde(skip)]
    pub confirming: Duration,
}

impl Stats {
    pub(crate) fn of(cnf: &Cnf) -> Stats {
        Stats { variables: cnf.variable_count(), clauses: cnf.clause_count(), ..Stats::default() }
    }

    /// Counts one call of a SAT solver.
    pub(super) fn add_call(&mut self, reported: SolverCounts) {
        self.sat_calls += 1;
        counts::add(&mut self.conflicts, reported.conflicts);
        counts::add(&mut self.decisions, reported.decisions);
        counts::add(&mut self.propagations, reported.propagations);
    }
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

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("verdict", &self.verdict)?;
        map.serialize_entry("solutions", &self.solutions)?;
        map.serialize_entry("complete", &(self.end == End::Exhausted))?;
        self.end.add_key(&mut map)?;
        map.end()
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

impl Count {
    /// What the count says of the puzzle.
    pub fn verdict(&self) -> Verdict {
        // Counting reaches its limit only by finding one solution more.
        Verdict::of(self.found.saturating_add((self.end == End::Limit).into()), self.end)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("count", &self.found)?;
        map.serialize_entry("complete", &(self.end == End::Exhausted))?;
        self.end.add_key(&mut map)?;
        map.end()
    }
}
