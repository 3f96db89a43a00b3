//! What the portable and the vector kernel have in common.

use crate::puzzle::{Cell, DigitSet, Grid};

/// The candidates admit no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict;

/// Which rules a propagation applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Those that a beginner would.
    Basic,
    /// Also any others that pay in a search.
    Thorough,
}

/// What the search needs of a board. A kernel owns the candidates and their history.
pub trait Kernel {
    fn get(&self, cell: Cell) -> DigitSet;
    /// Keeps only these candidates of a white cell.
    fn restrict(&mut self, cell: Cell, keep: DigitSet);
    fn propagate(&mut self, effort: Effort) -> Result<(), Conflict>;
    /// Makes room so that `save` never allocates, and returns the greatest depth of a search.
    fn reserve(&mut self) -> usize;
    /// Remembers a propagated state.
    fn save(&mut self);
    /// Goes back to the last state saved, and forgets it.
    fn restore(&mut self);
    /// The unsolved cell with the fewest candidates, weighted by past conflicts in its units.
    fn branch_cell(&self) -> Option<Cell>;
    /// Writes the digits of a solved board's white cells into a copy of the clues.
    fn write_solution(&self, grid: &mut Grid);
}
