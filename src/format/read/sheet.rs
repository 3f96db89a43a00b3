//! Stage 4 for a sheet, in which an empty field is a blank: the grid's window between the margins.

use std::ops::Range;

use itertools::Itertools;

use super::labels;
use super::layout::{Layout, MAX_SHEET_ROWS, SHALLOW};
use super::lines::Lines;
use super::row::{self, Row};
use super::split::{self, Cut};
use super::table::{Header, Table};
use crate::format::cause::Cause;
use crate::format::square::Square;
use crate::format::syntax::LETTERED_SIZES;
use crate::format::{MIN_DETECTED, board};
use crate::puzzle::{MAX_SIZE, USUAL_SIZE};

/// The sizes in which Sudoku is published.
const SUDOKU_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// The rows of a sheet, below `above` empty ones, and their width. Rows that spell out a blank are
/// no part of it: their empty fields are padding.
fn rows(layout: Layout, lines: &mut Lines, above: usize) -> Option<(Vec<Row>, usize)> {
    let is_frame = layout.from > 0 && lines.peek(layout.from)?.text.contains("++");
    let line = lines.peek(layout.from + usize::from(is_frame))?;
    let (delimiter, count) = split::delimiter(&line.text);
    (count + 1 >= MIN_DETECTED && !board::is_first_row(line.body())).then_some(())?;
    line.text.split([delimiter.into()]).all(|text| !["_", "-"].contains(&text)).then_some(())?;
    let is_bare = layout.from == 0 && !layout.has_labels;
    let (above, is_deep) = if is_bare { (above, layout.is_deep) } else { (0, true) };
    let (cut, trusts) = (Cut::Fields(delimiter), layout.trusts && !is_deep);
    let (ahead, width) = Layout { cut, is_deep, trusts, ..layout }.gather(lines)?;
    let mut rows = ahead.into_iter().map(|ahead| ahead.row).collect_vec();
    // Among the letters of a large Sudoku, 0 may be a digit.
    let has_zero = width >= LETTERED_SIZES[0] && rows.iter().flat_map(Row::filled).contains(&"A");
    let blanks = |text| row::meanings(text).contains(&Square::BLANK) && !(has_zero && text == "0");
    if let Some(spelled) = rows.iter().position(|row| row.filled().any(blanks)) {
        rows.truncate(rows[..spelled].iter().rposition(|row| row.filled().next().is_none())? + 1);
    }
    let empty = Row { cells: vec![0..0; width], ..rows[0].clone() };
    rows.splice(..0, vec![empty; above.min(MAX_SIZE)]);
    (width >= MIN_DETECTED).then_some((rows, width))
}

/// Above a sheet, a size is in the first field and is not tiny. Any other number is a clue.
pub fn may_be_below(header: Header, text: &str) -> bool {
    let is_first = text.trim_start_matches([' ', '"']).starts_with(char::is_numeric);
    !matches!(header, Header::Size(size) if !is_first || size < Some(MIN_DETECTED))
}

