//! Why a set of digits cannot be shared out among as many cells.

use itertools::Itertools;

use super::matching::{HallViolator, Matching, bits};
use crate::puzzle::{Cell, Digit, DigitSet, MAX_SIZE};

/// Cells that have only these digits, or digits that have only these cells, and one too few.
#[derive(PartialEq)]
pub struct Shortage {
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
}

impl Shortage {
    pub fn lacks_digits(&self) -> bool {
        self.digits.len() < self.cells.len()
    }
}

/// A straight, and why it cannot be filled.
pub type FailedStraight = (DigitSet, Shortage);

/// A shortage, in the form that is quick to find.
#[derive(Clone, Copy)]
pub enum ShortageMasks {
    OfDigits(HallViolator),
    OfCells(HallViolator),
}

impl ShortageMasks {
    /// A small one, if there is any. `masks` has the digits of each cell.
    pub fn find(masks: &[u64], digits: u64) -> Option<ShortageMasks> {
        if let Some(digit) = bits(masks.iter().fold(digits, |rest, mask| rest & !mask)).next() {
            return Some(ShortageMasks::OfCells(HallViolator { items: 1 << digit, values: 0 }));
        }
        let cells = Matching::of(masks, DigitSet::up_to(masks.len()).0).err()?;
        // Once every digit has a cell, no crowd of digits is smaller than two.
        if cells.len() > 2 {
            let mut places = [0; MAX_SIZE];
            for (index, &mask) in masks.iter().enumerate() {
                bits(mask).for_each(|digit| places[digit] |= 1 << index);
            }
            if let Some(digits) = Matching::of(&places, digits).err()
                && digits.len() < cells.len()
            {
                return Some(ShortageMasks::OfCells(digits));
            }
        }
        Some(ShortageMasks::OfDigits(cells))
    }

    /// The cells or digits that a person has to look at.
    pub fn extra_price(self) -> usize {
        let (ShortageMasks::OfDigits(violator) | ShortageMasks::OfCells(violator)) = self;
        violator.len()
    }

    /// `cells` are those of the wishes.
    pub fn to_shortage(self, cells: &[Cell]) -> Shortage {
        let (indices, digits) = match self {
            ShortageMasks::OfDigits(violator) => (violator.items, violator.values),
            ShortageMasks::OfCells(violator) => (violator.values, violator.items),
        };
        Shortage {
            cells: bits(indices).map(|index| cells[index]).collect(),
            digits: DigitSet(digits),
        }
    }
}

/// All the ways to fill some cells, where they are few enough to be spelt out.
#[derive(Clone)]
pub struct Fillings {
    pub cells: Vec<Cell>,
    pub fillings: Vec<Vec<Digit>>,
}

impl Fillings {
    const MAX_CELLS: usize = 4;
    const MAX_FILLINGS: usize = 3;

    /// `allowed` has the digits of each cell, for each straight.
    pub fn if_few<I: Iterator<Item = DigitSet>>(
        cells: &[Cell],
        allowed: impl Iterator<Item = I>,
    ) -> Option<Fillings> {
        if cells.len() > Self::MAX_CELLS {
            return None;
        }
        let assignments =
            allowed.flat_map(|mask| mask.map(DigitSet::iter).multi_cartesian_product());
        let fillings = assignments.filter(|filling| filling.iter().all_unique()).collect_vec();
        let is_few = (1..=Self::MAX_FILLINGS).contains(&fillings.len());
        is_few.then(|| Fillings { cells: cells.into(), fillings })
    }
}
