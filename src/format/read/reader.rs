//! The iterator over the games of an input, and the state that is kept between them.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use super::context::{Attempt, Context, Previous};
use super::lines::{Lines, MAX_LINE};
use super::objects::{self, ObjectStream};
use super::prose::{self, ProseLines};
use super::sight::{self, NextInput};
use super::table::Header;
use super::{list, mask, split};
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::found::{Formats, FoundPuzzle};
use crate::format::{Format, ReadErrorKind, digits};
use crate::puzzle::{Game, Puzzle, Rules};

/// Reads the puzzles of a file in any format, one by one. It continues after a malformed one.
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
    objects: ObjectStream,
    context: Context,
    keeps_claims: bool,
    prose: ProseLines,
    /// The results that `next` has yet to return, each with its line number.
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
            objects: ObjectStream::default(),
            context: Context::default(),
            keeps_claims: false,
            prose: ProseLines::default(),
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
    /// [`Game::crosscheck`](crate::Game::crosscheck) to check.
    pub fn with_claims(mut self) -> Self {
        self.keeps_claims = true;
        self
    }

    /// For a pipe whose writer may be waiting for an answer. `pauses` waits briefly for more input,
    /// and returns whether none came. A bad line below a list is then reported at once. Otherwise
    /// the reader needs the next line to tell an error from a note that ends the list.
    pub fn with_pause_test(mut self, pauses: impl FnMut() -> bool + Send + 'a) -> Self {
        self.lines.pause_test = Some(Box::new(pauses));
        self
    }

    /// Whether the last puzzle's link held a player's progress in a form that is not supported.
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

    /// Whether reading the next puzzle may block on the source.
    pub fn is_drained(&self) -> bool {
        self.ready.is_empty() && self.lines.is_drained()
    }

    /// The one puzzle of the input. Several are an error.
    pub(crate) fn only(mut self) -> Result<Game, ReadError> {
        let game = self.next().expect("an input yields a puzzle or an error")?;
        let Some(_) = self.next().transpose()? else { return Ok(game) };
        Err(ReadError::at(self.line, 1, Cause::SecondPuzzle).of_kind(ReadErrorKind::SecondPuzzle))
    }

    /// Queues a result. Any lines of prose above it that count as errors are queued first.
    fn push(&mut self, line: u64, result: Result<Game, ReadError>, previous: Previous) {
        let is_json = self.context.formats == Formats::of([Format::Json]);
        // Prose is allowed between grids, but `.` or `0` is an empty 1x1 grid, so it is an error.
        let is_tiny = |text: &str| matches!(text.trim(), "." | "0");
        match (self.context.previous, previous) {
            (Previous::Nothing, _) => self.prose.keep_near_misses(self.context.item_length),
            (_, Previous::Grid(_)) if !is_json => self.prose.lines.retain(|(_, t)| is_tiny(t)),
            _ => {}
        }
        self.ready.extend(self.prose.drain_errors());
        (self.context.previous, self.context.empty_rows) = (previous, 0);
        (self.prose.title, self.prose.touches_data) = (None, true);
        self.ready.push_back((line, result));
    }

    /// Joins `found` and the next grid if they are clues and their mask, and returns the line count
    /// of both. The first puzzle does not wait for that grid: a client may await its answer.
    fn add_mask(&mut self, found: &mut FoundPuzzle, lines: usize) -> Option<usize> {
        let is_expected = self.context.formats == Formats::of([Format::Digits]);
        let is_first = self.context.formats == Formats::ALL;
        Formats::of([Format::Sudoku, Format::Letters]).and(found.formats).last()?;
        (is_expected || is_first).then_some(())?;
        let pause_test = self.lines.pause_test.take_if(|_| is_first);
        self.lines.stops_at_pause = true;
        let below = mask::read_half(&mut self.lines, lines, found.draft.size());
        self.lines.pause_test = pause_test.or(self.lines.pause_test.take());
        let (below, end) = below?;
        let draft = digits::joined(&found.draft, &below).or(digits::joined(&below, &found.draft));
        found.draft = draft.filter(|draft| is_expected || digits::has_certain_mask(draft))?;
        found.formats = Formats::of([Format::Digits]);
        Some(end)
    }

    /// Names and queues the puzzle that starts at the first line, and skips its lines.
    fn take_puzzle(&mut self, Attempt { result, mut lines, span }: Attempt) {
        let is_separated = self.prose.title.is_some() || self.context.empty_rows > 0;
        let is_below_grid = matches!(self.context.previous, Previous::Grid(Some(_)));
        let is_stacked = is_below_grid && self.prose.touches_data && !is_separated;
        let (mut name, mut level) = (self.prose.title.take().as_deref().map(prose::name), None);
        if let Some(span) = &span {
            name = list::name_before(self.lines.peeked(0), span.start);
            if result.is_ok() {
                self.context.item_length = Some(span.len()).filter(|&length| length > 0);
            }
        }
        let result = result.and_then(|mut found| {
            // Only the program's own board counts as being in every format.
            let heading = self.prose.heading.as_ref().filter(|_| found.formats == Formats::ALL);
            if let Some(own) = heading.cloned() {
                (name, level, found.draft.rules) = (own.name, own.level, Some(own.rules));
            }
            self.passed_over_work = found.has_unread_work;
            lines = self.add_mask(&mut found, lines).unwrap_or(lines);
            self.context.game(found).map_err(|error| self.lines.peeked(0).locate(error))
        });
        let size = result.as_ref().ok().map(|game| game.puzzle.size());
        let previous = if span.is_some() { Previous::OneLine } else { Previous::Grid(size) };
        let result = match result {
            Ok(game) => Ok(Game { name, level, ..game }),
            Err(error) if is_stacked => Err(error.in_stacked_grids().named(name)),
            Err(error) => Err(error.named(name)),
        };
        self.push(self.lines.peeked(0).number, result, previous);
        self.lines.skip(lines);
    }

    fn take_json(&mut self, number: u64) {
        let in_list = self.context.previous == Previous::OneLine;
        let Some(object) = self.objects.next(&mut self.lines, in_list) else { return };
        let is_line = !object.as_ref().is_ok_and(|object| object.text.contains('\n'));
        let narrowed = self.context.narrow_formats(Formats::of([Format::Json]));
        let narrowed = narrowed.map_err(|e| ReadError::at(number, 1, e.cause).of_kind(e.kind));
        let result =
            narrowed.and(object).and_then(|text| text.read(self.context.rules, self.keeps_claims));
        self.push(number, result, if is_line { Previous::OneLine } else { Previous::Grid(None) });
    }

    /// Consumes at least one line or JSON object, or reaches the end of the input.
    fn advance(&mut self) {
        (self.lines.stops_at_pause, self.passed_over_work) = (false, false);
        let in_list = self.context.previous == Previous::OneLine;
        if in_list && !self.prose.lines.is_empty() && self.lines.pauses() {
            return self.ready.extend(self.prose.drain_errors());
        }
        let Some((number, is_partial)) = self.lines.peek(0).map(|l| (l.number, l.is_partial))
        else {
            self.take_json(self.line);
            return self.end();
        };
        if self.objects.is_open() || (is_partial && objects::starts(&mut self.lines)) {
            return self.take_json(number);
        } else if is_partial {
            let cause = Cause::LongLine { mib: MAX_LINE >> 20 };
            self.lines.skip_whole();
            let error = ReadError::at(number, MAX_LINE + 1, cause);
            return self.push(number, Err(error), Previous::OneLine);
        }
        let next = sight::look(&mut self.lines, &self.context);
        let line = self.lines.peeked(0);
        match next {
            NextInput::Json => self.take_json(number),
            NextInput::Puzzle(attempt) => self.take_puzzle(attempt),
            NextInput::Prose => {
                self.context.empty_rows = 0;
                let pushed = self.prose.push(line, in_list);
                self.ready.extend(pushed.err().map(|error| (number, Err(error))));
                self.lines.skip(1);
            }
            NextInput::Ignored => {
                self.context.empty_rows += usize::from(split::is_empty_row(&line.text));
                // Prose between a puzzle and a blank line is a note on it, not the next title.
                if split::is_blank(&line.text) && std::mem::take(&mut self.prose.touches_data) {
                    self.prose.title = None;
                }
                self.lines.skip(1);
            }
        }
    }

    /// Ends the input. Queues an error if reading failed or if there was no puzzle.
    fn end(&mut self) {
        self.is_done = true;
        let kind =
            if self.lines.failure.is_some() { ReadErrorKind::Io } else { ReadErrorKind::NoPuzzle };
        let (line, cause) = match (&self.lines.failure, self.prose.lines.front()) {
            (Some(failure), _) => (self.line + 1, failure.clone()),
            _ if self.line > 0 || !self.ready.is_empty() => return,
            (_, Some((first, text))) if Header::of(text) == Header::Size(None) => {
                (first.line(), Header::size_cause(text))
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
