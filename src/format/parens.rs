//! `parens`: rows of numbers in parentheses, with no black cells.

use super::Format;
use super::expected::Expected;
use super::square::{self, Square, number};
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Parens,
    by_character: false,
    square: |text| match text {
        // The last four are how R, NumPy, JSON and Python write a missing number.
        "." | "NA" | "nan" | "null" | "None" => Some(Square::BLANK),
        _ => number(text).map(Square::white),
    },
    expected: Expected::Parens,
    dialect: None,
};

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    out.extend(b"(\n");
    square::write_lines(square::rows(puzzle, " ", |square| square.value.to_string()), out);
    out.extend(b")\n");
}
