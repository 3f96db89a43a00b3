//! `parens`: rows of numbers in parentheses, with no black cells.

use super::Format;
use super::common::{self, ParsedCell, number};
use super::expected::Expected;
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Parens,
    by_character: false,
    parse: |text| match text {
        // The last four are how R, NumPy, JSON and Python write a missing number.
        "." | "NA" | "nan" | "null" | "None" => Some(ParsedCell::BLANK),
        _ => number(text).map(ParsedCell::white),
    },
    expected: Expected::Parens,
    dialect: None,
};

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    out.extend(b"(\n");
    common::write_lines(common::rows(puzzle, " ", |cell| cell.value.to_string()), out);
    out.extend(b")\n");
}
