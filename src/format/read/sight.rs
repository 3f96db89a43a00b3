//! Classifies the next lines of the input, in the order that `docs/formats.md` states.

use std::sync::Arc;

use super::context::{Attempt, Context, Previous};
use super::line::Line;
use super::lines::Lines;
use super::row::Row;
use super::split::{self, SplitBy};
use super::table::Header;
use super::{blame, grid, labels, list, nearness, objects};
use crate::format::cause::Cause;
use crate::format::common::ParseError;
use crate::format::found::Formats;
use crate::format::{Format, MIN_DETECTED, board};

pub enum NextInput {
    /// A blank line, a divider, column labels or a comment.
    Ignored,
    Prose,
    Json,
    Puzzle(Attempt),
}

pub fn look(lines: &mut Lines, context: &Context) -> NextInput {
    let in_list = context.previous == Previous::OneLine;
    lines.stops_at_pause = in_list;
    if objects::starts(lines) {
        return NextInput::Json;
    } else if !in_list && board::heading(lines.peeked(0).body()).is_some() {
        return NextInput::Prose;
    } else if is_banner(lines, context) {
        return NextInput::Ignored;
    }
    let line = lines.peeked(0);
    let mut tiny = list::tiny(line, context);
    if let Some(tiny) = tiny.take_if(|_| in_list && context.forced == Some(Format::Digits)) {
        return NextInput::Puzzle(tiny);
    }
    let item = match list::read(line, context).or_else(|| blame::one_line(line, context)) {
        Some(item) if in_list && tiny.is_none() => return NextInput::Puzzle(item),
        _ if split::is_blank(&line.text) && line.text.trim() != "(" => return NextInput::Ignored,
        item => item,
    };
    let line = &line.clone();
    // A list may start on this line or the next. Its writer may await an answer, so do not block.
    let mut starts_list =
        || item.is_some() || lines.peek(1).is_some_and(|l| is_list_line(l, context));
    lines.stops_at_pause |= context.previous == Previous::Nothing && starts_list();
    let mut tried = match grid::read(lines, context) {
        Ok(grid) => return NextInput::Puzzle(grid_or_list(lines, grid, tiny.or(item), context)),
        Err(tried) => tried,
    };
    // Below 4x4, a line is a puzzle only if the rows of a larger grid do not follow.
    let is_tiny = |l: &Arc<Line>| split::is_blank(&l.text) || list::tiny(l, context).is_some();
    let mut is_alone = || (1..MIN_DETECTED).all(|index| lines.peek(index).is_none_or(is_tiny));
    let item = tiny.filter(|_| is_alone()).or(item);
    let is_malformed = item.as_ref().is_some_and(|item| item.result.is_err());
    // Rows that are mostly puzzles, or too few to be a grid, are a list.
    tried.retain(|table| {
        let items = table.rows.iter().filter(|row| is_list_line(&row.line, context)).count();
        let is_enough = table.rows.len() >= MIN_DETECTED || item.is_none();
        let is_sized = is_malformed && table.header != Header::None;
        let may_be_rows = 2 * items < table.rows.len() && table.size >= MIN_DETECTED.pow(2);
        (is_enough || is_sized) && (items == 0 || may_be_rows)
    });
    // A line above a complete grid is its title, unless it could be a row of that grid.
    if !tried.is_empty()
        && let Some(Ok(below)) = lines.look_below(|lines| grid::read(lines, context))
        && below.result.is_ok_and(|grid| !is_row(line, grid.draft.size(), grid.formats))
    {
        let is_sheet = |row: &Row| row.mode.is_fields() && row.line.number == line.number;
        tried.retain(|table| table.header != Header::None || is_sheet(&table.rows[0]));
    }
    let attempt = blame::grid(line, &tried, context).or(item);
    attempt.map_or_else(|| classify_other(line, context), NextInput::Puzzle)
}

/// Whether the first line is all `#`, and neither a row nor a puzzle of black cells.
fn is_banner(lines: &mut Lines, context: &Context) -> bool {
    let text = lines.peeked(0).text.trim_matches(' ');
    let is_first = context.previous == Previous::Nothing;
    let is_expected = context.forced.is_some() || context.item_length == Some(text.len());
    match text.len() {
        _ if !text.bytes().all(|byte| byte == b'#') => false,
        1 => is_first && lines.peek(1).is_some_and(|next| next.text.trim().len() > 1),
        length if Format::Letters.sizes().contains(&length) => false,
        _ if is_expected && context.formats == Formats::of([Format::Letters]) => false,
        _ => !is_first || lines.peek(1).is_some(),
    }
}

fn is_list_line(line: &Arc<Line>, context: &Context) -> bool {
    line.text.starts_with('{') || list::read(line, context).is_some_and(|item| item.result.is_ok())
}

/// Whether a line is a row of a grid of this size in one of the formats, allowing for a typo.
fn is_row(line: &Arc<Line>, size: usize, formats: Formats) -> bool {
    let modes =
        [SplitBy::Words, SplitBy::Characters, SplitBy::Fields(split::delimiter(&line.text).0)];
    modes.map(|mode| Row::new(line, &line.text, mode)).iter().any(|row| {
        let own = row.syntaxes(size).filter(|s| s.dialect.is_none() && formats.contains(s.format));
        size >= MIN_DETECTED && row.is_certain(row.mismatch(own, size, size))
    })
}

/// Chooses between a grid and a list: 16 lines of 16 small numbers are a 16x16, or sixteen 4x4s.
fn grid_or_list(
    lines: &Lines,
    block: Attempt,
    item: Option<Attempt>,
    context: &Context,
) -> Attempt {
    let (Ok(grid), Some(item @ Attempt { result: Ok(_), .. })) = (&block.result, item) else {
        return block;
    };
    let Some(as_grid) = grid.formats.and(context.formats).last() else { return item };
    let mut own = item.result.iter().flat_map(|small| small.formats.and(context.formats).iter());
    let as_list = own.find(|&format| !grid.formats.contains(format));
    let items = (0..block.lines).filter(|&index| is_list_line(lines.peeked(index), context));
    let (size, side) = (grid.draft.size(), grid.draft.size().isqrt());
    let is_ambiguous = context.previous == Previous::Nothing && items.count() >= size;
    let Some(as_list) = as_list.filter(|_| is_ambiguous) else { return block };
    let cause = Cause::GridOrList { size, as_grid, side, as_list };
    let error = lines.peeked(0).locate(ParseError::ambiguous(0, cause, &[as_grid, as_list]));
    Attempt { result: Err(error.fatal()), ..block }
}

/// Classifies a line that starts no puzzle. Below a puzzle, a fragment of another is an error.
fn classify_other(line: &Arc<Line>, context: &Context) -> NextInput {
    let text = &line.text;
    let is_fragment = match context.previous {
        _ if split::starts_with_hash(text) || split::is_divider(text) => return NextInput::Ignored,
        _ if context.formats == Formats::of([Format::Json]) => text.contains(['{', '}', '[', ']']),
        Previous::OneLine => context.item_length.is_some_and(|n| nearness::has_fragment(text, n)),
        _ if labels::heading(text).is_some() => return NextInput::Ignored,
        Previous::Grid(size) => size.is_some_and(|size| is_row(line, size, context.formats)),
        Previous::Nothing => false,
    };
    let near_miss = Attempt::one_line(Err(line.error(Cause::NearMiss)), 0..0);
    if is_fragment { NextInput::Puzzle(near_miss) } else { NextInput::Prose }
}
