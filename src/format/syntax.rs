//! How a format spells its cells, and the strict reading of a row of them.

use std::ops::Range;

use itertools::Itertools;

use super::cause::Cause;
use super::expected::Expected;
use super::square::{Draft, Fault, Role, Square};
use super::{Format, MIN_DETECTED};
use crate::puzzle::MAX_SIZE;

/// The bytes of a cell, word or field in its line.
pub type Span = Range<usize>;

/// The sizes of Sudoku that are written with letters for the digits above 9.
pub const LETTERED_SIZES: [usize; 3] = [12, 16, 25];

/// Whether a character ends a field of a list, which may hold spaces and bars.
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
    pub square: fn(&str) -> Option<Square>,
    /// What a cell may be, for messages.
    pub expected: Expected,
    /// `None` for the format's own spelling.
    pub dialect: Option<Dialect>,
}

/// A spelling that is read but never written. It counts only where no format's own spelling reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    OtherBlank,
    Alphabet,
    Candidates,
    Board,
}

/// Why some cells are not a row, or not a whole puzzle.
pub enum Misfit {
    Stray(Span),
    /// So many cells were found, and this is where they should have ended or gone on.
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

    /// The grid of these squares, if it shows what its dialect is for, as other text would not.
    pub fn draft(&self, size: usize, squares: &[Square]) -> Option<Draft> {
        let digits = || squares.iter().map(|square| square.value).filter(|&value| value > 0);
        let is_admitted = match self.dialect {
            None => true,
            // Fewer blanks than a row has are slips in a solution, and fewer clues are a number in a
            // rule. Rows that are all blanks are rules too.
            Some(Dialect::OtherBlank) => {
                let is_mixed =
                    |row: &[Square]| !row.iter().map(|square| square.value == 0).all_equal();
                (size - 1..=squares.len() - size).contains(&digits().count())
                    && squares.chunks(size).any(is_mixed)
            }
            Some(Dialect::Candidates) => squares.iter().any(|square| square.role != Role::Clue),
            Some(Dialect::Board) => {
                squares.iter().any(|square| square.role == Role::Clue && *square != Square::BLANK)
                    || digits().count() == 0
            }
            // Three quarters of the digits are more than a list of small puzzles in `letters`
            // shows, and fewer than a Sudoku needs to have one solution.
            Some(Dialect::Alphabet) => {
                let counts = digits().counts();
                4 * counts.len() > 3 * size && counts.values().all(|&count| count <= size)
            }
        };
        (is_admitted && self.has_size(size)).then(|| Draft::from_squares(size, squares))
    }

    /// An empty field is a blank.
    pub fn cell(&self, text: &str) -> Option<Square> {
        if text.is_empty() { Some(Square::BLANK) } else { (self.square)(text) }
    }

    /// The squares, if there are `count` and all fit a grid of this size.
    pub fn squares(
        &self,
        text: &str,
        cells: &[Span],
        size: usize,
        count: usize,
    ) -> Result<Vec<Square>, Misfit> {
        let mut squares = Vec::with_capacity(cells.len());
        for cell in cells {
            squares
                .push(self.cell(&text[cell.clone()]).ok_or_else(|| Misfit::Stray(cell.clone()))?);
        }
        if cells.len() != count {
            let end = cells.last().map_or(0, |cell| cell.end);
            let at = cells.get(count).map_or(end, |cell| cell.start);
            return Err(Misfit::Count { found: cells.len(), at });
        }
        match squares.iter().position(|square| !square.fits(size)) {
            Some(index) => Err(Misfit::TooLarge(cells[index].clone())),
            None => Ok(squares),
        }
    }

    /// The fault of a misfit that [`Syntax::squares`] gave for the same arguments.
    pub fn fault(&self, misfit: Misfit, text: &str, size: usize, count: usize) -> Fault {
        match misfit {
            Misfit::Stray(cell) => Fault::unexpected(cell.start, &text[cell], self.expected),
            Misfit::TooLarge(cell) => Fault::too_large(cell.start, &text[cell], size),
            Misfit::Count { found, at } if count == size => {
                Fault::new(at, Cause::RowLength { found, size })
            }
            Misfit::Count { found, at } => Fault::new(at, Cause::CellCount { found, size }),
        }
    }
}
