//! Lines of words. What they are shows only later: a name, a title, a note, or a fault in a list.

use std::collections::VecDeque;

use itertools::Itertools;

use super::line::Line;
use super::{list, nearness, split};
use crate::format::board::{self, Heading};
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::square::number;
use crate::format::{MIN_DETECTED, letters};
use crate::text::excerpt;

/// The lines of words in a row, before, between or after puzzles.
const MAX_WORD_LINES: usize = 1000;
/// How many characters of a line are kept, which is enough for a name or a puzzle on one line.
const KEPT: usize = 2000;

#[derive(Default)]
pub struct Words {
    /// The lines since the last data, each with the error that it may become.
    pub lines: VecDeque<(ReadError, String)>,
    /// The last of them, unless it is a note to the data above it.
    pub title: Option<String>,
    /// Whether no blank line has come since the last data.
    pub touches_data: bool,
    /// The last heading of one of the program's boards, which goes with all boards below it.
    pub heading: Option<Heading>,
    /// How many of the last lines could be rows.
    rows: usize,
}

impl Words {
    /// Fails, for good, where the input cannot be a text of puzzles.
    pub fn push(&mut self, line: &Line, in_list: bool) -> Result<(), ReadError> {
        if line.is_binary {
            return Err(line.fault(Cause::Binary).fatal());
        }
        if !in_list {
            self.note_row(line)?;
        }
        let words = excerpt(line.body().trim(), 40);
        log::info!("line {} is no puzzle: '{words}'", line.number);
        let name_end = line.text.find(':').filter(|&end| end <= KEPT);
        let name = name_end.and_then(|end| list::name_before(line, end + 1));
        let error = line.fault(Cause::Words(words)).named(name);
        self.lines.push_back((error, line.text.chars().take(KEPT).collect()));
        self.heading = board::heading(line.body()).or(self.heading.take());
        if self.rows < 2 && line.text.contains(char::is_alphanumeric) {
            self.title = Some(line.body().chars().take(KEPT).collect());
        }
        if self.lines.len() > MAX_WORD_LINES {
            let first = std::mem::take(&mut self.lines)[0].0.line();
            let cause = Cause::OnlyWords { lines: MAX_WORD_LINES };
            return Err(ReadError::at(first, 1, cause).fatal());
        }
        Ok(())
    }

    /// Fails where lines of `letters`, or of numbers and one other word, are as many as the rows of a grid.
    fn note_row(&mut self, line: &Line) -> Result<(), ReadError> {
        let words = split::words(&line.text, &line.text).map(|word| &line.text[word]);
        let others = words.clone().filter(|word| number(word).is_none());
        let is_letters = |word: &str| word.bytes().all(|byte| letters::read(byte).is_some());
        let is_row = (others.clone().all_equal() && words.clone().count() > 2)
            || words.clone().all(is_letters);
        self.rows = if is_row { self.rows + 1 } else { 0 };
        self.title.take_if(|_| self.rows > 1);
        if self.rows == MIN_DETECTED { Err(line.fault(Cause::LikeGrid)) } else { Ok(()) }
    }

    /// The errors of the lines that are left, each with its line.
    pub fn refuse<T>(&mut self) -> impl Iterator<Item = (u64, Result<T, ReadError>)> {
        self.rows = 0;
        self.lines.drain(..).map(|(error, _)| (error.line(), Err(error)))
    }

    /// Lets the words go, but not a near miss of the puzzles of a list, which have this length.
    pub fn dismiss(&mut self, item_length: Option<usize>) {
        self.lines.retain(|(_, text)| item_length.is_some_and(|n| nearness::has_halves(text, n)));
        for (error, _) in &mut self.lines {
            let name = error.name().map(String::from);
            *error = ReadError::at(error.line(), 1, Cause::NearMiss).named(name);
        }
    }
}

/// A line as a name: without a sheet's empty fields and quoting, or Markdown's emphasis.
pub fn name(text: &str) -> String {
    let (delimiter, count) = split::delimiter(text);
    let fields = split::record(text.trim(), delimiter);
    let filled = fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty());
    let is_sheet = text.trim().starts_with('"') || filled.clone().count() <= count;
    let title = if is_sheet { filled.format(" ").to_string() } else { text.into() };
    title.trim_matches(|c: char| c.is_whitespace() || "*:\u{feff}".contains(c)).into()
}
