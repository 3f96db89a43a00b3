//! What the input has held so far, and what that asks of the next puzzle.

use crate::format::cause::Cause;
use crate::format::found::{Formats, Found};
use crate::format::square::Fault;
use crate::format::syntax::Span;
use crate::format::{Format, ReadError, ReadErrorKind};
use crate::puzzle::{Game, Rules};
use crate::text::list;

/// A puzzle, whole or faulty.
pub struct Taken {
    pub result: Result<Found, ReadError>,
    pub lines: usize,
    /// Where a puzzle on one line is. It is empty unless the puzzle is one string.
    pub span: Option<Span>,
}

impl Taken {
    pub fn item(result: Result<Found, ReadError>, span: Span) -> Taken {
        Taken { result, lines: 1, span: Some(span) }
    }
}

#[derive(Default)]
pub struct Context {
    /// The formats that every puzzle so far is in.
    pub formats: Formats,
    /// The format and the rules that were asked for.
    pub forced: Option<Format>,
    pub rules: Option<Rules>,
    pub above: Above,
    /// The length of the last puzzle that was one string, and so a list's usual length.
    pub item_length: Option<usize>,
    /// How many empty rows of a sheet have just passed.
    pub empty_rows: usize,
    has_black: bool,
}

/// The last data that was read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Above {
    #[default]
    Nothing,
    /// A line of a list, whole or faulty.
    Item,
    /// Something of several lines, and its size if it was a grid.
    Grid(Option<usize>),
}

impl Context {
    /// Narrows the file's formats to those of a new puzzle.
    pub fn settle(&mut self, formats: Formats) -> Result<Format, Fault> {
        let common = self.formats.and(formats);
        let Some(format) = common.last() else {
            let found = formats.iter().collect();
            let cause = match self.forced {
                Some(named) => Cause::NotAsNamed { found, named },
                None => Cause::NotAsFirst { found, first: self.formats.iter().collect() },
            };
            return Err(Fault { kind: ReadErrorKind::OtherFormat, ..Fault::new(0, cause) });
        };
        if self.above == Above::Nothing && formats != Formats::ALL {
            log::info!("the format is {}", list(common.iter(), "or"));
        }
        self.formats = common;
        Ok(format)
    }

    pub fn game(&mut self, Found { draft, formats, boxes, .. }: Found) -> Result<Game, Fault> {
        if !self.has_black && self.forced.is_none() && draft.has_black() {
            let black = draft.black.values().iter().filter(|&&black| black).count();
            // In a list of Sudokus, one black cell is more likely a slip than a change of puzzle.
            if black == 1 && self.formats != Formats::ALL && self.formats.contains(Format::Sudoku) {
                return Err(Fault::ambiguous(0, Cause::OneBlackCell, formats.last().as_slice()));
            }
            self.has_black = true;
        }
        let (format, size) = (self.settle(formats)?, draft.size());
        let game = draft.into_game(format, self.rules).map_err(|cause| Fault::new(0, cause))?;
        let (height, width) = game.puzzle.rules().box_shape(size);
        if height != width && boxes == Some((width, height)) {
            return Err(Fault::new(0, Cause::TurnedBoxes { height, width }));
        }
        Ok(game)
    }
}
