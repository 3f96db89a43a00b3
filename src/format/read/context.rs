//! What has been read so far, which limits how the next puzzle may be read.

use std::sync::Arc;

use super::table::{Bottom, CellTable};
use crate::format::cause::Cause;
use crate::format::common::ParseError;
use crate::format::found::{Formats, FoundPuzzle};
use crate::format::lines::{Ending, Line, Lines};
use crate::format::syntax::Span;
use crate::format::{Format, ReadError, ReadErrorKind};
use crate::puzzle::{Game, Rules};
use crate::text::list;

type Reading = Result<FoundPuzzle, ReadError>;

/// The result of reading one puzzle, and the number of lines that it occupies.
pub struct Attempt {
    pub result: Reading,
    pub lines: usize,
    /// The position of a one-line puzzle in its line. It is empty unless the puzzle is one string.
    pub span: Option<Span>,
    pub bottom: Bottom,
}

impl Attempt {
    pub fn of_table(result: Reading, table: &mut CellTable, lines: &Lines) -> Attempt {
        let (lines, bottom) =
            (lines.count_through(table.last_line), std::mem::take(&mut table.bottom));
        Attempt { result, lines, span: None, bottom }
    }

    pub fn one_line(result: Reading, span: Span) -> Attempt {
        Attempt { result, lines: 1, span: Some(span), bottom: Bottom::Other }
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
    /// The size of the last item of a list, and how many in a row have had it.
    items_alike: (usize, usize),
    /// The last line that was a valid item of a list, and the offset of its puzzle.
    pub last_item: Option<(Arc<Line>, usize)>,
    /// How many empty spreadsheet rows were skipped just before the current line.
    pub empty_rows: usize,
    /// Whether a line of prose has come since the last puzzle.
    pub has_title: bool,
    /// The numbers of the last two lines of prose.
    pub titles: [u64; 2],
    /// The number of the line at which the last map of regions ended.
    pub last_map: Option<u64>,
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

    /// Notes a valid item of a list. Fails if it may be the start of a larger one: where the input
    /// ends in mid-line, below several larger puzzles, and no header states its size.
    pub fn add_item(
        &mut self,
        line: &Arc<Line>,
        span: &Span,
        found: &FoundPuzzle,
    ) -> Result<(), ReadError> {
        let ((size, count), own) = (self.items_alike, found.draft.size());
        let has_header = [Format::Packed, Format::Code].iter().any(|&f| found.formats.contains(f));
        if line.ending == Ending::InputEnd && !has_header && count > 1 && own < size {
            return Err(line.error(Cause::CutShort));
        }
        self.items_alike = (own, if own == size { count + 1 } else { 1 });
        self.item_length = Some(span.len()).filter(|&length| length > 0);
        self.last_item = Some((line.clone(), span.start));
        Ok(())
    }

    pub fn game(&mut self, found: FoundPuzzle) -> Result<Game, ParseError> {
        let FoundPuzzle { draft, formats, boxes, as_sudoku, .. } = found;
        let (draft, formats) = match (as_sudoku, self.forced) {
            (Some(sudoku), Some(Format::Sudoku)) => (*sudoku, self.formats),
            (Some(_), None) => {
                let both = [Format::Packed, Format::Sudoku];
                return Err(ParseError::ambiguous(0, Cause::TwoMeaningsOfX, &both));
            }
            _ => (draft, formats),
        };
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
        if height != width && boxes == Some((width as u8, height as u8)) {
            return Err(ParseError::new(0, Cause::TurnedBoxes { height, width }));
        }
        Ok(game)
    }
}
