//! The verifier. It reads like the rules and shares no code with the solvers.

use super::{Cell, Digit, Grid, Mark, Puzzle, Violation};

impl Puzzle {
    /// Whether a grid's digits on the white cells solve the puzzle, whatever it has on the black ones.
    pub(crate) fn is_solved_by_white(&self, grid: &Grid) -> bool {
        let mut grid = grid.clone();
        self.black_cells().for_each(|cell| grid[cell] = self.clues()[cell]);
        self.verify(&grid).is_ok()
    }

    /// Checks that `grid` is a solution: clues kept, white cells filled, blank black cells blank,
    /// no repeats, and a straight in every compartment.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        let size = self.size();
        if grid.size() != size {
            return Err(Violation::OtherSize { found: grid.size(), size });
        }
        let in_cells = Cell::all(size).filter_map(|cell| self.violation_in(cell, grid[cell]));
        in_cells.chain(self.violations(grid)).next().map_or(Ok(()), Err)
    }

    /// A rule that the clues break as they stand, with no reasoning needed.
    pub fn broken_rule(&self) -> Option<Violation> {
        self.violations(&self.clues).first().copied()
    }

    /// What is wrong with this content of a cell, whatever the other cells hold.
    pub(crate) fn violation_in(&self, cell: Cell, digit: Option<Digit>) -> Option<Violation> {
        let size = self.size();
        match (self.clues[cell], digit.map(|digit| Mark { cell, digit })) {
            (Some(clue), Some(found)) if clue != found.digit => {
                Some(Violation::ClueChanged { found, clue })
            }
            (Some(digit), None) => Some(Violation::ClueMissing(Mark { cell, digit })),
            (None, Some(found)) if self.black[cell] => Some(Violation::BlackFilled(found)),
            (None, None) if !self.black[cell] => Some(Violation::Empty(cell)),
            (_, Some(found)) if found.digit.index() >= size => {
                Some(Violation::OutOfRange { found, size })
            }
            _ => None,
        }
    }

    /// Every repeat in a partly filled grid, and then every two digits that are too far apart for
    /// their compartment. Different digits that are all near enough to each other are a straight.
    pub(crate) fn violations(&self, grid: &Grid) -> Vec<Violation> {
        let (mut repeats, mut gaps) = (Vec::new(), Vec::new());
        for unit in self.rules.units(self.size()) {
            let cells = unit.cells(self.size());
            for_each_pair(&cells, grid, |a, b| {
                if a.digit == b.digit {
                    repeats.push(Violation::Repeat {
                        unit,
                        digit: a.digit,
                        cells: [a.cell, b.cell],
                    });
                }
            });
            if !(unit.is_line() && self.has_straights()) {
                continue;
            }
            for run in cells.split(|&cell| self.black[cell]) {
                for_each_pair(run, grid, |a, b| {
                    let (low, high) = if a.digit < b.digit { (a, b) } else { (b, a) };
                    if high.digit.index() - low.digit.index() >= run.len() {
                        gaps.push(Violation::TooFarApart { unit, low, high, length: run.len() });
                    }
                });
            }
        }
        [repeats, gaps].concat()
    }
}

/// Calls `visit` with every two digits that stand in these cells.
fn for_each_pair(cells: &[Cell], grid: &Grid, mut visit: impl FnMut(Mark, Mark)) {
    let mark = |&cell: &Cell| Some(Mark { cell, digit: grid[cell]? });
    for (index, first) in cells.iter().enumerate() {
        let Some(first) = mark(first) else { continue };
        cells[index + 1..].iter().filter_map(mark).for_each(|second| visit(first, second));
    }
}
