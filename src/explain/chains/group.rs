//! Cells that share out a set of digits: a compartment, or a unit that needs all its digits.

use itertools::Itertools;

use super::claim::{Claim, Extent};
use crate::explain::matching::keep_grantable;
use crate::explain::position::Position;
use crate::explain::shortage::{Fillings, Lack, Shortage};
use crate::puzzle::{Cell, DigitSet};

/// With more open cells than this, nobody sees what one of them does to the others.
const MAX_OPEN: usize = 10;

/// For each open cell, a bit for each digit that it can take.
type Wishes = [u64; MAX_OPEN];

pub struct Group<'g> {
    pub cells: &'g [Cell],
    /// Empty if there are too many.
    pub open: Vec<Cell>,
    candidates: Wishes,
    /// The sets of digits that it can be filled with.
    pub straights: Vec<DigitSet>,
}

/// What becomes of one straight if some claims are true.
pub enum Fit {
    /// Its digits alone do not agree with them.
    Excluded,
    Fails(Lack),
    Fits,
}

impl Fit {
    /// What it takes to see that it fails.
    pub fn work(&self) -> usize {
        if let Fit::Fails(lack) = self { lack.work() } else { 0 }
    }
}

/// For each straight, the digits that each open cell has in some filling, if there is any.
pub struct Outlook(Vec<Option<Wishes>>);

impl<'g> Group<'g> {
    /// The compartments of a house, or else the house itself if it needs all its digits.
    pub fn all(position: &Position<'g>, number: usize) -> Vec<Group<'g>> {
        let group = |cells: &'g [Cell], straights| {
            let open = cells.iter().copied().filter(|&cell| position.is_open(cell)).collect_vec();
            let open = if open.len() <= MAX_OPEN { open } else { Vec::new() };
            let candidates =
                std::array::from_fn(|index| open.get(index).map_or(0, |&cell| position.at(cell).0));
            Group { cells, open, candidates, straights }
        };
        let (house, line) = (&position.houses()[number], position.combinations(number));
        if line.runs.is_empty() && position.needs_all(house) {
            let cells = position.cells(house);
            return vec![group(cells, vec![position.union(cells)])];
        }
        let runs = position.geometry.layout.compartments(house).zip(&line.runs);
        runs.map(|(cells, run)| group(cells, run.straights.iter().map(|own| own.digits).collect()))
            .collect()
    }

    fn index(&self, claim: Claim) -> Option<usize> {
        self.open.iter().position(|&cell| Extent::Cell(cell) == claim.extent)
    }

    /// The candidates within a straight if the claims are true, unless its digits rule them out.
    fn wishes(&self, straight: DigitSet, claims: &[Claim]) -> Option<Wishes> {
        let mut wishes = self.candidates.map(|digits| digits & straight.0);
        for &claim in claims {
            let digit = DigitSet::from(claim.digit).0;
            match (self.index(claim), claim.holds) {
                (Some(index), false) => wishes[index] &= !digit,
                _ if straight.contains(claim.digit) != claim.holds => return None,
                (Some(index), true) => {
                    wishes = wishes.map(|digits| digits & !digit);
                    wishes[index] = digit;
                }
                (None, _) => {}
            }
        }
        Some(wishes)
    }

    pub fn outlook(&self, claim: Claim) -> Outlook {
        let allowed = |&straight| {
            let mut wishes = self.wishes(straight, &[claim])?;
            keep_grantable(&mut wishes[..self.open.len()]).then_some(wishes)
        };
        Outlook(self.straights.iter().map(allowed).collect())
    }

    /// A bit for each straight of an outlook that can be filled so that a claim is true.
    pub fn admitting(&self, Outlook(allowed): &Outlook, claim: Claim) -> u64 {
        let (index, digit) = (self.index(claim), DigitSet::from(claim.digit).0);
        let admits = |straight: DigitSet, allowed: &Wishes| match index {
            Some(index) if claim.holds => allowed[index] & digit != 0,
            Some(index) => allowed[index] != digit,
            None => straight.contains(claim.digit) == claim.holds,
        };
        let straights = self.straights.iter().zip(allowed).positions(|(&straight, allowed)| {
            allowed.as_ref().is_some_and(|allowed| admits(straight, allowed))
        });
        straights.map(|index| 1 << index).sum()
    }

    pub fn fit(&self, straight: DigitSet, claims: &[Claim]) -> Fit {
        let Some(wishes) = self.wishes(straight, claims) else { return Fit::Excluded };
        let needed = self.candidates.iter().fold(0, |all, digits| all | digits) & straight.0;
        Lack::find(&wishes[..self.open.len()], needed).map_or(Fit::Fits, Fit::Fails)
    }

    /// What it takes to see which straights fail if the claims are true.
    pub fn work(&self, claims: &[Claim]) -> usize {
        self.straights.iter().map(|&straight| self.fit(straight, claims).work()).sum()
    }

    pub fn shortage(&self, straight: DigitSet, claims: &[Claim]) -> Option<Shortage> {
        let Fit::Fails(lack) = self.fit(straight, claims) else { return None };
        Some(lack.told(&self.open))
    }

    /// The ways to fill the open cells so that a claim is true, if they are few.
    pub fn fillings(&self, claim: Claim) -> Option<Fillings> {
        let allowed = self.outlook(claim).0.into_iter().flatten();
        Fillings::few(
            &self.open,
            allowed.map(|own| own.into_iter().take(self.open.len()).map(DigitSet)),
        )
    }
}
