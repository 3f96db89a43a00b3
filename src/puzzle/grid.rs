//! A square of digits: the clues of a puzzle, a player's entries, or a solution.

use std::ops::{Index, IndexMut};

use super::{Cell, CellMap, Digit, MAX_SIZE, Mark, PuzzleError};

/// A square of cells, each with a digit or none. Index it with a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number[][]"))]
pub struct Grid(pub(crate) CellMap<Option<Digit>>);

impl Grid {
    pub(crate) fn blank(size: usize) -> Grid {
        Grid(CellMap::filled(size, None))
    }

    /// A grid from its rows, with 0 for a cell without a digit.
    pub fn from_rows<R: AsRef<[u8]>>(rows: &[R]) -> Result<Grid, PuzzleError> {
        let size = rows.len();
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(PuzzleError::Size(size));
        }
        let mut grid = Grid::blank(size);
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != size {
                return Err(PuzzleError::Ragged { row, length: values.len(), size });
            }
            for (column, &value) in values.iter().enumerate() {
                let cell = Cell::new(row, column);
                if usize::from(value) > size {
                    return Err(PuzzleError::DigitTooLarge { cell, value, size });
                }
                grid[cell] = Digit::new(value);
            }
        }
        Ok(grid)
    }

    /// The rows, with 0 for a cell without a digit.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        self.0.rows().map(|row| row.iter().copied().map(Digit::or_zero).collect()).collect()
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// Every digit with its cell, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone + '_ {
        self.0.iter().filter_map(|(cell, digit)| digit.map(|digit| Mark { cell, digit }))
    }

    /// The cells in which two grids of one size differ.
    pub(crate) fn differences<'a>(&'a self, other: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
        Cell::all(self.size()).filter(|&cell| self[cell] != other[cell])
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        assert!(cell.column() < self.size(), "the cell is outside the grid");
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        assert!(cell.column() < self.size(), "the cell is outside the grid");
        &mut self.0[cell]
    }
}
