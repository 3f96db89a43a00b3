//! What all formats share: a parsed cell, a grid of such cells, and a parse error in a line.

use std::mem::take;

use itertools::Itertools;

use super::cause::{CELL_EXCERPT, Cause};
use super::expected::Expected;
use super::{Format, ReadErrorKind};
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Game, Grid, Mark, Puzzle, PuzzleError, Rules};
use crate::text::excerpt;

/// A cell's colour and number, with 0 for none. The number may still be out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ParsedCell {
    pub black: bool,
    pub value: u8,
    pub role: Role,
}

/// What a cell's number stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Clue,
    Entry,
    /// Pencil marks, as the bits of a `DigitSet`. The cell's number is the greatest of them.
    Pencil(u16),
}

impl ParsedCell {
    pub const BLANK: ParsedCell = ParsedCell::white(0);

    pub const fn white(value: u8) -> ParsedCell {
        ParsedCell { black: false, value, role: Role::Clue }
    }

    pub const fn black(value: u8) -> ParsedCell {
        ParsedCell { black: true, value, role: Role::Clue }
    }

    pub const fn entry(value: u8) -> ParsedCell {
        ParsedCell { black: false, value, role: Role::Entry }
    }

    /// A cell with these candidates, which must be in ascending order. A single one is a clue.
    /// Several are pencil marks, which go up to 16.
    pub fn of_candidates(digits: impl Iterator<Item = u8> + Clone) -> Option<ParsedCell> {
        let value = digits.clone().try_fold(0, |last, digit| (digit > last).then_some(digit))?;
        let marks: DigitSet = digits.map(Digit::new).collect::<Option<_>>()?;
        let role =
            if marks.has_several() { Role::Pencil(marks.0.try_into().ok()?) } else { Role::Clue };
        (value > 0).then_some(ParsedCell { black: false, value, role })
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
    spell: impl Fn(ParsedCell) -> String + 'a,
) -> impl Iterator<Item = String> + 'a {
    puzzle.clues().0.rows().zip(puzzle.black().rows()).map(move |(digits, black)| {
        let cells = digits.iter().zip(black).map(|(&digit, &black)| ParsedCell {
            black,
            ..ParsedCell::white(Digit::or_zero(digit))
        });
        cells.map(&spell).join(separator)
    })
}

pub fn write_lines(lines: impl IntoIterator<Item = String>, out: &mut Vec<u8>) {
    for line in lines {
        out.extend(line.as_bytes());
        out.push(b'\n');
    }
}

/// A grid that has been parsed, but whose rules are not yet decided or validated.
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

    /// From `size` × `size` cells whose numbers are in range.
    pub fn from_cells(size: usize, cells: &[ParsedCell]) -> Draft {
        let clue =
            |parsed: &ParsedCell| Digit::new(parsed.value).filter(|_| parsed.role == Role::Clue);
        let clues = Grid(CellMap::from_values(size, cells.iter().map(clue).collect()));
        let black = CellMap::from_values(size, cells.iter().map(|parsed| parsed.black).collect());
        let mut draft = Draft::new(clues, black);
        for (index, parsed) in cells.iter().enumerate() {
            let (marks, digits) = match parsed.role {
                Role::Clue => continue,
                Role::Entry => (&mut draft.entries, Digit::new(parsed.value).into()),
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

    /// Like [`Draft::into_puzzle`], but keeps the entries and pencil marks.
    pub fn into_game(mut self, format: Format, rules: Option<Rules>) -> Result<Game, Cause> {
        let (entries, pencil) = (take(&mut self.entries), take(&mut self.pencil));
        let mut game = Game::from(self.into_puzzle(format, rules)?);
        if !(entries.is_empty() && pencil.is_empty()) {
            game.set_work(entries, pencil)?;
        }
        Ok(game)
    }
}

/// What is wrong in a piece of text, and at which byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub offset: usize,
    pub cause: Cause,
    pub kind: ReadErrorKind,
}

impl ParseError {
    pub fn new(offset: usize, cause: Cause) -> ParseError {
        ParseError { offset, cause, kind: ReadErrorKind::Malformed }
    }

    /// An error for text that can be read if the user names one of these formats.
    pub fn ambiguous(offset: usize, cause: Cause, formats: &[Format]) -> ParseError {
        ParseError {
            kind: ReadErrorKind::Ambiguous(formats.into()),
            ..ParseError::new(offset, cause)
        }
    }

    pub fn unexpected(offset: usize, found: &str, expected: Expected) -> ParseError {
        ParseError::new(offset, Cause::Unexpected { found: excerpt(found, CELL_EXCERPT), expected })
    }

    pub fn too_large(offset: usize, found: &str, size: usize) -> ParseError {
        ParseError::new(offset, Cause::TooLarge { found: excerpt(found, CELL_EXCERPT), size })
    }

    /// Fails at the first character of `text` that is not allowed.
    pub fn validate_characters(
        text: &str,
        allowed: impl Fn(char) -> bool,
        expected: Expected,
    ) -> Result<(), ParseError> {
        match text.char_indices().find(|&(_, c)| !allowed(c)) {
            Some((offset, c)) => Err(ParseError::unexpected(offset, &c.to_string(), expected)),
            None => Ok(()),
        }
    }

    /// Converts the offset for a longer text, in which the parsed piece begins at byte `start`.
    pub fn shifted(self, start: usize) -> ParseError {
        ParseError { offset: self.offset + start, ..self }
    }
}
