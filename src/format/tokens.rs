//! `tokens`: the format of janko.at.

use super::Format;
use super::expected::Expected;
use super::square::{self, Square, number};
use super::syntax::Syntax;
use crate::puzzle::Puzzle;

pub const SYNTAX: Syntax = Syntax {
    format: Format::Tokens,
    by_character: false,
    square: read,
    expected: Expected::Tokens,
    dialect: None,
};

fn read(text: &str) -> Option<Square> {
    let clue = |digits| number(digits).filter(|&value| value != 0);
    match text.as_bytes() {
        b"-" => Some(Square::BLANK),
        b"x" | b"X" => Some(Square::black(0)),
        [digits @ .., b'x' | b'X'] => clue(&text[..digits.len()]).map(Square::black),
        _ => clue(text).map(Square::white),
    }
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let spell = |square| match square {
        Square::BLANK => "-".into(),
        Square { black: true, value: 0, .. } => "x".into(),
        Square { black, value, .. } => format!("{value}{}", if black { "x" } else { "" }),
    };
    square::write_lines([format!("{0} {0}", puzzle.size())], out);
    square::write_lines(square::rows(puzzle, " ", spell), out);
}
