//! A puzzle that has been read, and the formats that it is in.

use itertools::Itertools;

use super::Format;
use super::cause::Cause;
use super::common::{Draft, ParseError};
use super::syntax::{Dialect, Syntax};
use crate::puzzle::Puzzle;

/// A set of formats. A grid with only digits, for example, is valid in several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formats(u16);

impl Default for Formats {
    fn default() -> Formats {
        Formats::ALL
    }
}

impl Formats {
    pub const ALL: Formats = Formats(u16::MAX);

    pub fn of(formats: impl IntoIterator<Item = Format>) -> Formats {
        Formats(formats.into_iter().fold(0, |bits, format| bits | 1 << format as u16))
    }

    pub fn contains(self, format: Format) -> bool {
        self.0 >> format as u16 & 1 == 1
    }

    pub fn and(self, other: Formats) -> Formats {
        Formats(self.0 & other.0)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Format> {
        Format::ALL.iter().copied().filter(move |&format| self.contains(format))
    }

    /// A representative of the set. All formats in it read the grid in the same way.
    pub fn last(self) -> Option<Format> {
        let known = self.0 & ((1 << Format::ALL.len()) - 1);
        Some(Format::ALL[known.checked_ilog2()? as usize])
    }
}

pub struct FoundPuzzle {
    pub draft: Draft,
    pub formats: Formats,
    /// The height and width of the boxes, if the text draws their borders.
    pub boxes: Option<(u8, u8)>,
    /// Whether its link holds a player's progress in a form that is not supported.
    pub has_unread_work: bool,
    /// The name that its link gives it.
    pub name: Option<String>,
    /// The other reading of a packed string that may as well be a Sudoku X.
    pub as_sudoku: Option<Box<Draft>>,
}

impl FoundPuzzle {
    pub fn new(draft: Draft, formats: Formats) -> FoundPuzzle {
        FoundPuzzle {
            draft,
            formats,
            boxes: None,
            has_unread_work: false,
            name: None,
            as_sudoku: None,
        }
    }
}

/// Combines the readings of one text in several syntaxes into one puzzle, or into an error if they
/// differ. If any is in a `preferred` format, the others are ignored. A dialect is used only if no
/// standard notation fits.
pub fn reconcile<'a>(
    readings: impl Iterator<Item = (&'a Syntax, Draft)>,
    preferred: Formats,
) -> Option<Result<FoundPuzzle, ParseError>> {
    let mut readings = readings.min_set_by_key(|(syntax, _)| !preferred.contains(syntax.format));
    readings.sort_by_key(|(syntax, _)| (syntax.dialect.is_some(), syntax.format as u8));
    let (first, draft) = readings.first()?;
    // A Sudoku with x for its blanks also parses as a full Str8ts in `tokens`. The text is
    // ambiguous unless that Str8ts is a valid solution.
    let is_solved = |puzzle: Puzzle| puzzle.verify(puzzle.clues()).is_ok();
    let is_doubtful =
        || draft.is_full() && !draft.clone().into_puzzle(first.format, None).is_ok_and(is_solved);
    let is_alternative = |syntax: &Syntax| {
        syntax.dialect.is_none() || (first.format == Format::Tokens && is_doubtful())
    };
    if let Some((other, _)) =
        readings[1..].iter().find(|(syntax, other)| other != draft && is_alternative(syntax))
    {
        let (one, other) = (first.format, other.format);
        let cause = Cause::TwoReadings(one, other);
        return Some(Err(ParseError::ambiguous(0, cause, &[one, other])));
    }
    let same = readings.iter().filter(|(_, other)| other == draft).map(|(syntax, _)| syntax.format);
    let formats =
        if first.dialect == Some(Dialect::Board) { Formats::ALL } else { Formats::of(same) };
    Some(Ok(FoundPuzzle::new(readings.swap_remove(0).1, formats)))
}
