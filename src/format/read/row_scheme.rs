//! Stages 3 and 4 for a grid: finds its rows, splits them into cells, and removes their labels.

use std::sync::Arc;

use itertools::Itertools;

use super::labels::{self, AxisLabel};
use super::nearness::Mismatch;
use super::row::Row;
use super::split::{self, SplitBy};
use super::table::{Bottom, CellTable, Header};
use crate::format::MIN_DETECTED;
use crate::format::cause::Cause;
use crate::format::lines::{Line, Lines};
use crate::format::syntax::LETTERED_SIZES;
use crate::puzzle::{MAX_SIZE, Rules};

/// The characters that draw a divider, and that also stand for a blank cell in some formats.
pub const DIVIDERS: [&str; 3] = ["-", "*", "_"];

/// One way to interpret lines as the rows of a grid. The reader tries several.
#[derive(Clone, Copy, Default)]
pub struct RowScheme {
    pub header: Header,
    /// The line at which the rows start, and the size that the lines above it state.
    pub from: usize,
    pub stated: Option<usize>,
    pub has_labels: bool,
    pub mode: SplitBy,
    /// Whether a line of one of `DIVIDERS` is a row of blank cells rather than a divider.
    pub dividers_are_rows: bool,
    /// Whether a sheet's rows are collected to its end, not just as far as one grid reaches.
    pub to_end: bool,
    /// Whether a row of the right width counts as valid. Its cells are checked later, in stage 5.
    pub width_only: bool,
    /// The number of cells that a row should have, once that is known.
    pub width: Option<usize>,
}

pub struct PeekedRow {
    pub row: Row,
    index: usize,
    label: Option<AxisLabel>,
    /// The number of blank lines and comments right before it.
    gap: usize,
    is_valid: bool,
    /// Whether it is similar enough to a row to count as one among other rows.
    is_plausible: bool,
}

impl RowScheme {
    /// Splits a line as a row, unless it is blank, a divider or a comment.
    fn row(self, line: &Arc<Line>, index: usize) -> Option<PeekedRow> {
        let text = &line.text;
        let is_gap = split::is_blank(text) && !(self.mode.is_fields() && split::is_empty_row(text));
        (!is_gap).then_some(())?;
        let (label, part) = self.has_labels.then(|| labels::leading(text)).flatten().unzip();
        let row = Row::new(line, part.unwrap_or(text), self.mode);
        let (width, is_divider) = (self.width.unwrap_or(row.cells.len()), split::is_divider(text));
        let mut mismatch = Mismatch::of_length(row.cells.len(), width);
        if !self.width_only || mismatch.errors > 0 || is_divider || split::starts_with_hash(text) {
            mismatch = row.mismatch(row.syntaxes(width), width, width);
        }
        let is_valid = mismatch.errors == 0;
        let is_plausible = is_valid || (mismatch.is_plausible() && !row.is_prose());
        let is_signs = || row.texts().all_equal_value().is_ok_and(|text| DIVIDERS.contains(&text));
        let is_drawn = is_divider && !(self.dividers_are_rows && is_valid && is_signs());
        let is_row = !(is_drawn || row.is_comment(mismatch));
        is_row.then_some(PeekedRow { row, index, label, gap: 0, is_valid, is_plausible })
    }

    /// The next row from line `from` on, unless over `max_gap` blank or comment lines precede it.
    fn next(self, lines: &mut Lines, from: usize, max_gap: usize) -> Option<PeekedRow> {
        let (mut index, mut gap, mut run) = (from, 0, 0);
        loop {
            let line = lines.peek(index).filter(|line| !line.is_partial())?;
            if let Some(row) = self.row(line, index) {
                return Some(PeekedRow { gap, ..row });
            }
            run = if split::is_divider(&line.text) { 0 } else { run + 1 };
            (index, gap) = (index + 1, gap.max(run));
            (gap <= max_gap && index > 1).then_some(())?;
        }
    }

    /// The first row. Its width is the grid's, unless the next two agree on another.
    fn first(&mut self, lines: &mut Lines) -> Option<PeekedRow> {
        let first = self.next(lines, self.from, usize::MAX)?;
        let is_cells = first.row.has_cells() && (first.is_valid || !first.row.is_prose());
        let is_labelled = labels::series([first.label].into_iter()) > 0;
        let width = |peeked: &PeekedRow| Some(peeked.row.cells.len());
        self.width = (is_cells && is_labelled == self.has_labels).then_some(width(&first))?;
        if let Some(second) = self.next(lines, first.index + 1, 0)
            && width(&second) != self.width
            && self.next(lines, second.index + 1, 0).as_ref().and_then(width) == width(&second)
        {
            self.width = width(&second);
            return self.row(&first.row.line, first.index);
        }
        Some(first)
    }

