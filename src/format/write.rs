//! Writing a game in any format.

use super::{Format, FormatError, MIN_DETECTED, name};
use super::{code, comma, digits, json, letters, packed, parens, signed, sudoku, tokens};
use crate::puzzle::{Game, Grid, Puzzle};

impl Format {
    /// Refuses a puzzle whose size or black cells the format cannot hold.
    pub fn validate(self, puzzle: &Puzzle) -> Result<(), FormatError> {
        self.validate_shape(puzzle.size(), puzzle.has_black())
    }

    pub(crate) fn validate_shape(self, size: usize, has_black: bool) -> Result<(), FormatError> {
        if !self.sizes().contains(&size) {
            Err(FormatError::Size { format: self, size })
        } else if matches!(self, Format::Parens | Format::Sudoku) && has_black {
            Err(FormatError::BlackCells(self))
        } else {
            Ok(())
        }
    }

    /// Appends a game as whole lines. Only `code` needs the solution.
    pub(crate) fn write(
        self,
        game: &Game,
        solution: Option<&Grid>,
        out: &mut Vec<u8>,
    ) -> Result<(), FormatError> {
        let puzzle = &game.puzzle;
        self.validate(puzzle)?;
        let start = out.len();
        match self {
            Format::Letters => letters::write(puzzle, out),
            Format::Signed => signed::write(puzzle, out),
            Format::Digits => digits::write(puzzle, out),
            Format::Packed => packed::write(game, out),
            Format::Comma => comma::write(puzzle, out),
            Format::Tokens => tokens::write(puzzle, out),
            Format::Parens => parens::write(puzzle, out),
            Format::Sudoku => sudoku::write(puzzle, out),
            Format::Json => json::write(game, out),
            Format::Code => match solution {
                Some(solution) => code::write(puzzle, solution, out),
                None => return Err(FormatError::NoSolution),
            },
        }
        if self != Format::Json && self.is_one_line(puzzle.size()) && puzzle.size() >= MIN_DETECTED
        {
            game.name.iter().for_each(|name| name::write(name, start, out));
        }
        Ok(())
    }
}
