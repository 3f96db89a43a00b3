//! Stages 3 and 4 for a grid: the lines that are its rows, cut into cells and without labels.

use std::sync::Arc;

use itertools::Itertools;

use super::labels::{self, Label};
use super::line::Line;
use super::lines::{Lines, MAX_PUZZLE_LINES, MAX_PUZZLE_TEXT};
use super::nearness::Distance;
use super::row::Row;
use super::split::{self, Cut};
use super::table::{Header, Table};
use crate::format::MIN_DETECTED;
use crate::format::cause::Cause;
use crate::format::syntax::LETTERED_SIZES;
use crate::puzzle::{MAX_SIZE, Rules};

/// The rows of a sheet that are looked at together: the largest grid, and as much again.
pub const MAX_SHEET_ROWS: usize = 2 * MAX_SIZE;
/// So many rows below a grid are the start of the next, and no slip.
pub const SHALLOW: usize = MIN_DETECTED - 1;
/// The signs that draw a rule, and that are blanks in some formats.
pub const SIGNS: [&str; 3] = ["-", "*", "_"];

/// One way to take lines as rows.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub header: Header,
    /// The line at which the rows start, and the size that the lines above it state.
    pub from: usize,
    pub stated: Option<usize>,
    pub has_labels: bool,
    pub cut: Cut,
    /// Whether a line of one of `SIGNS` is a row of blanks rather than a rule.
    pub has_sign_rows: bool,
    /// Whether a sheet is gathered to its end, and not just into the next grid.
    pub is_deep: bool,
    /// Whether a grid's rows are sound by their width alone. Reading checks their cells.
    pub trusts: bool,
    /// The cells that a row should have, once that is known.
    pub width: Option<usize>,
}

pub struct Ahead {
    pub row: Row,
    index: usize,
    label: Option<Label>,
    /// The blank lines and comments right before it.
    gap: usize,
    is_sound: bool,
    /// Whether it is a row if it stands among rows.
    is_like: bool,
}

impl Layout {
    /// A line as a row, unless it is blank, a rule or a comment.
    fn row(self, line: &Arc<Line>, index: usize) -> Option<Ahead> {
        let text = &line.text;
        let is_gap = split::is_blank(text) && !(self.cut.is_fields() && split::is_empty_row(text));
        (!is_gap).then_some(())?;
        let (label, part) = self.has_labels.then(|| labels::leading(text)).flatten().unzip();
        let row = Row::new(line, part.unwrap_or(text), self.cut);
        let (width, is_ruled) = (self.width.unwrap_or(row.cells.len()), split::is_ruled(text));
        let mut distance = Distance::of_length(row.cells.len(), width);
        if !self.trusts || distance.faults > 0 || is_ruled || split::starts_with_hash(text) {
            distance = row.distance(row.syntaxes(width), width, width);
        }
        let is_sound = distance.faults == 0;
        let is_like = is_sound || (distance.is_like() && !row.is_prose());
        let is_signs = || row.texts().all_equal_value().is_ok_and(|text| SIGNS.contains(&text));
        let is_rule = is_ruled && !(self.has_sign_rows && is_sound && is_signs());
        let is_row = !(is_rule || row.is_comment(distance));
        is_row.then_some(Ahead { row, index, label, gap: 0, is_sound, is_like })
    }

    /// The next row from line `from` on, unless over `most` blank lines or comments come first.
    fn next(self, lines: &mut Lines, from: usize, most: usize) -> Option<Ahead> {
        let (mut index, mut gap, mut run) = (from, 0, 0);
        loop {
            let line = lines.peek(index).filter(|line| !line.is_cut)?;
            if let Some(ahead) = self.row(line, index) {
                return Some(Ahead { gap, ..ahead });
            }
            run = if split::is_ruled(&line.text) { 0 } else { run + 1 };
            (index, gap) = (index + 1, gap.max(run));
            (gap <= most && index > 1).then_some(())?;
        }
    }

