//! The size of a sheet's grids, and the columns that they take between its margins.

use std::ops::Range;

use itertools::Itertools;

use super::labels;
use super::row::{self, Row};
use super::row_scheme::RowScheme;
use super::table::Header;
use crate::format::MIN_DETECTED;
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::puzzle::USUAL_SIZE;

/// The sizes in which Sudoku is published.
const SUDOKU_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];

#[derive(Default)]
pub struct Sheet<'a> {
    rows: &'a [Row],
    width: usize,
    /// From the first filled row to the last, and likewise for the columns.
    pub used_rows: Range<usize>,
    used_columns: Range<usize>,
    pub size: usize,
    /// Whether a size line or labels give the size.
    pub is_stated: bool,
    is_certain: bool,
    /// The columns at which a grid could start.
    lefts: Range<usize>,
}

impl<'a> Sheet<'a> {
    /// `None` if no cell is filled within the width, or if the rows still have their labels, which
    /// would be misread as a row or a column.
    pub fn new(rows: &'a [Row], width: usize, scheme: RowScheme) -> Option<Sheet<'a>> {
        let (top, bottom) = rows.iter().positions(|row| !row.is_empty()).minmax().into_option()?;
        let (left, right) = rows.iter().flat_map(Row::filled_columns).minmax().into_option()?;
        (left < width).then_some(())?;
        let (used_rows, used_columns) = (top..bottom + 1, left..right + 1);
        let sheet = Sheet { rows, width, used_rows, used_columns, ..Sheet::default() };

        let across = labels::heading(&rows[top].line.text).filter(|_| scheme.from == 0);
        let across =
            across.is_some_and(|(count, _)| count >= right - left && top + count < rows.len());
        let down = sheet.labels_from(top);
        let down =
            top + down > bottom && (MIN_DETECTED.max(right - left)..width - left).contains(&down);
        let is_whole = (rows.len(), width) == (USUAL_SIZE, USUAL_SIZE);
        (is_whole || !(across || (down && !scheme.has_labels))).then_some(())?;

        // A size line or labels set the size, unless it is too small, or too large around a 9x9.
        let fitting = sheet.fitting_size();
        let by_rows =
            Some(rows.len()).filter(|n| scheme.has_labels && (right + 1..=width).contains(n));
        let least = if scheme.header == Header::None { right + 1 - left } else { 0 };
        let stated = scheme.stated.filter(|&size| size >= least.max(MIN_DETECTED)).or(by_rows);
        let stated = stated.filter(|&size| size <= USUAL_SIZE || fitting.0 != USUAL_SIZE);
        let (size, is_certain) = stated.map_or(fitting, |size| (size, true));
        let lefts =
            (right + 1).saturating_sub(size)..(left + 1).min((width + 1).saturating_sub(size));
        let is_stated = stated.is_some();
        let lefts = if is_stated && scheme.has_labels && lefts.contains(&0) { 0..1 } else { lefts };
        Some(Sheet { size, is_stated, is_certain, lefts, ..sheet })
    }

    /// How many rows from this one on are numbered in the first filled column.
    fn labels_from(&self, top: usize) -> usize {
        let label = |row: &Row| labels::label(row.texts().nth(self.used_columns.start)?);
        labels::series(self.rows[top..].iter().map(label))
    }

    /// The smallest size that holds every cell and digit, unless the whole sheet has a usual size,
    /// and whether that is certain.
    fn fitting_size(&self) -> (usize, bool) {
        let (high, wide, width) = (self.used_rows.len(), self.used_columns.len(), self.width);
        if high.min(wide) == width {
            return (width, true);
        }
        let texts = || self.rows.iter().flat_map(Row::filled);
        let mut cells =
            texts().filter_map(|text| row::meanings(text).min_by_key(|cell| cell.value));
        let room = self.rows.len().min(width);
        // 10 is black in `signed`. It is a digit if it occurs up to ten times and no clue is negative.
        let has_ten = (1..=10).contains(&texts().filter(|&text| text == "10").count());
        let ten = (has_ten && !texts().any(|text| text.starts_with(['-', '(']))).then_some(10);
        let digits = cells.clone().map(|cell| usize::from(cell.value)).chain(ten);
        let size = match digits.filter(|&digit| digit <= room).fold(high.min(wide), usize::max) {
            USUAL_SIZE => USUAL_SIZE,
            // Rows past the sheet's width are those of further grids.
            least => least.max(MIN_DETECTED).max(wide).max(if high <= width { high } else { 0 }),
        };
        let is_sudoku = !cells.any(|cell| cell.black);
        let usual =
            SUDOKU_SIZES.into_iter().find(|&usual| is_sudoku && usual >= size).unwrap_or(size);
        // Spreadsheets drop trailing empty rows and columns. So if one of each is left, it is part of
        // a small grid, unless the rest is a Sudoku of a usual size or has symmetric black cells.
        let is_rest_whole =
            if is_sudoku { usual == size } else { self.has_symmetric_black(0, size) };
        let is_at_a1 = self.used_rows.start + self.used_columns.start == 0;
        let is_edge = is_at_a1 && room == size + 1 && room < USUAL_SIZE && !is_rest_whole;
        let is_whole = [USUAL_SIZE, usual].contains(&room) || is_edge;
        if self.rows.len() == width && is_whole {
            (room, true)
        } else {
            (size, usual == size || usual > width - self.used_columns.start)
        }
    }

    /// Why no grid of this size fits the sheet, or several do.
    pub fn error(&self) -> Option<ReadError> {
        let Sheet { rows, size, ref used_rows, ref lefts, .. } = *self;
        let (top, left) = (used_rows.start, self.used_columns.start);
        // Spreadsheets drop trailing empty rows and columns, so equal top and left margins cast doubt
        // on a grid that starts at different offsets.
        let first = used_rows.end.saturating_sub(size);
        let has_margins = top == left || (top > first && lefts.start > 0);
        let is_skewed =
            !self.is_stated && used_rows.len() <= size && has_margins && first != lefts.start;
        // Bad labels, a number in the corner or empty rows between boxes make a 9x9 look larger.
        let in_first_column = rows.iter().flat_map(Row::filled_columns).filter(|&at| at == left);
        let is_padded = match size.saturating_sub(USUAL_SIZE) {
            1 if self.labels_from(top + 1) == USUAL_SIZE => true,
            1 => in_first_column.count() + rows[top].filled().count() == 2,
            2 => [3, 7].iter().all(|row| rows.get(top + row).is_none_or(Row::is_empty)),
            _ => false,
        };
        Some(if lefts.is_empty() || rows.len() < size {
            let columns = self.used_columns.len().max(self.width.min(size));
            rows[top].line.error(Cause::OblongSheet { columns, rows: rows.len().min(size) })
        } else if !self.is_certain || is_skewed || is_padded || lefts.len() > 1 {
            rows[top].line.error(Cause::OpenMargins)
        } else {
            (used_rows.len() == size + 1)
                .then(|| rows[top + size].line.error(Cause::ExtraRow { size }))?
        })
    }

    /// A row without the margins, and with all its cells empty if it `is_blank`.
    pub fn trimmed(&self, row: &Row, is_blank: bool) -> Row {
        let cell = |at| {
            row.cells.get(self.lefts.start + at).filter(|_| !is_blank).map_or(0..0, Range::clone)
        };
        Row { cells: (0..self.size).map(cell).collect(), line: row.line.clone(), mode: row.mode }
    }

    /// Whether the grid from row `top` on has several black cells, and they look the same upside down. That
    /// is all but never so in a grid that has lost or gained a row.
    pub fn has_symmetric_black(&self, top: usize, size: usize) -> bool {
        let is_black = |text| row::meanings(text).any(|cell| cell.black);
        let cell =
            |at: usize| self.rows.get(top + at / size)?.texts().nth(self.lefts.start + at % size);
        let black = || (0..size * size).map(|at| cell(at).is_some_and(is_black));
        black().filter(|&black| black).count() >= size / 2 && black().eq(black().rev())
    }
}
