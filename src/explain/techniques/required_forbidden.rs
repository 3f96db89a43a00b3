//! Required and forbidden digits: those that a line holds in every arrangement, or in none.

use super::singles::with_one_place;
use crate::explain::argument::Argument;
use crate::explain::deduction::{Effect, Findings};
use crate::explain::position::Position;
use crate::puzzle::DigitSet;

/// A required digit with one place.
pub fn required<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in
        position.houses().iter().enumerate().filter(|(_, house)| house.unit.is_line())
    {
        let (line, cells) = (position.combinations(number), position.cells(house));
        for mark in with_one_place(position, cells, line.required()) {
            let line = line.clone();
            found.add(Effect::Place(mark), cells, DigitSet::ANY, move || Argument::Required {
                need: line.need(house.unit, mark.digit),
                mark,
            });
        }
    }
}

pub fn forbidden<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in
        position.houses().iter().enumerate().filter(|(_, house)| house.unit.is_line())
    {
        let (line, cells) = (position.combinations(number), position.cells(house));
        let Some(arrangements) =
            line.arrangements.as_ref().filter(|arrangements| !arrangements.is_empty())
        else {
            continue;
        };
        let forbidden = position.union(cells)
            - arrangements.iter().map(|arrangement| arrangement.digits).collect();
        found.strike(position.removals(cells.iter().copied(), forbidden), cells, move || {
            let arrangements = line.summarize(&line.all_arrangements().unwrap_or_default());
            Argument::Forbidden { unit: house.unit, digits: forbidden, arrangements }
        });
    }
}
