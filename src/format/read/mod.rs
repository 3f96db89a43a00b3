//! Reading puzzles from whatever people have: a stream of records, each whole or an error.

mod detect;
mod error;
mod faulty;
mod fields;
mod grid;
mod header;
mod lines;
mod objects;
mod one_line;
mod resemblance;
mod row;
mod sheet;
mod spread;
mod typed;
mod words;

use std::io::Read;
use std::str::FromStr;

use detect::{Above, Context, Sight};
pub use error::ReadError;
pub use fields::write_name;
use lines::Lines;
pub use lines::read_text;
use objects::Objects;
pub use typed::{RowError, TypedGrid};
use words::Words;

use super::square::{Draft, Fault};
use super::{Format, MIN_DETECTED, ReadErrorKind, Record, json};
use crate::puzzle::{Puzzle, Rules};
use crate::text::list;

/// The bytes of a line. JSON is limited by the object instead.
const MAX_LINE: usize = 1 << 20;
/// The bytes of one puzzle's text.
const MAX_PUZZLE_TEXT: usize = 16 << 20;
/// The lines of one grid, blanks and comments included.
const MAX_PUZZLE_LINES: usize = 10_000;
const MAX_JSON_DEPTH: usize = 100;
/// The lines of words in a row, before, between or after puzzles.
const MAX_WORD_LINES: usize = 1000;

/// A set of formats. A grid of digits alone is in several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Formats(u16);

impl Formats {
    const ALL: Formats = Formats(u16::MAX);

    fn of(formats: &[Format]) -> Formats {
        Formats(formats.iter().fold(0, |bits, &format| bits | 1 << format as u16))
    }

    fn contains(self, format: Format) -> bool {
        self.0 >> format as u16 & 1 == 1
    }

    fn insert(&mut self, format: Format) {
        self.0 |= 1 << format as u16;
    }

    fn and(self, other: Formats) -> Formats {
        Formats(self.0 & other.0)
    }

    fn iter(self) -> impl DoubleEndedIterator<Item = Format> {
        Format::ALL.iter().copied().filter(move |&format| self.contains(format))
    }

    /// One format to stand for all in the set, which read a grid alike.
    fn last(self) -> Format {
        self.iter().next_back().unwrap_or(Format::Signed)
    }
}

/// A grid that has been read, and the formats that it is in.
struct Found {
    draft: Draft,
    formats: Formats,
}

