//! What the vector kernels share: `N` registers, their history, and the choice of a branch.

use super::lanes::{Lanes, unrolled};
use crate::native::kernel::{Conflict, Kernel, SHALLOW, Strength};
use crate::puzzle::{Cell, DigitSet, Grid};

/// A cell's weight is at least this.
const BASE_WEIGHT: u16 = 256;
/// What a conflict adds to the weights of its cells.
const CONFLICT_BUMP: u16 = 400;
/// Each conflict first reduces every weight by 2⁻⁷ of itself. That keeps a weight below 2⁷ bumps,
/// and so within 16 bits.
const DECAY_SHIFT: i32 = 7;

/// The search branches on the cell with the highest score, which is its weight times a factor over
/// 65,536. The factor is `BASE_FACTOR`, less `CANDIDATE_PENALTY` for each candidate, plus
/// `TWO_CANDIDATE_BONUS` if there are exactly two. These values gave the fewest nodes on hard
/// Str8ts and Sudoku alike.
const BASE_FACTOR: u16 = 2400;
const CANDIDATE_PENALTY: u16 = 170;
const TWO_CANDIDATE_BONUS: u16 = 1500;
/// More candidates than this count as this many, which keeps the score above 0.
const MAX_COUNTED: u16 = 12;

/// How one kind of puzzle is stored in the registers, and how its rules are propagated.
pub trait Propagator<L, const N: usize> {
    /// The register and the lane of a cell.
    fn locate(cell: Cell) -> (usize, usize);
    fn cell(register: usize, lane: usize) -> Cell;
    /// Applies the rules until nothing changes. Implementations must be `#[inline(always)]`. The
    /// error is a mask that is all ones at the cells involved in the conflict.
    fn propagate(&self, cells: &mut [L; N], strength: Strength) -> Result<(), [L; N]>;
    fn write_solution(cells: &[L; N], grid: &mut Grid);
}

pub struct VectorKernel<L, P, const N: usize> {
    /// The candidates. Black cells and lanes outside the grid are 0.
    cells: [L; N],
    propagator: P,
    /// How much each cell has been involved in recent conflicts.
    weights: [L; N],
    /// The registers of each saved state, one state after another.
    saved: Vec<L>,
}

impl<L: Lanes, P: Propagator<L, N> + 'static, const N: usize> VectorKernel<L, P, N> {
    #[inline(always)]
    pub fn boxed(load: impl FnOnce() -> ([L; N], P)) -> Box<dyn Kernel> {
        // With the memory allocated first, the kernel is built in place and not copied there.
        let (memory, (cells, propagator)) = (Box::new_uninit(), load());
        let weights = [cells[0].splat(BASE_WEIGHT); N];
        let kernel: Box<Self> =
            Box::write(memory, VectorKernel { cells, propagator, weights, saved: Vec::new() });
        kernel
    }

    /// How good it is to branch on each cell of a register, and 0 for those that are solved.
    #[inline(always)]
    fn scores(&self, register: usize) -> L {
        let cells = self.cells[register];
        let count = cells.count_ones::<N>();
        let count = if N > 9 { count.min(count.splat(MAX_COUNTED)) } else { count };
        let bonus = count.equals(count.splat(2)) & count.splat(TWO_CANDIDATE_BONUS);
        let factor =
            count.splat(BASE_FACTOR) - count.mul_low(count.splat(CANDIDATE_PENALTY)) + bonus;
        self.weights[register].mul_high(factor).without(cells.without_lowest_bit().is_zero())
    }

    /// Decays all weights, and raises those of the cells in a conflict.
    #[inline(always)]
    fn bump_weights(&mut self, cells: [L; N]) -> Result<(), Conflict> {
        let (bump, base) = (cells[0].splat(CONFLICT_BUMP), cells[0].splat(BASE_WEIGHT));
        for (weight, &in_conflict) in self.weights.iter_mut().zip(&cells) {
            *weight =
                (*weight - weight.shift_right::<DECAY_SHIFT>() + (in_conflict & bump)).max(base);
        }
        Err(Conflict)
    }
}

impl<L: Lanes, P: Propagator<L, N> + 'static, const N: usize> Kernel for VectorKernel<L, P, N> {
    fn get(&self, cell: Cell) -> DigitSet {
        let (register, lane) = P::locate(cell);
        DigitSet(self.cells[register].values()[lane].into())
    }

    fn candidate_count(&self) -> usize {
        self.cells[0].run(
            #[inline(always)]
            || {
                let mut counts = self.cells[0].splat(0);
                for cell in &self.cells {
                    counts = counts + cell.count_ones::<N>();
                }
                counts.values().iter().sum::<u16>().into()
            },
        )
    }

    fn restrict(&mut self, cell: Cell, keep: DigitSet) {
        let (register, lane) = P::locate(cell);
        let cells = &mut self.cells[register];
        cells.run(
            #[inline(always)]
            || *cells = cells.restricted(lane, keep.0 as u16),
        );
    }

    fn propagate(&mut self, strength: Strength) -> Result<(), Conflict> {
        self.cells[0].run(
            #[inline(always)]
            || match self.propagator.propagate(&mut self.cells, strength) {
                Ok(()) => Ok(()),
                Err(cells) => self.bump_weights(cells),
            },
        )
    }

    fn save(&mut self) {
        // Each branch halves a cell's candidates, so a cell takes at most four branches.
        let depth = if self.saved.len() < SHALLOW * N { SHALLOW } else { 4 * N * N };
        self.saved.reserve_exact((depth * N).saturating_sub(self.saved.len()));
        self.cells[0].run(
            #[inline(always)]
            || {
                unrolled(
                    N,
                    #[inline(always)]
                    |register| self.saved.push(self.cells[register]),
                )
            },
        );
    }

    fn restore(&mut self) {
        let rest = self.saved.len() - N;
        let saved = &self.saved[rest..];
        saved[0].run(
            #[inline(always)]
            || {
                unrolled(
                    N,
                    #[inline(always)]
                    |register| self.cells[register] = saved[register],
                )
            },
        );
        self.saved.truncate(rest);
    }

    fn branch_cell(&self) -> Option<Cell> {
        self.cells[0].run(
            #[inline(always)]
            || {
                // Scores are below 4096. The low four bits hold the register's index in the first
                // maximum, and the lane's in the second.
                let mut best = self.cells[0].splat(0);
                unrolled(
                    N,
                    #[inline(always)]
                    |register| {
                        best = best.max(
                            self.scores(register).shift_left::<4>() | best.splat(register as u16),
                        )
                    },
                );
                let greatest = (best.without(best.splat(15)) | best.indices()).greatest();
                let lane = usize::from(greatest & 15);
                (greatest > 15).then(|| P::cell(usize::from(best.values()[lane] & 15), lane))
            },
        )
    }

    fn write_solution(&self, grid: &mut Grid) {
        self.cells[0].run(
            #[inline(always)]
            || P::write_solution(&self.cells, grid),
        );
    }
}
