//! A puzzle with a row a line: the tables that the lines ahead may be, and the first that reads.

use itertools::Itertools;

use super::context::{Context, Taken};
use super::layout::{Layout, SIGNS};
use super::lines::Lines;
use super::row::{self, Row};
use super::split::{self, Cut};
use super::table::{Header, Table};
use super::{labels, sheet};
use crate::format::found::{self, Found};
use crate::format::square::number;
use crate::format::syntax::Syntax;
use crate::format::{Format, MIN_DETECTED, board};
use crate::puzzle::USUAL_SIZE;

/// The grid that starts at the first line, or else the tables that did not read.
pub fn read(lines: &mut Lines, context: &Context) -> Result<Taken, Vec<Table>> {
    // To try the file's own formats first saves cutting its rows in every way, and parsing them twice.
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
        let plain = Layout { header, from, stated, trusts: cuts.len() == 1, ..Layout::default() };
        let labelled = Layout { has_labels: true, ..plain };
        // A 9x9 as it stands is never an 8x8 with labels. A spreadsheet's own labels run past a grid.
        let heading = lines.peek(from).and_then(|line| labels::heading(&line.text));
        let fits = |count| header == Header::None || stated == Some(count);
        let heading = heading.filter(|&own| own != (USUAL_SIZE - 1, true) && fits(own.0));
        let below = |own| heading.map(|(n, _)| Layout { from: from + 1, stated: Some(n), ..own });
        let wider = below(labelled).map(|layout| Layout { stated: None, ..layout });
        let layouts = [below(labelled), wider, Some(plain), below(plain), Some(labelled)];
        for layout in layouts.into_iter().flatten() {
            // Part of a sheet may pass for a small grid that is full, but has fewer cells.
            let sheet = sheet::table(layout, lines, context.empty_rows);
            least = sheet.as_ref().map_or(least, |sheet| sheet.filled().count());
            // The cells of a sound sheet are a full grid too only if their number is a square.
            let is_sound = sheet.as_ref().is_some_and(|sheet| sheet.flaw.is_none());
            let is_sheet = layout.trusts && is_sound && least.isqrt().pow(2) != least;
            let mut tables = if is_sheet { Vec::new() } else { spelled(lines, layout, cuts) };
            let is_part = |table: &Table| table.flaw.is_none() && table.filled().count() < least;
            tables.retain(|table| least == 0 || layout.has_labels || !is_part(table));
            tables.extend(sheet.filter(|_| sheet::may_be_below(header, &lines.seen(0).text)));
            match best(&tables, context) {
                Some(taken) => return Ok(taken),
                None => tried.extend(tables),
            }
        }
    }
    Err(tried)
}

/// The tables of a layout that spell out every cell, with the rows cut in each of these ways.
fn spelled(lines: &mut Lines, layout: Layout, cuts: &[Cut]) -> Vec<Table> {
    // Below labels, the first row of a board comes after its frame.
    let first = lines.peek(layout.from + usize::from(layout.from > 0));
    if first.is_some_and(|line| board::is_first_row(line.body())) {
        return Layout { cut: Cut::Walls, ..layout }.table(lines).into_iter().collect();
    }
    let mut tables = Vec::new();
    for layout in cuts.iter().map(|&cut| Layout { cut, ..layout }) {
        let Some(table) = Layout { has_sign_rows: true, ..layout }.table(lines) else { continue };
        // Lines of one sign are rules if they are spaced unlike the rows, or no row has their sign.
        let has_rule = (0..table.lines).any(|index| split::is_ruled(&lines.seen(index).text));
        let ruled = has_rule.then(|| layout.table(lines)).flatten();
        let spacing = |row: &Row| split::words(&row.line.text, &row.line.text).count();
        let is_even = !has_rule || table.rows.iter().map(spacing).all_equal();
        tables.extend((is_even || layout.cut == Cut::Words).then_some(table));
        tables.extend(ruled.filter(|table| !table.filled().any(|text| SIGNS.contains(&text))));
    }
    tables
}

/// Whether a table may be in a syntax without being told so.
fn allows(table: &Table, syntax: &Syntax, context: &Context) -> bool {
    let is_b = || table.filled().filter(|text| number(text).is_none()).dedup().eq(["b"]);
    let has = |start| table.filled().any(|text| text.starts_with(start));
    match (table.header, table.rows[0].cut) {
        (Header::Size(None), _) => false,
        (header, cut) if cut == Cut::Walls || header.formats().contains(syntax.format) => true,
        (Header::None, _) if context.forced == Some(syntax.format) => true,
        // In a sheet with no other black cell, b means black, and not a black 2.
        (_, Cut::Fields(_)) if syntax.format == Format::Letters && is_b() => false,
        // Parentheses are signs only beside the black cells of `signed`.
        _ if syntax.format == Format::Signed && has("(") && !has("10") => false,
        _ => table.size >= MIN_DETECTED,
    }
}

/// The puzzle in the shortest of the tables that read, in the file's format if any does.
fn best(tables: &[Table], context: &Context) -> Option<Taken> {
    let pairs = tables.iter().flat_map(|t| row::syntaxes(t.rows[0].cut).map(move |s| (t, s)));
    let read = |is_own| {
        let pairs = pairs.clone().filter(|(_, s)| context.formats.contains(s.format) == is_own);
        let pairs = pairs.filter(|(table, syntax)| allows(table, syntax, context));
        pairs.filter_map(|(table, s)| Some((table, (s, table.read(s)?)))).collect_vec()
    };
    let readings = Some(read(true)).filter(|own| !own.is_empty()).unwrap_or_else(|| read(false));
    let table = readings.iter().min_by_key(|(t, (s, _))| (s.dialect.is_some(), t.lines, t.size))?.0;
    let same = readings.into_iter().filter(|(t, _)| (t.lines, t.size) == (table.lines, table.size));
    let result = found::agree(same.map(|(_, reading)| reading), table.header.formats())?;
    let line = &table.rows[0].line;
    let result = result.map_err(|fault| line.error(fault)).map(|mut found| {
        found.draft.rules = board::shown_rules(line.body(), found.draft.has_black());
        Found { boxes: table.boxes(), ..found }
    });
    Some(Taken { result, lines: table.lines, span: None })
}
