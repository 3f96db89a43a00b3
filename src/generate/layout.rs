//! A random walk through layouts of black cells, drawn by the habits of published ones.

use rand::RngExt;

use super::Symmetry;
use super::habits::Habits;
use super::mask::Mask;
use super::random::Random;
use crate::puzzle::{Cell, CellMap};

/// How often each cell is tried. One that would cut the area at first may be free to go later.
const PASSES: usize = 3;
/// After so many sweeps, a layout shows no trace of its scattered start.
const FIRST_SWEEPS: usize = 20;
/// So many sweeps change enough to give a layout that could not be filled a new chance.
const SWEEPS_A_LAYOUT: usize = 4;

/// A shapely layout whose black cells move, and keep their number and their symmetry.
pub struct Walk<'a> {
    habits: &'a Habits,
    mask: Mask,
    /// The black cells and the white ones, each with its image.
    black: Vec<Vec<Cell>>,
    white: Vec<Vec<Cell>>,
}

impl<'a> Walk<'a> {
    /// With `count` black cells, or one fewer where the symmetry needs that.
    pub fn new(
        size: usize,
        count: usize,
        symmetry: Symmetry,
        habits: &'a Habits,
        random: &mut Random,
    ) -> Option<Walk<'a>> {
        let (mut mask, mut left) = (Mask::white(size), count);
        let orbits = symmetry.shuffled_orbits(size, random);
        for orbit in orbits.iter().cycle().take(PASSES * orbits.len()) {
            if orbit.len() <= left && !mask.is_black(orbit[0]) {
                mask.flip(orbit);
                if mask.is_shapely() { left -= orbit.len() } else { mask.flip(orbit) }
            }
        }
        let (black, white) = orbits.into_iter().partition(|orbit| mask.is_black(orbit[0]));
        let mut walk = (left <= 1).then_some(Walk { habits, mask, black, white })?;
        walk.sweep(FIRST_SWEEPS, random);
        Some(walk)
    }

    /// The next layout, which shares much with the last, if the habits allow it.
    pub fn step(&mut self, random: &mut Random) -> Option<CellMap<bool>> {
        self.sweep(SWEEPS_A_LAYOUT, random);
        self.habits.allow(&self.mask).then(|| self.mask.cells())
    }

    /// Tries so many moves for each pair of cells. A move is taken by the odds that the habits
    /// give it, as in Metropolis' method.
    fn sweep(&mut self, sweeps: usize, random: &mut Random) {
        let Walk { habits, mask, black, white } = self;
        let moves = if black.is_empty() { 0 } else { sweeps * (black.len() + white.len()) };
        for _ in 0..moves {
            let [from, to] = [black.len(), white.len()].map(|count| random.random_range(0..count));
            if black[from].len() == white[to].len() {
                let cells = black[from].iter().chain(&white[to]);
                if random.random::<f64>() < habits.flip(mask, cells.clone()) && mask.is_shapely() {
                    std::mem::swap(&mut black[from], &mut white[to]);
                } else {
                    mask.flip(cells);
                }
            }
        }
    }
}
