//! `comma`: a size line, then rows of colours and digits between commas.

use super::Format;
use super::common::{self, ParsedCell, number};
use super::expected::Expected;
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Comma,
    by_character: false,
    parse: read,
    expected: Expected::Comma,
    dialect: None,
};

fn read(text: &str) -> Option<ParsedCell> {
    if text == "_" {
        return Some(ParsedCell::BLANK);
    }
    let digits = text.strip_prefix(['w', 'W', 'b', 'B'])?;
    let value = if digits.is_empty() { 0 } else { number(digits)? };
    Some(ParsedCell { black: text.starts_with(['b', 'B']), ..ParsedCell::white(value) })
}

/// The rows, without the size line.
pub fn rows(puzzle: &Puzzle) -> impl Iterator<Item = String> + '_ {
    common::rows(puzzle, ",", |cell| match cell {
        ParsedCell::BLANK => "_".into(),
        ParsedCell { black: true, value: 0, .. } => "b".into(),
        ParsedCell { black, value, .. } => format!("{}{value}", if black { 'b' } else { 'w' }),
    })
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    common::write_lines(std::iter::once(puzzle.size().to_string()).chain(rows(puzzle)), out);
}
