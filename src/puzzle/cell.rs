//! Cells, and maps that hold a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use itertools::Itertools;

use super::{Digit, DigitSet, MAX_SIZE};
use crate::text::UnknownName;

/// A position in a grid. It prints as `r3c7`, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this row and column, both counted from 0.
    ///
    /// # Panics
    /// If either is 64 or more.
    #[inline]
    pub fn new(row: usize, column: usize) -> Cell {
        assert!(row < MAX_SIZE && column < MAX_SIZE, "no grid has such a cell");
        Cell { row: row as u8, column: column as u8 }
    }

    /// The row, counted from 0.
    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counted from 0.
    #[inline]
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// Whether a grid of this size has the cell.
    #[inline]
    pub(crate) fn is_within(self, size: usize) -> bool {
        self.row().max(self.column()) < size
    }

    /// The position in reading order.
    #[inline]
    pub(crate) fn index(self, size: usize) -> usize {
        self.row() * size + self.column()
    }

    pub(crate) fn from_index(index: usize, size: usize) -> Cell {
        Cell::new(index / size, index % size)
    }

    /// The cells above, left, right and below, as far as a grid has them.
    pub(crate) fn neighbours(self, size: usize) -> impl Iterator<Item = Cell> {
        let (row, column) = (self.row(), self.column());
        [
            (row.wrapping_sub(1), column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row + 1, column),
        ]
        .into_iter()
        .filter(move |&(row, column)| row < size && column < size)
        .map(|(row, column)| Cell::new(row, column))
    }

    /// Every cell of a grid, in reading order.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell::new(row, column)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Cell {
    type Err = UnknownName;

    /// Reads `r3c7`. Unlike [`Cell::new`], this never panics.
    fn from_str(name: &str) -> Result<Cell, UnknownName> {
        let index = |text: &str| {
            text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < MAX_SIZE)
        };
        let parts = name.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        let cell = parts.and_then(|(row, column)| Some(Cell::new(index(row)?, index(column)?)));
        cell.ok_or_else(|| UnknownName::new(name, ["a cell such as r3c7"].into_iter()))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell: a clue, an entry or a candidate. It prints as `r3c7=5`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mark {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Mark {
    /// One for each of these digits.
    pub(crate) fn each(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Mark> + Clone {
        digits.iter().map(move |digit| Mark { cell, digit })
    }

    /// Groups marks by their cell. They must be sorted by cell.
    pub(crate) fn removals(marks: impl Iterator<Item = Mark>) -> Vec<(Cell, DigitSet)> {
        let each = marks.map(|mark| (mark.cell, DigitSet::from(mark.digit)));
        each.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 | b.1)) } else { Err((a, b)) }).collect()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// One value for each cell of a square grid.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellMap<T> {
    size: usize,
    values: Vec<T>,
}

impl<T> CellMap<T> {
    /// From values in reading order.
    pub fn from_values(size: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size * size);
        CellMap { size, values }
    }

    pub fn from_fn(size: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size * size);
        Cell::all(size).for_each(|cell| values.push(value(cell)));
        CellMap { size, values }
    }

    pub fn filled(size: usize, value: T) -> Self
    where
        T: Clone,
    {
        CellMap { size, values: vec![value; size * size] }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.values.chunks_exact(self.size)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        Cell::all(self.size).zip(&self.values)
    }
}

impl CellMap<bool> {
    /// Whether any cell is set. It has no early exit, so that the compiler can test sixteen cells
    /// at once.
    pub fn any(&self) -> bool {
        self.values.iter().fold(false, |any, &value| any | value)
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.index(self.size)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.index(self.size)]
    }
}