    /// Collects the rows, and returns them with their width. Blank lines and a line of prose are
    /// allowed inside a grid. After its last row, a gap wider than its narrowest ends the search.
    pub fn gather(mut self, lines: &mut Lines) -> Option<(Vec<PeekedRow>, usize)> {
        let (first, width) = (self.first(lines)?, self.width?);
        let (height, limit) = match self.mode {
            SplitBy::Characters if width > LETTERED_SIZES[2] + 1 => return None,
            SplitBy::Fields(_) if !self.to_end => (2, width.min(MAX_SIZE) + 1),
            SplitBy::Fields(_) => (2, usize::MAX),
            _ if width < MIN_DETECTED => (width, width),
            _ => (width, width.min(MAX_SIZE) + MIN_DETECTED),
        };
        let may_be_labels = labels::heading(&first.row.line.text).is_some();
        let (mut rows, mut count, mut min_gap) = (Vec::with_capacity(width), 1, usize::MAX);
        rows.push(first);
        while let Some(last) = rows.last().filter(|_| rows.len() < limit)
            && let max_gap = if count < height { usize::MAX } else { min_gap }
            && let Some(mut next) = self.next(lines, last.index + 1, max_gap)
        {
            let (row, text) = (&next.row, &next.row.line.text);
            // A truncated row still counts, unless it is the size line of the next grid.
            let is_short = || row.cells.len() <= width && Header::of(text) == Header::None;
            let is_fragment = || is_short() && row.has_cells() && !row.is_prose();
            next.is_plausible =
                next.is_plausible || (count < height && next.gap == 0 && is_fragment());
            // Right below a complete grid only a valid row counts, and neither labels nor a banner.
            let is_extra = || labels::heading(text).is_none() && !row.is_banner();
            let belongs = match next.is_plausible {
                false => count < height && next.gap == 0 && last.is_plausible,
                true if count < height || self.mode.is_fields() => true,
                true if count > height || may_be_labels => is_extra(),
                true => next.is_valid && !row.is_prose() && is_extra(),
            };
            if !belongs {
                break;
            }
            (count, min_gap) = (count + usize::from(next.is_plausible), min_gap.min(next.gap));
            self.width_only &= count < width;
            rows.push(next);
        }
        let labelled = labels::series(rows.iter().map(|row| row.label));
        rows.truncate(if self.has_labels { labelled } else { limit });
        rows.truncate(rows.iter().rposition(|row| row.is_plausible).unwrap_or(0) + 1);
        Some((rows, width))
    }

    /// The table of a grid in which every cell is written out, blank ones included.
    pub fn table(self, lines: &mut Lines) -> Option<CellTable> {
        let (mut rows, width) = self.gather(lines)?;
        // Surplus rows are the next grid if there are enough for one. But if the widest gap between
        // this grid's rows is not at a box border, the grid lacks rows and ends at that gap.
        let surplus = rows.iter().filter(|row| row.is_plausible).count().saturating_sub(width);
        let gap_at = |&at: &usize| (!rows[at].is_plausible, rows[at].gap);
        let widest = (1..rows.len().min(width)).max_set_by_key(gap_at);
        let is_every = |step: usize| widest.iter().copied().eq((step..width).step_by(step));
        let band = Rules::Sudoku.box_shape(width).0;
        let is_banded = band > 1 && surplus >= band.min(MIN_DETECTED) && is_every(band);
        // A 4x4's single gap could also end an incomplete grid, unless all rows have gaps.
        let is_followed = (surplus == MIN_DETECTED && is_every(1))
            || (is_banded && (widest.len() > 1 || rows[1].gap > 0));
        let is_open = is_followed && gap_at(&width) <= gap_at(&widest[0]);
        match (surplus, &widest[..]) {
            _ if is_followed => rows.truncate(width),
            (MIN_DETECTED, &[.., at]) | (1.., &[at]) => rows.truncate(at),
            _ => {}
        }
        let rows = rows.into_iter().map(|peeked| peeked.row).collect_vec();
        let (size, last) = (self.stated.unwrap_or(width), rows.last()?.line.clone());
        let shape_error = if let Some(extra) = rows.get(size) {
            Some(extra.line.error(Cause::ExtraRow { size }))
        } else if rows.len() < size && lines.hit_limit {
            Some(lines.over_limit())
        } else {
            (rows.len() < size).then(|| last.error(Cause::MissingRows { rows: rows.len(), size }))
        };
        let bottom = match shape_error {
            Some(_) => Bottom::Other,
            None if is_open => Bottom::Open(size),
            None => Bottom::Marked(Vec::new()),
        };
        Some(CellTable {
            header: self.header,
            size,
            rows,
            last_line: last.number,
            bottom,
            shape_error,
        })
    }
}
