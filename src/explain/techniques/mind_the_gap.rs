//! Mind the gap: if a digit is too far from all of a cell's candidates to be in one straight with
//! it, the digit is struck from the other cells of the compartment.

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::DigitSet;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in
        position.open_compartments().filter(|compartment| compartment.cells.len() > 1)
    {
        let (cells, length) = (compartment.cells, compartment.cells.len());
        for &cell in cells.iter().filter(|&&cell| position.at(cell).has_several()) {
            let candidates = position.at(cell);
            let others = || cells.iter().copied().filter(move |&other| other != cell);
            // The digits that differ from some candidate by at least 1 and by less than the
            // compartment's length.
            let in_reach = DigitSet(candidates.0 << 1).in_any_straight(length - 1)
                | DigitSet(candidates.0 >> 1).starts_touching(length - 1);
            let too_far = others().map(|other| position.at(other)).collect::<DigitSet>() - in_reach;
            if !too_far.is_empty() {
                found.strike(position.removals(others(), too_far), vec![cell], move || {
                    Argument::Gap { compartment: cells.into(), cell, candidates, too_far }
                });
            }
        }
    }
}
