//! Why some cells cannot be filled with an equal number of digits, one digit for each cell.

use itertools::Itertools;

use super::matching::{HallViolator, Matching, bits};
use crate::puzzle::{Cell, Digit, DigitSet, MAX_SIZE};

/// A violation of Hall's condition: k cells that have only k - 1 candidates between them, or k
/// digits that have only k - 1 places.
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

/// A [`Shortage`] as bit masks, which the search can find without allocating.
#[derive(Clone, Copy)]
pub enum ShortageMasks {
    /// Too few digits: the items are cells, and the values are digits.
    OfDigits(HallViolator),
    /// Too few cells: the items are digits, and the values are cells.
    OfCells(HallViolator),
}

impl ShortageMasks {
    /// Finds a small shortage, or `None` if the cells can be filled with `digits`. `masks` holds
    /// the candidates of each cell.
    pub fn find(masks: &[u64], digits: u64) -> Option<ShortageMasks> {
        if let Some(digit) = bits(masks.iter().fold(digits, |rest, mask| rest & !mask)).next() {
            return Some(ShortageMasks::OfCells(HallViolator { items: 1 << digit, values: 0 }));
        }
        let cells = Matching::of(masks, DigitSet::up_to(masks.len()).0).err()?;
        // Every digit has a place by now, so a violator made of digits has at least two. It is
        // worth looking for only if the one made of cells is larger than that.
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

    /// What it adds to the price of a link: the number of cells or digits that a person has to look
    /// at.
    pub fn extra_price(self) -> usize {
        let (ShortageMasks::OfDigits(violator) | ShortageMasks::OfCells(violator)) = self;
        violator.len()
    }

    /// `cells` must be in the order of the masks that were given to [`Self::find`].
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
    /// A longer filling is hard to match to its cells in a sentence.
    const MAX_CELLS: usize = 4;
    /// More fillings than this are too many to list in a sentence.
    const MAX_FILLINGS: usize = 3;

    /// All fillings of `cells`, or `None` if there are none, too many, or too many cells. For each
    /// straight, `allowed` yields the digits that each cell can take in it.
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
