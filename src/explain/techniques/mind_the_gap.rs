//! Mind the gap: a cell whose candidates lie far apart rules out the digits that would leave it
//! nothing within reach.

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::DigitSet;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for run in position.runs().filter(|run| run.cells.len() > 1) {
        let (cells, length) = (run.cells, run.cells.len());
        for &cell in cells.iter().filter(|&&cell| position.at(cell).has_several()) {
            let own = position.at(cell);
            let others = || cells.iter().copied().filter(move |&other| other != cell);
            // The digits less than a straight's length away from a candidate, itself left out.
            let in_reach = DigitSet(own.0 << 1).in_any_straight(length - 1)
                | DigitSet(own.0 >> 1).starts_touching(length - 1);
            let too_far = others().map(|other| position.at(other)).collect::<DigitSet>() - in_reach;
            if !too_far.is_empty() {
                found.strike(position.removals(others(), too_far), vec![cell], move || {
                    Argument::Gap { run: cells.into(), cell, own, too_far }
                });
            }
        }
    }
}
