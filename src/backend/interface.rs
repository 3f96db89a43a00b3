//! What every SAT solver offers.

use std::time::Duration;

use super::{Learner, SolverCounts, SolverError};
use crate::cnf::{Answer, Cnf};

/// A solver that is called repeatedly on one growing formula.
pub trait Backend {
    /// Solves `cnf`, which may have gained clauses since the last call but lost none.
    /// After `Interrupted` the back end must not be used again.
    fn solve(&mut self, cnf: &Cnf) -> Result<Answer, SolverError>;

    /// The statistics that the solver reported for its last call.
    fn counts(&self) -> SolverCounts {
        SolverCounts::default()
    }

    /// How long it took to confirm the answer of its last call.
    fn confirming(&self) -> Duration {
        Duration::ZERO
    }
}

impl Backend for Learner<'_> {
    fn solve(&mut self, cnf: &Cnf) -> Result<Answer, SolverError> {
        loop {
            if let Some(answer) = self.slice(cnf, &[]) {
                return Ok(answer);
            }
        }
    }
}
