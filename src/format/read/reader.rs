//! The stream of games, each whole or an error, and what holds across them.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use super::context::{Above, Context, Taken};
use super::lines::{Lines, MAX_LINE};
use super::objects::{self, Objects};
use super::sight::{self, Sight};
use super::table::Header;
use super::words::{self, Words};
use super::{list, mask, split};
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::found::{Formats, Found};
use crate::format::{Format, ReadErrorKind, digits};
use crate::puzzle::{Game, Puzzle, Rules};

/// Reads the puzzles of a file in any format, one by one. It goes on after a faulty puzzle.
///
/// ```
/// # use str8ts_sat::Reader;
/// let text = "small:00000002040012030110000000000110\nshort:0000000204001203011000000000011\n";
/// let mut reader = Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap().unwrap().name(), Some("small"));
/// assert_eq!(reader.next().unwrap().unwrap_err().line(), 2);
/// ```
pub struct Reader<'a> {
    lines: Lines<'a>,
    objects: Objects,
    context: Context,
    keeps_claims: bool,
    words: Words,
    /// The results that are known and not yet given out, each with its line.
    ready: VecDeque<(u64, Result<Game, ReadError>)>,
    /// The line at which the last puzzle started.
    line: u64,
    passed_over_work: bool,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// A reader that detects the encoding, the format and the rules. It does its own buffering.
    pub fn new(source: impl Read + Send + 'a) -> Reader<'a> {
        Reader {
            lines: Lines::new(source),
            objects: Objects::default(),
            context: Context::default(),
            keeps_claims: false,
            words: Words::default(),
            ready: VecDeque::new(),
            line: 0,
            passed_over_work: false,
            is_done: false,
        }
    }

    /// Reads only this format.
    pub fn format(mut self, format: Format) -> Self {
        (self.context.formats, self.context.forced) = (Formats::of([format]), Some(format));
        self
    }

    /// Gives every puzzle these rules, whatever the input says.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.context.rules = Some(rules);
        self
    }

    /// Keeps the verdict and the solutions in a solver's JSON, for
    /// [`Game::crosscheck`](crate::Game::crosscheck) to judge.
    pub fn with_claims(mut self) -> Self {
        self.keeps_claims = true;
        self
    }

    /// For a pipe whose writer may be waiting for an answer. `pauses` waits a moment for more
    /// input, and tells whether none came. A bad line below a list is then an error at once, where
    /// otherwise only the next line shows that it is not a closing note.
    pub fn with_pause_test(mut self, pauses: impl FnMut() -> bool + Send + 'a) -> Self {
        self.lines.pause_test = Some(Box::new(pauses));
        self
    }

    /// Whether the last puzzle's link carried a player's work in a form that is not read.
    pub fn passed_over_work(&self) -> bool {
        self.passed_over_work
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
        self.ready.is_empty() && self.lines.is_drained()
    }

    /// The one puzzle of the input. Several are an error.
    pub(crate) fn only(mut self) -> Result<Game, ReadError> {
        let game = self.next().expect("an input yields a puzzle or an error")?;
        let Some(_) = self.next().transpose()? else { return Ok(game) };
        Err(ReadError::at(self.line, 1, Cause::SecondPuzzle).of_kind(ReadErrorKind::SecondPuzzle))
    }

    /// Queues a result, after the words above it that are errors.
    fn push(&mut self, line: u64, result: Result<Game, ReadError>, above: Above) {
        let is_json = self.context.formats == Formats::of([Format::Json]);
        // Words may stand between grids, but an empty 1x1 is none.
        let is_tiny = |text: &str| matches!(text.trim(), "." | "0");
        match (self.context.above, above) {
            (Above::Nothing, _) => self.words.dismiss(self.context.item_length),
            (_, Above::Grid(_)) if !is_json => self.words.lines.retain(|(_, text)| is_tiny(text)),
            _ => {}
        }
        self.ready.extend(self.words.refuse());
        (self.context.above, self.context.empty_rows) = (above, 0);
        (self.words.title, self.words.touches_data) = (None, true);
        self.ready.push_back((line, result));
    }

    /// Joins a grid of digits and its mask, if the file has such, and tells the lines taken. The
    /// first puzzle waits for none, since a client may be waiting for its answer.
    fn add_mask(&mut self, found: &mut Found, lines: usize) -> Option<usize> {
        let is_expected = self.context.formats == Formats::of([Format::Digits]);
        let is_first = self.context.formats == Formats::ALL;
        Formats::of([Format::Sudoku, Format::Letters]).and(found.formats).last()?;
        (is_expected || is_first).then_some(())?;
        let pause_test = self.lines.pause_test.take_if(|_| is_first);
        self.lines.is_hasty = true;
        let below = mask::part(&mut self.lines, lines, found.draft.size());
        self.lines.pause_test = pause_test.or(self.lines.pause_test.take());
        let (below, end) = below?;
        let draft = digits::joined(&found.draft, &below).or(digits::joined(&below, &found.draft));
        found.draft = draft.filter(|draft| is_expected || digits::has_certain_mask(draft))?;
        found.formats = Formats::of([Format::Digits]);
        Some(end)
    }

    /// Takes the puzzle that starts at the first line.
    fn take(&mut self, Taken { result, mut lines, span }: Taken) {
        let is_parted = self.words.title.is_some() || self.context.empty_rows > 0;
        let is_below_grid = matches!(self.context.above, Above::Grid(Some(_)));
        let is_stacked = is_below_grid && self.words.touches_data && !is_parted;
        let (mut name, mut level) = (self.words.title.take().as_deref().map(words::name), None);
        if let Some(span) = &span {
            name = list::name_before(self.lines.seen(0), span.start);
            if result.is_ok() {
                self.context.item_length = Some(span.len()).filter(|&length| length > 0);
            }
        }
        let result = result.and_then(|mut found| {
            // Only a board is in every format.
            let heading = self.words.heading.as_ref().filter(|_| found.formats == Formats::ALL);
            if let Some(own) = heading.cloned() {
                (name, level, found.draft.rules) = (own.name, own.level, Some(own.rules));
            }
            self.passed_over_work = found.has_state;
            lines = self.add_mask(&mut found, lines).unwrap_or(lines);
            self.context.game(found).map_err(|fault| self.lines.seen(0).error(fault))
        });
        let size = result.as_ref().ok().map(|game| game.puzzle.size());
        let above = if span.is_some() { Above::Item } else { Above::Grid(size) };
        let result = match result {
            Ok(game) => Ok(Game { name, level, ..game }),
            Err(error) if is_stacked => Err(error.below_stack().named(name)),
            Err(error) => Err(error.named(name)),
        };
        self.push(self.lines.seen(0).number, result, above);
        self.lines.skip(lines);
    }

    fn take_json(&mut self, number: u64) {
        let in_list = self.context.above == Above::Item;
        let Some(object) = self.objects.next(&mut self.lines, in_list) else { return };
        let is_line = !object.as_ref().is_ok_and(|object| object.text.contains('\n'));
        let settled = self.context.settle(Formats::of([Format::Json]));
        let settled = settled.map_err(|f| ReadError::at(number, 1, f.cause).of_kind(f.kind));
        let result =
            settled.and(object).and_then(|text| text.read(self.context.rules, self.keeps_claims));
        self.push(number, result, if is_line { Above::Item } else { Above::Grid(None) });
    }

    /// Moves on by at least a line or an object, or finds the end.
    fn advance(&mut self) {
        (self.lines.is_hasty, self.passed_over_work) = (false, false);
        let in_list = self.context.above == Above::Item;
        if in_list && !self.words.lines.is_empty() && self.lines.pauses() {
            return self.ready.extend(self.words.refuse());
        }
        let Some((number, is_cut)) = self.lines.peek(0).map(|l| (l.number, l.is_cut)) else {
            self.take_json(self.line);
            return self.end();
        };
        if self.objects.is_open() || (is_cut && objects::starts(&mut self.lines)) {
            return self.take_json(number);
        } else if is_cut {
            let cause = Cause::LongLine { mib: MAX_LINE >> 20 };
            self.lines.skip_whole();
            return self.push(number, Err(ReadError::at(number, MAX_LINE + 1, cause)), Above::Item);
        }
        let sight = sight::look(&mut self.lines, &self.context);
        let line = self.lines.seen(0);
        match sight {
            Sight::Json => self.take_json(number),
            Sight::Puzzle(taken) => self.take(taken),
            Sight::Words => {
                self.context.empty_rows = 0;
                let pushed = self.words.push(line, in_list);
                self.ready.extend(pushed.err().map(|error| (number, Err(error))));
                self.lines.skip(1);
            }
            Sight::Nothing => {
                self.context.empty_rows += usize::from(split::is_empty_row(&line.text));
                // Words that touch the data above them, and not what is below, are a note to it.
                if split::is_blank(&line.text) && std::mem::take(&mut self.words.touches_data) {
                    self.words.title = None;
                }
                self.lines.skip(1);
            }
        }
    }

    /// What is left to say at the end of the input.
    fn end(&mut self) {
        self.is_done = true;
        let kind =
            if self.lines.failure.is_some() { ReadErrorKind::Io } else { ReadErrorKind::NoPuzzle };
        let (line, cause) = match (&self.lines.failure, self.words.lines.front()) {
            (Some(failure), _) => (self.line + 1, failure.clone()),
            _ if self.line > 0 || !self.ready.is_empty() => return,
            (_, Some((first, text))) if Header::of(text) == Header::Size(None) => {
                (first.line(), Header::impossible(text))
            }
            (_, Some((first, _))) => {
                (first.line(), self.context.forced.map_or(Cause::NoPuzzle, Cause::NoPuzzleIn))
            }
            (_, None) => (1, Cause::Empty),
        };
        self.ready.push_back((self.line, Err(ReadError::at(line, 1, cause).of_kind(kind))));
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.is_done {
            self.advance();
        }
        let (line, result) = self.ready.pop_front()?;
        self.line = line.max(1);
        self.is_done |= result.as_ref().is_err_and(ReadError::is_fatal);
        Some(result)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds one puzzle, in any format.
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        Reader::new(text.as_bytes()).only().map(|game| game.puzzle)
    }
}
