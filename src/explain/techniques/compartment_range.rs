//! Compartment range: in a straight of L cells, no digit is L or more away from another.

use crate::explain::argument::{Argument, DigitBounds};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{Cell, DigitSet};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in
        position.open_compartments().filter(|compartment| compartment.cells.len() > 1)
    {
        let (cells, length) = (compartment.cells, compartment.cells.len());
        // On a tie, a cell with a written digit is preferred, because it makes the simpler
        // argument.
        let floor = cells
            .iter()
            .copied()
            .max_by_key(|&cell| (position.at(cell).lowest(), !position.is_open(cell)));
        let ceiling = cells
            .iter()
            .copied()
            .min_by_key(|&cell| (position.at(cell).highest(), position.is_open(cell)));
        let (Some(floor), Some(ceiling)) = (floor, ceiling) else { continue };
        let (Some(low), Some(high)) = (position.at(floor).lowest(), position.at(ceiling).highest())
        else {
            continue;
        };
        let too_low = DigitSet::up_to((low.index() + 1).saturating_sub(length));
        let too_high =
            DigitSet::ANY - DigitSet::up_to((high.index() + length).min(position.size()));
        let union = position.union(cells);
        if !union.meets(too_low | too_high) {
            continue;
        }
        let (cuts_low, cuts_high) = (union.meets(too_low), union.meets(too_high));
        let mut because: Vec<Cell> = [cuts_low.then_some(floor), cuts_high.then_some(ceiling)]
            .into_iter()
            .flatten()
            .collect();
        because.dedup();
        let anchor_cells = because.clone();
        found.strike(
            position.removals(cells.iter().copied(), too_low | too_high),
            because,
            move || {
                let (least, most) = (too_low.len() + 1, high.index() + length);
                let bounds = match (cuts_low, cuts_high) {
                    (true, true) => DigitBounds::Between(least, most),
                    (true, false) => DigitBounds::From(least),
                    _ => DigitBounds::UpTo(most),
                };
                let anchors = anchor_cells.iter().map(|&cell| (cell, position.at(cell))).collect();
                Argument::Range { compartment: cells.into(), anchors, bounds }
            },
        );
    }
}
