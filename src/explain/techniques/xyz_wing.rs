//! XYZ-wings and larger wings.
//!
//! Take an almost locked set: k cells of a unit with k + 1 candidates between them. A cell outside
//! the unit, the tip, has only two candidates, `shared` and `digit`, both among those of the set.
//! It sees all the set's places for `shared`. Either the tip is `digit`, or it is `shared`, and
//! then the set loses `shared` and must contain `digit`. So `digit` is struck from every cell that
//! sees the tip and all the set's places for `digit`.

use itertools::Itertools;

use super::sets::{sets_with, smallest_first};
use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::technique::Technique;
use crate::puzzle::{Cell, DigitSet};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    // Without boxes or diagonals, the tip sees only one cell of another line, and a chain finds the
    // same removals.
    if !Technique::XyzWing.is_graded_under(position.geometry.puzzle.rules()) {
        return;
    }
    let pairs = position.open_cells().filter(|&cell| position.at(cell).len() == 2).collect_vec();
    smallest_first(found, |size, found| {
        for house in position.houses() {
            let cells = position.cells(house);
            let open = cells.iter().copied().filter(|&cell| position.is_open(cell)).collect_vec();
            let masks = open.iter().map(|&cell| position.at(cell).0).collect_vec();
            sets_with(&masks, size, size + 1, &mut |chosen, digits| {
                let is_tip = |&&tip: &&Cell| {
                    (position.at(tip) - DigitSet(digits)).is_empty() && !cells.contains(&tip)
                };
                for &tip in pairs.iter().filter(is_tip) {
                    wings(
                        position,
                        &chosen.iter().map(|&index| open[index]).collect_vec(),
                        tip,
                        found,
                    );
                }
            });
        }
    });
}

fn wings<'a>(position: &'a Position, set: &[Cell], tip: Cell, found: &mut Findings<'a>) {
    let sees_all =
        |cell, digit| position.places(set, digit).all(|place| position.geometry.sees(place, cell));
    for [shared, digit] in
        position.at(tip).iter().array_combinations().flat_map(|[a, b]| [[a, b], [b, a]])
    {
        if sees_all(tip, shared) {
            let targets = position.geometry.peers(tip).filter(|&cell| sees_all(cell, digit));
            let (removals, cells) = (position.removals(targets, digit.into()), set.to_vec());
            found.strike(removals, [set, &[tip]].concat(), move || {
                let (digits, places) =
                    (position.union(&cells), position.places(&cells, digit).collect());
                Argument::XyzWing { tip, shared, digit, cells: cells.clone(), digits, places }
            });
        }
    }
}
