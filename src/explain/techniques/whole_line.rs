//! Whole-line combinations: candidates in no way of giving all compartments of a line straights
//! that do not overlap.

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        let Some(removals) =
            line.all_ways().map(|ways| line.unsupported(position.candidates(), &ways))
        else {
            continue;
        };
        found.strike(removals, position.cells(house), move || {
            let ways = line.all_ways().filter(|ways| !ways.is_empty());
            Argument::WholeLine { unit: house.unit, ways: ways.map(|ways| line.told(&ways)) }
        });
    }
}
