//! Stage 6, blame: if no format accepts the text, the closest gives an error, never a puzzle.

use std::sync::Arc;

use itertools::Itertools;

use super::context::{Attempt, Context};
use super::line::Line;
use super::list;
use super::nearness::{self, Mismatch};
use super::row::{self, Row};
use super::split::{self, SplitBy};
use super::table::{CellTable, Header};
use crate::format::cause::Cause;
use crate::format::common::{ParseError, number};
use crate::format::syntax::Syntax;
use crate::format::{Format, MIN_DETECTED, ReadError, code, digits, packed, string};
use crate::puzzle::MAX_SIZE;

/// The error in the damaged grid that starts at `line`, if one does.
pub fn grid(line: &Line, tried: &[CellTable], context: &Context) -> Option<Attempt> {
    let pairs = tried.iter().flat_map(|t| t.rows[0].syntaxes(t.size).map(move |s| (t, s)));
    let (table, syntax) = pairs.filter(|(t, s)| is_grid(t, s)).min_by_key(|&(table, syntax)| {
        let size = table.size;
        let in_rows = table.rows.iter().map(|row| row.mismatch([syntax], size, size).errors);
        let is_foreign = !context.formats.contains(syntax.format);
        let others = [table.shape_error.is_some(), !syntax.has_size(size), is_foreign];
        let errors: usize = in_rows.chain(others.map(usize::from)).sum();
        (errors * MAX_SIZE / table.rows.len(), syntax.dialect.is_some())
    })?;
    Some(Attempt { result: Err(grid_error(line, table, syntax)), lines: table.lines, span: None })
}

fn grid_error(line: &Line, table: &CellTable, syntax: &Syntax) -> ReadError {
    let (size, format, most) = (table.size, syntax.format, *syntax.format.sizes().end());
    let in_row = table.rows.iter().find_map(|row| row.error(syntax, size, size));
    let needs_format = |cause| line.locate(ParseError::ambiguous(0, cause, &[format]));
    line.error(match in_row.or(table.shape_error.clone()) {
        _ if table.header == Header::Size(None) => Header::size_cause(&line.text),
        _ if size > MAX_SIZE => Cause::LongRow { cells: size },
        Some(error) => return error,
        None if table.rows[0].mode == SplitBy::Walls => Cause::ColoursLost,
        None if syntax.dialect.is_some() => Cause::UnclearSigns,
        None if size > most => Cause::PastFormat { format, most, size },
        None if size >= MIN_DETECTED => return needs_format(Cause::BlackOrTwo),
        None => return needs_format(Cause::Tiny),
    })
}

/// Whether a table is a damaged grid, rather than prose or a title above a grid.
fn is_grid(table: &CellTable, syntax: &Syntax) -> bool {
    let (header, size) = (table.header, table.size);
    let mismatch = |row: &Row| row.mismatch([syntax], size, size);
    let is_plausible =
        |r: &Row| mismatch(r).is_plausible() && !r.is_prose() && !split::is_divider(&r.line.text);
    let mut rows = table.rows.iter().filter(|row| row.filled().next().is_some());
    let Some(first) = rows.next().or(table.rows.first()) else { return false };
    let good =
        rows.filter(|row| row.cells.len() == size && is_plausible(row) && !row.is_banner()).count();
    // A lone number is surely a size line only above a non-numeric cell of `comma` or `tokens`.
    let is_sign = |text| header == Header::Parenthesis || number(text).is_none();
    let fits_header = header.formats().contains(syntax.format)
        && first.mismatch([syntax], MAX_SIZE, first.cells.len()).is_plausible()
        && first.filled().any(|text| syntax.parse_cell(text).is_some() && is_sign(text));
    let is_needed = table.rows.len() <= size && !split::starts_with_hash(&first.line.text);
    let has_no_errors = || table.rows.iter().all(|row| mismatch(row).errors == 0);
    match header {
        _ if fits_header || first.mode == SplitBy::Walls => true,
        Header::Size(n) if n != Some(first.cells.len()) || first.mode.is_fields() => false,
        _ if size < MIN_DETECTED => is_needed && good > 0 && good + 1 == size && has_no_errors(),
        _ if first.is_certain(mismatch(first)) => good > 0,
        _ => good > 1 && is_needed && is_plausible(first),
    }
}

