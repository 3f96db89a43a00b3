//! The contradictions that end a trial.

use crate::explain::argument::{Argument, DeadEnd};
use crate::explain::deduction::{Effect, Findings};
use crate::explain::position::Position;
use crate::puzzle::DigitSet;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for cell in position.geometry.puzzle.white_cells().filter(|&cell| position.at(cell).is_empty())
    {
        found.add(Effect::Contradiction, vec![cell], DigitSet::ANY, move || {
            Argument::DeadEnd(DeadEnd::NoCandidate(cell))
        });
    }
    if !found.0.is_empty() {
        return;
    }
    for house in position.houses() {
        let (cells, unit) = (position.cells(house), house.unit);
        let union = position.union(cells);
        if union.len() < cells.len() {
            let missing = DigitSet::up_to(position.size()) - union - house.black_digits;
            found.add(Effect::Contradiction, cells, missing, move || {
                Argument::DeadEnd(DeadEnd::TooFewDigits { unit, missing })
            });
        }
        for cells in position
            .geometry
            .layout
            .compartments(house)
            .filter(|cells| position.starts(cells).is_empty())
        {
            found.add(Effect::Contradiction, cells, DigitSet::ANY, move || {
                Argument::DeadEnd(DeadEnd::NoStraight(cells.into()))
            });
        }
    }
}
