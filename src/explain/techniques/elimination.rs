//! Row and column elimination: a digit on the board leaves every cell that shares a unit with it.
//!
//! This is a step of its own only for the clues. Later, each placement includes it.

use crate::explain::position::{Geometry, Position};
use crate::explain::words;
use crate::puzzle::Removals;
use crate::puzzle::{Cell, DigitSet, Rules};
use crate::text::list;

/// For more cells than this, a sentence no longer tells what each keeps.
const MAX_NAMED: usize = 9;

pub fn apply(position: &mut Position) -> Removals {
    let geometry = position.geometry;
    let mut seen = crate::puzzle::CellMap::filled(position.size(), DigitSet::EMPTY);
    for clue in geometry.puzzle.clues().marks() {
        geometry.peers(clue.cell).for_each(|cell| seen[cell] |= clue.digit.into());
    }
    let mut removals = position.open_cells().map(|cell| (cell, seen[cell])).collect();
    position.strike(&mut removals);
    removals
}

/// The cells whose digits cause these removals.
pub fn causes(geometry: &Geometry, removals: &Removals) -> Vec<Cell> {
    let clues = geometry.puzzle.clues().marks();
    let causes = clues.filter(|clue| {
        removals
            .iter()
            .any(|&(cell, digits)| digits.contains(clue.digit) && geometry.sees(clue.cell, cell))
    });
    causes.map(|clue| clue.cell).collect()
}

pub fn text(geometry: &Geometry, removals: &Removals) -> String {
    let rules = geometry.puzzle.rules();
    let units = [
        ("row", true),
        ("column", true),
        ("diagonal", rules.has_diagonals()),
        ("box", rules.has_boxes()),
    ];
    let units = list(units.into_iter().filter(|&(_, counts)| counts).map(|(name, _)| name), "or");
    let black = if rules == Rules::Sudoku { "" } else { ", on white or black" };
    let rule = format!("A cell cannot take a digit that already stands in its {units}{black}.");
    if removals.len() > MAX_NAMED {
        return format!("{rule} Pencil in the others as its candidates.");
    }
    let all = DigitSet::up_to(geometry.puzzle.size());
    let left = removals
        .iter()
        .map(|&(cell, gone)| format!("{} for {cell}", words::digits(all - gone, "or")));
    format!("{rule} That leaves {}.", left.collect::<Vec<_>>().join("; "))
}
