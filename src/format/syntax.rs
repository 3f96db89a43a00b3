//! How a format writes its cells, and the strict parser for a row of them.

use std::ops::Range;

use itertools::Itertools;

use super::cause::Cause;
use super::common::{Draft, ParseError, ParsedCell, Role};
use super::expected::Expected;
use super::{Format, MIN_DETECTED};
use crate::puzzle::MAX_SIZE;

/// The byte range of a cell, word or field in its line.
pub type Span = Range<usize>;

/// The sizes of Sudoku that are written with letters for the digits above 9.
pub const LETTERED_SIZES: [usize; 3] = [12, 16, 25];

/// A Sudoku with letters must use more than this percentage of its digits. A list of small puzzles
/// in `letters` uses fewer, and a Sudoku with one solution needs more.
const ALPHABET_PERCENT: usize = 75;

/// Whether a character ends a field of a list. A field may contain spaces and bars.
pub fn ends_field(c: char) -> bool {
    matches!(c, ':' | ',' | ';' | '\t')
}

/// Whether a character ends an item of a list: a name, a puzzle or a link.
pub fn ends_item(c: char) -> bool {
    ends_field(c) || matches!(c, ' ' | '"' | '\'' | '|')
}

pub struct Syntax {
    pub format: Format,
    /// Whether each character is a cell, rather than each word.
    pub by_character: bool,
    /// Parses the text of one cell.
    pub parse: fn(&str) -> Option<ParsedCell>,
    /// What a cell may be, for messages.
    pub expected: Expected,
    /// `None` for the format's standard notation.
    pub dialect: Option<Dialect>,
}

/// A notation that is read but never written. It is used only if no standard notation fits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// A Sudoku with another sign for its blanks, such as `-` or `x`.
    OtherBlank,
    /// A large Sudoku with letters for digits.
    Alphabet,
    /// A Sudoku with the candidates of each cell.
    Candidates,
    /// The board that the program draws.
    Board,
}

/// Why some cells are not a row, or not a whole puzzle.
pub enum CellsError {
    Unexpected(Span),
    /// The number of cells is wrong. `at` is the offset of the first extra cell, or the end of the
    /// last cell if there are too few.
    Count {
        found: usize,
        at: usize,
    },
    TooLarge(Span),
}

impl Syntax {
    pub fn has_size(&self, size: usize) -> bool {
        match self.dialect {
            None => self.format.sizes().contains(&size),
            Some(Dialect::Board) => (1..=MAX_SIZE).contains(&size),
            Some(Dialect::Alphabet) => LETTERED_SIZES.contains(&size),
            Some(_) => size >= MIN_DETECTED && self.format.sizes().contains(&size),
        }
    }

    /// Makes a grid of the cells. For a dialect they must show its typical feature, so that other
    /// text is not mistaken for it.
    pub fn draft(&self, size: usize, cells: &[ParsedCell]) -> Option<Draft> {
        let digits = || cells.iter().map(|cell| cell.value).filter(|&value| value > 0);
        let is_allowed = match self.dialect {
            None => true,
            // With fewer blanks than a row has cells, this is a solution with typos. With too few
            // clues, it is a divider with a number in it. Rows of only blanks are dividers too, so
            // some row must have both blanks and clues.
            Some(Dialect::OtherBlank) => {
                let is_mixed =
                    |row: &[ParsedCell]| !row.iter().map(|cell| cell.value == 0).all_equal();
                (size - 1..=cells.len() - size).contains(&digits().count())
                    && cells.chunks(size).any(is_mixed)
            }
            Some(Dialect::Candidates) => cells.iter().any(|cell| cell.role != Role::Clue),
            Some(Dialect::Board) => {
                cells.iter().any(|cell| cell.role == Role::Clue && *cell != ParsedCell::BLANK)
                    || digits().count() == 0
            }
            Some(Dialect::Alphabet) => {
                let counts = digits().counts();
                100 * counts.len() > ALPHABET_PERCENT * size
                    && counts.values().all(|&count| count <= size)
            }
        };
        (is_allowed && self.has_size(size)).then(|| Draft::from_cells(size, cells))
    }

    /// Parses one cell. An empty field is a blank.
    pub fn parse_cell(&self, text: &str) -> Option<ParsedCell> {
        if text.is_empty() { Some(ParsedCell::BLANK) } else { (self.parse)(text) }
    }

    /// Parses the cells at `spans`. There must be `count`, and all must fit a grid of this size.
    pub fn parse_cells(
        &self,
        text: &str,
        spans: &[Span],
        size: usize,
        count: usize,
    ) -> Result<Vec<ParsedCell>, CellsError> {
        let mut cells = Vec::with_capacity(spans.len());
        for span in spans {
            cells.push(
                self.parse_cell(&text[span.clone()])
                    .ok_or_else(|| CellsError::Unexpected(span.clone()))?,
            );
        }
        if spans.len() != count {
            let end = spans.last().map_or(0, |span| span.end);
            let at = spans.get(count).map_or(end, |span| span.start);
            return Err(CellsError::Count { found: spans.len(), at });
        }
        match cells.iter().position(|cell| !cell.fits(size)) {
            Some(index) => Err(CellsError::TooLarge(spans[index].clone())),
            None => Ok(cells),
        }
    }

    /// Converts an error that [`Syntax::parse_cells`] returned for the same arguments.
    pub fn error(&self, error: CellsError, text: &str, size: usize, count: usize) -> ParseError {
        match error {
            CellsError::Unexpected(span) => {
                ParseError::unexpected(span.start, &text[span], self.expected)
            }
            CellsError::TooLarge(span) => ParseError::too_large(span.start, &text[span], size),
            CellsError::Count { found, at } if count == size => {
                ParseError::new(at, Cause::RowLength { found, size })
            }
            CellsError::Count { found, at } => {
                ParseError::new(at, Cause::CellCount { found, size })
            }
        }
    }
}
