//! Writing a record in any format.

use super::{Format, FormatError, MIN_DETECTED, Record, name};
use super::{code, comma, digits, json, letters, packed, parens, signed, sudoku, tokens};
use crate::puzzle::{Grid, Puzzle};

impl Format {
    /// Refuses a puzzle whose size or black cells the format cannot hold.
    pub fn admit(self, puzzle: &Puzzle) -> Result<(), FormatError> {
        self.admit_shape(puzzle.size(), puzzle.has_black())
    }

    pub(crate) fn admit_shape(self, size: usize, has_black: bool) -> Result<(), FormatError> {
        if !self.sizes().contains(&size) {
            Err(FormatError::Size { format: self, size })
        } else if matches!(self, Format::Parens | Format::Sudoku) && has_black {
            Err(FormatError::BlackCells(self))
        } else {
            Ok(())
        }
    }

    /// Appends a record as whole lines. Only `code` needs the solution.
    pub(crate) fn write(
        self,
        record: &Record,
        solution: Option<&Grid>,
        out: &mut Vec<u8>,
    ) -> Result<(), FormatError> {
        let puzzle = &record.puzzle;
        self.admit(puzzle)?;
        let start = out.len();
        match self {
            Format::Letters => letters::write(puzzle, out),
            Format::Signed => signed::write(puzzle, out),
            Format::Digits => digits::write(puzzle, out),
            Format::Packed => packed::write(record, out),
            Format::Comma => comma::write(puzzle, out),
            Format::Tokens => tokens::write(puzzle, out),
            Format::Parens => parens::write(puzzle, out),
            Format::Sudoku => sudoku::write(puzzle, out),
            Format::Json => json::write(record, out),
            Format::Code => match solution {
                Some(solution) => code::write(puzzle, solution, out),
                None => return Err(FormatError::NoSolution),
            },
        }
        if self != Format::Json && self.is_one_line(puzzle.size()) && puzzle.size() >= MIN_DETECTED
        {
            record.name.iter().for_each(|name| name::write(name, start, out));
        }
        Ok(())
    }
}
