//! What the vector kernels share: nine registers, their history, and the choice of a branch.

use super::lanes::{Lanes, best, copy};
use crate::native::kernel::{Conflict, Effort, Kernel};
use crate::puzzle::{Cell, DigitSet, Grid};

/// Halving nine candidates reaches one in four steps.
const MAX_DEPTH: usize = 81 * 4;

/// A cell's weight is at least this.
const BASE_WEIGHT: u16 = 256;
/// What a conflict adds to the weights of its cells.
const BUMP: u16 = 400;
/// Each conflict takes 2⁻⁷ off every weight, which keeps it below 2⁷ bumps and within 16 bits.
const FADE: i32 = 7;

/// A cell's score is a share of its weight, in 65,536ths: this, less the second for each candidate,
/// plus the third if it has two. They gave the fewest nodes on hard Str8ts and Sudoku alike.
const FULL_SHARE: u16 = 2400;
const LOST_SHARE: u16 = 170;
const PAIR_SHARE: u16 = 1500;

/// How a kind of puzzle lies in the registers, and its rules.
pub trait Rules<L> {
    /// The register and the lane of a cell.
    fn place(cell: Cell) -> (usize, usize);
    fn cell(register: usize, lane: usize) -> Cell;
    /// Applies the rules until nothing changes, with `#[inline(always)]`. An error is all ones at the cells to blame.
    fn propagate(&self, cells: &mut [L; 9], effort: Effort) -> Result<(), [L; 9]>;
    fn write_solution(cells: &[L; 9], grid: &mut Grid);
}

pub struct Vector<L, R> {
    /// The candidates. Black cells and lanes outside the grid are 0.
    cells: [L; 9],
    rules: R,
    /// How much each cell has been involved in conflicts of late.
    weights: [L; 9],
    saved: Vec<[L; 9]>,
}

impl<L: Lanes, R: Rules<L> + 'static> Vector<L, R> {
    #[inline(always)]
    pub fn boxed((cells, rules): ([L; 9], R)) -> Box<dyn Kernel> {
        let weights = [cells[0].splat(BASE_WEIGHT); 9];
        Box::new(Vector { cells, rules, weights, saved: Vec::new() })
    }

    /// Raises the weights of the cells in a conflict, and lets the others fade.
    #[inline(always)]
    fn blame(&mut self, cells: [L; 9]) -> Result<(), Conflict> {
        let (bump, base) = (cells[0].splat(BUMP), cells[0].splat(BASE_WEIGHT));
        for (weight, &blamed) in self.weights.iter_mut().zip(&cells) {
            *weight = (*weight - weight.shift_right::<FADE>() + (blamed & bump)).max(base);
        }
        Err(Conflict)
    }
}

impl<L: Lanes, R: Rules<L> + 'static> Kernel for Vector<L, R> {
    fn get(&self, cell: Cell) -> DigitSet {
        let (register, lane) = R::place(cell);
        DigitSet(self.cells[register].values()[lane].into())
    }

    fn restrict(&mut self, cell: Cell, keep: DigitSet) {
        let (register, lane) = R::place(cell);
        let cells = &mut self.cells[register];
        cells.run(
            #[inline(always)]
            || *cells = cells.restricted(lane, keep.0 as u16),
        );
    }

    fn propagate(&mut self, effort: Effort) -> Result<(), Conflict> {
        self.cells[0].run(
            #[inline(always)]
            || match self.rules.propagate(&mut self.cells, effort) {
                Ok(()) => Ok(()),
                Err(cells) => self.blame(cells),
            },
        )
    }

    fn reserve(&mut self) -> usize {
        self.saved.reserve(MAX_DEPTH);
        MAX_DEPTH
    }

    fn save(&mut self) {
        self.cells[0].run(
            #[inline(always)]
            || self.saved.push(copy(&self.cells)),
        );
    }

    fn restore(&mut self) {
        let saved = self.saved.last().expect("a restore follows a save");
        saved[0].run(
            #[inline(always)]
            || self.cells = copy(saved),
        );
        self.saved.pop();
    }

    fn branch_cell(&self) -> Option<Cell> {
        let (register, lane) = self.cells[0].run(
            #[inline(always)]
            || {
                let mut scores = copy(&self.cells);
                for (score, weight) in scores.iter_mut().zip(&self.weights) {
                    let count = score.count();
                    let bonus = count.equals(count.splat(2)) & count.splat(PAIR_SHARE);
                    let share =
                        count.splat(FULL_SHARE) - count.mul_low(count.splat(LOST_SHARE)) + bonus;
                    *score = weight.mul_high(share).without(score.rest().zeros());
                }
                best(&scores)
            },
        )?;
        Some(R::cell(register, lane))
    }

    fn write_solution(&self, grid: &mut Grid) {
        self.cells[0].run(
            #[inline(always)]
            || R::write_solution(&self.cells, grid),
        );
    }
}
