//! Filling large grids by simulated annealing.
//!
//! From about 20x20 a random layout almost never has a solution, so black cells move along with
//! the digits. The cost is the repeats in each unit, plus the cells of each compartment that are
//! outside its best straight.

use rand::RngExt;

use super::random::Random;
use super::{Symmetry, layout};
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Grid, Puzzle, Unit};

/// The odds of a step that costs one more, at the start and at the end: temperatures of 0.34 and
/// 0.25. Grids of 12x12 to 25x25 freeze between these.
const ODDS: (f64, f64) = (0.055, 0.018);
/// The odds fall in this many stages.
const STAGES: u32 = 64;
/// The moves between two looks at which units are faulty.
const BURST: usize = 64;
/// One move in this many is of a black cell.
const BLACK_MOVE: u32 = 8;
/// A black cell moves at most this many rows and columns, which keeps the layout evenly spread.
const BLACK_STEP: usize = 2;
/// A stage has this many moves for each digit of each cell.
const MOVES_A_CANDIDATE: usize = 5;
/// The most that a digit can cost: a repeat and a miss of the straight, in each of five units.
const MAX_COST: usize = 10;

/// A unit, and how far it is from holding.
struct Scored {
    cells: Vec<Cell>,
    has_straights: bool,
    cost: u32,
}

struct State<'a> {
    random: &'a mut Random,
    all: DigitSet,
    /// One digit for a white cell, and none for a black one.
    digits: CellMap<DigitSet>,
    black: CellMap<bool>,
    units: Vec<Scored>,
    /// Each cell's units, and its place in them.
    places: CellMap<Vec<(usize, usize)>>,
    /// The odds of a step that costs one more.
    odds: f64,
}

/// How many of `digits` the best straight of this length holds, and the digits of all that good.
fn best_straights(digits: DigitSet, length: usize, size: usize) -> (usize, DigitSet) {
    let (Some(low), Some(high)) = (digits.lowest(), digits.highest()) else {
        return (0, DigitSet::ANY);
    };
    if high.index() - low.index() < length {
        let (from, to) =
            ((high.index() + 1).saturating_sub(length), (low.index() + length).min(size));
        return (digits.len(), DigitSet::up_to(to) - DigitSet::up_to(from));
    }
    let mut best = (0, DigitSet::EMPTY);
    let mut held = (digits & DigitSet::up_to(length - 1)).len();
    for start in 0..=size - length {
        held += (digits.0 >> (start + length - 1) & 1) as usize;
        let straight = DigitSet::straight(Digit::from_index(start), length);
        if held >= best.0 {
            best = (held, if held > best.0 { straight } else { best.1 | straight });
        }
        held -= (digits.0 >> start & 1) as usize;
    }
    best
}

