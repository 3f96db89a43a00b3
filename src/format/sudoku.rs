//! `sudoku`: a character a cell, with no black cells.

use super::square::Syntax;
use super::{Format, letters};
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Sudoku,
    by_character: true,
    square: |text| (letters::SYNTAX.square)(text).filter(|square| !square.black),
    expected: "a digit, or '0' or '.' for a blank",
};

/// A tiny grid goes a row a line, because its one line would look like a row of a larger grid.
pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    if !Format::Sudoku.is_one_line(puzzle.size()) {
        return letters::write(puzzle, out);
    }
    out.extend(
        puzzle
            .clues()
            .0
            .values()
            .iter()
            .map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get())),
    );
    out.push(b'\n');
}
