//! The five rule sets, as data: each yields the units in which no digit repeats.

use std::fmt;

use super::Cell;
use crate::text::named_enum;

named_enum! {
    /// A rule set.
    #[derive(Default, PartialOrd, Ord)]
    pub enum Rules {
        /// No repeats in a row or column, and every run of white cells holds a straight.
        #[default]
        Str8ts = "str8ts",
        /// Str8ts in which both main diagonals count as rows.
        Str8tsX = "str8ts-x",
        /// Str8ts with no repeats in a box.
        Str8tsB = "str8ts-b",
        /// Str8ts with diagonals and boxes.
        Str8tsBx = "str8ts-bx",
        /// No black cells, and no repeats in a row, column or box.
        Sudoku = "sudoku",
    }
}

impl Rules {
    /// The name in print, such as "Str8ts X".
    pub fn title(self) -> &'static str {
        match self {
            Rules::Str8ts => "Str8ts",
            Rules::Str8tsX => "Str8ts X",
            Rules::Str8tsB => "Str8ts B",
            Rules::Str8tsBx => "Str8ts BX",
            Rules::Sudoku => "Sudoku",
        }
    }

    pub(crate) fn has_boxes(self) -> bool {
        matches!(self, Rules::Str8tsB | Rules::Str8tsBx | Rules::Sudoku)
    }

    pub(crate) fn has_diagonals(self) -> bool {
        matches!(self, Rules::Str8tsX | Rules::Str8tsBx)
    }

    /// The height and width of a box. Without boxes, the whole grid is one.
    pub fn box_shape(self, size: usize) -> (usize, usize) {
        if self.has_boxes() { box_shape(size) } else { (size, size) }
    }

    /// Whether a cell is on a diagonal that counts as a unit.
    pub fn on_diagonal(self, cell: Cell, size: usize) -> bool {
        self.has_diagonals()
            && (cell.row() == cell.column() || cell.row() + cell.column() + 1 == size)
    }

    /// Whether the rules make sense at this size: a prime size has no boxes.
    pub(crate) fn fits(self, size: usize) -> bool {
        !self.has_boxes() || size == 1 || box_shape(size).0 > 1
    }

    /// The rules of a grid that does not state them.
    pub(crate) fn usual(size: usize, has_black: bool) -> Rules {
        if has_black || box_shape(size).0 == 1 { Rules::Str8ts } else { Rules::Sudoku }
    }

    /// Rows, columns, diagonals and boxes, in that order.
    pub(crate) fn units(self, size: usize) -> impl Iterator<Item = Unit> + Clone {
        let diagonals = if self.has_diagonals() { 2 } else { 0 };
        let boxes = if self.has_boxes() { size } else { 0 };
        (0..size)
            .map(Unit::Row)
            .chain((0..size).map(Unit::Column))
            .chain([Unit::Diagonal, Unit::AntiDiagonal].into_iter().take(diagonals))
            .chain((0..boxes).map(Unit::Box))
    }
}

/// The height and width of a box: the height is the largest divisor up to the square root.
fn box_shape(size: usize) -> (usize, usize) {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
    (height, size / height)
}

/// Cells in which no digit may repeat. Numbers count from 0, and boxes go in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(tag = "kind", content = "index", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// The diagonal that falls from the top left.
    Diagonal,
    /// The diagonal that rises to the top right.
    AntiDiagonal,
    /// A box.
    Box(usize),
}

impl Unit {
    /// Whether the unit is a line, whose runs of white cells must be straights.
    pub(crate) fn is_line(self) -> bool {
        !matches!(self, Unit::Box(_))
    }

    /// Calls `visit` with each cell in order.
    #[inline]
    pub(crate) fn for_each_cell(self, size: usize, mut visit: impl FnMut(Cell)) {
        match self {
            Unit::Row(row) => (0..size).for_each(|i| visit(Cell::new(row, i))),
            Unit::Column(column) => (0..size).for_each(|i| visit(Cell::new(i, column))),
            Unit::Diagonal => (0..size).for_each(|i| visit(Cell::new(i, i))),
            Unit::AntiDiagonal => (0..size).for_each(|i| visit(Cell::new(i, size - 1 - i))),
            Unit::Box(number) => {
                let (height, width) = box_shape(size);
                let (top, left) = (number / height * height, number % height * width);
                for row in top..top + height {
                    (left..left + width).for_each(|column| visit(Cell::new(row, column)));
                }
            }
        }
    }

    /// Calls `visit` with the position in reading order of each cell.
    #[inline]
    pub(crate) fn for_each_index(self, size: usize, mut visit: impl FnMut(usize)) {
        let (first, step) = match self {
            Unit::Row(row) => (row * size, 1),
            Unit::Column(column) => (column, size),
            _ => return self.for_each_cell(size, |cell| visit(cell.index(size))),
        };
        (0..size).for_each(|i| visit(first + i * step));
    }

    pub(crate) fn cells(self, size: usize) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(size);
        self.for_each_cell(size, |cell| cells.push(cell));
        cells
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unit::Row(row) => write!(f, "row {}", row + 1),
            Unit::Column(column) => write!(f, "column {}", column + 1),
            Unit::Diagonal => f.write_str("the falling diagonal"),
            Unit::AntiDiagonal => f.write_str("the rising diagonal"),
            Unit::Box(number) => write!(f, "box {}", number + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_are_wide_and_in_reading_order() {
        assert_eq!([6, 9, 12, 7, 64].map(box_shape), [(2, 3), (3, 3), (3, 4), (1, 7), (8, 8)]);
        assert_eq!(format!("{:?}", Unit::Box(3).cells(6)), "[r3c4, r3c5, r3c6, r4c4, r4c5, r4c6]");
    }
}
