//! Lines of prose. Only later input shows whether one is a name, a title, a note or an error.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{nearness, split};
use crate::format::board::{self, Heading};
use crate::format::cause::{Cause, LINE_EXCERPT};
use crate::format::common::number;
use crate::format::error::ReadError;
use crate::format::lines::{Line, csv_fields};
use crate::format::{MIN_DETECTED, name};
use crate::text::excerpt;

/// The most consecutive lines of prose before, between or after puzzles.
const MAX_PROSE_LINES: usize = 1000;
/// How many characters of a line are kept, which is enough for a name or a puzzle on one line.
const MAX_KEPT: usize = 2000;

#[derive(Default)]
pub struct ProseLines {
    /// The lines since the last puzzle, each with the error to report if it is not allowed there.
    pub lines: VecDeque<(ReadError, String)>,
    /// The last of those lines, unless it is a note on the puzzle above it.
    pub title: Option<String>,
    /// Whether no blank line has come since the last puzzle.
    pub touches_data: bool,
    /// The last heading of one of the program's boards, which applies to all boards below it.
    pub heading: Option<Heading>,
    /// How many of the last lines could be rows.
    rows: usize,
}

impl ProseLines {
    /// Adds a line. The error is fatal if the input cannot be a text file of puzzles.
    pub fn push(&mut self, line: &Line, in_list: bool) -> Result<(), ReadError> {
        if !in_list {
            self.count_row(line)?;
        }
        let words = excerpt(line.body().trim(), LINE_EXCERPT);
        log::info!("line {} is no puzzle: '{words}'", line.number);
        let name_end = line.text.find(':').filter(|&end| end <= MAX_KEPT);
        let name = name_end.and_then(|end| name::before(line, end + 1));
        let error = line.error(Cause::Words(words)).named(name);
        self.lines.push_back((error, line.text.chars().take(MAX_KEPT).collect()));
        self.heading = board::heading(line.body()).or(self.heading.take());
        if self.rows < 2 && line.text.contains(char::is_alphanumeric) {
            self.title = Some(line.body().chars().take(MAX_KEPT).collect());
        }
        if self.lines.len() > MAX_PROSE_LINES {
            let first = std::mem::take(&mut self.lines)[0].0.line();
            let cause = Cause::OnlyWords { lines: MAX_PROSE_LINES };
            return Err(ReadError::at(first, 1, cause).fatal());
        }
        Ok(())
    }

    /// Fails at the fourth consecutive row-like line: all `letters`, or numbers and one other word.
    fn count_row(&mut self, line: &Line) -> Result<(), ReadError> {
        let words = split::words(&line.text, &line.text).map(|word| &line.text[word]);
        let mut others = words.clone().filter(|word| number(word).is_none());
        let is_row = (others.all_equal() && words.clone().count() > 2)
            || words.flat_map(str::chars).all(nearness::is_letters_cell);
        self.rows = if is_row { self.rows + 1 } else { 0 };
        self.title.take_if(|_| self.rows > 1);
        if self.rows == MIN_DETECTED { Err(line.error(Cause::LikeGrid)) } else { Ok(()) }
    }

    /// Removes the stored lines, and returns the error of each.
    pub fn drain_errors(&mut self) -> impl Iterator<Item = ReadError> {
        self.rows = 0;
        self.lines.drain(..).map(|(error, _)| error)
    }

    /// Drops the stored lines, except those that look like a split puzzle of this length.
    pub fn keep_near_misses(&mut self, item_length: Option<usize>) {
        self.lines.retain(|(_, text)| item_length.is_some_and(|n| nearness::has_halves(text, n)));
        for (error, _) in &mut self.lines {
            let name = error.name().map(String::from);
            *error = ReadError::at(error.line(), 1, Cause::NearMiss).named(name);
        }
    }
}

/// Makes a name of a line: removes a sheet's empty fields and quoting, and Markdown's emphasis.
pub fn name(text: &str) -> String {
    let (delimiter, count) = split::delimiter(text);
    let fields = csv_fields(text.trim(), delimiter);
    let filled = fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty());
    let is_sheet = text.trim().starts_with('"') || filled.clone().count() <= count;
    let title = if is_sheet { filled.format(" ").to_string() } else { text.into() };
    title.trim_matches(|c: char| c.is_whitespace() || "*:\u{feff}".contains(c)).into()
}
