//! The forms of a puzzle: turned, mirrored, and with its digits reversed.

use super::{Cell, CellMap, Digit, Grid, Puzzle};

impl Puzzle {
    /// The puzzle turned, mirrored and with its digits reversed, itself first. All forms have the
    /// same solutions, changed in the same way. There are 16, or 8 where boxes are not square.
    pub fn forms(&self) -> impl Iterator<Item = Puzzle> + '_ {
        let size = self.size();
        let (height, width) = self.rules.box_shape(size);
        let count = if height == width { 16 } else { 8 };
        (0..count).map(move |form: u8| {
            let flip =
                |bit: u8, index: usize| if form & bit == 0 { index } else { size - 1 - index };
            let source = |cell: Cell| {
                let (row, column) = (flip(1, cell.row()), flip(2, cell.column()));
                if form & 8 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
            };
            let clue =
                |cell| self.clues[source(cell)].map(|d| Digit::from_index(flip(4, d.index())));
            Puzzle {
                rules: self.rules,
                clues: Grid(CellMap::from_fn(size, clue)),
                black: CellMap::from_fn(size, |cell| self.black[source(cell)]),
            }
        })
    }
}
