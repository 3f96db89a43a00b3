//! The one way out of the engines. Every grid is verified here.

use super::{Query, Stats};
use crate::backend::SolverError;
use crate::failure::Failure;
use crate::puzzle::Grid;

/// Receives the grids that an engine finds.
pub struct Sink<'a> {
    query: &'a Query<'a>,
    visit: &'a mut dyn FnMut(&Grid),
    limit: u64,
    pub found: u64,
    pub stats: Stats,
}

impl<'a> Sink<'a> {
    pub fn new(query: &'a Query, limit: u64, visit: &'a mut dyn FnMut(&Grid)) -> Sink<'a> {
        Sink { query, visit, limit, found: 0, stats: Stats::default() }
    }

    /// Verifies a grid and passes it on. Tells whether more are wanted.
    pub fn offer(&mut self, grid: &Grid) -> Result<bool, Failure> {
        self.query.puzzle.verify_fast(grid)?;
        if self.query.options.condition.as_ref().is_some_and(|condition| !condition.holds(grid)) {
            return Err(SolverError::ConditionBroken.into());
        }
        (self.visit)(grid);
        self.found += 1;
        Ok(self.found < self.limit)
    }
}
