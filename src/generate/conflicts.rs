//! A filled grid that may break the rules, and how far it is from keeping them.
//!
//! A unit's cost is its repeats, plus the cells of each compartment that are outside its best straight.

use std::ops::Range;

use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Grid, MAX_SIZE, Puzzle};

pub struct ConflictCounts {
    /// One digit for a white cell, and none for a black one.
    digits: CellMap<DigitSet>,
    units: Vec<UnitCost>,
    /// Each cell's units, and its place in them.
    places: CellMap<Vec<(usize, usize)>>,
}

struct UnitCost {
    cells: Vec<Cell>,
    cost: i32,
    has_straights: bool,
    digits: [DigitSet; MAX_SIZE],
    /// A bit for each place that has a digit.
    white: u64,
    /// How often each digit is in the unit, and the set of those that are in it at all.
    counts: [u8; MAX_SIZE],
    held: DigitSet,
}

/// The digits of the straights of this length that hold all of `held`, which is not empty.
#[inline]
fn straights_around(held: DigitSet, length: usize) -> DigitSet {
    let (low, high) = (held.0.trailing_zeros() as usize, held.0.ilog2() as usize);
    let (from, to) = ((high + 1).saturating_sub(length), (low + length).min(MAX_SIZE));
    DigitSet::up_to(to) - DigitSet::up_to(from)
}

/// How many of `digits` the best straight of this length holds, and the digits of all straights
/// that hold as many.
#[inline]
fn best_straights(digits: DigitSet, length: usize) -> (usize, DigitSet) {
    let mut best = (0, DigitSet::ANY);
    // A best straight can slide up until it starts at one of the digits.
    for start in digits.iter() {
        let held = digits & DigitSet(DigitSet::up_to(length).0 << start.index());
        if held.len() >= best.0 {
            let around = straights_around(held, length);
            best = (held.len(), if held.len() > best.0 { around } else { best.1 | around });
        }
        if held.highest() == digits.highest() {
            break;
        }
    }
    best
}

impl UnitCost {
    /// The white places next to one, on either side.
    #[inline]
    fn sides(&self, place: usize) -> [Range<usize>; 2] {
        let before = (self.white << 1 << (63 - place)).leading_ones() as usize;
        let after = (self.white >> 1 >> place).trailing_ones() as usize;
        [place - before..place, place + 1..place + 1 + after]
    }

    /// The digits and the number of the white cells on either side of a place.
    #[inline]
    fn neighbours(&self, place: usize) -> [(DigitSet, usize); 2] {
        self.sides(place)
            .map(|side| (self.digits[side.clone()].iter().copied().collect(), side.len()))
    }

    #[inline]
    fn set(&mut self, place: usize, digit: Digit) {
        let new = DigitSet::from(digit);
        let old = std::mem::replace(&mut self.digits[place], new);
        let mut rise = 0;
        if let Some(digit) = old.lowest() {
            self.counts[digit.index()] -= 1;
            if self.counts[digit.index()] == 0 { self.held -= old } else { rise -= 1 }
        }
        self.counts[digit.index()] += 1;
        rise += i32::from(self.held.meets(new));
        self.held |= new;
        self.white |= 1 << place;
        if self.has_straights {
            let [(left, before), (right, after)] = self.neighbours(place);
            let outside =
                |digits, length: usize| (length - best_straights(digits, length).0) as i32;
            let cost = |own: DigitSet| match own.is_empty() {
                true => outside(left, before) + outside(right, after),
                false => outside(left | own | right, before + 1 + after),
            };
            rise += cost(new) - cost(old);
        }
        self.cost += rise;
    }
}

impl ConflictCounts {
    /// A grid with every cell black.
    pub fn new(blank: &Puzzle) -> ConflictCounts {
        let size = blank.size();
        let mut places = CellMap::filled(size, Vec::new());
        let units = blank.units().enumerate().map(|(number, (unit, cells))| {
            cells.iter().enumerate().for_each(|(place, &cell)| places[cell].push((number, place)));
            UnitCost {
                cells,
                cost: 0,
                has_straights: unit.is_line() && blank.has_straights(),
                digits: [DigitSet::EMPTY; MAX_SIZE],
                white: 0,
                counts: [0; MAX_SIZE],
                held: DigitSet::EMPTY,
            }
        });
        ConflictCounts {
            units: units.collect(),
            places,
            digits: CellMap::filled(size, DigitSet::EMPTY),
        }
    }

    /// The numbers of the units that break a rule.
    pub fn faulty_units(&self) -> impl Iterator<Item = usize> {
        (0..self.units.len()).filter(|&unit| self.units[unit].cost > 0)
    }

    pub fn cell(&self, unit: usize, place: usize) -> Cell {
        self.units[unit].cells[place]
    }

    pub fn get(&self, cell: Cell) -> DigitSet {
        self.digits[cell]
    }

    /// Gives a cell a digit, which makes it white.
    pub fn set(&mut self, cell: Cell, digit: Digit) {
        self.digits[cell] = digit.into();
        self.places[cell].iter().for_each(|&(unit, place)| self.units[unit].set(place, digit));
    }

    /// The digits that would cost least in a cell, and those that would cost one more.
    pub fn cheapest(&self, cell: Cell) -> [DigitSet; 2] {
        let (all, own) = (DigitSet::up_to(self.digits.size()), self.digits[cell]);
        // Each digit's cost as a binary number: `bits[i]` is the set of digits whose cost has bit
        // `i` set. A cost is at most two for each of five units.
        let mut bits = [0; 4];
        let mut charge = |digits: DigitSet| {
            bits.iter_mut().fold(digits.0, |carry, bit: &mut u64| {
                std::mem::replace(bit, *bit ^ carry) & carry
            });
        };
        for &(unit, place) in &self.places[cell] {
            let unit = &self.units[unit];
            let is_alone = own.lowest().is_some_and(|digit| unit.counts[digit.index()] == 1);
            charge(if is_alone { unit.held - own } else { unit.held });
            if unit.has_straights {
                let [(left, before), (right, after)] = unit.neighbours(place);
                charge(all - (best_straights(left | right, before + 1 + after).1 - (left | right)));
            }
        }
        let costing = |cost: usize| {
            (0..4).fold(all, |set, bit| {
                set & DigitSet(if cost >> bit & 1 == 1 { bits[bit] } else { !bits[bit] })
            })
        };
        let least = (0..).find(|&cost| !costing(cost).is_empty()).unwrap_or(0);
        [costing(least), costing(least + 1)]
    }

    pub fn grid(&self) -> Grid {
        Grid(CellMap::from_fn(self.digits.size(), |cell| self.digits[cell].only()))
    }
}
