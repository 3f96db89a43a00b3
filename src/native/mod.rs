//! Bitmask propagation and backtracking search, with no SAT.
//!
//! Every kernel applies these rules:
//!
//! 1. A solved cell's digit is removed from the other cells of its units.
//! 2. A straight is possible in a compartment only if every cell has a candidate in it, and each
//!    of its digits is a candidate of some cell. Candidates in no possible straight are removed.
//! 3. Digits that are in every possible straight are *sure*. They are removed from the rest of the
//!    line, and a sure digit with only one possible cell is placed there.
//!
//! The kernel for 9x9 Sudoku also finds locked candidates. The kernel for all other grids up to 16x16
//! also does so, and applies Setti's rule, but only during search and probing.

mod general;
mod kernel;
mod parity;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod vector;

use kernel::{Conflict, Kernel, Strength};
pub use search::{Search, Stop};

use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Grid, Puzzle};

/// Above 9x9, probing a cell with more candidates than this costs more than it saves a SAT solver.
const MAX_PROBED_IF_LARGE: usize = 3;

/// A puzzle's candidates, in the fastest kernel that can hold them.
pub struct Board {
    size: usize,
    kernel: Box<dyn Kernel>,
    /// `presolve` probes the cells with up to this many candidates.
    max_probed: usize,
}

impl Board {
    /// `simd` allows AVX2, which changes nothing but the speed.
    pub fn new(puzzle: &Puzzle, simd: bool) -> Board {
        let kernel = vector::kernels(puzzle, simd).next();
        // Probing is faster than SAT only with a vector kernel.
        let max_probed = match kernel {
            None => 0,
            Some(_) if puzzle.is_large() => MAX_PROBED_IF_LARGE,
            Some(_) => puzzle.size(),
        };
        let kernel = kernel.unwrap_or_else(|| Box::new(general::GeneralKernel::new(puzzle)));
        Board { size: puzzle.size(), kernel, max_probed }
    }

    pub fn get(&self, cell: Cell) -> DigitSet {
        self.kernel.get(cell)
    }

    pub fn candidates(&self) -> Candidates {
        CellMap::from_fn(self.size, |cell| self.get(cell))
    }

    /// Keeps only these candidates of a white cell. Other cells change only in `propagate`.
    pub fn restrict(&mut self, cell: Cell, keep: DigitSet) {
        self.kernel.restrict(cell, keep);
    }

    /// Applies the rules until nothing changes. After a conflict the candidates are unspecified.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        self.kernel.propagate(Strength::Basic)
    }

    /// Propagates with every rule, also those that are too costly or too hard for a beginner.
    pub fn settle(&mut self) -> Result<(), Conflict> {
        self.kernel.propagate(Strength::Thorough)?;
        parity::check(&self.candidates())
    }

    /// Settles the board. With a vector kernel it then probes: it assumes each candidate in turn, and
    /// removes it if propagation finds a conflict.
    pub fn presolve(&mut self) -> Result<(), Conflict> {
        self.propagate()?;
        if self.is_solved() {
            return Ok(());
        }
        self.settle()?;
        // Probe the cells with the fewest candidates first. They reach a conflict soonest, and
        // removing one of their candidates helps most.
        let mut count = 2;
        while count <= self.max_probed && !self.is_solved() {
            count = if self.probe_cells(count)? { 2 } else { count + 1 };
        }
        Ok(())
    }

    /// Probes the cells with this many candidates, and returns whether any candidate was removed.
    fn probe_cells(&mut self, count: usize) -> Result<bool, Conflict> {
        let mut has_removed = false;
        for cell in Cell::all(self.size) {
            let digits = self.get(cell);
            if digits.len() != count {
                continue;
            }
            let fails = |&digit: &DigitSet| {
                self.kernel.save();
                self.kernel.restrict(cell, digit);
                let result = self.kernel.propagate(Strength::Thorough);
                self.kernel.restore();
                result.is_err()
            };
            if let Some(digit) = digits.iter().map(DigitSet::from).find(fails) {
                self.restrict(cell, digits - digit);
                self.kernel.propagate(Strength::Thorough)?;
                has_removed = true;
            }
        }
        Ok(has_removed)
    }

    /// The number of candidates in all cells together.
    pub fn candidate_count(&self) -> usize {
        self.kernel.candidate_count()
    }

    /// The unsolved cell on which a search should branch next.
    pub fn branch_cell(&self) -> Option<Cell> {
        self.kernel.branch_cell()
    }

    pub fn is_solved(&self) -> bool {
        self.branch_cell().is_none()
    }

    /// The grid of a solved board.
    pub fn solution(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = puzzle.clues().clone();
        self.kernel.write_solution(&mut grid);
        grid
    }

    /// Restricts a cell of a propagated board, propagates, calls `look` on the result, and then
    /// undoes the changes.
    pub fn suppose<T>(
        &mut self,
        cell: Cell,
        keep: DigitSet,
        look: impl FnOnce(&mut Board) -> T,
    ) -> Result<T, Conflict> {
        self.kernel.save();
        self.restrict(cell, keep);
        let result = self.propagate().map(|()| look(self));
        self.kernel.restore();
        result
    }

    /// Whether propagation alone finds a conflict after this restriction of a propagated board.
    pub fn refutes(&mut self, cell: Cell, keep: DigitSet) -> bool {
        self.suppose(cell, keep, |_| ()).is_err()
    }
}
