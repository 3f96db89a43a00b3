//! What a command has to say about its puzzles, in the form that the flags ask for.

use std::fmt::Display;
use std::io::Write;
use std::time::Instant;

use super::args::{Common, Output};
use super::board::Board;
use super::input::{Inputs, Item, Unreadable};
use super::status::Status;
use super::{batch, console};
use crate::format::JsonObject;
use crate::text::printable;
use crate::{Error, Format, Options, Recipe, Record, Stats, Verdict};

/// Prose for people is wrapped at this width.
const WIDTH: usize = 96;

/// Output that is waiting for its turn.
#[derive(Default)]
pub struct Buffers {
    results: Vec<u8>,
    notes: Vec<u8>,
    /// How many puzzles ended with each exit code.
    tally: Tally,
}

/// The number of puzzles for each status.
#[derive(Clone, Copy, Default)]
pub struct Tally([u64; 4]);

impl Tally {
    pub fn count(self, status: Status) -> u64 {
        self.0[status as usize]
    }

    pub fn status(self) -> Status {
        let worst_first = [Status::Failed, Status::Undecided, Status::Negative];
        worst_first.into_iter().find(|&status| self.count(status) > 0).unwrap_or_default()
    }
}

impl Buffers {
    /// Prints, and adds the puzzles to a tally.
    pub fn print(self, tally: &mut Tally) {
        console::print(&self.results, &self.notes);
        tally.0.iter_mut().zip(self.tally.0).for_each(|(total, count)| *total += count);
    }
}

/// How output looks for a whole run.
pub struct Printer {
    output: Output,
    colour: bool,
    stats: bool,
    /// Whether words are results, as they are beside boards.
    words_are_results: bool,
    /// The keys that stay empty in JSON where a puzzle is undecided or not unique.
    lists: &'static [&'static str],
    /// For the one format that needs a solution.
    options: Options,
}

/// The output for one puzzle.
pub struct Report<'a> {
    printer: &'a Printer,
    buffers: &'a mut Buffers,
    position: u64,
    /// Whether a blank line has to come before the next grid.
    needs_gap: bool,
    start: Option<Instant>,
}

impl Printer {
    pub fn new(common: &Common) -> Printer {
        Printer {
            output: common.output(),
            colour: console::has_colour(),
            stats: common.stats,
            lists: &[],
            words_are_results: common.output() == Output::Board,
            options: common.options(),
        }
    }

    pub fn with_lists(self, lists: &'static [&'static str]) -> Printer {
        Printer { lists, ..self }
    }

    /// For a command whose result is a file.
    pub fn with_words_as_notes(self) -> Printer {
        Printer { words_are_results: false, ..self }
    }

    /// Refuses, before any work is done, a recipe whose puzzles the output format cannot hold.
    pub fn admit(&self, recipe: &Recipe) -> Result<(), Error> {
        let Output::Data(format) = self.output else { return Ok(()) };
        format.admit_shape(recipe.size, recipe.has_black())
    }

    /// Ends the program on a failure that has no puzzle to go with it.
    pub fn give_up(&self, error: &Error) -> ! {
        let mut results = Vec::new();
        if self.output == Output::Data(Format::Json) {
            let object = JsonObject::named(None, &mut results)
                .key("verdict", "error")
                .key("message", error.to_string());
            object.key_if(matches!(error, Error::TimedOut), "timed_out", true).finish();
        }
        console::print(&results, format!("error: {error}\n").as_bytes());
        console::exit(Status::of(error).code())
    }

    /// Lets `work` report on the puzzle at some position of the input, and reports its failure.
    pub fn report(
        &self,
        position: u64,
        item: Result<Item, Unreadable>,
        buffers: &mut Buffers,
        work: impl FnOnce(&Item, &mut Report) -> Result<Status, Error>,
    ) {
        let mut report = Report {
            printer: self,
            buffers,
            position,
            needs_gap: position > 0,
            start: self.stats.then(Instant::now),
        };
        let status = match item {
            Err(Unreadable { name, message }) => report.failure(name.as_deref(), &message),
            Ok(item) => {
                log::info!(
                    "{item}: {0}x{0} {1}",
                    item.record.puzzle.size(),
                    item.record.puzzle.rules()
                );
                work(&item, &mut report).unwrap_or_else(|error| match Status::of(&error) {
                    Status::Failed => {
                        report.failure(item.record.name.as_deref(), &format!("{item}: {error}"))
                    }
                    status => report.setback(&item, &error, status),
                })
            }
        };
        buffers.tally.0[status as usize] += 1;
    }

    /// Reports on one puzzle.
    pub fn one(
        &self,
        item: Result<Item, Unreadable>,
        work: impl FnOnce(&Item, &mut Report) -> Result<Status, Error>,
    ) -> Status {
        let (mut buffers, mut tally) = (Buffers::default(), Tally::default());
        self.report(0, item, &mut buffers, work);
        buffers.print(&mut tally);
        tally.status()
    }

    /// Reports on every puzzle of the inputs.
    pub fn each(
        &self,
        inputs: Inputs,
        jobs: usize,
        work: impl Fn(&Item, &mut Report) -> Result<Status, Error> + Sync,
    ) -> Result<Status, Error> {
        let mut tally = Tally::default();
        let deliver = |buffers: Buffers| buffers.print(&mut tally);
        batch::run(
            inputs,
            jobs,
            None,
            |position, item, buffers| self.report(position, item, buffers, &work),
            deliver,
        )?;
        Ok(tally.status())
    }
}