/// Reads the puzzles of a file in any format, one by one. It goes on after a faulty puzzle.
///
/// ```
/// # use str8ts_sat::Reader;
/// let text = "small:00000002040012030110000000000110\nshort:0000000204001203011000000000011\n";
/// let mut reader = Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap().unwrap().name.unwrap(), "small");
/// assert_eq!(reader.next().unwrap().unwrap_err().line(), 2);
/// ```
pub struct Reader<'a> {
    lines: Lines<'a>,
    objects: Objects,
    context: Context,
    rules: Option<Rules>,
    keeps_claims: bool,
    words: Words,
    /// Data that has to wait while the words before it are reported.
    waiting: Option<(u64, Result<Record, ReadError>)>,
    /// The line at which the last puzzle started.
    line: u64,
    has_black: bool,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// A reader that detects the encoding, the format and the rules. It does its own buffering.
    pub fn new(source: impl Read + Send + 'a) -> Reader<'a> {
        Reader {
            lines: Lines::new(Box::new(source)),
            objects: Objects::default(),
            context: Context {
                formats: Formats::ALL,
                forced: None,
                above: Above::Nothing,
                item_length: None,
                empty_rows: 0,
            },
            rules: None,
            keeps_claims: false,
            words: Words::default(),
            waiting: None,
            line: 0,
            has_black: false,
            is_done: false,
        }
    }

    /// Reads only this format.
    pub fn format(mut self, format: Format) -> Self {
        (self.context.formats, self.context.forced) = (Formats::of(&[format]), Some(format));
        self
    }

    /// Gives every puzzle these rules, whatever the input says.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Keeps the verdict and the solutions in a solver's JSON, for
    /// [`Game::crosscheck`](crate::Game::crosscheck) to judge.
    pub fn with_claims(mut self) -> Self {
        self.keeps_claims = true;
        self
    }

    /// The line at which the last puzzle started, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// About how many bytes have been taken from the source and not yet read as puzzles.
    pub fn bytes_ahead(&self) -> usize {
        self.lines.bytes_ahead()
    }

    /// Whether the next puzzle may have to wait for the source.
    pub fn is_drained(&self) -> bool {
        self.lines.is_drained()
    }

    /// The one puzzle of the input. Several are an error.
    pub(crate) fn only(mut self) -> Result<Record, ReadError> {
        let record = self.next().expect("an input yields a puzzle or an error")?;
        match self.next().transpose()? {
            None => Ok(record),
            Some(_) => Err(ReadError::at(
                self.line,
                1,
                "a second puzzle starts here, but only one can be taken",
            )
            .of_kind(ReadErrorKind::SecondPuzzle)),
        }
    }

    /// Narrows the file's formats to those of a new puzzle.
    fn settle(&mut self, formats: Formats, line: u64) -> Result<Format, ReadError> {
        let common = self.context.formats.and(formats);
        if common.0 == 0 {
            let (known, new) =
                (list(self.context.formats.iter(), "or"), list(formats.iter(), "or"));
            let cause = match self.context.forced {
                Some(_) => format!("this puzzle is in the {new} format, not in {known}"),
                None => {
                    format!("this puzzle is in the {new} format, but the file began as {known}")
                }
            };
            return Err(ReadError::at(line, 1, cause).of_kind(ReadErrorKind::OtherFormat));
        }
        if self.context.above == Above::Nothing {
            log::info!("the format is {}", list(common.iter(), "or"));
        }
        self.context.formats = common;
        Ok(common.last())
    }

    fn record(&mut self, found: Found) -> Result<Record, ReadError> {
        let line = self.lines.seen(0).number;
        if !self.has_black && self.context.forced.is_none() {
            let black = found.draft.black.values().iter().filter(|&&black| black).count();
            // In a list of Sudokus, one black cell is more likely a slip than a change of puzzle.
            if black == 1
                && self.context.formats != Formats::ALL
                && self.context.formats.contains(Format::Sudoku)
            {
                let cause = "a stray character in this Sudoku, or a Str8ts with one black cell";
                return Err(self.lines.seen(0).error(Fault::ambiguous(
                    0,
                    cause,
                    &[found.formats.last()],
                )));
            }
            self.has_black = black > 0;
        }
        let format = self.settle(found.formats, line)?;
        found
            .draft
            .finish(format, self.rules)
            .map_err(|error| ReadError::at(line, 1, error.to_string()))
    }

    fn json(&mut self) -> Option<Result<Record, ReadError>> {
        let number = self.lines.peek(0).map_or(0, |line| line.number);
        let object = self.objects.next(&mut self.lines)?;
        let settled = self.settle(Formats::of(&[Format::Json]), number);
        self.context.above = Above::Other;
        Some(settled.and(object).and_then(|object| {
            json::read(&object.text, self.rules, self.keeps_claims)
                .map_err(|rejection| object.error(rejection))
        }))
    }

    /// Reads on to the next data, whole or faulty, and tells its line.
    fn data(&mut self) -> Option<(u64, Result<Record, ReadError>)> {
        loop {
            let Some(line) = self.lines.peek(0) else {
                return self.json().map(|result| (self.line, result));
            };
            let (number, is_cut) = (line.number, line.is_cut);
            if self.objects.is_open() || (is_cut && objects::starts(&mut self.lines)) {
                match self.json() {
                    Some(result) => return Some((number, result)),
                    None => continue,
                }
            }
            if is_cut {
                let error = ReadError::at(
                    number,
                    MAX_LINE + 1,
                    format!("this line is longer than the limit of {} MiB", MAX_LINE >> 20),
                );
                self.lines.skip_whole();
                return Some((number, Err(error)));
            }
            let (result, length, above) = match detect::look(&mut self.lines, &self.context) {
                Sight::Json => match self.json() {
                    Some(result) => (result, 0, Above::Other),
                    None => continue,
                },
                Sight::OneLine { result, name, length } => {
                    if result.is_ok() {
                        self.context.item_length = Some(length).filter(|&length| length >= 12);
                    }
                    match result.and_then(|found| self.record(found)) {
                        Ok(record) => (Ok(Record { name, ..record }), 1, Above::OneLine),
                        Err(error) => (Err(error.named(name)), 1, Above::OneLine),
                    }
                }
                Sight::Grid(block) => {
                    let result = block.result.and_then(|found| self.record(found));
                    let above = result
                        .as_ref()
                        .map_or(Above::Other, |record| Above::Grid(record.puzzle.size()));
                    (result, block.lines, above)
                }
                passed @ (Sight::Nothing | Sight::Words) => {
                    let line = self.lines.seen(0);
                    self.context.empty_rows = if sheet::is_empty_row(&line.text) {
                        self.context.empty_rows + 1
                    } else {
                        0
                    };
                    if matches!(passed, Sight::Words)
                        && let Err(error) = self.words.push(line)
                    {
                        return Some((number, Err(error)));
                    }
                    self.lines.skip(1);
                    continue;
                }
            };
            self.lines.skip(length);
            (self.context.above, self.context.empty_rows) = (above, 0);
            return Some((number, result));
        }
    }

    /// What is left to say at the end of the input.
    fn at_end(&mut self) -> Option<ReadError> {
        if let Some(failure) = self.lines.failure.take() {
            return Some(
                ReadError::at(self.line + 1, 1, format!("cannot read on: {failure}"))
                    .of_kind(ReadErrorKind::Io),
            );
        }
        let format = self
            .context
            .forced
            .map_or("any known format".into(), |format| format!("the {format} format"));
        (self.line == 0).then(|| {
            match self.words.pop() {
                Some(first) => {
                    ReadError::at(first.line(), 1, format!("found no puzzle in {format}"))
                }
                None => {
                    ReadError::at(1, 1, "found no puzzle: the input is empty, or has only comments")
                }
            }
            .of_kind(ReadErrorKind::NoPuzzle)
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let Some((line, result)) = self.waiting.take().or_else(|| self.data()) else {
            self.is_done = true;
            return self.at_end().map(Err);
        };
        if self.line == 0 {
            self.words.drop_title(self.context.item_length);
            self.line = 1;
        }
        if let Some(error) = self.words.pop() {
            self.waiting = Some((line, result));
            return Some(Err(error));
        }
        self.line = line.max(1);
        self.is_done = result.as_ref().is_err_and(ReadError::is_fatal);
        Some(result)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds one puzzle, in any format.
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        Reader::new(text.as_bytes()).only().map(|record| record.puzzle)
    }
}