pub fn table(layout: Layout, lines: &mut Lines, above: usize) -> Option<Table> {
    let (rows, width) = rows(layout, lines, above)?;
    let filled = rows.iter().positions(|row| row.filled().next().is_some()).collect_vec();
    let columns = || rows.iter().flat_map(|row| row.texts().positions(|text| !text.is_empty()));
    let (left, right) = columns().minmax().into_option()?;
    let (top, height) = (filled[0], filled[filled.len() - 1] + 1 - filled[0]);
    // Labels that still are on the sheet would pass for a row or a column.
    let across = labels::heading(&rows[top].line.text).filter(|_| layout.from == 0);
    let across = across.is_some_and(|(count, _)| count >= right - left && top + count < rows.len());
    let label = |row: &Row| labels::label(row.texts().nth(left)?);
    let [down, below] = [top, top + 1].map(|first| labels::series(rows[first..].iter().map(label)));
    let down = down == height && (MIN_DETECTED.max(right - left)..width - left).contains(&down);
    let is_whole = (rows.len(), width) == (USUAL_SIZE, USUAL_SIZE);
    (is_whole || !(across || (down && !layout.has_labels))).then_some(())?;

    // A size line states the size. So do labels, unless they are too few or a sheet's own around a 9x9.
    let fitting = size(&rows, (height, right + 1 - left), width, top + left == 0);
    let by_rows = Some(rows.len()).filter(|n| layout.has_labels && (right + 1..=width).contains(n));
    let least = MIN_DETECTED.max(if layout.header == Header::None { right + 1 - left } else { 0 });
    let stated = layout.stated.filter(|&size| size >= least).or(by_rows);
    let stated = stated.filter(|&size| size <= USUAL_SIZE || fitting.0 != USUAL_SIZE);
    let (size, is_certain) = stated.map_or(fitting, |size| (size, true));

    // Further grids may follow: after an empty row, or at once if they are whole or have no margins.
    let (own, later) = filled.split_at(filled.partition_point(|&row| row < top + size));
    let (bottom, end) = (own[own.len() - 1], later.first().copied().unwrap_or(rows.len()));
    let is_stack = |height: usize| height.is_multiple_of(size) || height >= MAX_SHEET_ROWS;
    let goes_on = size == width && later.iter().copied().take(SHALLOW).eq(size..size + SHALLOW);
    let is_stacked = is_stack(height) || (top == 0 && (goes_on || is_stack(rows.len())));
    let runs_over = later.first() == Some(&(bottom + 1)) && !is_stacked;
    let tops = starts(top..bottom + 1, size, end, stated.is_some());
    let lefts = starts(left..right + 1, size, width, stated.is_some() && layout.has_labels);
    // A program drops empty rows and columns at the end, so equal margins may belie the window. Faulty
    // labels, a number in the corner or empty rows between boxes would make a 9x9 larger.
    let is_skewed = stated.is_none() && top == left && tops.start != lefts.start;
    let is_padded = match size.saturating_sub(USUAL_SIZE) {
        1 if below == USUAL_SIZE => true,
        1 => columns().filter(|&column| column == left).count() + rows[top].filled().count() == 2,
        2 => !own.contains(&(top + 3)) && !own.contains(&(top + 7)),
        _ => false,
    };
    let flaw = if let Some(row) = rows[top..=bottom].iter().find(|row| row.cells.len() != width) {
        Some(row.line.fault(Cause::FieldCount { found: row.cells.len(), width }))
    } else if runs_over {
        Some(rows[end].line.fault(Cause::ExtraRow { size }))
    } else if lefts.is_empty() || tops.is_empty() {
        let (high, wide) = (end.min(size), (right + 1 - left).max(width.min(size)));
        Some(rows[top].line.fault(Cause::OblongSheet { columns: wide, rows: high }))
    } else {
        let is_open = !is_certain || is_skewed || is_padded || tops.len() * lefts.len() > 1;
        is_open.then(|| rows[top].line.fault(Cause::OpenMargins))
    };
    // Only a sound grid as wide as its sheet needs no look at the rows further down.
    if !layout.is_deep && (flaw.is_some() || size != width) {
        return table(Layout { is_deep: true, ..layout }, lines, above);
    }
    let stop = end.min(tops.start + size);
    let last = if runs_over || later.is_empty() { rows.len() } else { stop } - 1;
    let lines = lines.up_to(&rows[last].line);
    let own = rows.into_iter().take(stop).skip(tops.start).update(|row| {
        row.cells.resize(lefts.start + size, 0..0);
        row.cells.drain(..lefts.start);
    });
    Some(Table { header: layout.header, size, lines, rows: own.collect(), flaw })
}

/// The size of a grid whose filled fields span so many rows and columns, and whether it is certain.
/// It is the least that holds every cell and digit, unless the sheet is a usual grid as it stands.
fn size(rows: &[Row], (high, wide): (usize, usize), width: usize, at_a1: bool) -> (usize, bool) {
    if high.min(wide) == width {
        return (width, true);
    }
    let least = |text| row::meanings(text).min_by_key(|square| square.value);
    let mut squares = rows.iter().flat_map(Row::filled).filter_map(least);
    let room = rows.len().min(width);
    // In `signed`, 10 is black. But that has negative clues too, or more tens than a 10x10.
    let texts = || rows.iter().flat_map(Row::filled);
    let has_ten = (1..=10).contains(&texts().filter(|&text| text == "10").count());
    let ten = (has_ten && !texts().any(|text| text.starts_with(['-', '(']))).then_some(10);
    let digits = squares.clone().map(|square| usize::from(square.value)).chain(ten);
    let size = match digits.filter(|&digit| digit <= room).fold(high.min(wide), usize::max) {
        USUAL_SIZE => USUAL_SIZE,
        // Rows past the sheet's width are those of further grids.
        least => least.max(MIN_DETECTED).max(wide).max(if high <= width { high } else { 0 }),
    };
    let is_sudoku = !squares.any(|square| square.black);
    let usual = SUDOKU_SIZES.into_iter().find(|&usual| is_sudoku && usual >= size).unwrap_or(size);
    // Programs drop empty rows and columns at the end. So one of each belongs to a small grid, unless
    // the rest is plainly whole: a Sudoku of a usual size, or black cells that are symmetric.
    let is_black = |at: usize| Some(least(rows[at / size].texts().nth(at % size)?)?.black);
    let black = || (0..size * size).map(|at| is_black(at) == Some(true));
    let is_rest_whole = || if is_sudoku { usual == size } else { black().eq(black().rev()) };
    let is_edge = at_a1 && room == size + 1 && room < USUAL_SIZE && !is_rest_whole();
    let is_whole = [USUAL_SIZE, usual].contains(&room) || is_edge;
    let is_certain = usual == size || usual > room;
    if rows.len() == width && is_whole { (room, true) } else { (size, is_certain) }
}

/// Where a window of `size` may start to hold `used` and end by `end`. Labels pin it to the start.
fn starts(used: Range<usize>, size: usize, end: usize, is_pinned: bool) -> Range<usize> {
    let starts =
        used.end.saturating_sub(size)..(used.start + 1).min((end + 1).saturating_sub(size));
    if is_pinned && starts.contains(&0) { 0..1 } else { starts }
}
