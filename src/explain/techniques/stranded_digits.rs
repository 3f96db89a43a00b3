//! Stranded digits: candidates that gaps cut off from any straight of the compartment's length.

use crate::explain::argument::Argument;
use crate::explain::deduction::{Effect, Findings};
use crate::explain::position::Position;
use crate::puzzle::DigitSet;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in
        position.open_compartments().filter(|compartment| compartment.cells.len() > 1)
    {
        let (cells, length) = (compartment.cells, compartment.cells.len());
        let union = position.union(cells);
        let stranded = union - union.starts_within(length).in_any_straight(length);
        if !stranded.is_empty() {
            let gaps = (DigitSet(stranded.0 << 1 | stranded.0 >> 1)
                & DigitSet::up_to(position.size()))
                - union;
            found.add(
                Effect::Strike(position.removals(cells.iter().copied(), stranded)),
                cells,
                gaps,
                move || Argument::Stranded { compartment: cells.into(), gaps, stranded },
            );
        } else if let [a, b] = *cells {
            for (cell, other) in [(a, b), (b, a)] {
                let next_to = position.at(other);
                let alone = position.at(cell) - DigitSet(next_to.0 << 1 | next_to.0 >> 1);
                found.strike(position.removals([cell], alone), vec![other], move || {
                    Argument::Neighbour { cell, other, digits: next_to }
                });
            }
        }
    }
}

/// Finds the candidates that are in no straight that fits. A straight fits if it has a candidate in
/// every cell and a cell for every digit.
pub fn between_straights<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in position.open_compartments() {
        let (cells, starts) = (compartment.cells, position.starts(compartment.cells));
        let stranded = DigitSet::ANY - starts.in_any_straight(cells.len());
        if !starts.is_empty() {
            found.strike(position.removals(cells.iter().copied(), stranded), cells, move || {
                Argument::OnlyStraights { compartment: cells.into(), starts }
            });
        }
    }
}
