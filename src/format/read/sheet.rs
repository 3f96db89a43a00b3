//! Stage 4 for a spreadsheet, where an empty field is a blank: finds the grid inside the margins.

use std::ops::Range;

use itertools::Itertools;

use super::labels;
use super::lines::Lines;
use super::row::{self, Row};
use super::row_scheme::{MAX_SHEET_ROWS, NEXT_GRID_ROWS, RowScheme};
use super::split::{self, SplitBy};
use super::table::{CellTable, Header};
use crate::format::cause::Cause;
use crate::format::common::ParsedCell;
use crate::format::syntax::LETTERED_SIZES;
use crate::format::{MIN_DETECTED, board};
use crate::puzzle::{MAX_SIZE, USUAL_SIZE};

/// The sizes in which Sudoku is published.
const SUDOKU_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// A sheet's rows, after `empty_above` empty ones, and their width. Rows with an explicit blank
/// such as `0` do not belong to it, since their empty fields are only padding.
fn rows(scheme: RowScheme, lines: &mut Lines, empty_above: usize) -> Option<(Vec<Row>, usize)> {
    let is_frame = scheme.from > 0 && lines.peek(scheme.from)?.text.contains("++");
    let line = lines.peek(scheme.from + usize::from(is_frame))?;
    let (delimiter, count) = split::delimiter(&line.text);
    (count + 1 >= MIN_DETECTED && !board::is_first_row(line.body())).then_some(())?;
    line.text.split([delimiter.into()]).all(|text| !["_", "-"].contains(&text)).then_some(())?;
    let is_bare = scheme.from == 0 && !scheme.has_labels;
    let (empty_above, to_end) = if is_bare { (empty_above, scheme.to_end) } else { (0, true) };
    let (mode, width_only) = (SplitBy::Fields(delimiter), scheme.width_only && !to_end);
    let (peeked, width) = RowScheme { mode, to_end, width_only, ..scheme }.gather(lines)?;
    let mut rows = peeked.into_iter().map(|peeked| peeked.row).collect_vec();
    // Among the letters of a large Sudoku, 0 may be a digit.
    let has_zero = width >= LETTERED_SIZES[0] && rows.iter().flat_map(Row::filled).contains(&"A");
    let blanks =
        |text| row::meanings(text).contains(&ParsedCell::BLANK) && !(has_zero && text == "0");
    if let Some(explicit) = rows.iter().position(|row| row.filled().any(blanks)) {
        rows.truncate(rows[..explicit].iter().rposition(|row| row.filled().next().is_none())? + 1);
    }
    let empty = Row { cells: vec![0..0; width], ..rows[0].clone() };
    rows.splice(..0, vec![empty; empty_above.min(MAX_SIZE)]);
    (width >= MIN_DETECTED).then_some((rows, width))
}

/// Above a sheet, a number is a clue unless it is in the first field and is at least 4.
pub fn may_be_below(header: Header, text: &str) -> bool {
    let is_first = text.trim_start_matches([' ', '"']).starts_with(char::is_numeric);
    !matches!(header, Header::Size(size) if !is_first || size < Some(MIN_DETECTED))
}

