//! What the formats share: a cell as text gives it, a grid of them, and a fault in a line.

use std::mem::take;

use itertools::Itertools;

use super::cause::Cause;
use super::expected::Expected;
use super::{Format, ReadErrorKind};
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Game, Grid, Mark, Puzzle, PuzzleError, Rules};
use crate::text::excerpt;

/// A cell's colour and number, with 0 for none. The number may still be out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub black: bool,
    pub value: u8,
    pub role: Role,
}

/// Whose a square's number is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Clue,
    Entry,
    /// The greatest of these pencil marks, as the bits of a `DigitSet`.
    Pencil(u16),
}

impl Square {
    pub const BLANK: Square = Square::white(0);

    pub const fn white(value: u8) -> Square {
        Square { black: false, value, role: Role::Clue }
    }

    pub const fn black(value: u8) -> Square {
        Square { black: true, value, role: Role::Clue }
    }

    pub const fn entry(value: u8) -> Square {
        Square { black: false, value, role: Role::Entry }
    }

    /// A cell with these candidates, which must rise to at most 16: one is a clue, and several are pencil marks.
    pub fn of_candidates(digits: impl Iterator<Item = u8> + Clone) -> Option<Square> {
        let value = digits.clone().try_fold(0, |last, digit| (digit > last).then_some(digit))?;
        let marks: DigitSet = digits.map(Digit::new).collect::<Option<_>>()?;
        let role =
            if marks.has_several() { Role::Pencil(marks.0.try_into().ok()?) } else { Role::Clue };
        (value > 0).then_some(Square { black: false, value, role })
    }

    pub fn fits(&self, size: usize) -> bool {
        usize::from(self.value) <= size
    }
}

/// A whole number, which a spreadsheet may have written as `5.0` or `(5)`. Any above 255 counts as
/// 255, which is out of range for every grid.
#[inline]
pub fn number(text: &str) -> Option<u8> {
    if let &[byte] = text.as_bytes() {
        return byte.is_ascii_digit().then(|| byte - b'0');
    }
    let text = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let digits = text.strip_suffix(".0").unwrap_or(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}

/// The rows of a puzzle as text.
pub fn rows<'a>(
    puzzle: &'a Puzzle,
    separator: &'a str,
    spell: impl Fn(Square) -> String + 'a,
) -> impl Iterator<Item = String> + 'a {
    puzzle.clues().0.rows().zip(puzzle.black().rows()).map(move |(digits, black)| {
        let squares = digits
            .iter()
            .zip(black)
            .map(|(&digit, &black)| Square { black, ..Square::white(Digit::or_zero(digit)) });
        squares.map(&spell).join(separator)
    })
}

pub fn write_lines(lines: impl IntoIterator<Item = String>, out: &mut Vec<u8>) {
    for line in lines {
        out.extend(line.as_bytes());
        out.push(b'\n');
    }
}

/// A grid that has been read, before its rules are settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub clues: Grid,
    pub black: CellMap<bool>,
    /// The rules, where the text states them.
    pub rules: Option<Rules>,
    pub entries: Vec<Mark>,
    pub pencil: Vec<Mark>,
}

impl Draft {
    pub fn new(clues: Grid, black: CellMap<bool>) -> Draft {
        Draft { clues, black, rules: None, entries: Vec::new(), pencil: Vec::new() }
    }

    /// From `size` × `size` squares whose numbers are in range.
    pub fn from_squares(size: usize, squares: &[Square]) -> Draft {
        let clue = |square: &Square| Digit::new(square.value).filter(|_| square.role == Role::Clue);
        let clues = Grid(CellMap::from_values(size, squares.iter().map(clue).collect()));
        let black = CellMap::from_values(size, squares.iter().map(|square| square.black).collect());
        let mut draft = Draft::new(clues, black);
        for (index, square) in squares.iter().enumerate() {
            let (marks, digits) = match square.role {
                Role::Clue => continue,
                Role::Entry => (&mut draft.entries, Digit::new(square.value).into()),
                Role::Pencil(marks) => (&mut draft.pencil, DigitSet(marks.into())),
            };
            let cell = Cell::new(index / size, index % size);
            marks.extend(digits.iter().map(|digit| Mark { cell, digit }));
        }
        draft
    }

    pub fn size(&self) -> usize {
        self.clues.size()
    }

    pub fn has_black(&self) -> bool {
        self.black.any()
    }

    /// Whether every white cell has a clue, as in a solution.
    pub fn is_full(&self) -> bool {
        self.black.iter().all(|(cell, &black)| black || self.clues[cell].is_some())
    }

    /// `rules` overrides those stated, which override those that the format implies.
    pub fn into_puzzle(self, format: Format, rules: Option<Rules>) -> Result<Puzzle, PuzzleError> {
        let implied = || format.implied_rules(self.size(), self.has_black());
        let rules = rules.or(self.rules).unwrap_or_else(implied);
        Puzzle::from_parts(rules, self.clues, self.black)
    }

    /// The same with the entries and pencil marks.
    pub fn into_game(mut self, format: Format, rules: Option<Rules>) -> Result<Game, Cause> {
        let (entries, pencil) = (take(&mut self.entries), take(&mut self.pencil));
        let mut game = Game::from(self.into_puzzle(format, rules)?);
        game.set_work(entries, pencil)?;
        Ok(game)
    }
}

/// What is wrong in a piece of text, and at which byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub offset: usize,
    pub cause: Cause,
    pub kind: ReadErrorKind,
}

impl Fault {
    pub fn new(offset: usize, cause: Cause) -> Fault {
        Fault { offset, cause, kind: ReadErrorKind::Malformed }
    }

    /// Text that reads once one of these formats is named.
    pub fn ambiguous(offset: usize, cause: Cause, formats: &[Format]) -> Fault {
        Fault { kind: ReadErrorKind::Ambiguous(formats.into()), ..Fault::new(offset, cause) }
    }

    pub fn unexpected(offset: usize, found: &str, expected: Expected) -> Fault {
        Fault::new(offset, Cause::Unexpected { found: excerpt(found, 20), expected })
    }

    pub fn too_large(offset: usize, found: &str, size: usize) -> Fault {
        Fault::new(offset, Cause::TooLarge { found: excerpt(found, 20), size })
    }

    /// The first character of `text` that is not allowed, as an error.
    pub fn check_characters(
        text: &str,
        allowed: impl Fn(char) -> bool,
        expected: Expected,
    ) -> Result<(), Fault> {
        match text.char_indices().find(|&(_, c)| !allowed(c)) {
            Some((offset, c)) => Err(Fault::unexpected(offset, &c.to_string(), expected)),
            None => Ok(()),
        }
    }

    /// The same fault, seen from a text in which this one starts at `start`.
    pub fn shifted(self, start: usize) -> Fault {
        Fault { offset: self.offset + start, ..self }
    }
}
