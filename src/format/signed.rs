//! `signed`: integers between white space, negative on black cells.

use super::Format;
use super::common::{self, ParsedCell, number};
use super::expected::Expected;
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

const BLANK_BLACK: u8 = 10;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Signed,
    by_character: false,
    parse: read,
    expected: Expected::Signed,
    dialect: None,
};

fn read(text: &str) -> Option<ParsedCell> {
    // A spreadsheet's accounting style writes -8 as (8).
    match text.strip_prefix('-').or(text.starts_with('(').then_some(text)) {
        Some(digits) => number(digits).filter(|&value| value != 0).map(ParsedCell::black),
        None => number(text).map(|value| {
            if value == BLANK_BLACK { ParsedCell::black(0) } else { ParsedCell::white(value) }
        }),
    }
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let spell = |cell| match cell {
        ParsedCell { black: true, value: 0, .. } => BLANK_BLACK.to_string(),
        ParsedCell { black: true, value, .. } => format!("-{value}"),
        ParsedCell { black: false, value, .. } => format!("{value:2}"),
    };
    common::write_lines(common::rows(puzzle, " ", spell), out);
}
