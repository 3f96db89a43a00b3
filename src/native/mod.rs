//! Bitmask propagation and backtracking search, with no SAT.
//!
//! Two kernels apply the same rules and so reach the same fixed point:
//!
//! 1. A solved cell's digit leaves the rest of its units.
//! 2. A compartment can start at a digit only if every cell has a candidate in that straight and
//!    every digit of it has a cell. Candidates in no such straight go.
//! 3. Digits in every such straight are *sure*. They leave the rest of the line, and one that has
//!    a single place goes there.

mod kernel;
mod portable;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(target_arch = "x86_64")]
mod vector;

use kernel::{Conflict, Kernel};
pub use search::{Search, Stop};

use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Grid, Puzzle};

/// A puzzle's candidates, in the fastest kernel that can hold them.
pub struct Board {
    size: usize,
    kernel: Box<dyn Kernel>,
}

impl Board {
    /// `simd` allows the vector kernel where the puzzle and the processor suit it.
    pub fn new(puzzle: &Puzzle, simd: bool) -> Board {
        let kernel = simd.then(|| vector_kernel(puzzle)).flatten();
        let kernel = kernel.unwrap_or_else(|| Box::new(portable::Portable::new(puzzle)));
        Board { size: puzzle.size(), kernel }
    }

    pub fn get(&self, cell: Cell) -> DigitSet {
        self.kernel.get(cell)
    }

    pub fn candidates(&self) -> Candidates {
        CellMap::from_fn(self.size, |cell| self.get(cell))
    }

    /// Keeps only these candidates of a white cell. Nothing follows until `propagate`.
    pub fn restrict(&mut self, cell: Cell, keep: DigitSet) {
        self.kernel.restrict(cell, keep);
    }

    /// Applies the rules until nothing changes. After a conflict the candidates mean nothing.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        self.kernel.propagate()
    }

    /// Propagates, and then strikes every candidate whose own propagation ends in a conflict.
    pub fn probe(&mut self) -> Result<(), Conflict> {
        self.propagate()?;
        // The cells still to be looked at before all have been seen with nothing struck.
        let mut left = if self.is_solved() { 0 } else { self.size * self.size };
        for cell in Cell::all(self.size).cycle() {
            let Some(fewer) = left.checked_sub(1) else { break };
            left = fewer;
            for digit in self.get(cell).iter().map(DigitSet::from) {
                let digits = self.get(cell);
                if digits.has_several() && digits.meets(digit) && self.refutes(cell, digit) {
                    self.restrict(cell, digits - digit);
                    self.propagate()?;
                    left = self.size * self.size;
                }
            }
        }
        Ok(())
    }

    /// The number of candidates in all cells together.
    pub fn candidate_count(&self) -> usize {
        Cell::all(self.size).map(|cell| self.get(cell).len()).sum()
    }

    pub fn is_solved(&self) -> bool {
        self.kernel.branch_cell().is_none()
    }

    /// The grid of a solved board.
    pub fn solution(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = puzzle.clues().clone();
        self.kernel.write_solution(&mut grid);
        grid
    }

    /// Looks at what follows from a restriction of a propagated board, and takes it back.
    pub fn suppose<T>(
        &mut self,
        cell: Cell,
        keep: DigitSet,
        look: impl FnOnce(&mut Board) -> T,
    ) -> Result<T, Conflict> {
        self.kernel.save();
        self.restrict(cell, keep);
        let seen = self.propagate().map(|()| look(self));
        self.kernel.restore();
        seen
    }

    /// Whether a restriction of a propagated board leads straight to a conflict.
    pub fn refutes(&mut self, cell: Cell, keep: DigitSet) -> bool {
        self.suppose(cell, keep, |_| ()).is_err()
    }
}

#[cfg(target_arch = "x86_64")]
use vector::kernel as vector_kernel;

#[cfg(not(target_arch = "x86_64"))]
fn vector_kernel(_: &Puzzle) -> Option<Box<dyn Kernel>> {
    None
}
