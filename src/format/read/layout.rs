//! Stages 3 and 4 for a grid: the lines that are its rows, cut into cells and without labels.

use std::sync::Arc;

use itertools::Itertools;

use super::labels::{self, Label};
use super::line::Line;
use super::lines::{Lines, MAX_PUZZLE_LINES, MAX_PUZZLE_TEXT};
use super::row::Row;
use super::split::{self, Cut};
use super::table::{Header, Table};
use crate::format::MIN_DETECTED;
use crate::format::syntax::LETTERED_SIZES;
use crate::puzzle::MAX_SIZE;
use crate::text::counted;

/// The rows of a sheet that are looked at together: the largest grid, and as much again.
pub const MAX_SHEET_ROWS: usize = 2 * MAX_SIZE;
/// The signs that draw a rule, and that are blanks in some formats.
pub const SIGNS: [&str; 3] = ["-", "*", "_"];

/// One way to take lines as rows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub header: Header,
    /// The line at which the rows start, and the size that the lines above it state.
    pub from: usize,
    pub stated: Option<usize>,
    pub has_labels: bool,
    pub cut: Cut,
    /// Whether a line of one of `SIGNS` is a row of blanks rather than a rule.
    pub has_sign_rows: bool,
}

pub struct Ahead {
    pub row: Row,
    index: usize,
    label: Option<Label>,
    /// The blank lines and comments right before it.
    gap: usize,
    faults: usize,
    /// Whether it is a row if it stands among rows.
    is_like: bool,
}

impl Layout {
    /// A line as a row of so many cells, or of as many as it has. `None` for a rule or a comment.
    fn row(self, line: &Arc<Line>, index: usize, width: Option<usize>) -> Option<Ahead> {
        let (label, part) = self.has_labels.then(|| labels::leading(&line.text)).flatten().unzip();
        let row = Row::new(line, part.unwrap_or(&line.text), self.cut);
        let width = width.unwrap_or(row.cells.len());
        let distance = row.distance(row.syntaxes(width), width, width);
        let is_signs = || row.texts().all_equal_value().is_ok_and(|text| SIGNS.contains(&text));
        let is_rule = split::is_ruled(&line.text)
            && !(self.has_sign_rows && is_signs() && distance.faults == 0);
        let is_empty = split::is_blank(&line.text)
            && !(self.cut.is_fields() && split::is_empty_row(&line.text));

        let is_like = distance.faults == 0 || (distance.is_like() && !row.is_prose());
        let is_row = !(is_rule || is_empty || row.is_comment(distance));
        is_row.then_some(Ahead { row, index, label, gap: 0, faults: distance.faults, is_like })
    }

    /// The next row from line `from` on, unless over `most` blank lines or comments come first.
    fn next(
        self,
        lines: &mut Lines,
        from: usize,
        width: Option<usize>,
        most: usize,
    ) -> Option<Ahead> {
        let (mut gap, mut run) = (0, 0);
        (from..).find_map(|index| {
            let Some(line) = lines.peek(index).filter(|line| !line.is_cut) else {
                return Some(None);
            };
            let ahead = self.row(line, index, width).map(|ahead| Ahead { gap, ..ahead });
            run = if ahead.is_some() || split::is_ruled(&line.text) { 0 } else { run + 1 };
            gap = gap.max(run);
            (ahead.is_some() || gap > most || index == 0).then_some(ahead)
        })?
    }

    /// The first row and the grid's width, which is that row's unless the next two agree on another.
    fn first(self, lines: &mut Lines) -> Option<(Ahead, usize)> {
        let first = self.next(lines, self.from, None, usize::MAX)?;
        let is_labelled = labels::series([first.label].into_iter()) > 0;
        let own = (first.row.has_cells() && is_labelled == self.has_labels)
            .then_some(first.row.cells.len())?;
        let mut below = |index| {
            self.next(lines, index + 1, Some(own), 0).map(|next| (next.index, next.row.cells.len()))
        };
        let second = below(first.index).filter(|&(_, width)| width != own);
        let agreed =
            second.filter(|&(index, width)| below(index).is_some_and(|third| third.1 == width));
        let width = agreed.map_or(own, |(_, width)| width);
        let first =
            if width == own { first } else { self.row(&first.row.line, first.index, Some(width))? };
        Some((first, width))
    }

