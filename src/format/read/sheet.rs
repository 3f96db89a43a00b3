//! A spreadsheet, where an empty field is a blank: gathers its rows, and cuts its grids out of them.

use itertools::Itertools;

use super::context::{Context, Previous};
use super::margins::Sheet;
use super::row::{self, Row};
use super::row_scheme::RowScheme;
use super::split::{self, SplitBy};
use super::stack;
use super::table::{Bottom, CellTable, Header};
use crate::format::MIN_DETECTED;
use crate::format::cause::Cause;
use crate::format::common::ParsedCell;
use crate::format::lines::Lines;
use crate::format::syntax::LETTERED_SIZES;
use crate::puzzle::MAX_SIZE;

/// Whether a field is a written sign for a blank, such as `0`.
fn is_blank(text: &str) -> bool {
    !text.ends_with(|c| matches!(c, '1'..='9')) && row::meanings(text).contains(&ParsedCell::BLANK)
}

/// A sheet's rows and their width. A row with both clues and signs for blanks does not belong to
/// it, since its empty fields are only padding.
fn rows(scheme: RowScheme, lines: &mut Lines) -> Option<(Vec<Row>, usize)> {
    let (delimiter, count) = split::delimiter(&lines.peek(scheme.from)?.text);
    (count + 1 >= MIN_DETECTED).then_some(())?;
    let (peeked, width) = RowScheme { mode: SplitBy::Fields(delimiter), ..scheme }.gather(lines)?;
    let mut rows = peeked.into_iter().map(|peeked| peeked.row).collect_vec();
    // Among the letters of a large Sudoku, 0 may be a digit.
    let has_zero = width >= LETTERED_SIZES[0] && rows.iter().flat_map(Row::filled).contains(&"A");
    let is_sign = |text: &str| is_blank(text) && !(has_zero && text == "0");
    let (left, right) = rows.iter().flat_map(Row::filled_columns).minmax().into_option()?;
    let is_full = |row: &Row| row.filled().count() == MIN_DETECTED.max(right + 1 - left);
    if let Some(explicit) = rows.iter().position(|row| !row.filled().map(is_sign).all_equal()) {
        rows.truncate(rows[..explicit].iter().rposition(Row::is_empty)? + 1);
    } else if rows.iter().all(|row| row.is_empty() || is_full(row)) {
        // A stack of grids without blanks is read as any text is.
        rows.truncate(1 + rows[1..].iter().take_while(|row| !row.is_empty()).count());
        (rows.len() <= right + 1 - left).then_some(())?;
    } else if !scheme.to_end && rows.len() > width.min(MAX_SIZE) {
        return self::rows(RowScheme { to_end: true, ..scheme }, lines);
    }
    (width >= MIN_DETECTED).then_some((rows, width))
}

/// Whether the header may be one above these filled rows. A number among empty fields may as well
/// be a clue in the first row, unless it stands first and counts the rows, none of them doubled.
fn may_be_above(header: Header, text: &str, rows: &[Row]) -> bool {
    let Header::Size(size) = header else { return true };
    let is_first = text.trim_start_matches([' ', '"']).starts_with(char::is_numeric);
    let is_count = size == Some(rows.len()) && !stack::has_doubled_row(rows);
    is_first && size >= Some(MIN_DETECTED) && (is_count || !split::has_fields(text))
}

/// The first grid of the sheet that starts at the first line. It holds the others.
pub fn table(scheme: RowScheme, lines: &mut Lines, context: &Context) -> Option<CellTable> {
    let (mut rows, width) = rows(scheme, lines)?;
    let (last_line, is_cut) = (rows[rows.len() - 1].line.number, lines.hit_limit);
    if scheme.from == 0 && !scheme.has_labels {
        let empty = Row { cells: vec![0..0; width], ..rows[0].clone() };
        rows.splice(..0, vec![empty; context.empty_rows.min(MAX_SIZE)]);
    }
    let sheet = Sheet::new(&rows, width, scheme)?;
    let (used, size) = (sheet.used_rows.clone(), sheet.size);
    may_be_above(scheme.header, &lines.peeked(0).text, &rows[used.clone()]).then_some(())?;

    let is_alone = used.len() <= size
        && (sheet.is_stated || !may_have_gap(lines, last_line, used.end == rows.len(), context));
    let tops = match sheet.error() {
        _ if is_cut && rows.len() > MAX_SIZE => Err(lines.over_limit().fatal()),
        Some(error) => Err(error),
        None if sheet.is_stated && used.end <= size => Ok(vec![0]),
        None => stack::split(&rows, size, |top| is_alone || sheet.has_symmetric_black(top, size))
            .map_err(|cause| rows[used.start].line.error(cause)),
    };
    let table = |own: &[Row]| {
        let error = |row: &Row| row.line.error(Cause::FieldCount { found: row.cells.len(), width });
        let shape_error = own.iter().find(|row| row.cells.len() != width).map(error);
        let (last_line, bottom) = (own[own.len() - 1].line.number, Bottom::Marked(Vec::new()));
        let rows = own.iter().map(|row| sheet.trimmed(row, row.filled().all(is_blank))).collect();
        CellTable { header: scheme.header, size, rows, last_line, bottom, shape_error }
    };
    let mut tables = match tops {
        Ok(tops) => tops.into_iter().map(|top| table(&rows[top..top + size])).collect_vec(),
        Err(error) => {
            let first = table(&rows[used.start..used.end.min(used.start + size)]);
            let (shape_error, bottom) = (first.shape_error.or(Some(error)), Bottom::Other);
            return Some(CellTable { last_line, bottom, shape_error, ..first });
        }
    };
    tables.last_mut()?.last_line = last_line;
    Some(CellTable { bottom: Bottom::Marked(tables.split_off(1)), ..tables.pop()? })
}

/// Whether a sheet of one grid stands among other titled ones, so that a gap could pass for its
/// empty edge. It cannot if its title is as far from the next as two other titles are.
fn may_have_gap(lines: &mut Lines, last_line: u64, ends_filled: bool, context: &Context) -> bool {
    let ([earlier, title], after) = (context.titles, lines.count_through(last_line));
    let height = last_line + 1 - title;
    let mut is_title = |at| {
        lines.peek(at).map(|line| line.text.split(split::is_separator).any(|word| word.len() > 2))
    };
    let (has_next, far) = (is_title(after) == Some(true), after + height as usize);
    let is_even = (earlier > 0 && title - earlier == height && (has_next || ends_filled))
        || (has_next
            && is_title(far).unwrap_or_else(|| ends_filled && is_title(far - 1).is_some()));
    let has_rows = lines.peek(after + 1).is_some_and(|line| split::has_fields(&line.text));
    // A damaged line above may be the grid's own first row.
    let is_below_damage = context.previous == Previous::OneLine && context.last_item.is_none();
    let is_below_title = context.has_title && context.previous != Previous::Nothing;
    is_below_damage || (!is_even && ((has_next && has_rows) || is_below_title))
}
