//! Writing a record in any format.

use super::{Format, JsonObject, MIN_DETECTED, Record, read};
use super::{code, comma, digits, letters, packed, parens, signed, sudoku, tokens};
use crate::Error;
use crate::puzzle::Grid;

impl Format {
    /// Appends a record as whole lines. Only `code` needs the solution.
    pub(crate) fn write(
        self,
        record: &Record,
        solution: Option<&Grid>,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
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
            Format::Json => JsonObject::of(record, out).finish(),
            Format::Code => match solution {
                Some(solution) => code::write(puzzle, solution, out),
                None => {
                    return Err(Error::Refused(
                        "the code format holds a solution, and this puzzle has none".into(),
                    ));
                }
            },
        }
        if self != Format::Json && self.is_one_line(puzzle.size()) && puzzle.size() >= MIN_DETECTED
        {
            record.name.iter().for_each(|name| read::write_name(name, start, out));
        }
        Ok(())
    }
}
