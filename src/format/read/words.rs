//! Lines of words. What they are shows only later: a name, a title, a note, or a fault in a list.

use std::collections::VecDeque;

use itertools::Itertools;

use super::line::Line;
use super::{list, nearness, split};
use crate::format::board::{self, Heading};
use crate::format::error::ReadError;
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
}

impl Words {
    /// Fails, for good, where the input cannot be a text of puzzles.
    pub fn push(&mut self, line: &Line) -> Result<(), ReadError> {
        if line.is_binary {
            return Err(line.fault("found zero bytes: this is not a text file").fatal());
        }
        let words = excerpt(line.body().trim(), 40);
        log::info!("line {} is no puzzle: '{words}'", line.number);
        let cause = format!(
            "'{words}' is no puzzle, and words may not stand between puzzles of a list \
             (a comment starts with '#')"
        );
        let name_end = line.text.find(':').filter(|&end| end <= KEPT);
        let name = name_end.and_then(|end| list::name_before(line, end + 1));
        let error = line.fault(cause).named(name);
        self.lines.push_back((error, line.text.chars().take(KEPT).collect()));
        self.heading = board::heading(line.body()).or(self.heading.take());
        self.title = title(line.body()).or(self.title.take());
        if self.lines.len() > MAX_WORD_LINES {
            let first = std::mem::take(&mut self.lines)[0].0.line();
            let cause =
                format!("found no puzzle in the {MAX_WORD_LINES} lines of text from here on");
            return Err(ReadError::at(first, 1, cause).fatal());
        }
        Ok(())
    }

    /// Lets the words go, but not a near miss of the puzzles of a list, which have this length.
    pub fn dismiss(&mut self, item_length: Option<usize>) {
        self.lines.retain(|(_, text)| {
            item_length.is_some_and(|length| nearness::has_halves(text, length))
        });
        for (error, _) in &mut self.lines {
            *error = ReadError::at(error.line(), 1, nearness::NEAR_MISS)
                .named(error.name().map(String::from));
        }
    }
}

/// A line as a name: without a sheet's empty fields and quoting, or Markdown's emphasis.
fn title(text: &str) -> Option<String> {
    let fields = split::record(text.trim(), split::delimiter(text).0);
    let is_sheet =
        text.trim().starts_with('"') || fields.iter().any(|(_, field)| field.trim().is_empty());
    let fields = fields.iter().map(|(_, field)| field.trim()).filter(|field| !field.is_empty());
    let title = if is_sheet { fields.into_iter().join(" ") } else { text.into() };
    let title = title.trim_matches(|c: char| c.is_whitespace() || "*:\u{feff}".contains(c));
    title.contains(char::is_alphanumeric).then(|| title.chars().take(KEPT).collect())
}
