//! Sure candidates: a digit that is in every possible straight of a compartment is struck from the
//! rest of its line.

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in position.open_compartments() {
        let (cells, starts) = (compartment.cells, position.starts(compartment.cells));
        let rest =
            position.cells(compartment.house).iter().copied().filter(|cell| !cells.contains(cell));
        let sure = starts.in_every_straight(cells.len());
        found.strike(position.removals(rest, sure), cells, move || Argument::Sure {
            compartment: cells.into(),
            starts,
            sure,
            unit: compartment.house.unit,
        });
    }
}
