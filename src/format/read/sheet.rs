//! Stage 4 for a sheet, in which an empty field is a blank: the grid's window between the margins.

use std::ops::Range;

use itertools::Itertools;

use super::labels;
use super::layout::{Layout, MAX_SHEET_ROWS};
use super::lines::Lines;
use super::row::{self, Row};
use super::table::Table;
use crate::format::MIN_DETECTED;
use crate::format::square::Square;
use crate::puzzle::{MAX_SIZE, USUAL_SIZE};

/// The sizes in which Sudoku is published.
const SUDOKU_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// The sheet below `above` empty rows that may belong to it. One that spells out a blank is none:
/// its empty fields are padding.
pub fn table(layout: Layout, lines: &mut Lines, above: usize) -> Option<Table> {
    let (ahead, width) = layout
        .gather(lines)
        .filter(|(rows, width)| rows[0].row.cells.len().min(*width) >= MIN_DETECTED)?;
    let margin =
        vec![Row { cells: vec![0..0; width], ..ahead[0].row.clone() }; above.min(MAX_SIZE)];
    let rows = margin.into_iter().chain(ahead.into_iter().map(|ahead| ahead.row)).collect_vec();
    let least = |text| row::meanings(text).min_by_key(|square| square.value);
    let squares = rows.iter().flat_map(Row::filled).filter_map(least).collect_vec();
    let filled = rows.iter().positions(|row| row.filled().next().is_some()).collect_vec();
    let columns = rows.iter().flat_map(|row| row.texts().positions(|text| !text.is_empty()));
    let (left, right) =
        columns.minmax().into_option().filter(|_| !squares.contains(&Square::BLANK))?;
    let (top, height) = (filled[0], filled[filled.len() - 1] + 1 - filled[0]);
    // Labels that still are on the sheet would pass for a row or a column.
    let across = labels::heading(&rows[top].line.text).filter(|_| layout.from == 0);
    let down = labels::series(rows[top..].iter().map(|row| labels::label(row.texts().nth(left)?)));
    let has_labels = across
        .is_some_and(|(count, _)| count >= right - left && top + count < rows.len())
        || (down == height
            && down >= MIN_DETECTED.max(right - left)
            && left + down < width
            && !layout.has_labels);
    (!has_labels || (rows.len(), width) == (USUAL_SIZE, USUAL_SIZE)).then_some(())?;
    let fitting = size(&squares, (height, right + 1 - left), (rows.len(), width));
    // Labels or a size line state the size, unless they are a spreadsheet's own around a 9x9.
    let labelled =
        Some(rows.len()).filter(|size| layout.has_labels && (right + 1..=width).contains(size));
    let stated = layout.stated.filter(|&size| size >= MIN_DETECTED).or(labelled);
    let stated = stated.filter(|&size| size <= USUAL_SIZE || fitting.0 != USUAL_SIZE);
    let (size, is_certain) = stated.map_or(fitting, |size| (size, true));

    // Further grids may follow: after an empty row, or at once if the rows are whole grids.
    let (own, later) = filled.split_at(filled.partition_point(|&row| row < top + size));
    let (bottom, end) = (own[own.len() - 1], later.first().copied().unwrap_or(rows.len()));
    let is_stack = |height: usize| height.is_multiple_of(size) || height >= MAX_SHEET_ROWS;
    let runs_over = later.first() == Some(&(bottom + 1))
        && !is_stack(height)
        && (top > 0 || !is_stack(rows.len()));
    let room = if layout.has_labels && rows.len() == size && right < size {
        size.min(width)
    } else {
        width
    };
    let (tops, lefts) = (starts(top..bottom + 1, size, end), starts(left..right + 1, size, room));
    let flaw = if let Some(row) = rows[top..=bottom].iter().find(|row| row.cells.len() != width) {
        Some(
            row.line.fault(format!(
                "the rows have {width} fields, but this one has {}",
                row.cells.len()
            )),
        )
    } else if runs_over {
        Some(rows[end].line.fault(format!("this is a row too many for a grid of {size} columns")))
    } else if lefts.is_empty() || tops.is_empty() {
        let (rows_found, columns) = (end.min(size), (right + 1 - left).max(width.min(size)));
        Some(rows[top].line.fault(format!(
            "this sheet has {columns} columns and {rows_found} rows, but a grid is square"
        )))
    } else {
        let cause = "empty rows or columns leave it open where this grid starts and ends: \
                     remove those that are not part of it";
        (!is_certain || tops.len() > 1 || lefts.len() > 1).then(|| rows[top].line.fault(cause))
    };
    let window = |row: &Row| {
        let cells = row.cells.iter().cloned().pad_using(lefts.start + size, |_| 0..0);
        Row { cells: cells.skip(lefts.start).take(size).collect(), ..row.clone() }
    };
    let own = rows[tops.start..end].iter().take(size).map(window).collect_vec();
    let last = if runs_over || later.is_empty() { rows.last() } else { own.last() }?;
    Some(Table { header: layout.header, size, lines: lines.up_to(&last.line), rows: own, flaw })
}

/// The size of a grid whose filled fields span `used` in a sheet of `whole`, both as rows and
/// columns, and whether it is certain. It is the least that holds every cell and digit, unless the
/// sheet is a usual grid as it stands.
fn size(squares: &[Square], used: (usize, usize), whole: (usize, usize)) -> (usize, bool) {
    let room = whole.0.min(whole.1);
    let digits = squares.iter().map(|square| usize::from(square.value));
    let digit = digits.filter(|&digit| digit <= room).fold(MIN_DETECTED, usize::max);
    let size = match digit.max(used.0.min(used.1)) {
        USUAL_SIZE => USUAL_SIZE,
        // Rows past the sheet's width are those of further grids.
        least => least.max(used.1).max(if used.0 <= whole.1 { used.0 } else { 0 }),
    };
    let is_sudoku = !squares.iter().any(|square| square.black);
    let usual = SUDOKU_SIZES.into_iter().find(|&usual| is_sudoku && usual >= size).unwrap_or(size);
    if whole.0 == whole.1 && (room == USUAL_SIZE || room == usual) {
        return (room, true);
    }
    // Empty rows and columns between its boxes would make an 11x11 of a 9x9.
    (size, (usual == size || usual > room) && (size != USUAL_SIZE + 2 || digit > USUAL_SIZE))
}

/// Where a window of `size` may start to hold `used` and end by `end`.
fn starts(used: Range<usize>, size: usize, end: usize) -> Range<usize> {
    used.end.saturating_sub(size)..(used.start + 1).min((end + 1).saturating_sub(size))
}