impl State<'_> {
    fn cost_of(&self, unit: usize) -> u32 {
        let Scored { cells, has_straights, .. } = &self.units[unit];
        let (mut seen, mut white, mut outside) = (DigitSet::EMPTY, 0, 0);
        for run in cells.split(|&cell| self.black[cell]) {
            let digits: DigitSet = run.iter().map(|&cell| self.digits[cell]).collect();
            (seen, white) = (seen | digits, white + run.len());
            if *has_straights && run.len() > 1 {
                outside += run.len() - best_straights(digits, run.len(), cells.len()).0;
            }
        }
        (white - seen.len() + outside) as u32
    }

    /// Draws a new digit for a white cell, each as likely as its cost makes it.
    fn redraw(&mut self, cell: Cell) {
        self.digits[cell] = DigitSet::EMPTY;
        // The digits that cost at most 0, 1, 2 and so on.
        let mut within = [self.all; MAX_COST + 1];
        let mut charge = |digits: DigitSet| {
            (1..within.len())
                .rev()
                .for_each(|cost| within[cost] = (within[cost] - digits) | within[cost - 1]);
            within[0] -= digits;
        };
        for &(unit, place) in &self.places[cell] {
            let Scored { cells, has_straights, .. } = &self.units[unit];
            let union =
                |cells: &[Cell]| cells.iter().map(|&cell| self.digits[cell]).collect::<DigitSet>();
            charge(union(cells));
            if *has_straights {
                let start = cells[..place]
                    .iter()
                    .rposition(|&cell| self.black[cell])
                    .map_or(0, |black| black + 1);
                let length = cells[start..].iter().take_while(|&&cell| !self.black[cell]).count();
                let others = union(&cells[start..start + length]);
                charge(self.all - (best_straights(others, length, cells.len()).1 - others));
            }
        }
        let least = within.iter().position(|digits| !digits.is_empty()).unwrap_or(0);
        let (best, next) = (within[least], within[(least + 1).min(MAX_COST)] - within[least]);
        let (stay, rise) = (best.len() as f64, next.len() as f64 * self.odds);
        let pool = if self.random.random::<f64>() * (stay + rise) < stay { best } else { next };
        self.digits[cell] = pool.iter().nth(self.random.random_range(0..pool.len())).into();
    }

    fn change_digit(&mut self, cell: Cell) {
        let old = self.digits[cell];
        self.redraw(cell);
        if self.digits[cell] != old {
            for index in 0..self.places[cell].len() {
                let unit = self.places[cell][index].0;
                self.units[unit].cost = self.cost_of(unit);
            }
        }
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
        let moved: Vec<(Cell, DigitSet)> =
            to.iter().chain(&from).map(|&cell| (cell, self.digits[cell])).collect();
        for &(cell, _) in &moved {
            self.black[cell] ^= true;
            self.digits[cell] = DigitSet::EMPTY;
        }
        from.iter().for_each(|&cell| self.redraw(cell));
        let mut units: Vec<usize> =
            moved.iter().flat_map(|&(cell, _)| &self.places[cell]).map(|&(unit, _)| unit).collect();
        units.sort_unstable();
        units.dedup();
        let costs: Vec<u32> = units.iter().map(|&unit| self.cost_of(unit)).collect();
        let rise = costs
            .iter()
            .sum::<u32>()
            .saturating_sub(units.iter().map(|&unit| self.units[unit].cost).sum());
        if (0..rise).all(|_| self.random.random::<f64>() < self.odds)
            && layout::is_shapely(&self.black)
        {
            return units
                .into_iter()
                .zip(costs)
                .for_each(|(unit, cost)| self.units[unit].cost = cost);
        }
        for (cell, digit) in moved {
            self.black[cell] ^= true;
            self.digits[cell] = digit;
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
    let size = blank.size();
    let unit = |unit: Unit| Scored {
        cells: unit.cells(size),
        has_straights: unit.is_line() && blank.has_straights(),
        cost: 0,
    };
    let units: Vec<Scored> = blank.rules().units(size).map(unit).collect();
    let mut places = CellMap::filled(size, Vec::new());
    for (number, unit) in units.iter().enumerate() {
        unit.cells.iter().enumerate().for_each(|(place, &cell)| places[cell].push((number, place)));
    }
    let digits = CellMap::filled(size, DigitSet::EMPTY);
    let mut state = State {
        random,
        all: DigitSet::up_to(size),
        digits,
        black: blank.black().clone(),
        units,
        places,
        odds: ODDS.0,
    };
    blank.white_cells().for_each(|cell| state.redraw(cell));
    (0..state.units.len()).for_each(|unit| state.units[unit].cost = state.cost_of(unit));

    // Square roots, unlike powers, round the same on every machine.
    let ratio = (0..STAGES.ilog2()).fold(ODDS.1 / ODDS.0, |ratio: f64, _| ratio.sqrt());
    for stage in 0..STAGES {
        for _ in 0..MOVES_A_CANDIDATE * size.pow(3) / BURST {
            deadline.check()?;
            let faulty: Vec<usize> =
                (0..state.units.len()).filter(|&unit| state.units[unit].cost > 0).collect();
            if faulty.is_empty() {
                log::debug!("annealing fills the grid in stage {stage} of {STAGES}");
                return Ok(Some((
                    Grid(CellMap::from_fn(size, |cell| state.digits[cell].only())),
                    state.black,
                )));
            }
            for _ in 0..BURST {
                let unit = faulty[state.random.random_range(0..faulty.len())];
                let cell = state.units[unit].cells[state.random.random_range(0..size)];
                match symmetry.filter(|_| state.random.random_range(0..BLACK_MOVE) == 0) {
                    _ if state.black[cell] => {}
                    Some(symmetry) => state.move_black(cell, symmetry),
                    None => state.change_digit(cell),
                }
            }
        }
        state.odds *= ratio;
    }
    Ok(None)
}
