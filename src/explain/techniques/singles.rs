//! Singles: a cell with one candidate, or a needed digit with one place.

use crate::explain::argument::Argument;
use crate::explain::deduction::{Effect, Findings};
use crate::explain::position::Position;
use crate::puzzle::{Cell, DigitSet, Mark};

pub fn naked<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for cell in position.open_cells() {
        if let Some(digit) = position.at(cell).only() {
            let mark = Mark { cell, digit };
            found.add(Effect::Place(mark), vec![cell], DigitSet::ANY, move || {
                Argument::Singles(vec![mark])
            });
        }
    }
}

/// The digits that just one of these cells can take, where that cell is still open.
pub fn with_one_place<'a>(
    position: &'a Position,
    cells: &'a [Cell],
    digits: DigitSet,
) -> impl Iterator<Item = Mark> + 'a {
    let (mut once, mut twice) = (DigitSet::EMPTY, position.placed(cells));
    for &cell in cells {
        twice |= once & position.at(cell);
        once |= position.at(cell);
    }
    ((once - twice) & digits)
        .iter()
        .filter_map(|digit| Some(Mark { cell: position.places(cells, digit).next()?, digit }))
}

/// Hidden singles in a unit that must hold every digit, because it has a white cell for each digit
/// that is not on its black cells.
pub fn in_full_house<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for house in position.houses() {
        let cells = position.cells(house);
        if cells.len() + house.black_digits.len() == position.size() {
            for mark in with_one_place(position, cells, DigitSet::ANY) {
                let argument = move || Argument::OnlyPlaceInUnit { unit: house.unit, mark };
                found.add(Effect::Place(mark), cells, mark.digit.into(), argument);
            }
        }
    }
}

/// Hidden singles among the digits that are in every straight of a compartment, and in a box that
/// has only as many digits left as white cells.
pub fn in_compartment<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in position.open_compartments() {
        let (cells, starts) = (compartment.cells, position.starts(compartment.cells));
        for mark in with_one_place(position, cells, starts.in_every_straight(cells.len())) {
            found.add(Effect::Place(mark), cells, DigitSet::ANY, move || {
                Argument::OnlyPlaceInCompartment { compartment: cells.into(), starts, mark }
            });
        }
    }
    for house in
        position.houses().iter().filter(|house| !house.unit.is_line() && position.needs_all(house))
    {
        let cells = position.cells(house);
        for mark in with_one_place(position, cells, DigitSet::ANY) {
            found.add(Effect::Place(mark), cells, DigitSet::ANY, move || {
                Argument::OnlyPlaceInBox { unit: house.unit, digits: position.union(cells), mark }
            });
        }
    }
}