    /// The rows and their width. Blank lines and a line of words may stand among a grid's rows.
    /// Further rows follow only at its own spacing, so a blank line after it ends the look ahead.
    pub fn gather(self, lines: &mut Lines) -> Option<(Vec<Ahead>, usize)> {
        let (first, width) = self.first(lines)?;
        let (height, limit) = match self.cut {
            Cut::Characters if width > LETTERED_SIZES[2] + 1 => return None,
            Cut::Fields(_) => (2, MAX_SHEET_ROWS),
            _ if width < MIN_DETECTED => (width, width),
            _ => (width, width.min(MAX_SIZE) + MIN_DETECTED),
        };
        let may_be_labels = labels::heading(&first.row.line.text).is_some();
        let (mut rows, mut count, mut pitch) = (vec![first], 1, usize::MAX);
        while let Some(last) = rows.last().filter(|_| rows.len() < limit)
            && let most = if count < height { usize::MAX } else { pitch }
            && let Some(mut next) = self.next(lines, last.index + 1, Some(width), most)
        {
            let text = &next.row.line.text;
            let belongs = match count < height {
                true if next.is_like || next.gap > 0 => next.is_like,
                // A row that is cut short still counts, unless it is the next size line.
                true => {
                    next.is_like = next.row.has_cells()
                        && !next.row.is_prose()
                        && Header::of(text) == Header::None;
                    next.is_like || last.is_like
                }
                false if self.cut.is_fields() => next.is_like,
                false => {
                    ((next.faults == 0 && !next.row.is_prose())
                        || (next.is_like && (count > height || may_be_labels)))
                        && labels::heading(text).is_none()
                }
            };
            if !belongs {
                break;
            }
            (count, pitch) = (count + usize::from(next.is_like), pitch.min(next.gap));
            rows.push(next);
        }
        let labelled =
            self.has_labels.then(|| labels::series(rows.iter().map(|ahead| ahead.label)));
        rows.truncate(labelled.unwrap_or(limit));
        rows.truncate(rows.iter().rposition(|ahead| ahead.is_like).unwrap_or(0) + 1);
        Some((rows, width))
    }

    /// The table of a grid that spells out every cell.
    pub fn table(self, lines: &mut Lines) -> Option<Table> {
        let (mut rows, width) = self.gather(lines)?;
        // Rows below a grid are the next grid if they are enough for one. But if the grid has a
        // seam, it is short and has borrowed from the next.
        let more = rows.iter().filter(|ahead| ahead.is_like).count().saturating_sub(width);
        let seam = |&at: &usize| (!rows[at].is_like, rows[at].gap);
        match (more, &(1..rows.len().min(width)).max_set_by_key(seam)[..]) {
            (MIN_DETECTED, seams) if seams.len() == width - 1 => rows.truncate(width),
            (MIN_DETECTED, &[.., seam]) | (1.., &[seam]) => rows.truncate(seam),
            _ => {}
        }
        let rows = rows.into_iter().map(|ahead| ahead.row).collect_vec();
        let (size, last) = (self.stated.unwrap_or(width), rows.last()?.line.clone());
        let (found, most) = (counted(rows.len(), "row"), MAX_PUZZLE_TEXT >> 20);
        let flaw = match rows.get(size) {
            Some(extra) => Some(extra.line.fault(format!(
                "this is a row too many: a grid with rows of {size} cells has {size} rows"
            ))),
            None if rows.len() == size => None,
            None if lines.hit_limit => Some(lines.seen(0).fault(format!(
                "this grid is over the limit of {MAX_PUZZLE_LINES} lines or {most} MiB, or has an \
                 overlong line"
            ))),
            None => Some(
                last.fault(format!("the grid ends here after {found}, but it should have {size}")),
            ),
        };
        Some(Table { header: self.header, size, rows, lines: lines.up_to(&last), flaw })
    }
}
