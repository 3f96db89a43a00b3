//! A random walk through layouts of black cells, drawn by the habits of published ones.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Symmetry;
use super::habits::Habits;
use super::mask::Mask;
use super::random::Random;
use crate::puzzle::{Cell, CellMap, Puzzle};

/// How often each cell is tried for black. One that would split the white area at first may not do
/// so later.
const PASSES: usize = 3;
/// After this many sweeps, a layout no longer depends on its random start.
const FIRST_SWEEPS: usize = 20;
/// This many sweeps change a layout that could not be filled enough to try it again.
const SWEEPS_PER_LAYOUT: usize = 4;

/// A presentable layout whose black cells move, and keep their number and their symmetry.
pub struct LayoutWalk<'a> {
    habits: &'a Habits,
    mask: Mask,
    /// The black cells and the white ones, each together with its mirror image.
    black: Vec<Vec<Cell>>,
    white: Vec<Vec<Cell>>,
}

impl<'a> LayoutWalk<'a> {
    /// With `count` black cells, or one fewer where the symmetry needs that.
    pub fn new(
        size: usize,
        count: usize,
        symmetry: Symmetry,
        habits: &'a Habits,
        random: &mut Random,
    ) -> Option<LayoutWalk<'a>> {
        let (mut mask, mut left) = (Mask::white(size), count);
        let orbits = symmetry.shuffled_orbits(size, random);
        for orbit in orbits.iter().cycle().take(PASSES * orbits.len()) {
            if orbit.len() <= left && !mask.is_black(orbit[0]) {
                mask.flip(orbit);
                if mask.is_presentable() { left -= orbit.len() } else { mask.flip(orbit) }
            }
        }
        let (black, white) = orbits.into_iter().partition(|orbit| mask.is_black(orbit[0]));
        let mut walk = (left <= 1).then_some(LayoutWalk { habits, mask, black, white })?;
        walk.sweep(FIRST_SWEEPS, random);
        Some(walk)
    }

    /// The next layout, which shares much with the last, if the habits allow it.
    pub fn step(&mut self, random: &mut Random) -> Option<CellMap<bool>> {
        self.sweep(SWEEPS_PER_LAYOUT, random);
        self.habits.allows(&self.mask).then(|| self.mask.cells())
    }

    /// Tries `sweeps` moves for each symmetric pair of cells. A move swaps a black pair with a
    /// white one, and is accepted with the odds that the habits give it, as in the Metropolis
    /// algorithm.
    fn sweep(&mut self, sweeps: usize, random: &mut Random) {
        let LayoutWalk { habits, mask, black, white } = self;
        let moves = if black.is_empty() { 0 } else { sweeps * (black.len() + white.len()) };
        for _ in 0..moves {
            let [from, to] = [black.len(), white.len()].map(|count| random.random_range(0..count));
            if black[from].len() == white[to].len() {
                let cells = black[from].iter().chain(&white[to]);
                if random.random::<f64>() < habits.flip(mask, cells.clone())
                    && mask.is_presentable()
                {
                    std::mem::swap(&mut black[from], &mut white[to]);
                } else {
                    mask.flip(cells);
                }
            }
        }
    }
}

/// The puzzle with one black cell and its image moved elsewhere, if the layout is then
/// fit to print. The cells that change colour lose their clues.
pub fn shifted(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    habits: &Habits,
    random: &mut Random,
) -> Option<Puzzle> {
    let size = puzzle.size();
    let from = puzzle.black_cells().choose(random)?;
    let to = puzzle.white_cells().choose(random)?;
    let [from, to] = [from, to].map(|cell| symmetry.orbit(cell, size));
    let (mut mask, mut clues) = (Mask::white(size), puzzle.clues().clone());
    mask.flip(&puzzle.black_cells().collect::<Vec<_>>());
    mask.flip(from.iter().chain(&to));
    from.iter().chain(&to).for_each(|&cell| clues[cell] = None);
    let is_fit = from.len() == to.len() && mask.is_presentable() && habits.allows(&mask);
    Puzzle::from_parts(puzzle.rules(), clues, mask.cells()).ok().filter(|_| is_fit)
}
