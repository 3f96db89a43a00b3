//! Reads a grid with one row per line: tries each way to make a table of the next lines.

use itertools::Itertools;

use super::context::{Attempt, Context};
use super::row::{self, Row};
use super::row_scheme::{DIVIDERS, RowScheme};
use super::split::{self, SplitBy};
use super::table::{CellTable, Header};
use super::{labels, sheet};
use crate::format::common::number;
use crate::format::found::{self, FoundPuzzle};
use crate::format::lines::Lines;
use crate::format::syntax::Syntax;
use crate::format::{Format, MIN_DETECTED, board};
use crate::puzzle::USUAL_SIZE;

/// The grid that starts at the first line, or else the tables that no format accepted.
pub fn read(lines: &mut Lines, context: &Context) -> Result<Attempt, Vec<CellTable>> {
    // Trying the file's known formats first avoids splitting and parsing the rows in every mode.
    let is_known = |mode| row::syntaxes(mode).any(|syntax| context.formats.contains(syntax.format));
    let modes = [SplitBy::Words, SplitBy::Characters];
    let only = modes.into_iter().filter(|&mode| is_known(mode)).exactly_one().ok();
    only.and_then(|mode| read_in(lines, &[mode], context).ok())
        .map_or_else(|| read_in(lines, &modes, context), Ok)
}

fn read_in(
    lines: &mut Lines,
    modes: &[SplitBy],
    context: &Context,
) -> Result<Attempt, Vec<CellTable>> {
    let text = &lines.peeked(0).text;
    let mut headers = [Header::of(text), Header::None];
    // Numbers among empty fields are tried as clues first, and only then as a size line.
    headers.rotate_left((split::delimiter(text).1 > 1).into());
    let (mut tried, mut in_sheet, width_only) = (Vec::new(), 0, modes.len() == 1);
    for header in headers.into_iter().dedup() {
        let from = usize::from(header != Header::None);
        let stated = if let Header::Size(size) = header { size } else { None };
        let plain = RowScheme { header, from, stated, width_only, ..RowScheme::default() };
        let labelled = RowScheme { has_labels: true, ..plain };
        // A 9x9 is never read as an 8x8 with labels. A spreadsheet's labels may exceed the grid.
        let heading = lines.peek(from).and_then(|line| labels::heading(&line.text));
        let fits = |count| header == Header::None || stated == Some(count);
        let heading = heading.filter(|&head| head != (USUAL_SIZE - 1, true) && fits(head.0));
        let below =
            |base| heading.map(|(n, _)| RowScheme { from: from + 1, stated: Some(n), ..base });
        let wider = below(labelled).map(|scheme| RowScheme { stated: None, ..scheme });
        let schemes = [below(labelled), wider, Some(plain), below(plain), Some(labelled)];
        for scheme in schemes.into_iter().flatten() {
            // Below labels, the first row of a board may come after its frame.
            let mut tops = (scheme.from..).take(if scheme.from > 0 { 2 } else { 1 });
            let is_board =
                tops.any(|at| lines.peek(at).is_some_and(|l| board::is_first_row(l.body())));
            let modes = if is_board { &[SplitBy::Walls] } else { modes };
            // Part of a sheet can look like a small full grid, but has fewer cells than the sheet.
            let sheet = if is_board { None } else { sheet::table(scheme, lines, context) };
            in_sheet = sheet.as_ref().map_or(in_sheet, |sheet| sheet.filled().count());
            // A valid sheet can also be a full grid only if its count of filled cells is a square.
            let is_valid = sheet.as_ref().is_some_and(|sheet| sheet.shape_error.is_none());
            let is_sheet = scheme.width_only && is_valid && in_sheet.isqrt().pow(2) != in_sheet;
            let mut tables =
                if is_sheet { Vec::new() } else { explicit_tables(lines, scheme, modes) };
            let is_part = |t: &CellTable| t.shape_error.is_none() && t.filled().count() < in_sheet;
            tables.retain(|table| in_sheet == 0 || scheme.has_labels || !is_part(table));
            tables.extend(sheet);
            match best(&mut tables, lines, context) {
                Some(attempt) => return Ok(attempt),
                None => tried.extend(tables),
            }
        }
    }
    Err(tried)
}

