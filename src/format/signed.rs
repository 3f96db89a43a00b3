//! `signed`: integers between white space, negative on black cells.

use super::Format;
use super::expected::Expected;
use super::square::{self, Square, number};
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

const BLANK_BLACK: u8 = 10;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Signed,
    by_character: false,
    square: read,
    expected: Expected::Signed,
    dialect: None,
};

fn read(text: &str) -> Option<Square> {
    // A spreadsheet's accounting style writes -8 as (8).
    match text.strip_prefix('-').or(text.starts_with('(').then_some(text)) {
        Some(digits) => number(digits).filter(|&value| value != 0).map(Square::black),
        None => number(text).map(|value| {
            if value == BLANK_BLACK { Square::black(0) } else { Square::white(value) }
        }),
    }
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let spell = |square| match square {
        Square { black: true, value: 0, .. } => BLANK_BLACK.to_string(),
        Square { black: true, value, .. } => format!("-{value}"),
        Square { black: false, value, .. } => format!("{value:2}"),
    };
    square::write_lines(square::rows(puzzle, " ", spell), out);
}
