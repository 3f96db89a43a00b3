//! Sure candidates: digits in every straight that a compartment can be leave the rest of its line.

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for run in position.runs() {
        let (cells, starts) = (run.cells, position.starts(run.cells));
        let rest = position.cells(run.house).iter().copied().filter(|cell| !cells.contains(cell));
        let sure = starts.in_every_straight(cells.len());
        found.strike(position.removals(rest, sure), cells, move || Argument::Sure {
            run: cells.into(),
            starts,
            sure,
            unit: run.house.unit,
        });
    }
}
