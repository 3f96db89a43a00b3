//! The iterator over the games of an input, and the state that is kept between them.

use std::io::Read;

use super::context::{Attempt, Context, Previous};
use super::prose::{self, ProseLines};
use super::queue::Queue;
use super::sight::{self, NextInput};
use super::table::{Bottom, CellTable, Header};
use super::{blame, grid, list, pair, split};
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::found::Formats;
use crate::format::json::{self, ObjectStream};
use crate::format::lines::{Lines, MAX_LINE};
use crate::format::{Format, ReadErrorKind, name};
use crate::puzzle::{Game, Rules};

/// Reads the puzzles of a file in any format, one by one. It continues after a malformed one.
///
/// A source whose writer may be waiting for an answer can say so: its `read` fails once with
/// [`WouldBlock`](std::io::ErrorKind::WouldBlock), and waits for input when it is called again. In a
/// list, the reader then judges the lines that it has without the next one.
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
    queue: Queue,
    /// The grids of the current sheet that are yet to be read, the last one first.
    sheet: Vec<CellTable>,
    /// The line at which the last puzzle started.
    line: u64,
    passed_over_work: bool,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// A reader that detects the encoding, the format and the rules. It does its own buffering.
    pub fn new(source: impl Read + Send + 'a) -> Reader<'a> {
        Reader::of_lines(Lines::of_bytes(source))
    }

    /// The same for text that is decoded already. A program that uses only this links no decoder.
    pub fn of_text(text: &'a str) -> Reader<'a> {
        Reader::of_lines(Lines::of_text(text))
    }

    fn of_lines(lines: Lines<'a>) -> Reader<'a> {
        Reader {
            lines,
            objects: ObjectStream::default(),
            context: Context::default(),
            keeps_claims: false,
            prose: ProseLines::default(),
            queue: Queue::default(),
            sheet: Vec::new(),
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
        !self.queue.is_ready() && self.lines.is_drained()
    }

    /// The one puzzle of the input. Several are an error.
    pub(crate) fn only(mut self) -> Result<Game, ReadError> {
        let game = self.next().expect("an input yields a puzzle or an error")?;
        let Some(_) = self.next().transpose()? else { return Ok(game) };
        Err(ReadError::at(self.line, 1, Cause::SecondPuzzle).of_kind(ReadErrorKind::SecondPuzzle))
    }

    /// Starts the next result. Any lines of prose above it that count as errors are queued.
    fn close_prose(&mut self, previous: Previous) {
        let is_json = self.context.formats == Formats::of([Format::Json]);
        // Prose is allowed between grids, but `.` or `0` is an empty 1x1 grid, so it is an error.
        let is_tiny = |text: &str| matches!(text.trim(), "." | "0");
        match (self.context.previous, previous) {
            (Previous::Nothing, _) => self.prose.keep_near_misses(self.context.item_length),
            (_, Previous::Grid(_)) if !is_json => self.prose.lines.retain(|(_, t)| is_tiny(t)),
            _ => {}
        }
        self.queue.push_errors(self.prose.drain_errors());
        let context = &mut self.context;
        (context.previous, context.empty_rows, context.has_title) = (previous, 0, false);
        (self.prose.title, self.prose.touches_data) = (None, true);
    }

    /// Names and queues the puzzle that starts at the first line, and skips its lines.
    fn take_puzzle(&mut self, mut attempt: Attempt) {
        if let Bottom::Marked(below) = &mut attempt.bottom {
            self.sheet.extend(below.drain(..).rev());
        }
        self.lines.stops_at_pause = true;
        pair::join(&mut attempt, &mut self.lines, &mut self.context);
        let Attempt { result, lines, span, bottom } = attempt;
        let line = self.lines.peeked(0);
        let (mut name, mut level) = (self.prose.title.take().as_deref().map(prose::name), None);
        if let Some(span) = &span {
            name = name::before(line, span.start);
        }
        let result = result.and_then(|mut found| {
            if let Some(span) = &span {
                self.context.add_item(line, span, &found)?;
            }
            // Only the program's own board counts as being in every format.
            let heading = self.prose.heading.as_ref().filter(|_| found.formats == Formats::ALL);
            if let Some(own) = heading.cloned() {
                (name, level, found.draft.rules) = (own.name, own.level, Some(own.rules));
            }
            name = found.name.take().or(name.take());
            self.passed_over_work = found.has_unread_work;
            self.context.game(found).map_err(|error| line.locate(error))
        });
        let size = result.as_ref().ok().map(|game| game.puzzle.size());
        // Rows that are whole only in another format do not close the valid grids above them.
        let is_foreign = matches!(self.context.previous, Previous::Grid(Some(_)))
            && result.as_ref().is_err_and(|e| *e.kind() == ReadErrorKind::OtherFormat);
        let result = match result {
            Ok(game) => Ok(Game { name, level, ..game }),
            Err(error) => Err(error.named(name)),
        };
        let (first, last) = (line.number, self.lines.peeked(lines - 1).number);
        self.close_prose(if span.is_some() { Previous::OneLine } else { Previous::Grid(size) });
        self.queue.push(first, result, if is_foreign { Bottom::Other } else { bottom });
        self.lines.skip(lines);
        while self.sheet.pop_if(|table| table.rows[0].line.number <= last).is_some() {}
    }

    /// Reads a further grid of a sheet.
    fn take_table(&mut self, table: CellTable) {
        self.lines.skip(self.lines.count_through(table.rows[0].line.number) - 1);
        let (tables, lines, context) = (&mut [table], &self.lines, &self.context);
        let attempt = grid::best(tables, lines, context)
            .or_else(|| blame::nearest_table(tables, lines, context, |_, _| true));
        self.take_puzzle(attempt.expect("some syntax is the nearest"));
    }

    fn take_json(&mut self, number: u64) {
        let in_list = self.context.previous == Previous::OneLine;
        let Some(object) = self.objects.next(&mut self.lines, in_list) else { return };
        let is_line = !object.as_ref().is_ok_and(|object| object.text.contains('\n'));
        let narrowed = self.context.narrow_formats(Formats::of([Format::Json]));
        let narrowed = narrowed.map_err(|e| ReadError::at(number, 1, e.cause).of_kind(e.kind));
        let result =
            narrowed.and(object).and_then(|text| text.read(self.context.rules, self.keeps_claims));
        self.close_prose(if is_line { Previous::OneLine } else { Previous::Grid(None) });
        self.queue.push(number, result, Bottom::Other);
    }

    /// Whether a list starts on the first line, or on the next below a title.
    fn starts_list(&mut self) -> bool {
        let is_item = |line: &_| {
            list::is_item(line, &self.context) || blame::one_line(line, &self.context).is_some()
        };
        self.context.previous == Previous::Nothing
            && (0..2).any(|at| self.lines.peek(at).is_some_and(is_item))
    }

    /// Consumes at least one line or JSON object, or reaches the end of the input.
    fn advance(&mut self) {
        (self.lines.stops_at_pause, self.passed_over_work) = (false, false);
        let in_list = self.context.previous == Previous::OneLine;
        if let Some(table) = self.sheet.pop() {
            return self.take_table(table);
        } else if in_list && !self.prose.lines.is_empty() && self.lines.pauses() {
            return self.queue.push_errors(self.prose.drain_errors());
        }
        let Some((number, is_partial)) = self.lines.peek(0).map(|l| (l.number, l.is_partial()))
        else {
            self.take_json(self.line);
            return self.end();
        };
        let line = self.lines.peeked(0);
        if self.context.previous == Previous::Nothing && line.text.contains('\0') {
            return self.queue.push_errors([line.error(Cause::Binary).fatal()]);
        }
        let is_in_object = self.objects.is_open();
        self.lines.stops_at_pause = !is_in_object && !is_partial && (in_list || self.starts_list());
        if is_in_object || json::starts(&mut self.lines) {
            return self.take_json(number);
        } else if is_partial {
            let cause = Cause::LongLine { mib: MAX_LINE >> 20 };
            self.lines.skip_whole();
            self.close_prose(Previous::OneLine);
            return self.queue.push_errors([ReadError::at(number, MAX_LINE + 1, cause)]);
        }
        let next = sight::look(&mut self.lines, &self.context);
        let line = self.lines.peeked(0);
        match next {
            NextInput::Puzzle(attempt) => self.take_puzzle(attempt),
            NextInput::Prose => {
                (self.context.empty_rows, self.context.has_title) = (0, true);
                self.context.titles = [self.context.titles[1], number];
                self.queue.break_stack();
                self.queue.push_errors(self.prose.push(line, in_list).err());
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
        self.queue.break_stack();
        let no_puzzle = self.context.forced.map_or(Cause::NoPuzzle, Cause::NoPuzzleIn);
        let (line, cause, kind) = match (&self.lines.failure, self.prose.lines.front()) {
            (Some(failure), _) => (self.line + 1, failure.clone(), ReadErrorKind::Io),
            _ if self.line > 0 || self.queue.is_ready() => return,
            (_, Some((first, text))) if Header::of(text) == Header::Size(None) => {
                (first.line(), Cause::impossible_size(text), ReadErrorKind::NoPuzzle)
            }
            (_, Some((first, _))) => (first.line(), no_puzzle, ReadErrorKind::NoPuzzle),
            (_, None) => (1, Cause::Empty, ReadErrorKind::NoPuzzle),
        };
        self.queue.push_errors([ReadError::at(line, 1, cause).of_kind(kind)]);
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.queue.is_ready() && !self.is_done {
            self.advance();
        }
        let (line, result) = self.queue.pop()?;
        self.line = line.max(1);
        self.is_done |= result.as_ref().is_err_and(ReadError::is_fatal);
        Some(result)
    }
}
