//! A grid in `letters` that is typed row by row.

use super::lines::Line;
use super::row::Row;
use super::{MIN_DETECTED, ReadError};
use crate::format::square::{Draft, Fault, Square};
use crate::format::{Format, Record, letters};
use crate::puzzle::{PuzzleError, Rules};

/// The rows typed so far. The first sets the size.
#[derive(Default)]
pub struct TypedGrid {
    rows: Vec<Vec<Square>>,
}

impl TypedGrid {
    pub fn size(&self) -> Option<usize> {
        self.rows.first().map(Vec::len)
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn is_complete(&self) -> bool {
        self.size() == Some(self.rows.len())
    }

    /// Adds a row, unless it has a fault.
    pub fn push(&mut self, typed: Vec<u8>) -> Result<(), ReadError> {
        let line = Line::new(self.rows.len() as u64 + 1, typed, false);
        let row = Row::split(&line.text, &letters::SYNTAX);
        let size = self.size().unwrap_or(row.width());
        if row.strays() == 0 && !(MIN_DETECTED..=9).contains(&size) {
            return Err(line
                .error(Fault::new(0, format!("a row has {MIN_DETECTED} to 9 cells, not {size}"))));
        }
        self.rows.push(
            row.squares(&line.text, &letters::SYNTAX, size, size)
                .map_err(|fault| line.error(fault))?,
        );
        Ok(())
    }

    /// Takes the last row back.
    pub fn pop(&mut self) {
        self.rows.pop();
    }

    /// The puzzle of a complete grid.
    pub fn finish(self, rules: Option<Rules>) -> Result<Record, PuzzleError> {
        Draft::from_squares(self.rows.len(), &self.rows.concat()).finish(Format::Letters, rules)
    }
}
