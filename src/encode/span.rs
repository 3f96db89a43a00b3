//! The `span` encoding: no two cells of a compartment hold digits too far apart.

use itertools::Itertools;

use super::CellVars;
use crate::cnf::{Cnf, Term};
use crate::puzzle::{Cell, Layout, Puzzle};

pub fn add(cnf: &mut Cnf, cells: &CellVars, run: &[Cell]) {
    for [&a, &b] in run.iter().array_combinations() {
        let (a, b) = (cells.of(a), cells.of(b));
        for (digit, &in_a) in a.iter().enumerate().filter(|&(_, &term)| term != Term::FALSE) {
            for (other, &in_b) in b.iter().enumerate() {
                if digit.abs_diff(other) >= run.len() {
                    cnf.add([!in_a, !in_b]);
                }
            }
        }
    }
}

/// The number of clauses of the whole puzzle, without making them.
pub fn clause_count(puzzle: &Puzzle) -> usize {
    let size = puzzle.size();
    let pairs = |count: usize| count * count.saturating_sub(1) / 2;
    let white = puzzle.white_cells().count();
    let white_clues = white - puzzle.open_cells().count();
    let mut clauses = white_clues + (size * size - white) * size + white * (1 + pairs(size));
    let layout = Layout::new(puzzle);
    for house in &layout.houses {
        let white = layout.cells(house).len();
        let black = house.unit.cells(size).into_iter().filter(|&cell| puzzle.is_black(cell));
        let shown = black.filter_map(|cell| puzzle.clues()[cell]).counts();
        clauses += shown.values().map(|count| pairs(white + count)).sum::<usize>();
        clauses += (size - shown.len()) * pairs(white) + if white == size { size } else { 0 };
        for run in layout.compartments(house) {
            clauses += pairs(run.len()) * (size - run.len()) * (size - run.len() + 1);
        }
    }
    clauses
}
