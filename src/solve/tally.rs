//! For each clue that a draft could get, how many of some solutions it would keep.

use crate::puzzle::{Cell, Digit, DigitSet, Grid, Mark, Puzzle};

/// A white clue keeps the solutions that have its digit. A black one keeps those that lack the digit
/// in all units of its cell.
pub struct Tally {
    size: usize,
    /// The cells without a clue, with their indices. A black one also has the indices of its units.
    white: Vec<(Cell, usize)>,
    black: Vec<(Cell, usize, Vec<usize>)>,
    /// The indices of each unit's cells, and the digits of the solution that is being added.
    units: Vec<(Vec<usize>, DigitSet)>,
    /// By cell, and then by digit.
    counts: Vec<u64>,
}

impl Tally {
    pub fn new(puzzle: &Puzzle) -> Tally {
        let size = puzzle.size();
        let index = |cell: Cell| cell.row() * size + cell.column();
        let has_room = |cell: &Cell| puzzle.is_black(*cell) && puzzle.clues()[*cell].is_none();
        let units = puzzle.units().filter(|(_, cells)| cells.iter().any(has_room));
        let units: Vec<(Vec<usize>, DigitSet)> = units
            .map(|(_, cells)| (cells.into_iter().map(index).collect(), DigitSet::EMPTY))
            .collect();
        let black = Cell::all(size).filter(has_room).map(|cell| {
            let own = (0..units.len()).filter(|&unit| units[unit].0.contains(&index(cell)));
            (cell, index(cell), own.collect())
        });
        let white = puzzle.open_cells().map(|cell| (cell, index(cell))).collect();
        Tally { size, white, black: black.collect(), units, counts: vec![0; size.pow(3)] }
    }

    pub fn add(&mut self, solution: &Grid) {
        let (size, digits) = (self.size, solution.0.values());
        let mut count = |cell: usize, digit: Digit| self.counts[cell * size + digit.index()] += 1;
        for &(_, cell) in &self.white {
            digits[cell].into_iter().for_each(|digit| count(cell, digit));
        }
        for (cells, taken) in &mut self.units {
            *taken = cells.iter().map(|&cell| digits[cell]).collect();
        }
        for (_, cell, units) in &self.black {
            let free =
                units.iter().fold(DigitSet::up_to(size), |free, &unit| free - self.units[unit].1);
            free.iter().for_each(|digit| count(*cell, digit));
        }
    }

    /// Each clue that keeps any of the solutions, with how many. White clues come first.
    pub fn clues(&self) -> impl Iterator<Item = (Mark, u64)> + '_ {
        let black = self.black.iter().map(|&(cell, index, _)| (cell, index));
        self.white.iter().copied().chain(black).flat_map(|(cell, index)| {
            let counts = self.counts[index * self.size..].iter().copied();
            Mark::each(cell, DigitSet::up_to(self.size)).zip(counts).filter(|&(_, count)| count > 0)
        })
    }
}
