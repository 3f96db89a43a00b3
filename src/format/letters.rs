//! `letters`: a character a cell.

use super::Format;
use super::expected::Expected;
use super::square::{self, Square};
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Letters,
    by_character: true,
    square: |text| if let &[byte] = text.as_bytes() { read(byte) } else { None },
    expected: Expected::Letters,
    dialect: None,
};

pub fn read(byte: u8) -> Option<Square> {
    match byte.to_ascii_lowercase() {
        b'.' => Some(Square::BLANK),
        b'#' | b's' => Some(Square::black(0)),
        digit @ b'0'..=b'9' => Some(Square::white(digit - b'0')),
        letter @ b'a'..=b'i' => Some(Square::black(letter - b'a' + 1)),
        _ => None,
    }
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let spell = |square| match square {
        Square::BLANK => ".".into(),
        Square { black: true, value: 0, .. } => "#".into(),
        Square { black: true, value, .. } => char::from(b'a' + value - 1).into(),
        Square { black: false, value, .. } => value.to_string(),
    };
    square::write_lines(square::rows(puzzle, "", spell), out);
}