/// The error in a line that is nearly a puzzle.
pub fn one_line(line: &Arc<Line>, context: &Context) -> Option<Attempt> {
    let text = Some(&*line.text).filter(|text| !split::is_divider(text))?;
    let mut items = split::items(text).map(|span| &text[span]);
    let near = if split::starts_with_hash(text) {
        // This is a puzzle in `letters` or a comment, perhaps a commented-out puzzle.
        let (item, next) = (items.next()?, items.next().unwrap_or_default());
        let is_whole = |lost| string::read(&[item, lost, next].concat()).is_some();
        if item.len() > 1 && !next.is_empty() && (is_whole("") || is_whole(".")) {
            let error = ParseError::new(split::span_of(item, text).end, Cause::Split);
            return Some(Attempt::one_line(Err(line.locate(error)), 0..0));
        }
        let rest = item.strip_prefix('#').filter(|rest| !rest.contains(['#', 's']));
        let is_commented_out = rest.and_then(string::read).is_some();
        let is_letters = Format::Letters.sizes().contains(&item.len().isqrt());
        Some(item).filter(|item| is_letters && !is_commented_out && nearness::is_near_puzzle(item))
    } else {
        items.find(|item| nearness::is_near_puzzle(item) && string::read(item).is_none())
    };
    if let Some(item) = near {
        let error = in_string(line, item, context);
        return Some(Attempt::one_line(Err(error), split::span_of(item, text)));
    }
    // A sequence of cells of any length is a damaged puzzle, unless it is too short for a 4x4.
    let is_near = |row: &Row| {
        let cells = row.cells.len().max(MIN_DETECTED * MIN_DETECTED);
        let fitting = row.texts().filter(|text| row::meanings(text).next().is_some()).count();
        Mismatch { errors: cells - fitting, cells }.is_near() && !row.texts().all_equal()
    };
    let parts = list::separated_parts(line).flatten().filter(is_near);
    let near = parts.filter_map(|row| Some((nearest(&row, context)?, row.cells[0].start)));
    let ((_, error), start) = near.min_by_key(|((mismatch, _), _)| mismatch.errors)?;
    Some(Attempt::one_line(Err(error), start..start))
}

/// The error in a puzzle string, for the format that it is closest to.
fn in_string(line: &Arc<Line>, item: &str, context: &Context) -> ReadError {
    let (mismatch, in_cells) = nearest(&Row::new(line, item, SplitBy::Characters), context).unzip();
    let allows = |format| context.formats.contains(format);
    let is_digits = match allows(Format::Digits) {
        digits if digits != (allows(Format::Letters) || allows(Format::Sudoku)) => digits,
        _ => mismatch.is_none_or(|mismatch| digits::error_count(item) < mismatch.errors),
    };
    let in_format = match item {
        _ if packed::expected_length(item).is_some() => packed::read(item).err(),
        _ if code::resembles(item) => code::read(item).err(),
        _ => digits::read(item).err().filter(|_| is_digits || digits::is_base_32(item)),
    };
    let start = split::span_of(item, &line.text).start;
    let error = in_format.map(|error| line.locate(error.shifted(start)));
    error.or(in_cells).unwrap_or_else(|| line.error(Cause::NearMiss))
}

/// The mismatch and the error when the cells are read as a whole puzzle in the closest syntax.
fn nearest(row: &Row, context: &Context) -> Option<(Mismatch, ReadError)> {
    let readings = row::syntaxes(row.mode).filter_map(|syntax| {
        let sizes = (MIN_DETECTED..=MAX_SIZE).filter(|&size| syntax.has_size(size));
        let size = sizes.min_by_key(|size| (size * size).abs_diff(row.cells.len()))?;
        Some((row.mismatch([syntax], size, size * size), syntax, size))
    });
    let (mismatch, syntax, size) = readings.min_by_key(|(mismatch, syntax, _)| {
        mismatch.errors + usize::from(!context.formats.contains(syntax.format))
    })?;
    Some((mismatch, row.error(syntax, size, size * size)?))
}
