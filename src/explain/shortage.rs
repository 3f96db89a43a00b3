//! Why a set of digits cannot be shared out among as many cells.

use itertools::Itertools;

use super::matching::{Crowd, Seating, bits};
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
pub type Failing = (DigitSet, Shortage);

/// A shortage, in the form that is quick to find.
#[derive(Clone, Copy)]
pub enum Lack {
    OfDigits(Crowd),
    OfCells(Crowd),
}

impl Lack {
    /// A small one, if there is any. `wishes` has the digits of each cell.
    pub fn find(wishes: &[u64], digits: u64) -> Option<Lack> {
        if let Some(digit) = bits(wishes.iter().fold(digits, |rest, own| rest & !own)).next() {
            return Some(Lack::OfCells(Crowd { items: 1 << digit, seats: 0 }));
        }
        let cells = Seating::of(wishes, DigitSet::up_to(wishes.len()).0).err()?;
        // Once every digit has a cell, no crowd of digits is smaller than two.
        if cells.len() > 2 {
            let mut places = [0; MAX_SIZE];
            for (index, &own) in wishes.iter().enumerate() {
                bits(own).for_each(|digit| places[digit] |= 1 << index);
            }
            if let Some(digits) = Seating::of(&places, digits).err()
                && digits.len() < cells.len()
            {
                return Some(Lack::OfCells(digits));
            }
        }
        Some(Lack::OfDigits(cells))
    }

    /// The cells or digits that a person has to look at.
    pub fn work(self) -> usize {
        let (Lack::OfDigits(crowd) | Lack::OfCells(crowd)) = self;
        crowd.len()
    }

    /// `cells` are those of the wishes.
    pub fn told(self, cells: &[Cell]) -> Shortage {
        let (own, digits) = match self {
            Lack::OfDigits(crowd) => (crowd.items, crowd.seats),
            Lack::OfCells(crowd) => (crowd.seats, crowd.items),
        };
        Shortage { cells: bits(own).map(|index| cells[index]).collect(), digits: DigitSet(digits) }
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
    pub fn few<I: Iterator<Item = DigitSet>>(
        cells: &[Cell],
        allowed: impl Iterator<Item = I>,
    ) -> Option<Fillings> {
        if cells.len() > Self::MAX_CELLS {
            return None;
        }
        let choices = allowed.flat_map(|own| own.map(DigitSet::iter).multi_cartesian_product());
        let fillings = choices.filter(|filling| filling.iter().all_unique()).collect_vec();
        let is_few = (1..=Self::MAX_FILLINGS).contains(&fillings.len());
        is_few.then(|| Fillings { cells: cells.into(), fillings })
    }
}
