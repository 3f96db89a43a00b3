//! Stage 6, blame: where nothing reads, the nearest reading gives the error, and never a puzzle.

use std::sync::Arc;

use itertools::Itertools;

use super::context::{Context, Taken};
use super::line::Line;
use super::list;
use super::nearness::{self, Distance};
use super::row::{self, Row};
use super::split::{self, Cut};
use super::table::{Header, Table};
use crate::format::cause::Cause;
use crate::format::square::{Fault, number};
use crate::format::syntax::Syntax;
use crate::format::{Format, MIN_DETECTED, ReadError, code, digits, packed, string};
use crate::puzzle::MAX_SIZE;

/// The fault in the grid that starts at a line, if one does.
pub fn grid(line: &Line, tried: &[Table], context: &Context) -> Option<Taken> {
    let pairs = tried.iter().flat_map(|t| t.rows[0].syntaxes(t.size).map(move |s| (t, s)));
    let (table, syntax) = pairs.filter(|(t, s)| is_grid(t, s)).min_by_key(|&(table, syntax)| {
        let size = table.size;
        let in_rows = table.rows.iter().map(|row| row.distance([syntax], size, size).faults);
        let is_foreign = !context.formats.contains(syntax.format);
        let others = [table.flaw.is_some(), !syntax.has_size(size), is_foreign].map(usize::from);
        let faults: usize = in_rows.chain(others).sum();
        (faults * MAX_SIZE / table.rows.len(), syntax.dialect.is_some())
    })?;
    Some(Taken { result: Err(error(line, table, syntax)), lines: table.lines, span: None })
}

fn error(line: &Line, table: &Table, syntax: &Syntax) -> ReadError {
    let (size, format, most) = (table.size, syntax.format, *syntax.format.sizes().end());
    let in_row = table.rows.iter().find_map(|row| row.error(syntax, size, size));
    let unless_named = |cause| line.error(Fault::ambiguous(0, cause, &[format]));
    line.fault(match in_row.or(table.flaw.clone()) {
        _ if table.header == Header::Size(None) => Header::impossible(&line.text),
        _ if size > MAX_SIZE => Cause::LongRow { cells: size },
        Some(error) => return error,
        None if table.rows[0].cut == Cut::Walls => Cause::ColoursLost,
        None if syntax.dialect.is_some() => Cause::UnclearSigns,
        None if size > most => Cause::PastFormat { format, most, size },
        None if size >= MIN_DETECTED => return unless_named(Cause::BlackOrTwo),
        None => return unless_named(Cause::Tiny),
    })
}

/// Whether a table is a damaged grid, rather than words or a title above a grid.
fn is_grid(table: &Table, syntax: &Syntax) -> bool {
    let (header, size) = (table.header, table.size);
    let distance = |row: &Row| row.distance([syntax], size, size);
    let is_like =
        |r: &Row| distance(r).is_like() && !r.is_prose() && !split::is_ruled(&r.line.text);
    let mut rows = table.rows.iter().filter(|row| row.filled().next().is_some());
    let Some(first) = rows.next().or(table.rows.first()) else { return false };
    let sound =
        rows.filter(|row| row.cells.len() == size && is_like(row) && !row.is_banner()).count();
    // A number is a size line for certain only above the signs of the formats that have one.
    let is_sign = |text| header == Header::Parenthesis || number(text).is_none();
    let is_own = header.formats().contains(syntax.format)
        && first.distance([syntax], MAX_SIZE, first.cells.len()).is_like()
        && first.filled().any(|text| syntax.cell(text).is_some() && is_sign(text));
    let is_needed = table.rows.len() <= size && !split::starts_with_hash(&first.line.text);
    let is_faultless = || table.rows.iter().all(|row| distance(row).faults == 0);
    match header {
        _ if is_own || first.cut == Cut::Walls => true,
        Header::Size(stated) if stated != Some(first.cells.len()) || first.cut.is_fields() => false,
        _ if size < MIN_DETECTED => is_needed && sound > 0 && sound + 1 == size && is_faultless(),
        _ if first.is_certain(distance(first)) => sound > 0,
        _ => sound > 1 && is_needed && is_like(first),
    }
}

