//! Stage 5, read: parses a table of cells in one syntax, which accepts or rejects it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::row::Row;
use super::split;
use crate::format::Format;
use crate::format::common::{Draft, number};
use crate::format::error::ReadError;
use crate::format::found::Formats;
use crate::format::syntax::{Span, Syntax};
use crate::puzzle::MAX_SIZE;

/// What the first line says about the rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Header {
    /// It is a row itself, or the labels of the columns.
    #[default]
    None,
    Parenthesis,
    /// A size, which is `None` if it is impossible.
    Size(Option<usize>),
}

impl Header {
    pub fn of(text: &str) -> Header {
        // A row of digits may start with zeros, and a size does not.
        let size = |at: Span| Some(&text[at]).filter(|s| !s.starts_with("00")).and_then(number);
        match split::words(text, text).map(size).take(3).collect_vec()[..] {
            _ if text.trim() == "(" => Header::Parenthesis,
            _ if split::delimiter(text.trim_matches(split::is_separator)).1 > 1 => Header::None,
            [Some(rows @ columns)] | [Some(rows), Some(columns)] => Header::Size(
                Some(rows.into()).filter(|size| rows == columns && (1..=MAX_SIZE).contains(size)),
            ),
            _ => Header::None,
        }
    }

    /// The formats that have this header, and so are detected even below 4x4.
    pub fn formats(self) -> Formats {
        match self {
            Header::None => Formats::of([]),
            Header::Parenthesis => Formats::of([Format::Parens]),
            Header::Size(_) => Formats::of([Format::Comma, Format::Tokens]),
        }
    }

    /// Whether the first row bears the header out. A lone number may as well be a title, so it takes
    /// a non-numeric cell of `comma` or `tokens` to make it a size line.
    pub fn announces(self, first: &Row, syntax: &Syntax) -> bool {
        let is_sign = |text| self == Header::Parenthesis || number(text).is_none();
        self.formats().contains(syntax.format)
            && first.mismatch([syntax], MAX_SIZE, first.cells.len()).is_plausible()
            && first.filled().any(|text| syntax.parse_cell(text).is_some() && is_sign(text))
    }
}

/// How the text of a puzzle ends.
#[derive(Default)]
pub enum Bottom {
    /// After a whole grid, where something else shows its end too. In a sheet, these grids follow.
    Marked(Vec<CellTable>),
    /// After a whole grid of this size, but more rows follow.
    Open(usize),
    /// It is not a grid with the right number of rows.
    #[default]
    Other,
}

/// The rows of what may be a grid. There is at least one.
pub struct CellTable {
    pub header: Header,
    pub size: usize,
    pub rows: Vec<Row>,
    /// The number of its last line, with any margin.
    pub last_line: u64,
    pub bottom: Bottom,
    /// What is wrong with its shape, whatever its cells are.
    pub shape_error: Option<ReadError>,
}

impl CellTable {
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().flat_map(Row::filled)
    }

    pub fn read(&self, syntax: &Syntax) -> Option<Draft> {
        let size =
            Some(self.size).filter(|&size| self.shape_error.is_none() && syntax.has_size(size))?;
        let mut parsed = Vec::with_capacity(size * size);
        for Row { line, cells, .. } in &self.rows {
            parsed.append(&mut syntax.parse_cells(&line.text, cells, size, size).ok()?);
        }
        syntax.draft(size, &parsed)
    }

    /// The height and width of the first box, if dividers or wider gaps mark it in both directions.
    pub fn boxes(&self) -> Option<(u8, u8)> {
        let Row { line, cells, .. } = &self.rows[0];
        let gaps = self.rows.windows(2).map(|two| Reverse(two[1].line.number - two[0].line.number));
        let walls = cells.windows(2).filter_map(|two| line.text.get(two[0].end..two[1].start));
        let walls = walls.map(|wall| Reverse((wall.matches('|').count(), wall.len())));
        Some((gaps.position_min()? as u8 + 1, walls.position_min()? as u8 + 1))
    }
}
