//! `comma`: a size line, then rows of colours and digits between commas.

use super::Format;
use super::expected::Expected;
use super::square::{self, Square, number};
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Comma,
    by_character: false,
    square: read,
    expected: Expected::Comma,
    dialect: None,
};

fn read(text: &str) -> Option<Square> {
    if text == "_" {
        return Some(Square::BLANK);
    }
    let digits = text.strip_prefix(['w', 'W', 'b', 'B'])?;
    let value = if digits.is_empty() { 0 } else { number(digits)? };
    Some(Square { black: text.starts_with(['b', 'B']), ..Square::white(value) })
}

/// The rows, without the size line.
pub fn rows(puzzle: &Puzzle) -> impl Iterator<Item = String> + '_ {
    square::rows(puzzle, ",", |square| match square {
        Square::BLANK => "_".into(),
        Square { black: true, value: 0, .. } => "b".into(),
        Square { black, value, .. } => format!("{}{value}", if black { 'b' } else { 'w' }),
    })
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    square::write_lines(std::iter::once(puzzle.size().to_string()).chain(rows(puzzle)), out);
}
