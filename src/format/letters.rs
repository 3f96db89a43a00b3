//! `letters`: one character per cell.

use super::Format;
use super::common::{self, ParsedCell};
use super::expected::Expected;
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Letters,
    by_character: true,
    parse: |text| if let &[byte] = text.as_bytes() { read(byte) } else { None },
    expected: Expected::Letters,
    dialect: None,
};

pub fn read(byte: u8) -> Option<ParsedCell> {
    match byte.to_ascii_lowercase() {
        b'.' => Some(ParsedCell::BLANK),
        b'#' | b's' => Some(ParsedCell::black(0)),
        digit @ b'0'..=b'9' => Some(ParsedCell::white(digit - b'0')),
        letter @ b'a'..=b'i' => Some(ParsedCell::black(letter - b'a' + 1)),
        _ => None,
    }
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let spell = |cell| match cell {
        ParsedCell::BLANK => ".".into(),
        ParsedCell { black: true, value: 0, .. } => "#".into(),
        ParsedCell { black: true, value, .. } => char::from(b'a' + value - 1).into(),
        ParsedCell { black: false, value, .. } => value.to_string(),
    };
    common::write_lines(common::rows(puzzle, "", spell), out);
}
