//! A line that is cut into cells, and how near that is to a row of a grid.

use std::sync::Arc;

use super::line::Line;
use super::nearness::{self, Distance};
use super::split::{self, Cut};
use crate::format::error::ReadError;
use crate::format::square::{Draft, Square};
use crate::format::syntax::{Dialect, Span, Syntax};
use crate::format::{board, comma, letters, parens, signed, sudoku, tokens};
use crate::puzzle::MAX_SIZE;

/// The formats with a row a line, from the plainest on.
static SYNTAXES: [Syntax; 6] = [
    sudoku::SYNTAX,
    letters::SYNTAX,
    signed::SYNTAX,
    parens::SYNTAX,
    tokens::SYNTAX,
    comma::SYNTAX,
];

/// The syntaxes that may read cells which were cut this way.
pub fn syntaxes(cut: Cut) -> impl Iterator<Item = &'static Syntax> + Clone {
    let all = SYNTAXES.iter().chain(&sudoku::DIALECTS).chain([&board::SYNTAX]);
    all.filter(move |syntax| match cut {
        _ if syntax.dialect == Some(Dialect::Board) => cut == Cut::Walls,
        Cut::Fields(_) => matches!(syntax.dialect, None | Some(Dialect::Alphabet)),
        _ => cut == if syntax.by_character { Cut::Characters } else { Cut::Words },
    })
}

/// What a text means in each format that has such a cell.
pub fn meanings(text: &str) -> impl Iterator<Item = Square> {
    SYNTAXES.iter().filter_map(move |syntax| syntax.cell(text))
}

#[derive(Clone)]
pub struct Row {
    pub line: Arc<Line>,
    pub cut: Cut,
    pub cells: Vec<Span>,
}

impl Row {
    /// From a part of the line's text.
    pub fn new(line: &Arc<Line>, part: &str, cut: Cut) -> Row {
        Row { line: line.clone(), cut, cells: split::cells(part, &line.text, cut) }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &self.line.text[cell.clone()])
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.texts().filter(|text| !text.is_empty())
    }

    pub fn is_banner(&self) -> bool {
        self.texts().all(|text| text == "#")
    }

    /// The whole puzzle of this size, if the cells are one.
    pub fn puzzle(&self, syntax: &Syntax, size: usize) -> Option<Draft> {
        let squares = syntax.squares(&self.line.text, &self.cells, size, size * size).ok()?;
        syntax.draft(size, &squares)
    }

    /// Why the cells are not `count` cells of a grid of this size.
    pub fn error(&self, syntax: &Syntax, size: usize, count: usize) -> Option<ReadError> {
        let misfit = syntax.squares(&self.line.text, &self.cells, size, count).err()?;
        Some(self.line.error(syntax.fault(misfit, &self.line.text, size, count)))
    }

    /// How far the cells are from being `count` cells of a grid, each in any of the syntaxes.
    pub fn distance<'a>(
        &self,
        syntaxes: impl IntoIterator<Item = &'a Syntax> + Clone,
        size: usize,
        count: usize,
    ) -> Distance {
        // The syntax of the last cell is nearly always that of the next.
        let mut last = None;
        let misfits = self.texts().filter(|text| {
            let fits = |syntax: &&Syntax| syntax.cell(text).is_some_and(|square| square.fits(size));
            last = last.filter(fits).or_else(|| syntaxes.clone().into_iter().find(fits));
            last.is_none()
        });
        Distance { faults: misfits.count() + self.cells.len().abs_diff(count), cells: count }
    }

    /// The syntaxes that may read the cells as a row of a grid of this size.
    pub fn syntaxes(&self, size: usize) -> impl Iterator<Item = &'static Syntax> + Clone + use<> {
        syntaxes(self.cut).filter(move |s| s.dialect.is_none() || s.has_size(size))
    }

    /// Whether at least half of the filled cells are cells of some grid.
    pub fn has_cells(&self) -> bool {
        let width = self.cells.len();
        let distance = self.distance(self.syntaxes(width), MAX_SIZE, width);
        width > 0 && Distance { cells: self.filled().count(), ..distance }.is_like()
    }

    /// Whether the line is a title or a note, however many of its characters are cells.
    pub fn is_prose(&self) -> bool {
        let text = self.line.text[self.cells.first().map_or(0, |cell| cell.start)..].trim();
        let words = split::words(text, text).map(|word| &text[word]);
        match self.cut {
            Cut::Characters => nearness::is_prose(text),
            // Empty fields would make any title a row, but a slip is a character or two. Where no
            // field is empty or has a digit, one word makes them the names of columns.
            Cut::Fields(_) => {
                let is_full = !self.texts().any(|t| t.is_empty() || t.contains(char::is_numeric));
                let (slip, filled) = if is_full { (1, 1) } else { (2, self.filled().count()) };
                let long = words.filter(|w| w.len() > slip && meanings(w).next().is_none());
                2 * long.count() >= filled.max(1)
            }
            Cut::Words | Cut::Walls => false,
        }
    }

    /// Whether this is a row beyond doubt. One with a slip must have a blank, and even spacing.
    pub fn is_certain(&self, distance: Distance) -> bool {
        let has_blank = || self.texts().flat_map(meanings).any(|square| square == Square::BLANK);
        let is_even = || self.cut != Cut::Characters || split::is_even(&self.line.text);
        (distance.faults == 0 || (distance.is_near() && has_blank() && is_even()))
            && !self.is_prose()
    }

    /// Whether a `#` starts a comment, and not a row of `letters` or a sheet's error such as #REF!.
    pub fn is_comment(&self, distance: Distance) -> bool {
        let text = self.line.text.trim_start_matches(split::is_separator);
        text.strip_prefix('#').is_some_and(|rest| match self.cut {
            Cut::Words if !rest.starts_with(char::is_uppercase) => true,
            Cut::Characters if rest.starts_with(' ') && !split::is_even(text) => true,
            _ => distance.faults > 0 && !self.is_certain(distance),
        })
    }
}
