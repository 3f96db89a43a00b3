//! A puzzle with a row a line: the tables that the lines ahead may be, and the first that reads.

use itertools::Itertools;

use super::context::{Context, Taken};
use super::layout::{Layout, SIGNS};
use super::lines::Lines;
use super::split::{self, Cut};
use super::table::{Header, Table};
use super::{labels, row, sheet};
use crate::format::found::{self, Found};
use crate::format::syntax::Syntax;
use crate::format::{Format, MIN_DETECTED};
use crate::puzzle::USUAL_SIZE;

/// The grid that starts at the first line, or else the tables that did not read.
pub fn read(lines: &mut Lines, context: &Context) -> Result<Taken, Vec<Table>> {
    // To try the file's own formats first saves cutting its rows in every way.
    let is_own = |cut| row::syntaxes(cut).any(|syntax| context.formats.contains(syntax.format));
    let cuts = [Cut::Words, Cut::Characters];
    let own = cuts.into_iter().filter(|&cut| is_own(cut)).exactly_one().ok();
    own.and_then(|cut| read_in(lines, &[cut], context).ok())
        .map_or_else(|| read_in(lines, &cuts, context), Ok)
}

fn read_in(lines: &mut Lines, cuts: &[Cut], context: &Context) -> Result<Taken, Vec<Table>> {
    let text = &lines.seen(0).text;
    let mut headers = [Header::of(text), Header::None];
    // Numbers among empty fields are clues before they are a size.
    headers.rotate_left((split::delimiter(text).1 > 1).into());
    let (mut tried, mut least) = (Vec::new(), 0);
    for header in headers.into_iter().dedup() {
        let from = usize::from(header != Header::None);
        let stated = if let Header::Size(size) = header { size } else { None };
        let plain = Layout {
            header,
            from,
            stated,
            has_labels: false,
            cut: Cut::Words,
            has_sign_rows: false,
        };
        let labelled = Layout { has_labels: true, ..plain };
        // A 9x9 as it stands is never an 8x8 with labels. A spreadsheet's own labels run past a grid.
        let heading = lines.peek(from).and_then(|line| labels::heading(&line.text));
        let heading = heading.filter(|&heading| heading != (USUAL_SIZE - 1, true));
        let below = |layout| {
            heading.map(|(size, _)| Layout { from: from + 1, stated: Some(size), ..layout })
        };
        let wider = below(labelled).map(|layout| Layout { stated: None, ..layout });
        let layouts = [below(labelled), wider, Some(plain), below(plain), Some(labelled)];
        for layout in layouts.into_iter().flatten() {
            let tables = tables(lines, layout, cuts, context.empty_rows, &mut least);
            match best(&tables, context) {
                Some(taken) => return Ok(taken),
                None => tried.extend(tables),
            }
        }
    }
    Err(tried)
}

/// The tables of a layout, in every way that its rows may be cut. Part of a sheet may pass for a
/// small grid that is full, so a table must have the `least` cells that a sheet here had.
fn tables(
    lines: &mut Lines,
    layout: Layout,
    cuts: &[Cut],
    above: usize,
    least: &mut usize,
) -> Vec<Table> {
    // Below labels, a drawn table's first row comes after its frame.
    let is_frame =
        layout.from > 0 && lines.peek(layout.from).is_some_and(|l| l.text.contains("++"));
    let Some(line) = lines.peek(layout.from + usize::from(is_frame)) else { return Vec::new() };
    if line.body().contains('┃') && line.text.trim_start().starts_with("r1") {
        return Layout { cut: Cut::Walls, ..layout }.table(lines).into_iter().collect();
    }
    let (delimiter, count) = split::delimiter(&line.text);
    let spells_blank = line
        .text
        .split(char::from(delimiter))
        .skip(1)
        .any(|field| ["_", "-", "."].contains(&field));
    let is_sheet = !spells_blank && (count + 1 >= MIN_DETECTED || line.text.trim().is_empty());
    let above = if layout.from == 0 && !layout.has_labels { above } else { 0 };
    let sheet = is_sheet
        .then(|| sheet::table(Layout { cut: Cut::Fields(delimiter), ..layout }, lines, above))
        .flatten();
    *least = if layout.has_labels { 0 } else { *least };
    *least = sheet.as_ref().map_or(*least, |sheet| sheet.filled().count());
    let mut tables = Vec::new();
    for &cut in cuts {
        let Some(table) = Layout { cut, has_sign_rows: true, ..layout }.table(lines) else {
            continue;
        };
        // Lines of one sign are rules after all, if no other row has such a sign.
        let has_rule = (0..table.lines).any(|index| split::is_ruled(&lines.seen(index).text));
        let ruled = has_rule.then(|| Layout { cut, ..layout }.table(lines)).flatten();
        tables.push(table);
        tables.extend(ruled.filter(|table| !table.filled().any(|text| SIGNS.contains(&text))));
    }
    tables.retain(|table| table.flaw.is_some() || table.filled().count() >= *least);
    // Above a sheet, a size is in the first field, and is not tiny.
    let starts_with_size =
        lines.seen(0).text.trim_start_matches([' ', '"']).starts_with(char::is_numeric);
    let is_sheet_size = !matches!(layout.header, Header::Size(size) if !starts_with_size || size < Some(MIN_DETECTED));
    tables.into_iter().chain(sheet.filter(|_| is_sheet_size)).collect()
}

/// Whether a table may be in a syntax without being told so.
fn allows(table: &Table, syntax: &Syntax, context: &Context) -> bool {
    let letters = table.filled().filter(|text| !text.starts_with(|c: char| c.is_ascii_digit()));
    match (table.header, table.rows[0].cut) {
        (Header::Size(None), _) => false,
        (header, cut) if cut == Cut::Walls || header.formats().contains(syntax.format) => true,
        (Header::None, _) if context.forced == Some(syntax.format) => true,
        // In a sheet with no other black cell, b means black, and not a black 2.
        (_, Cut::Fields(_)) if syntax.format == Format::Letters && letters.dedup().eq(["b"]) => {
            false
        }
        _ => table.size >= MIN_DETECTED,
    }
}

/// The puzzle in the shortest of the tables that read, in the file's format if any does.
fn best(tables: &[Table], context: &Context) -> Option<Taken> {
    let pairs =
        tables.iter().flat_map(|table| row::syntaxes(table.rows[0].cut).map(move |s| (table, s)));
    let pairs = pairs.filter(|(table, syntax)| allows(table, syntax, context));
    let read = |is_own| {
        let pairs = pairs.clone().filter(|(_, s)| context.formats.contains(s.format) == is_own);
        pairs.filter_map(|(table, s)| Some((table, (s, table.read(s)?)))).collect_vec()
    };
    let readings = Some(read(true)).filter(|own| !own.is_empty()).unwrap_or_else(|| read(false));
    let &(table, _) =
        readings.iter().min_by_key(|(t, (s, _))| (s.dialect.is_some(), t.lines, t.size))?;
    let same = readings.into_iter().filter(|(t, _)| (t.lines, t.size) == (table.lines, table.size));

    let result = found::agree(same.map(|(_, reading)| reading), table.header.formats())?;
    let result = result.map(|found| Found { boxes: table.boxes(), ..found });
    Some(Taken::grid(result.map_err(|fault| table.rows[0].line.error(fault)), table.lines))
}
