//! Stage 6, blame: if no format accepts the text, the closest gives an error, never a puzzle.

use std::sync::Arc;

use itertools::Itertools;

use super::context::{Attempt, Context};
use super::nearness::{self, Mismatch};
use super::row::{self, Row};
use super::split::{self, SplitBy};
use super::table::{CellTable, Header};
use super::{grid, list};
use crate::format::cause::Cause;
use crate::format::common::ParseError;
use crate::format::found::Formats;
use crate::format::lines::{Line, Lines};
use crate::format::syntax::Syntax;
use crate::format::{Format, MIN_DETECTED, ReadError, code, digits, packed, string, variant};
use crate::puzzle::MAX_SIZE;

/// The error in the damaged grid that starts at the first line. If none does, `item` is returned,
/// which is the first line as an item of a list.
pub fn grid(
    lines: &mut Lines,
    mut tried: Vec<CellTable>,
    item: Option<Attempt>,
    context: &Context,
) -> Option<Attempt> {
    let (first, is_title) = (lines.peeked(0).number, !tried.is_empty() && is_title(lines, context));
    let is_item = item.as_ref().is_some_and(|item| item.result.is_ok());
    tried.retain(|table| {
        let (top, count) = (&table.rows[0], table.rows.len());
        // Rows that are mostly puzzles, or too few to be a grid, are a list.
        let items = table.rows.iter().filter(|row| list::is_item(&row.line, context)).count();
        let may_be_rows = 2 * items < count && table.size >= MIN_DETECTED.pow(2);
        let is_list = (items > 0 && !may_be_rows) || (count < MIN_DETECTED && item.is_some());
        let is_sheet = top.mode.is_fields() && top.line.number == first;
        if table.header == Header::None { !is_list && (is_sheet || !is_title) } else { !is_item }
    });
    nearest_table(&mut tried, lines, context, is_grid).or(item)
}

/// Whether a table that no format accepts is a damaged grid in this syntax, rather than prose. It
/// takes a header, a board's walls, or three lines like rows. Two do if the first is certainly one.
/// A looser rule refuses titles, and a stricter one passes over damaged grids in silence.
fn is_grid(table: &CellTable, syntax: &Syntax) -> bool {
    let (size, mut rows) = (table.size, table.rows.iter().filter(|row| !row.is_empty()));
    if table.header != Header::None {
        return table.header.announces(&table.rows[0], syntax);
    }
    let has_rows = rows.next().is_some_and(|first| {
        let needed = if first.is_certain(first.mismatch([syntax], size, size)) { 2 } else { 3 };
        let others = rows.filter(|row| row.cells.len() == size && row.is_like_row(syntax, size));
        first.is_like_row(syntax, size) && 1 + others.count() >= needed
    });
    // A few short words pass for rows too easily, so a tiny grid must be faultless.
    table.rows[0].mode == SplitBy::Walls
        || (has_rows && (size >= MIN_DETECTED || table.read(syntax).is_some()))
}

/// Whether the first line stands above a complete grid, and could not be one of its rows.
fn is_title(lines: &mut Lines, context: &Context) -> bool {
    let line = lines.peeked(0).clone();
    let next = (1..).find(|&at| lines.peek(at).is_none_or(|line| !split::is_blank(&line.text)));
    let below = next.and_then(|at| lines.look_past(at, |lines| grid::read(lines, context).ok())?);
    let below = below.and_then(|attempt| attempt.result.ok());
    below.is_some_and(|grid| !is_row(&line, grid.draft.size(), grid.formats))
}

/// Whether a line is a row of a grid of this size in one of the formats, allowing for a typo.
pub fn is_row(line: &Arc<Line>, size: usize, formats: Formats) -> bool {
    SplitBy::all(&line.text).map(|mode| Row::new(line, &line.text, mode)).iter().any(|row| {
        let own = row.syntaxes(size).filter(|syntax| formats.contains(syntax.format));
        size >= MIN_DETECTED
            && !split::is_divider(&line.text)
            && row.is_certain(row.mismatch(own, size, size))
    })
}

/// The error in the table and the syntax that fit best, among those that `admits` accepts.
pub fn nearest_table(
    tried: &mut [CellTable],
    lines: &Lines,
    context: &Context,
    admits: fn(&CellTable, &Syntax) -> bool,
) -> Option<Attempt> {
    let syntaxes = |at: usize| tried[at].rows[0].syntaxes(tried[at].size).map(move |s| (at, s));
    let pairs = (0..tried.len()).flat_map(syntaxes).filter(|&(at, s)| admits(&tried[at], s));
    let (at, syntax) = pairs.min_by_key(|&(at, syntax)| {
        let (table, size) = (&tried[at], tried[at].size);
        let in_rows = table.rows.iter().map(|row| row.mismatch([syntax], size, size).errors);
        let is_foreign = !context.formats.contains(syntax.format);
        let others = [table.shape_error.is_some(), !syntax.has_size(size), is_foreign];
        let errors: usize = in_rows.chain(others.map(usize::from)).sum();
        (errors * MAX_SIZE / table.rows.len(), syntax.dialect.is_some())
    })?;
    let error = grid_error(lines.peeked(0), &tried[at], syntax);
    Some(Attempt::of_table(Err(error), &mut tried[at], lines))
}

fn grid_error(line: &Line, table: &CellTable, syntax: &Syntax) -> ReadError {
    let (size, format, most) = (table.size, syntax.format, *syntax.format.sizes().end());
    let in_row = table.rows.iter().find_map(|row| row.error(syntax, size, size));
    let needs_format = |cause| line.locate(ParseError::ambiguous(0, cause, &[format]));
    line.error(match in_row.or(table.shape_error.clone()) {
        _ if table.header == Header::Size(None) => Cause::impossible_size(&line.text),
        _ if size > MAX_SIZE => Cause::LongRow { cells: size },
        Some(error) => return error,
        None if table.rows[0].mode == SplitBy::Walls => Cause::ColoursLost,
        None if syntax.dialect.is_some() => Cause::UnclearSigns,
        None if size > most => Cause::PastFormat { format, most, size },
        None if size >= MIN_DETECTED => return needs_format(Cause::BlackOrTwo),
        None => return needs_format(Cause::Tiny),
    })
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
    let is_comment = |row: &Row| row.mode == SplitBy::Words && split::starts_with_hash(text);
    let parts =
        list::separated_parts(line).flatten().filter(|row| is_near(row) && !is_comment(row));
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
        _ if item.get(item.len() / 2..).is_some_and(variant::is_region_string) => {
            Some(ParseError::new(item.len() / 2, Cause::Regions))
        }
        _ if packed::expected_length(item).is_some() => packed::read(item, None).err(),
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