    /// The first row. Its width is the grid's, unless the next two agree on another.
    fn first(&mut self, lines: &mut Lines) -> Option<Ahead> {
        let first = self.next(lines, self.from, usize::MAX)?;
        let is_cells = first.row.has_cells() && (first.is_sound || !first.row.is_prose());
        let is_labelled = labels::series([first.label].into_iter()) > 0;
        let width = |ahead: &Ahead| Some(ahead.row.cells.len());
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

    /// The rows and their width. Blank lines and a line of words may stand among a grid's rows.
    /// Further rows follow only at its own spacing, so a blank line after it ends the look ahead.
    pub fn gather(mut self, lines: &mut Lines) -> Option<(Vec<Ahead>, usize)> {
        let (first, width) = (self.first(lines)?, self.width?);
        let (height, limit) = match self.cut {
            Cut::Characters if width > LETTERED_SIZES[2] + 1 => return None,
            Cut::Fields(_) if !self.is_deep => (2, width.min(MAX_SIZE) + SHALLOW),
            Cut::Fields(_) => (2, MAX_SHEET_ROWS),
            _ if width < MIN_DETECTED => (width, width),
            _ => (width, width.min(MAX_SIZE) + MIN_DETECTED),
        };
        let may_be_labels = labels::heading(&first.row.line.text).is_some();
        let (mut rows, mut count, mut pitch) = (Vec::with_capacity(limit), 1, usize::MAX);
        rows.push(first);
        while let Some(last) = rows.last().filter(|_| rows.len() < limit)
            && let most = if count < height { usize::MAX } else { pitch }
            && let Some(mut next) = self.next(lines, last.index + 1, most)
        {
            let (row, text) = (&next.row, &next.row.line.text);
            // A row that is cut short still counts, unless it is the next size line.
            let is_short = || row.cells.len() <= width && Header::of(text) == Header::None;
            let is_stub = || is_short() && row.has_cells() && !row.is_prose();
            next.is_like = next.is_like || (count < height && next.gap == 0 && is_stub());
            // Right below a whole grid only a sound row counts, and neither labels nor a banner.
            let is_extra = || labels::heading(text).is_none() && !row.is_banner();
            let belongs = match next.is_like {
                false => count < height && next.gap == 0 && last.is_like,
                true if count < height || self.cut.is_fields() => true,
                true if count > height || may_be_labels => is_extra(),
                true => next.is_sound && !row.is_prose() && is_extra(),
            };
            if !belongs {
                break;
            }
            (count, pitch) = (count + usize::from(next.is_like), pitch.min(next.gap));
            self.trusts &= count < width;
            rows.push(next);
        }
        let labelled = labels::series(rows.iter().map(|ahead| ahead.label));
        rows.truncate(if self.has_labels { labelled } else { limit });
        rows.truncate(rows.iter().rposition(|ahead| ahead.is_like).unwrap_or(0) + 1);
        Some((rows, width))
    }

    /// The table of a grid that spells out every cell.
    pub fn table(self, lines: &mut Lines) -> Option<Table> {
        let (mut rows, width) = self.gather(lines)?;
        // Rows below a grid are the next grid if they are enough for one. But if the grid has a
        // seam that is not between its boxes, it is short and has borrowed from the next.
        let more = rows.iter().filter(|ahead| ahead.is_like).count().saturating_sub(width);
        let seam = |&at: &usize| (!rows[at].is_like, rows[at].gap);
        let seams = (1..rows.len().min(width)).max_set_by_key(seam);
        let is_every = |step: usize| seams.iter().copied().eq((step..width).step_by(step));
        let band = Rules::Sudoku.box_shape(width).0;
        let is_banded = band > 1 && more >= band.min(MIN_DETECTED) && is_every(band);
        match (more, &seams[..]) {
            (MIN_DETECTED, _) if is_every(1) => rows.truncate(width),
            // The one seam of a 4x4 may as well end half a grid, unless all rows stand apart.
            _ if is_banded && (seams.len() > 1 || rows[1].gap > 0) => rows.truncate(width),
            (MIN_DETECTED, &[.., seam]) | (1.., &[seam]) => rows.truncate(seam),
            _ => {}
        }
        let rows = rows.into_iter().map(|ahead| ahead.row).collect_vec();
        let (size, last) = (self.stated.unwrap_or(width), rows.last()?.line.clone());
        let flaw = if let Some(extra) = rows.get(size) {
            Some(extra.line.fault(Cause::ExtraRow { size }))
        } else if rows.len() < size && lines.hit_limit {
            let cause = Cause::LongGrid { lines: MAX_PUZZLE_LINES, mib: MAX_PUZZLE_TEXT >> 20 };
            Some(lines.seen(0).fault(cause))
        } else {
            (rows.len() < size).then(|| last.fault(Cause::MissingRows { rows: rows.len(), size }))
        };
        Some(Table { header: self.header, size, rows, lines: lines.up_to(&last), flaw })
    }
}
