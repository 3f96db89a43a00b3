//! What has been read so far, which limits how the next puzzle may be read.

use crate::format::cause::Cause;
use crate::format::common::ParseError;
use crate::format::found::{Formats, FoundPuzzle};
use crate::format::syntax::Span;
use crate::format::{Format, ReadError, ReadErrorKind};
use crate::puzzle::{Game, Rules};
use crate::text::list;

/// The result of reading one puzzle, and the number of lines that it occupies.
pub struct Attempt {
    pub result: Result<FoundPuzzle, ReadError>,
    pub lines: usize,
    /// The position of a one-line puzzle in its line. It is empty unless the puzzle is one string.
    pub span: Option<Span>,
}

impl Attempt {
    pub fn one_line(result: Result<FoundPuzzle, ReadError>, span: Span) -> Attempt {
        Attempt { result, lines: 1, span: Some(span) }
    }
}

#[derive(Default)]
pub struct Context {
    /// The formats that fit every puzzle so far.
    pub formats: Formats,
    /// The format and the rules that were asked for.
    pub forced: Option<Format>,
    pub rules: Option<Rules>,
    pub previous: Previous,
    /// The length of the last puzzle that was one string. The others in its list should match it.
    pub item_length: Option<usize>,
    /// How many empty spreadsheet rows were skipped just before the current line.
    pub empty_rows: usize,
    has_black: bool,
}

/// The kind of puzzle text that was read last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Previous {
    #[default]
    Nothing,
    /// A line of a list, valid or malformed.
    OneLine,
    /// Text of several lines, with its size if it was a valid grid.
    Grid(Option<usize>),
}

impl Context {
    /// Narrows the file's formats to those of a new puzzle.
    pub fn narrow_formats(&mut self, formats: Formats) -> Result<Format, ParseError> {
        let common = self.formats.and(formats);
        let Some(format) = common.last() else {
            let found = formats.iter().collect();
            let cause = match self.forced {
                Some(named) => Cause::NotAsNamed { found, named },
                None => Cause::NotAsFirst { found, first: self.formats.iter().collect() },
            };
            return Err(ParseError { offset: 0, cause, kind: ReadErrorKind::OtherFormat });
        };
        if self.previous == Previous::Nothing && formats != Formats::ALL {
            log::info!("the format is {}", list(common.iter(), "or"));
        }
        self.formats = common;
        Ok(format)
    }

    pub fn game(&mut self, found: FoundPuzzle) -> Result<Game, ParseError> {
        let FoundPuzzle { draft, formats, boxes, .. } = found;
        if !self.has_black && self.forced.is_none() && draft.has_black() {
            let black = draft.black.values().iter().filter(|&&black| black).count();
            // In a list of Sudokus, a single black cell is more likely a typo than a Str8ts.
            if black == 1 && self.formats != Formats::ALL && self.formats.contains(Format::Sudoku) {
                let format = formats.last();
                return Err(ParseError::ambiguous(0, Cause::OneBlackCell, format.as_slice()));
            }
            self.has_black = true;
        }
        let (format, size) = (self.narrow_formats(formats)?, draft.size());
        let game =
            draft.into_game(format, self.rules).map_err(|cause| ParseError::new(0, cause))?;
        let (height, width) = game.puzzle.rules().box_shape(size);
        if height != width && boxes == Some((width, height)) {
            return Err(ParseError::new(0, Cause::TurnedBoxes { height, width }));
        }
        Ok(game)
    }
}
