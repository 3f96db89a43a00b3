//! A line that is split into cells, and tests of how much it resembles a row of a grid.

use std::sync::Arc;

use super::nearness::{self, Mismatch};
use super::split::{self, SplitBy};
use crate::format::common::{Draft, ParsedCell};
use crate::format::error::ReadError;
use crate::format::lines::Line;
use crate::format::syntax::{Dialect, Span, Syntax};
use crate::format::{MIN_DETECTED, board, comma, letters, parens, signed, sudoku, tokens};
use crate::puzzle::MAX_SIZE;

/// The formats that have one row per line, the simplest first.
static SYNTAXES: [Syntax; 6] = [
    sudoku::SYNTAX,
    letters::SYNTAX,
    signed::SYNTAX,
    parens::SYNTAX,
    tokens::SYNTAX,
    comma::SYNTAX,
];

/// The syntaxes that may read cells which were split in this mode.
pub fn syntaxes(mode: SplitBy) -> impl Iterator<Item = &'static Syntax> + Clone {
    let all = SYNTAXES.iter().chain(&sudoku::DIALECTS).chain([&board::SYNTAX]);
    all.filter(move |syntax| match mode {
        _ if syntax.dialect == Some(Dialect::Board) => mode == SplitBy::Walls,
        SplitBy::Fields(_) => matches!(syntax.dialect, None | Some(Dialect::Alphabet)),
        _ => mode == if syntax.by_character { SplitBy::Characters } else { SplitBy::Words },
    })
}

/// The cell that a text stands for in each format that can parse it.
pub fn meanings(text: &str) -> impl Iterator<Item = ParsedCell> {
    SYNTAXES.iter().filter_map(move |syntax| syntax.parse_cell(text))
}

#[derive(Clone)]
pub struct Row {
    pub line: Arc<Line>,
    pub mode: SplitBy,
    pub cells: Vec<Span>,
}

impl Row {
    /// Splits `part`, which is a slice of the line's text.
    pub fn new(line: &Arc<Line>, part: &str, mode: SplitBy) -> Row {
        Row { line: line.clone(), mode, cells: split::cells(part, &line.text, mode) }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &self.line.text[cell.clone()])
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.texts().filter(|text| !text.is_empty())
    }

    pub fn filled_columns(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).map(|(at, _)| at)
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    pub fn is_banner(&self) -> bool {
        self.texts().all(|text| text == "#")
    }

    /// The whole puzzle of this size, if the cells are one.
    pub fn puzzle(&self, syntax: &Syntax, size: usize) -> Option<Draft> {
        let parsed = syntax.parse_cells(&self.line.text, &self.cells, size, size * size).ok()?;
        syntax.draft(size, &parsed)
    }

    /// Why the cells are not `count` cells of a grid of this size.
    pub fn error(&self, syntax: &Syntax, size: usize, count: usize) -> Option<ReadError> {
        let error = syntax.parse_cells(&self.line.text, &self.cells, size, count).err()?;
        Some(self.line.locate(syntax.error(error, &self.line.text, size, count)))
    }

    /// How far the cells are from being `count` cells of a grid, each in any of the syntaxes.
    pub fn mismatch<'a>(
        &self,
        syntaxes: impl IntoIterator<Item = &'a Syntax> + Clone,
        size: usize,
        count: usize,
    ) -> Mismatch {
        // Try the previous cell's syntax first, since it nearly always fits the next cell too.
        let mut last = None;
        let invalid = self.texts().filter(|text| {
            let fits =
                |syntax: &&Syntax| syntax.parse_cell(text).is_some_and(|cell| cell.fits(size));
            last = last.filter(fits).or_else(|| syntaxes.clone().into_iter().find(fits));
            last.is_none()
        });
        Mismatch { errors: invalid.count() + self.cells.len().abs_diff(count), cells: count }
    }

    /// The syntaxes that may read the cells as a row of a grid of this size.
    pub fn syntaxes(&self, size: usize) -> impl Iterator<Item = &'static Syntax> + Clone + use<> {
        syntaxes(self.mode).filter(move |s| s.dialect.is_none() || s.has_size(size))
    }

    /// Whether at least half of the non-empty cells are valid in a grid of some size.
    pub fn has_cells(&self) -> bool {
        let width = self.cells.len();
        let mismatch = self.mismatch(self.syntaxes(width), MAX_SIZE, width);
        width > 0 && Mismatch { cells: self.filled().count(), ..mismatch }.is_plausible()
    }

    /// Whether the line is a title or a note, however many of its characters are cells.
    pub fn is_prose(&self) -> bool {
        let text = self.line.text[self.cells.first().map_or(0, |cell| cell.start)..].trim();
        let words = split::words(text, text).map(|word| &text[word]);
        match self.mode {
            SplitBy::Characters => nearness::is_prose(text),
            // Any title could pass for a row of mostly empty fields, so count the words too long to
            // be typos. If no field is empty or has a digit, one word shows a header line.
            SplitBy::Fields(_) => {
                let is_full = !self.texts().any(|t| t.is_empty() || t.contains(char::is_numeric));
                let (typo, filled) = if is_full { (1, 1) } else { (2, self.filled().count()) };
                let long = words.filter(|w| w.len() > typo && meanings(w).next().is_none());
                2 * long.count() >= filled.max(1)
            }
            SplitBy::Words | SplitBy::Walls => false,
        }
    }

    /// Whether this is certainly a row. One with a typo must have a blank cell and even spacing.
    pub fn is_certain(&self, mismatch: Mismatch) -> bool {
        let has_blank = || self.texts().flat_map(meanings).any(|cell| cell == ParsedCell::BLANK);
        let is_even = || self.mode != SplitBy::Characters || split::is_uniform(&self.line.text);
        (mismatch.errors == 0 || (mismatch.is_near() && has_blank() && is_even()))
            && !self.is_prose()
    }

    /// Whether half its cells fit a row of this size, and it is no prose, decoration or comment.
    pub fn is_like_row(&self, syntax: &Syntax, size: usize) -> bool {
        let (mismatch, text) = (self.mismatch([syntax], size, size), &self.line.text);
        let is_cells =
            !split::starts_with_hash(text) || (size >= MIN_DETECTED && self.is_certain(mismatch));
        let is_drawn = self.is_banner() || split::is_divider(text);
        mismatch.is_plausible() && is_cells && !is_drawn && !self.is_prose()
    }

    /// Whether a `#` starts a comment, and not a row of `letters` or a sheet's error such as #REF!.
    pub fn is_comment(&self, mismatch: Mismatch) -> bool {
        let text = self.line.text.trim_start_matches(split::is_separator);
        text.strip_prefix('#').is_some_and(|rest| match self.mode {
            _ if split::has_fields(text)
                && rest.trim_start_matches([' ', '"']).starts_with([',', ';', '\t', '|']) =>
            {
                false
            }
            SplitBy::Words if !rest.starts_with(char::is_uppercase) => true,
            SplitBy::Characters if rest.starts_with(' ') && !split::is_uniform(text) => true,
            _ => mismatch.errors > 0 && !self.is_certain(mismatch),
        })
    }
}
