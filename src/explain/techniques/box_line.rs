//! Box-line reductions: where a unit needs a digit and all its places lie in another unit too,
//! the digit leaves the rest of that one. Diagonals cross boxes in the same way.

use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::words;
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::text::list;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    let rules = position.geometry.puzzle.rules();
    if !rules.has_boxes() && !rules.has_diagonals() {
        return;
    }
    for house in position.houses().iter().filter(|house| position.needs_all(house)) {
        let (cells, name) = (position.cells(house), move || words::capitalised(house.unit));
        reduce(position, cells, position.union(cells), name, found);
    }
    for run in position.runs() {
        let sure = position.starts(run.cells).in_every_straight(run.cells.len());
        if !position.needs_all(run.house) {
            reduce(
                position,
                run.cells,
                sure,
                move || format!("Every straight that fits {}", words::run(run.cells)),
                found,
            );
        }
    }
}

fn reduce<'a>(
    position: &'a Position,
    cells: &'a [Cell],
    needed: DigitSet,
    name: impl Fn() -> String + Copy + 'a,
    found: &mut Findings<'a>,
) {
    let geometry = position.geometry;
    for digit in (needed - position.placed(cells)).iter() {
        let places = move |digit: Digit| position.places(cells, digit);
        let Some(first) = places(digit).next() else { continue };
        let targets = geometry.peers(first).filter(|&cell| {
            position.at(cell).contains(digit)
                && places(digit).all(|place| geometry.sees(place, cell))
        });
        found.strike(position.removals(targets, digit.into()), cells, move || {
            let holds_all = |unit: &crate::puzzle::House| {
                places(digit).all(|place| position.cells(unit).contains(&place))
            };
            let other = position.houses().iter().find(|other| {
                holds_all(other) && !cells.iter().all(|cell| position.cells(other).contains(cell))
            });
            let ending = other
                .map_or("so no cell in line with all of these can have it".into(), |other| {
                    format!("all in {}", other.unit)
                });
            format!(
                "{} needs {digit}, which can only go in {}, {ending}.",
                name(),
                list(places(digit), "or")
            )
        });
    }
}
