//! Bitmask propagation and backtracking search, with no SAT.
//!
//! Every kernel applies these rules:
//!
//! 1. A solved cell's digit leaves the rest of its units.
//! 2. A compartment can start at a digit only if every cell has a candidate in that straight and
//!    every digit of it has a cell. Candidates in no such straight go.
//! 3. Digits in every such straight are *sure*. They leave the rest of the line, and one that has
//!    a single place goes there.
//!
//! The kernel for 9x9 Sudoku also finds locked candidates. In a search and in probing, that for
//! small Str8ts also applies Setti's rule.

mod general;
mod kernel;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod vector;

use kernel::{Conflict, Effort, Kernel};
pub use search::{Search, Stop};

use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Grid, Puzzle};

/// A puzzle's candidates, in the fastest kernel that can hold them.
pub struct Board {
    size: usize,
    kernel: Box<dyn Kernel>,
    /// Whether trying each candidate is quicker than SAT, as it is only on a vector kernel.
    probes: bool,
}

impl Board {
    /// `simd` allows AVX2, which changes nothing but the speed.
    pub fn new(puzzle: &Puzzle, simd: bool) -> Board {
        let kernel = vector::kernels(puzzle, simd).next();
        let probes = kernel.is_some();
        let kernel = kernel.unwrap_or_else(|| Box::new(general::General::new(puzzle)));
        Board { size: puzzle.size(), kernel, probes }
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
        self.kernel.propagate(Effort::Basic)
    }

    /// Propagates. Where it pays, it then strikes every candidate whose own propagation fails.
    pub fn presolve(&mut self) -> Result<(), Conflict> {
        self.propagate()?;
        if !self.probes || self.is_solved() {
            return Ok(());
        }
        self.kernel.propagate(Effort::Thorough)?;
        // A cell with few candidates fails soonest, and gains most by it.
        let mut most = 2;
        while most <= self.size && !self.is_solved() {
            most = if self.probe_cells(most)? { 2 } else { most + 1 };
        }
        Ok(())
    }

    /// Probes the cells with this many candidates, and tells whether it struck any.
    fn probe_cells(&mut self, count: usize) -> Result<bool, Conflict> {
        let mut has_struck = false;
        for cell in Cell::all(self.size) {
            let digits = self.get(cell);
            if digits.len() != count {
                continue;
            }
            let fails = |&digit: &DigitSet| {
                self.kernel.save();
                self.kernel.restrict(cell, digit);
                let result = self.kernel.propagate(Effort::Thorough);
                self.kernel.restore();
                result.is_err()
            };
            if let Some(digit) = digits.iter().map(DigitSet::from).find(fails) {
                self.restrict(cell, digits - digit);
                self.kernel.propagate(Effort::Thorough)?;
                has_struck = true;
            }
        }
        Ok(has_struck)
    }

    /// The number of candidates in all cells together.
    pub fn candidate_count(&self) -> usize {
        Cell::all(self.size).map(|cell| self.get(cell).len()).sum()
    }

    /// The open cell that a search had best try next.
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
