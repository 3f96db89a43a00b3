//! Box-line reductions: if a unit needs a digit and all its places also lie in a second unit, the
//! digit is struck from the rest of the second unit. This applies to diagonals and boxes too.

use crate::explain::argument::Argument;
use crate::explain::argument_parts::NeededBy;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::technique::Technique;
use crate::puzzle::{Cell, Digit, DigitSet, House};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    if !Technique::BoxLine.is_graded_under(position.geometry.puzzle.rules()) {
        return;
    }
    for house in position.houses().iter().filter(|house| position.needs_all(house)) {
        let cells = position.cells(house);
        reduce(position, cells, position.union(cells), move || NeededBy::Unit(house.unit), found);
    }
    for compartment in position.open_compartments() {
        let sure = position.starts(compartment.cells).in_every_straight(compartment.cells.len());
        if !position.needs_all(compartment.house) {
            reduce(
                position,
                compartment.cells,
                sure,
                move || NeededBy::Compartment(compartment.cells.into()),
                found,
            );
        }
    }
}

fn reduce<'a>(
    position: &'a Position,
    cells: &'a [Cell],
    needed: DigitSet,
    needed_by: impl Fn() -> NeededBy + Copy + 'a,
    found: &mut Findings<'a>,
) {
    let geometry = position.geometry;
    for digit in (needed - position.placed(cells)).iter() {
        let places = move |digit: Digit| position.places(cells, digit);
        let Some(first) = places(digit).next() else { continue };
        let targets = move || {
            geometry.peers(first).filter(move |&cell| {
                position.at(cell).contains(digit)
                    && places(digit).all(|place| geometry.sees(place, cell))
            })
        };
        found.strike(position.removals(targets(), digit.into()), cells, move || {
            // A unit explains the step only if it holds every cell that loses the digit too.
            let holds_all = |house: &&House| {
                places(digit).chain(targets()).all(|cell| position.cells(house).contains(&cell))
            };
            let within = position.houses().iter().find(holds_all).map(|house| house.unit);
            Argument::BoxLine {
                needed_by: needed_by(),
                digit,
                places: places(digit).collect(),
                within,
            }
        });
    }
}
