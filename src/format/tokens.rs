//! `tokens`: the format of janko.at.

use super::Format;
use super::common::{self, ParsedCell, number};
use super::expected::Expected;
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Tokens,
    by_character: false,
    parse: read,
    expected: Expected::Tokens,
    dialect: None,
};

fn read(text: &str) -> Option<ParsedCell> {
    let clue = |digits| number(digits).filter(|&value| value != 0);
    match text.as_bytes() {
        b"-" => Some(ParsedCell::BLANK),
        b"x" | b"X" => Some(ParsedCell::black(0)),
        [digits @ .., b'x' | b'X'] => clue(&text[..digits.len()]).map(ParsedCell::black),
        _ => clue(text).map(ParsedCell::white),
    }
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let spell = |cell| match cell {
        ParsedCell::BLANK => "-".into(),
        ParsedCell { black: true, value: 0, .. } => "x".into(),
        ParsedCell { black, value, .. } => format!("{value}{}", if black { "x" } else { "" }),
    };
    common::write_lines([format!("{0} {0}", puzzle.size())], out);
    common::write_lines(common::rows(puzzle, " ", spell), out);
}
