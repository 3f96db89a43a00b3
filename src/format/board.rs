//! The board that the program draws, which is read back but is no format to ask for.

use super::Format;
use super::square::{Square, number};
use super::syntax::{Dialect, Syntax};
use crate::puzzle::Rules;

/// The line above a board: `name (9x9 rules)`, and after a colon perhaps the level.
#[derive(Clone)]
pub struct Heading {
    pub name: Option<String>,
    pub rules: Rules,
    pub level: Option<String>,
}

pub fn heading(text: &str) -> Option<Heading> {
    let (name, rest) = text.rsplit_once(" (")?;
    let (kind, level) = rest.split_once(')')?;
    let (size, rules) = kind.split_once(' ')?;
    size.split_once('x').filter(|(rows, columns)| rows == columns && number(rows).is_some())?;
    Some(Heading {
        // A puzzle without a name is headed by its source, such as <stdin>.
        name: Some(name.trim().into()).filter(|_| !name.starts_with('<')),
        rules: rules.parse().ok()?,
        level: level.strip_prefix(':').map(|level| level.trim().into()),
    })
}

const WALL: char = '┃';

pub fn is_first_row(text: &str) -> bool {
    text.trim_start().starts_with("r1") && text.contains(WALL)
}

/// The rules that the walls of a board's first row show, where its cells would imply others.
pub fn shown_rules(text: &str, has_black: bool) -> Option<Rules> {
    (has_black && is_first_row(text) && text.matches(WALL).count() > 2).then_some(Rules::Str8tsB)
}

pub const COLOURS_LOST: &str = "this board was drawn in colour, and as text it no longer shows its \
                                black cells and clues: let the program write it to a file";

/// A board that was copied from a colour terminal has only bare digits, and is not admitted.
pub const SYNTAX: Syntax = Syntax {
    format: Format::Letters,
    by_character: false,
    square: read,
    expected: "[5] for a clue, #5# or ### for black, or 5 for an entry, which must not be marked or in colour",
    dialect: Some(Dialect::Board),
};

/// A marked digit without a bracket may be a clue or an entry, so it is no cell.
fn read(text: &str) -> Option<Square> {
    let digits = text.trim_matches(|c| "#[]<>* ".contains(c));
    let value = if digits.is_empty() { 0 } else { number(digits)? };
    match text.chars().next()? {
        '#' => Some(Square::black(value)),
        '[' => Some(Square::white(value)),
        _ if value == 0 => Some(Square::BLANK),
        _ => (digits == text).then_some(Square::entry(value)),
    }
}