impl Report<'_> {
    /// The puzzle's place in the input, from 0.
    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn is_json(&self) -> bool {
        self.printer.output == Output::Data(Format::Json)
    }

    pub fn is_code(&self) -> bool {
        self.printer.output == Output::Data(Format::Code)
    }

    pub fn is_board(&self) -> bool {
        self.printer.output == Output::Board
    }

    pub fn has_colour(&self) -> bool {
        self.printer.colour
    }

    /// A JSON object that starts with the puzzle.
    pub fn json(&mut self, record: &Record) -> JsonObject<'_> {
        JsonObject::of(record, &mut self.buffers.results)
    }

    /// A line for standard error.
    pub fn note(&mut self, text: impl Display) {
        let _ = writeln!(self.buffers.notes, "{text}");
    }

    /// The note that gives a verdict beside data. A batch has millions, so it is put together by hand.
    pub fn verdict(&mut self, item: &Item, verdict: Verdict, more: &str) {
        let _ = write!(self.buffers.notes, "{item}");
        for part in [": ", verdict.name(), more, "\n"] {
            self.buffers.notes.extend_from_slice(part.as_bytes());
        }
    }

    /// A line for people: a result beside boards, and a note beside data.
    pub fn line(&mut self, text: impl Display) {
        let buffer = if self.printer.words_are_results {
            &mut self.buffers.results
        } else {
            &mut self.buffers.notes
        };
        let _ = writeln!(buffer, "{text}");
    }

    /// A paragraph for people, whose first line starts with `label` and whose others are indented.
    pub fn paragraph(&mut self, label: &str, text: &str) {
        let indent = " ".repeat(label.chars().count());
        let layout = textwrap::Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
        self.line(textwrap::fill(
            text,
            layout.word_splitter(textwrap::WordSplitter::NoHyphenation),
        ));
    }

    fn gap(&mut self) {
        if std::mem::replace(&mut self.needs_gap, true) {
            self.buffers.results.push(b'\n');
        }
    }

    /// The line that names a puzzle and its rules.
    pub fn heading(&mut self, item: &Item, more: &str) {
        if self.is_board() {
            self.gap();
        }
        let puzzle = &item.record.puzzle;
        self.line(format_args!("{item} ({0}x{0} {1}){more}", puzzle.size(), puzzle.rules()));
    }

    /// Draws a board, unless the output is data.
    pub fn board(&mut self, board: &Board) {
        if self.is_board() {
            self.buffers.results.extend(board.draw(self.printer.colour).bytes());
        }
    }

    /// Writes a puzzle in the data format asked for, if there is one, and says what that loses.
    pub fn data(&mut self, item: &Item, record: &Record) -> Result<(), Error> {
        let Output::Data(format) = self.printer.output else { return Ok(()) };
        format.admit(&record.puzzle)?;
        if !format.is_one_line(record.puzzle.size()) {
            self.gap();
        }
        let length = self.buffers.results.len();
        crate::write(record, format, &self.printer.options, &mut self.buffers.results)
            .inspect_err(|_| self.buffers.results.truncate(length))?;
        if !format.carries_rules(&record.puzzle) {
            let rules = record.puzzle.rules();
            self.note(format_args!("note: {item}: the {format} format does not carry the rules: read it with --rules {rules}"));
        }
        if !(format.carries_work() || (record.entries.is_empty() && record.pencil.is_empty())) {
            self.note(format_args!(
                "note: {item}: the {format} format drops entries and pencil marks"
            ));
        }
        Ok(())
    }

    /// With `--stats`, the time so far and the work of a search.
    pub fn stats(&mut self, item: &Item, stats: Option<Stats>) {
        if let Some(start) = self.start {
            self.stats_since(start, item, stats);
        }
    }

    pub fn stats_since(&mut self, start: Instant, item: &Item, stats: Option<Stats>) {
        if !self.printer.stats {
            return;
        }
        let time = start.elapsed().as_secs_f64() * 1e3;
        let work = stats.map_or(String::new(), |Stats { variables, clauses, sat_calls, nodes }| {
            format!(", variables {variables}, clauses {clauses}, SAT calls {sat_calls}, search nodes {nodes}")
        });
        self.note(format_args!("stats: {item}: time {time:.4} ms{work}"));
    }

    fn failure(&mut self, name: Option<&str>, message: &str) -> Status {
        self.note(format_args!("error: {message}"));
        if self.is_json() {
            JsonObject::named(name, &mut self.buffers.results)
                .key("verdict", "error")
                .key("message", message)
                .finish();
        }
        Status::Failed
    }

    /// A puzzle that was undecided, or lacked the single solution that the command needs.
    fn setback(&mut self, item: &Item, error: &Error, status: Status) -> Status {
        let (verdict, advice) = match error {
            Error::NotUnique(verdict) => (*verdict, "; 'str8ts-sat check' tells why"),
            _ => (Verdict::Unknown, ""),
        };
        let plain = item
            .record
            .puzzle
            .broken_rule()
            .map_or(String::new(), |violation| format!(": {violation}"));
        let message = format!("{error}{plain}{advice}");
        if self.is_json() {
            let lists = self.printer.lists;
            let object =
                self.json(&item.record).key("verdict", verdict.name()).key("message", &message);
            let object = lists.iter().fold(object, |object, key| object.key(key, [0u8; 0]));
            object.key_if(matches!(error, Error::TimedOut), "timed_out", true).finish();
        } else {
            self.line(format_args!("{item}: {}", printable(&message)));
        }
        status
    }
}
