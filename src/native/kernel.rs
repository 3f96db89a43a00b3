//! The interface that the general kernel and the vector kernels implement.

use crate::puzzle::{Cell, DigitSet, Grid};

/// Most searches get no deeper than this. Their history is allocated apart, since allocators are far
/// quicker with blocks under a kilobyte.
pub const SHALLOW: usize = 3;

/// No solution is possible with the current candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict;

/// Which rules a propagation applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// The rules that a beginner would apply.
    Basic,
    /// Also the costlier rules that speed up a search.
    Thorough,
}

/// What the search needs of a board. A kernel owns the candidates and their history.
pub trait Kernel {
    fn get(&self, cell: Cell) -> DigitSet;
    fn candidate_count(&self) -> usize;
    /// Keeps only these candidates of a white cell.
    fn restrict(&mut self, cell: Cell, keep: DigitSet);
    fn propagate(&mut self, strength: Strength) -> Result<(), Conflict>;
    /// Remembers a propagated state.
    fn save(&mut self);
    /// Restores the state that was saved last, and removes it from the history.
    fn restore(&mut self);
    /// The unsolved cell with the fewest candidates, weighted by past conflicts in its units.
    fn branch_cell(&self) -> Option<Cell>;
    /// Writes the digits of a solved board's white cells into a copy of the clues.
    fn write_solution(&self, grid: &mut Grid);
}
