//! Lines of words. What they are shows only later: a title, a note, or a fault between puzzles.

use std::collections::VecDeque;

use super::lines::Line;
use super::{MAX_WORD_LINES, ReadError, fields, resemblance};
use crate::format::square::Fault;
use crate::text::excerpt;

pub const NEAR_MISS: &str = "this line is like the puzzles next to it, but is only part of a puzzle or has stray characters";
/// How much of a line is kept, which is enough for any puzzle on one line.
const KEPT: usize = 2000;

/// The lines of words since the last data, each with the error that it may become.
#[derive(Default)]
pub struct Words(VecDeque<(ReadError, String)>);

impl Words {
    /// Fails, for good, where the input cannot be a text of puzzles.
    pub fn push(&mut self, line: &Line) -> Result<(), ReadError> {
        if let Some(offset) = line.text.find('\0') {
            return Err(line
                .error(Fault::new(offset, "found a zero byte: this is not a text file"))
                .fatal());
        }
        let words = excerpt(line.original().trim(), 40);
        log::info!("line {} is no puzzle: '{words}'", line.number);
        let cause =
            format!("'{words}' stands between puzzles, but is none (a comment starts with '#')");
        let name = line
            .text
            .split_once(':')
            .and_then(|(name, _)| fields::name_before(&line.text, name.len() + 1));
        let name = name.filter(|range| range.len() <= KEPT).map(|range| line.original_at(range));
        self.0.push_back((
            ReadError::at(line.number, 1, cause).named(name),
            line.text.chars().take(KEPT).collect(),
        ));
        if self.0.len() > MAX_WORD_LINES {
            let first = std::mem::take(&mut self.0)[0].0.line();
            let cause =
                format!("found no puzzle in the {MAX_WORD_LINES} lines of text from here on");
            return Err(ReadError::at(first, 1, cause).fatal());
        }
        Ok(())
    }

    /// Lets a title go, now that the first puzzle has come, but not a near miss of that puzzle.
    pub fn drop_title(&mut self, item_length: Option<usize>) {
        self.0.retain(|(_, text)| {
            item_length.is_some_and(|length| resemblance::is_near(text, length))
        });
        for (error, _) in &mut self.0 {
            *error =
                ReadError::at(error.line(), 1, NEAR_MISS).named(error.name().map(String::from));
        }
    }

    pub fn pop(&mut self) -> Option<ReadError> {
        self.0.pop_front().map(|(error, _)| error)
    }
}