/// The fault in a line that is nearly a puzzle.
pub fn item(line: &Arc<Line>, context: &Context) -> Option<Taken> {
    let text = Some(&*line.text).filter(|text| !split::is_ruled(text))?;
    let mut items = split::items(text).map(|span| &text[span]);
    let near = if split::starts_with_hash(text) {
        // This is a puzzle in `letters` or a comment, which may be a puzzle struck out.
        let (item, next) = (items.next()?, items.next().unwrap_or_default());
        let is_whole = |lost| string::read(&[item, lost, next].concat()).is_some();
        if item.len() > 1 && !next.is_empty() && (is_whole("") || is_whole(".")) {
            let fault = Fault::new(split::span_of(item, text).end, Cause::Split);
            return Some(Taken::item(Err(line.error(fault)), 0..0));
        }
        let rest = item.strip_prefix('#').filter(|rest| !rest.contains(['#', 's']));
        let is_struck_out = rest.and_then(string::read).is_some();
        let is_letters = Format::Letters.sizes().contains(&item.len().isqrt());
        Some(item).filter(|item| is_letters && !is_struck_out && nearness::is_string(item))
    } else {
        items.find(|item| nearness::is_string(item) && string::read(item).is_none())
    };
    if let Some(item) = near {
        return Some(Taken::item(Err(in_string(line, item, context)), split::span_of(item, text)));
    }
    // Whatever its length, a run of cells is data unless it is too short for a puzzle.
    let is_near = |row: &Row| {
        let cells = row.cells.len().max(MIN_DETECTED * MIN_DETECTED);
        let fitting = row.texts().filter(|text| row::meanings(text).next().is_some()).count();
        Distance { faults: cells - fitting, cells }.is_near() && !row.texts().all_equal()
    };
    let parts = list::spread_parts(line).flatten().filter(is_near);
    let near = parts.filter_map(|row| Some((nearest(&row, context)?, row.cells[0].start)));
    let ((_, error), start) = near.min_by_key(|((distance, _), _)| distance.faults)?;
    Some(Taken::item(Err(error), start..start))
}

/// The fault of an item in the format that it is nearest to.
fn in_string(line: &Arc<Line>, item: &str, context: &Context) -> ReadError {
    let (distance, in_cells) = nearest(&Row::new(line, item, Cut::Characters), context).unzip();
    let allows = |format| context.formats.contains(format);
    let is_digits = match allows(Format::Digits) {
        digits if digits != (allows(Format::Letters) || allows(Format::Sudoku)) => digits,
        _ => distance.is_none_or(|distance| digits::faults(item) < distance.faults),
    };
    let fault = match item {
        _ if packed::promised_length(item).is_some() => packed::read(item).err(),
        _ if code::resembles(item) => code::read(item).err(),
        _ => digits::read(item).err().filter(|_| is_digits || digits::is_base_32(item)),
    };
    let start = split::span_of(item, &line.text).start;
    let error = fault.map(|fault| line.error(fault.shifted(start)));
    error.or(in_cells).unwrap_or_else(|| line.fault(Cause::NearMiss))
}

/// The distance and the fault of some cells, as a whole puzzle in the nearest syntax.
fn nearest(row: &Row, context: &Context) -> Option<(Distance, ReadError)> {
    let readings = row::syntaxes(row.cut).filter_map(|syntax| {
        let sizes = (MIN_DETECTED..=MAX_SIZE).filter(|&size| syntax.has_size(size));
        let size = sizes.min_by_key(|size| (size * size).abs_diff(row.cells.len()))?;
        Some((row.distance([syntax], size, size * size), syntax, size))
    });
    let (distance, syntax, size) = readings.min_by_key(|(distance, syntax, _)| {
        distance.faults + usize::from(!context.formats.contains(syntax.format))
    })?;
    Some((distance, row.error(syntax, size, size * size)?))
}
