//! A group of cells that must be filled with an equal number of different digits: a compartment, or
//! a unit that needs all its digits.

use itertools::Itertools;

use super::statement::{ChainStatement, Scope};
use crate::explain::matching::keep_matchable;
use crate::explain::position::Position;
use crate::explain::shortage::{Fillings, Shortage, ShortageMasks};
use crate::puzzle::{Cell, DigitSet};

/// A group with more open cells gives no links between its cells: a person could not follow how one
/// of them affects the others.
const MAX_OPEN: usize = 10;

/// For each open cell, a bit for each digit that it can take.
type CandidateMasks = [u64; MAX_OPEN];

pub struct CellGroup<'g> {
    pub cells: &'g [Cell],
    /// The open cells. It is empty if there are more than [`MAX_OPEN`].
    pub open: Vec<Cell>,
    candidates: CandidateMasks,
    /// The sets of digits that the group can be filled with. A whole unit has one such set, which
    /// need not be consecutive.
    pub straights: Vec<DigitSet>,
}

/// Whether a group can still be filled with a given straight if some statements are true.
pub enum Feasibility {
    /// The straight lacks a digit that a statement asserts, or has one that a statement denies to
    /// the whole group.
    Excluded,
    /// Its digits agree with the statements, but cannot be matched to the cells.
    Infeasible(ShortageMasks),
    Feasible,
}

impl Feasibility {
    /// The price of seeing that the straight is infeasible. It is 0 in the other two cases.
    pub fn extra_price(&self) -> usize {
        if let Feasibility::Infeasible(shortage) = self { shortage.extra_price() } else { 0 }
    }
}

/// For each open cell, and last for the whole group: the digits that it holds in some of a set of
/// fillings, and those that it lacks in some.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    held: [u64; MAX_OPEN + 1],
    lacked: [u64; MAX_OPEN + 1],
}

impl Allowance {
    /// Whether the statement in this [slot](CellGroup::slot) is true in one of the fillings.
    pub fn allows(&self, slot: usize, statement: ChainStatement) -> bool {
        DigitSet(if statement.holds { self.held[slot] } else { self.lacked[slot] })
            .contains(statement.digit)
    }
}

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

    /// The candidates that the open cells have within a straight if the statements are true. It is
    /// `None` if the straight's digits alone contradict a statement.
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

    /// The candidates that some filling with a straight still uses if the statement is true, or `None`
    /// if there is no such filling.
    fn supported(&self, straight: DigitSet, statement: ChainStatement) -> Option<CandidateMasks> {
        let mut masks = self.masks_given(straight, &[statement])?;
        keep_matchable(&mut masks[..self.open.len()]).then_some(masks)
    }

    /// What all fillings allow if the statement is true, and what those allow whose straight has a
    /// bit in `usable`.
    pub fn allowance(&self, statement: ChainStatement, usable: u64) -> [Allowance; 2] {
        let mut allowances = [Allowance::default(); 2];
        for (pick, &straight) in self.straights.iter().enumerate() {
            let Some(masks) = self.supported(straight, statement) else { continue };
            for allowance in &mut allowances[..1 + (usable >> pick & 1) as usize] {
                for (index, &digits) in masks.iter().chain([&straight.0]).enumerate() {
                    allowance.held[index] |= digits;
                    let is_certain = index == MAX_OPEN || !DigitSet(digits).has_several();
                    allowance.lacked[index] |= if is_certain { !digits } else { u64::MAX };
                }
            }
        }
        allowances
    }

    /// Where a statement about the group is in an [`Allowance`].
    pub fn slot(&self, statement: ChainStatement) -> usize {
        self.index(statement).unwrap_or(MAX_OPEN)
    }

    pub fn feasibility(&self, straight: DigitSet, statements: &[ChainStatement]) -> Feasibility {
        let Some(masks) = self.masks_given(straight, statements) else {
            return Feasibility::Excluded;
        };
        let needed = self.candidates.iter().fold(0, |all, digits| all | digits) & straight.0;
        ShortageMasks::find(&masks[..self.open.len()], needed)
            .map_or(Feasibility::Feasible, Feasibility::Infeasible)
    }

    /// The price of seeing which straights cannot be filled if the statements are true.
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

    /// The fillings of the open cells in which the statement is true, if they are few enough to
    /// list.
    pub fn fillings(&self, statement: ChainStatement) -> Option<Fillings> {
        let allowed =
            self.straights.iter().filter_map(|&straight| self.supported(straight, statement));
        Fillings::if_few(
            &self.open,
            allowed.map(|masks| masks.into_iter().take(self.open.len()).map(DigitSet)),
        )
    }
}
