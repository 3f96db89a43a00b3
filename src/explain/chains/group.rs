//! Cells that share out a set of digits: a compartment, or a unit that needs all its digits.

use itertools::Itertools;

use super::statement::{ChainStatement, Scope};
use crate::explain::matching::keep_matchable;
use crate::explain::position::Position;
use crate::explain::shortage::{Fillings, Shortage, ShortageMasks};
use crate::puzzle::{Cell, DigitSet};

/// With more open cells than this, nobody sees what one of them does to the others.
const MAX_OPEN: usize = 10;

/// For each open cell, a bit for each digit that it can take.
type CandidateMasks = [u64; MAX_OPEN];

pub struct CellGroup<'g> {
    pub cells: &'g [Cell],
    /// Empty if there are too many.
    pub open: Vec<Cell>,
    candidates: CandidateMasks,
    /// The sets of digits that it can be filled with.
    pub straights: Vec<DigitSet>,
}

/// What becomes of one straight if some claims are true.
pub enum Feasibility {
    /// Its digits alone do not agree with them.
    Excluded,
    Infeasible(ShortageMasks),
    Feasible,
}

impl Feasibility {
    /// What it takes to see that it fails.
    pub fn extra_price(&self) -> usize {
        if let Feasibility::Infeasible(shortage) = self { shortage.extra_price() } else { 0 }
    }
}

/// For each straight, the digits that each open cell has in some filling, if there is any.
pub struct SupportedCandidates(Vec<Option<CandidateMasks>>);

impl<'g> CellGroup<'g> {
    /// The compartments of a house, or else the house itself if it needs all its digits.
    pub fn all(position: &Position<'g>, number: usize) -> Vec<CellGroup<'g>> {
        let group = |cells: &'g [Cell], straights| {
            let open = cells.iter().copied().filter(|&cell| position.is_open(cell)).collect_vec();
            let open = if open.len() <= MAX_OPEN { open } else { Vec::new() };
            let candidates =
                std::array::from_fn(|index| open.get(index).map_or(0, |&cell| position.at(cell).0));
            CellGroup { cells, open, candidates, straights }
        };
        let (house, line) = (&position.houses()[number], position.combinations(number));
        if line.compartments.is_empty() && position.needs_all(house) {
            let cells = position.cells(house);
            return vec![group(cells, vec![position.union(cells)])];
        }
        let compartments = position.geometry.layout.compartments(house).zip(&line.compartments);
        compartments
            .map(|(cells, compartment)| {
                group(cells, compartment.straights.iter().map(|straight| straight.digits).collect())
            })
            .collect()
    }

    fn index(&self, statement: ChainStatement) -> Option<usize> {
        self.open.iter().position(|&cell| Scope::Cell(cell) == statement.scope)
    }

    /// The candidates within a straight if the claims are true, unless its digits rule them out.
    fn masks_given(
        &self,
        straight: DigitSet,
        statements: &[ChainStatement],
    ) -> Option<CandidateMasks> {
        let mut masks = self.candidates.map(|digits| digits & straight.0);
        for &statement in statements {
            let digit = DigitSet::from(statement.digit).0;
            match (self.index(statement), statement.holds) {
                (Some(index), false) => masks[index] &= !digit,
                _ if straight.contains(statement.digit) != statement.holds => return None,
                (Some(index), true) => {
                    masks = masks.map(|digits| digits & !digit);
                    masks[index] = digit;
                }
                (None, _) => {}
            }
        }
        Some(masks)
    }

    pub fn supported(&self, statement: ChainStatement) -> SupportedCandidates {
        let allowed = |&straight| {
            let mut masks = self.masks_given(straight, &[statement])?;
            keep_matchable(&mut masks[..self.open.len()]).then_some(masks)
        };
        SupportedCandidates(self.straights.iter().map(allowed).collect())
    }

    /// A bit for each straight of an outlook that can be filled so that a claim is true.
    pub fn straights_allowing(
        &self,
        SupportedCandidates(allowed): &SupportedCandidates,
        statement: ChainStatement,
    ) -> u64 {
        let (index, digit) = (self.index(statement), DigitSet::from(statement.digit).0);
        let allows = |straight: DigitSet, allowed: &CandidateMasks| match index {
            Some(index) if statement.holds => allowed[index] & digit != 0,
            Some(index) => allowed[index] != digit,
            None => straight.contains(statement.digit) == statement.holds,
        };
        let straights = self.straights.iter().zip(allowed).positions(|(&straight, allowed)| {
            allowed.as_ref().is_some_and(|allowed| allows(straight, allowed))
        });
        straights.map(|index| 1 << index).sum()
    }

    pub fn feasibility(&self, straight: DigitSet, statements: &[ChainStatement]) -> Feasibility {
        let Some(masks) = self.masks_given(straight, statements) else {
            return Feasibility::Excluded;
        };
        let needed = self.candidates.iter().fold(0, |all, digits| all | digits) & straight.0;
        ShortageMasks::find(&masks[..self.open.len()], needed)
            .map_or(Feasibility::Feasible, Feasibility::Infeasible)
    }

    /// What it takes to see which straights fail if the claims are true.
    pub fn extra_price(&self, statements: &[ChainStatement]) -> usize {
        self.straights
            .iter()
            .map(|&straight| self.feasibility(straight, statements).extra_price())
            .sum()
    }

    pub fn shortage(&self, straight: DigitSet, statements: &[ChainStatement]) -> Option<Shortage> {
        let Feasibility::Infeasible(shortage) = self.feasibility(straight, statements) else {
            return None;
        };
        Some(shortage.to_shortage(&self.open))
    }

    /// The ways to fill the open cells so that a claim is true, if they are few.
    pub fn fillings(&self, statement: ChainStatement) -> Option<Fillings> {
        let allowed = self.supported(statement).0.into_iter().flatten();
        Fillings::if_few(
            &self.open,
            allowed.map(|masks| masks.into_iter().take(self.open.len()).map(DigitSet)),
        )
    }
}
