//! Filling large grids by simulated annealing.
//!
//! From about 20x20 a random layout almost never has a solution, so black cells move along with
//! the digits.

use rand::RngExt;

use super::random::Random;
use super::recipe::LARGE;
use super::tally::Tally;
use super::{Symmetry, layout};
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Cell, CellMap, DigitSet, Grid, Puzzle};

/// The odds of a step that costs one more, at the start and at the end: temperatures of 0.34 and
/// 0.22. Grids of 12x12 to 30x30 freeze between these.
const ODDS: (f64, f64) = (0.055, 0.01);
/// Larger ones freeze later. This end fills three 36x36 in four, and the usual one a seventh.
const LAST_ODDS_IF_HUGE: f64 = 0.003;
/// The odds fall in this many stages.
const STAGES: u32 = 64;
/// The moves between two looks at which units are faulty.
const BURST: usize = 64;
/// One move in this many is of a black cell. With one in eight, a 30x30 seldom fills.
const BLACK_MOVE: u32 = 2;
/// A black cell moves at most this many rows and columns, which keeps the layout evenly spread.
const BLACK_STEP: usize = 3;
/// A stage has this many moves for each digit of each cell.
const MOVES_A_CANDIDATE: usize = 5;

struct State<'a> {
    random: &'a mut Random,
    tally: Tally,
    black: CellMap<bool>,
    /// The odds of a step that costs one more.
    odds: f64,
}

impl State<'_> {
    /// Draws a digit for a cell, each as likely as its cost makes it, and tells the rise in cost.
    fn redraw(&mut self, cell: Cell) -> i32 {
        let [best, next] = self.tally.cheapest(cell);
        let (stay, rise) = (best.len() as f64, next.len() as f64 * self.odds);
        let roll = self.random.random::<f64>() * (stay + rise);
        let (pool, index) =
            if roll < stay { (best, roll) } else { (next, (roll - stay) / self.odds) };
        let digit = pool.iter().nth(index as usize).or(best.lowest()).into();
        if digit == self.tally.get(cell) { 0 } else { self.tally.set(cell, digit) }
    }

    /// Moves a black cell and its image onto a white cell and its image, if that costs little.
    fn move_black(&mut self, to: Cell, symmetry: Symmetry) {
        let size = self.black.size();
        let mut near = |index: usize| {
            (index + self.random.random_range(0..2 * BLACK_STEP + 1))
                .saturating_sub(BLACK_STEP)
                .min(size - 1)
        };
        let from = Cell::new(near(to.row()), near(to.column()));
        if !self.black[from] {
            return;
        }
        let (to, from) = (symmetry.orbit(to, size), symmetry.orbit(from, size));
        if to.len() != from.len() {
            return;
        }
        let old = [to[0], to[to.len() - 1]].map(|cell| self.tally.get(cell));
        let mut rise: i32 = to.iter().map(|&cell| self.tally.set(cell, DigitSet::EMPTY)).sum();
        rise += from.iter().map(|&cell| self.redraw(cell)).sum::<i32>();
        to.iter().chain(&from).for_each(|&cell| self.black[cell] ^= true);
        let is_cheap = (0..rise).all(|_| self.random.random::<f64>() < self.odds);
        if !(is_cheap && layout::is_shapely(&self.black)) {
            to.iter().chain(&from).for_each(|&cell| self.black[cell] ^= true);
            from.iter().for_each(|&cell| _ = self.tally.set(cell, DigitSet::EMPTY));
            to.iter().zip(old).for_each(|(&cell, digit)| _ = self.tally.set(cell, digit));
        }
    }
}

/// A filled grid and its black cells, which move only if they are given a symmetry to keep.
pub fn fill(
    blank: &Puzzle,
    symmetry: Option<Symmetry>,
    random: &mut Random,
    deadline: Deadline,
) -> Result<Option<(Grid, CellMap<bool>)>, Halt> {
    let (size, black) = (blank.size(), blank.black().clone());
    let mut state = State { random, tally: Tally::new(blank), black, odds: ODDS.0 };
    blank.white_cells().for_each(|cell| _ = state.redraw(cell));

    let last_odds = if size > *LARGE.end() { LAST_ODDS_IF_HUGE } else { ODDS.1 };
    // Square roots, unlike powers, round the same on every machine.
    let ratio = (0..STAGES.ilog2()).fold(last_odds / ODDS.0, |ratio: f64, _| ratio.sqrt());
    let mut faulty = Vec::new();
    for stage in 0..STAGES {
        for _ in 0..MOVES_A_CANDIDATE * size.pow(3) / BURST {
            deadline.check()?;
            faulty.clear();
            faulty.extend(state.tally.faulty_units());
            if faulty.is_empty() {
                log::debug!("annealing fills the grid in stage {stage} of {STAGES}");
                return Ok(Some((state.tally.grid(), state.black)));
            }
            for _ in 0..BURST {
                let unit = faulty[state.random.random_range(0..faulty.len())];
                let cell = state.tally.cell(unit, state.random.random_range(0..size));
                match symmetry.filter(|_| state.random.random_range(0..BLACK_MOVE) == 0) {
                    _ if state.black[cell] => {}
                    Some(symmetry) => state.move_black(cell, symmetry),
                    None => _ = state.redraw(cell),
                }
            }
        }
        state.odds *= ratio;
    }
    Ok(None)
}