/// The tables in which blank cells are written out, for each of these ways to split the rows.
fn explicit_tables(lines: &mut Lines, scheme: RowScheme, modes: &[SplitBy]) -> Vec<CellTable> {
    let mut tables = Vec::new();
    for scheme in modes.iter().map(|&mode| RowScheme { mode, ..scheme }) {
        let Some(table) = RowScheme { dividers_are_rows: true, ..scheme }.table(lines) else {
            continue;
        };
        // A line like `----` is a divider if it is spaced unlike the rows, or no row has its sign.
        let mut own = (0..lines.count_through(table.last_line)).map(|at| &lines.peeked(at).text);
        let has_divider = own.any(|text| split::is_divider(text));
        let divided = has_divider.then(|| scheme.table(lines)).flatten();
        let spacing = |row: &Row| split::words(&row.line.text, &row.line.text).count();
        let is_even = !has_divider || table.rows.iter().map(spacing).all_equal();
        tables.extend((is_even || scheme.mode != SplitBy::Characters).then_some(table));
        tables.extend(divided.filter(|table| !table.filled().any(|text| DIVIDERS.contains(&text))));
    }
    tables
}

/// Whether format detection may try this syntax on the table.
fn allows(table: &CellTable, syntax: &Syntax, context: &Context) -> bool {
    let has_only_b = || table.filled().filter(|text| number(text).is_none()).dedup().eq(["b"]);
    let has = |start| table.filled().any(|text| text.starts_with(start));
    match (table.header, table.rows[0].mode) {
        (Header::Size(None), _) => false,
        (_, SplitBy::Walls) => true,
        (header, _) if header.formats().contains(syntax.format) => true,
        (Header::None, _) if context.forced == Some(syntax.format) => true,
        // In a sheet with no other black cell, b means black, and not a black 2.
        (_, SplitBy::Fields(_)) if syntax.format == Format::Letters && has_only_b() => false,
        // `(5)` means -5 only in a grid that also has a `10`, the black cell of `signed`.
        _ if syntax.format == Format::Signed && has("(") && !has("10") => false,
        _ => table.size >= MIN_DETECTED,
    }
}

/// Reads the table with the fewest lines that a format accepts, preferring the file's format.
pub fn best(tables: &mut [CellTable], lines: &Lines, context: &Context) -> Option<Attempt> {
    let pairs = tables.iter().flat_map(|t| row::syntaxes(t.rows[0].mode).map(move |s| (t, s)));
    let read = |is_known| {
        let pairs = pairs.clone().filter(|(_, s)| context.formats.contains(s.format) == is_known);
        let pairs = pairs.filter(|(table, syntax)| allows(table, syntax, context));
        pairs.filter_map(|(table, s)| Some((table, (s, table.read(s)?)))).collect_vec()
    };
    let readings = Some(read(true)).filter(|all| !all.is_empty()).unwrap_or_else(|| read(false));
    let extent = |table: &CellTable| (table.last_line, table.size);
    let table = readings.iter().min_by_key(|(t, (s, _))| (s.dialect.is_some(), extent(t)))?.0;
    let own = extent(table);
    let same = readings.into_iter().filter(|(other, _)| extent(other) == own);
    let result = found::reconcile(same.map(|(_, reading)| reading), table.header.formats())?;
    let line = &table.rows[0].line;
    let result = result.map_err(|error| line.locate(error)).map(|mut found| {
        found.draft.rules = board::shown_rules(line.body(), found.draft.has_black());
        FoundPuzzle { boxes: table.boxes(), ..found }
    });
    let same = tables.iter_mut().rfind(|other| extent(other) == own)?;
    Some(Attempt::of_table(result, same, lines))
}