pub fn table(scheme: RowScheme, lines: &mut Lines, empty_above: usize) -> Option<CellTable> {
    let (rows, width) = rows(scheme, lines, empty_above)?;
    let filled = rows.iter().positions(|row| row.filled().next().is_some()).collect_vec();
    let columns = || rows.iter().flat_map(|row| row.texts().positions(|text| !text.is_empty()));
    let (left, right) = columns().minmax().into_option()?;
    let (top, height) = (filled[0], filled[filled.len() - 1] + 1 - filled[0]);
    // Reject a sheet that still has its labels, which would be misread as a row or a column.
    let across = labels::heading(&rows[top].line.text).filter(|_| scheme.from == 0);
    let across = across.is_some_and(|(count, _)| count >= right - left && top + count < rows.len());
    let label = |row: &Row| labels::label(row.texts().nth(left)?);
    let [down, below] = [top, top + 1].map(|first| labels::series(rows[first..].iter().map(label)));
    let down = down == height && (MIN_DETECTED.max(right - left)..width - left).contains(&down);
    let is_whole = (rows.len(), width) == (USUAL_SIZE, USUAL_SIZE);
    (is_whole || !(across || (down && !scheme.has_labels))).then_some(())?;

    // A size line or labels set the size, unless it is too small, or too large around a 9x9.
    let fitting = fit_size(&rows, (height, right + 1 - left), width, top + left == 0);
    let by_rows = Some(rows.len()).filter(|n| scheme.has_labels && (right + 1..=width).contains(n));
    let least = MIN_DETECTED.max(if scheme.header == Header::None { right + 1 - left } else { 0 });
    let stated = scheme.stated.filter(|&size| size >= least).or(by_rows);
    let stated = stated.filter(|&size| size <= USUAL_SIZE || fitting.0 != USUAL_SIZE);
    let (size, is_certain) = stated.map_or(fitting, |size| (size, true));

    // Another grid may follow an empty row, or directly if the grids are complete or lack margins.
    let (own, later) = filled.split_at(filled.partition_point(|&row| row < top + size));
    let (bottom, end) = (own[own.len() - 1], later.first().copied().unwrap_or(rows.len()));
    let is_stack = |height: usize| height.is_multiple_of(size) || height >= MAX_SHEET_ROWS;
    let goes_on =
        size == width && later.iter().copied().take(NEXT_GRID_ROWS).eq(size..size + NEXT_GRID_ROWS);
    let is_stacked = is_stack(height) || (top == 0 && (goes_on || is_stack(rows.len())));
    let runs_over = later.first() == Some(&(bottom + 1)) && !is_stacked;
    let tops = window_starts(top..bottom + 1, size, end, stated.is_some());
    let lefts = window_starts(left..right + 1, size, width, stated.is_some() && scheme.has_labels);
    // Spreadsheets drop trailing empty rows and columns, so equal top and left margins cast doubt
    // on a window that starts at different offsets. Bad labels, a number in the corner or empty
    // rows between boxes would make a 9x9 look larger.
    let is_skewed = stated.is_none() && top == left && tops.start != lefts.start;
    let is_padded = match size.saturating_sub(USUAL_SIZE) {
        1 if below == USUAL_SIZE => true,
        1 => columns().filter(|&column| column == left).count() + rows[top].filled().count() == 2,
        2 => !own.contains(&(top + 3)) && !own.contains(&(top + 7)),
        _ => false,
    };
    let ragged = rows[top..=bottom].iter().find(|row| row.cells.len() != width);
    let shape_error = if let Some(row) = ragged {
        Some(row.line.error(Cause::FieldCount { found: row.cells.len(), width }))
    } else if runs_over {
        Some(rows[end].line.error(Cause::ExtraRow { size }))
    } else if lefts.is_empty() || tops.is_empty() {
        let (high, wide) = (end.min(size), (right + 1 - left).max(width.min(size)));
        Some(rows[top].line.error(Cause::OblongSheet { columns: wide, rows: high }))
    } else {
        let is_ambiguous = !is_certain || is_skewed || is_padded || tops.len() * lefts.len() > 1;
        is_ambiguous.then(|| rows[top].line.error(Cause::OpenMargins))
    };
    // Retry with all rows of the sheet, unless the grid is valid and as wide as the sheet.
    if !scheme.to_end && (shape_error.is_some() || size != width) {
        return table(RowScheme { to_end: true, ..scheme }, lines, empty_above);
    }
    let stop = end.min(tops.start + size);
    let last = if runs_over || later.is_empty() { rows.len() } else { stop } - 1;
    let lines = lines.count_through(&rows[last].line);
    let own = rows.into_iter().take(stop).skip(tops.start).update(|row| {
        row.cells.resize(lefts.start + size, 0..0);
        row.cells.drain(..lefts.start);
    });
    Some(CellTable { header: scheme.header, size, lines, rows: own.collect(), shape_error })
}

/// The size of a grid whose filled fields span `high` by `wide`, and whether it is certain. It is
/// the smallest that holds every cell and digit, unless the whole sheet has a usual size.
fn fit_size(rows: &[Row], extent: (usize, usize), width: usize, at_a1: bool) -> (usize, bool) {
    let (high, wide) = extent;
    if high.min(wide) == width {
        return (width, true);
    }
    let least = |text| row::meanings(text).min_by_key(|cell| cell.value);
    let mut cells = rows.iter().flat_map(Row::filled).filter_map(least);
    let room = rows.len().min(width);
    // 10 is black in `signed`. It is a digit if it occurs up to ten times and no clue is negative.
    let texts = || rows.iter().flat_map(Row::filled);
    let has_ten = (1..=10).contains(&texts().filter(|&text| text == "10").count());
    let ten = (has_ten && !texts().any(|text| text.starts_with(['-', '(']))).then_some(10);
    let digits = cells.clone().map(|cell| usize::from(cell.value)).chain(ten);
    let size = match digits.filter(|&digit| digit <= room).fold(high.min(wide), usize::max) {
        USUAL_SIZE => USUAL_SIZE,
        // Rows past the sheet's width are those of further grids.
        least => least.max(MIN_DETECTED).max(wide).max(if high <= width { high } else { 0 }),
    };
    let is_sudoku = !cells.any(|cell| cell.black);
    let usual = SUDOKU_SIZES.into_iter().find(|&usual| is_sudoku && usual >= size).unwrap_or(size);
    // Spreadsheets drop trailing empty rows and columns. So if one of each is left, it is part of a
    // small grid, unless the rest is a Sudoku of a usual size or has symmetric black cells.
    let is_black = |at: usize| Some(least(rows[at / size].texts().nth(at % size)?)?.black);
    let black = || (0..size * size).map(|at| is_black(at) == Some(true));
    let is_rest_whole = || if is_sudoku { usual == size } else { black().eq(black().rev()) };
    let is_edge = at_a1 && room == size + 1 && room < USUAL_SIZE && !is_rest_whole();
    let is_whole = [USUAL_SIZE, usual].contains(&room) || is_edge;
    let is_certain = usual == size || usual > room;
    if rows.len() == width && is_whole { (room, true) } else { (size, is_certain) }
}

/// Where a window of `size` can start so as to cover `used` and end by `end`. If pinned, 0 wins.
fn window_starts(used: Range<usize>, size: usize, end: usize, is_pinned: bool) -> Range<usize> {
    let all = used.end.saturating_sub(size)..(used.start + 1).min((end + 1).saturating_sub(size));
    if is_pinned && all.contains(&0) { 0..1 } else { all }
}
