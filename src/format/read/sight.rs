//! What the next lines are, in the order that `docs/formats.md` states.

use std::sync::Arc;

use super::context::{Above, Context, Taken};
use super::line::Line;
use super::lines::Lines;
use super::row::Row;
use super::split::{self, Cut};
use super::table::Header;
use super::{blame, grid, labels, list, nearness, objects};
use crate::format::cause::Cause;
use crate::format::found::Formats;
use crate::format::square::Fault;
use crate::format::{Format, MIN_DETECTED, board};

pub enum Sight {
    /// A blank line, a rule, labels or a comment.
    Nothing,
    Words,
    Json,
    Puzzle(Taken),
}

pub fn look(lines: &mut Lines, context: &Context) -> Sight {
    let in_list = context.above == Above::Item;
    lines.is_hasty = in_list;
    if objects::starts(lines) {
        return Sight::Json;
    } else if !in_list && board::heading(lines.seen(0).body()).is_some() {
        return Sight::Words;
    } else if is_banner(lines, context) {
        return Sight::Nothing;
    }
    let line = lines.seen(0);
    let mut tiny = list::tiny(line, context);
    if let Some(tiny) = tiny.take_if(|_| in_list && context.forced == Some(Format::Digits)) {
        return Sight::Puzzle(tiny);
    }
    let item = match list::read(line, context).or_else(|| blame::item(line, context)) {
        Some(item) if in_list && tiny.is_none() => return Sight::Puzzle(item),
        _ if split::is_blank(&line.text) && line.text.trim() != "(" => return Sight::Nothing,
        item => item,
    };
    let line = &line.clone();
    // A list may start here or below a title, and its client may be waiting.
    let mut starts_list = || item.is_some() || lines.peek(1).is_some_and(|l| is_item(l, context));
    lines.is_hasty |= context.above == Above::Nothing && starts_list();
    let mut tried = match grid::read(lines, context) {
        Ok(grid) => return Sight::Puzzle(grid_or_list(lines, grid, tiny.or(item), context)),
        Err(tried) => tried,
    };
    // Below 4x4, a line is a puzzle only if the rows of a larger grid do not follow.
    let is_tiny = |l: &Arc<Line>| split::is_blank(&l.text) || list::tiny(l, context).is_some();
    let mut is_alone = || (1..MIN_DETECTED).all(|index| lines.peek(index).is_none_or(is_tiny));
    let item = tiny.filter(|_| is_alone()).or(item);
    let is_faulty = item.as_ref().is_some_and(|item| item.result.is_err());
    // Rows that are mostly puzzles, or too few to be a grid, are a list.
    tried.retain(|table| {
        let items = table.rows.iter().filter(|row| is_item(&row.line, context)).count();
        let is_enough = table.rows.len() >= MIN_DETECTED || item.is_none();
        let is_sized = is_faulty && table.header != Header::None;
        let may_be_rows = 2 * items < table.rows.len() && table.size >= MIN_DETECTED.pow(2);
        (is_enough || is_sized) && (items == 0 || may_be_rows)
    });
    // Above a whole grid, a line is a title unless it could be a row of that very grid.
    if !tried.is_empty()
        && let Some(Ok(below)) = lines.look_below(|lines| grid::read(lines, context))
        && below.result.is_ok_and(|grid| !is_row(line, grid.draft.size(), grid.formats))
    {
        let is_sheet = |row: &Row| row.cut.is_fields() && row.line.number == line.number;
        tried.retain(|table| table.header != Header::None || is_sheet(&table.rows[0]));
    }
    let taken = blame::grid(line, &tried, context).or(item);
    taken.map_or_else(|| leftover(line, context), Sight::Puzzle)
}

/// Whether the first line is all `#`, and neither a row nor a puzzle of black cells.
fn is_banner(lines: &mut Lines, context: &Context) -> bool {
    let text = lines.seen(0).text.trim_matches(' ');
    let is_first = context.above == Above::Nothing;
    let is_expected = context.forced.is_some() || context.item_length == Some(text.len());
    match text.len() {
        _ if !text.bytes().all(|byte| byte == b'#') => false,
        1 => is_first && lines.peek(1).is_some_and(|next| next.text.trim().len() > 1),
        length if Format::Letters.sizes().contains(&length) => false,
        _ if is_expected && context.formats == Formats::of([Format::Letters]) => false,
        _ => !is_first || lines.peek(1).is_some(),
    }
}

fn is_item(line: &Arc<Line>, context: &Context) -> bool {
    line.text.starts_with('{') || list::read(line, context).is_some_and(|item| item.result.is_ok())
}

/// Whether a line is a row of a grid of this size in one of the formats, but for a slip.
fn is_row(line: &Arc<Line>, size: usize, formats: Formats) -> bool {
    let cuts = [Cut::Words, Cut::Characters, Cut::Fields(split::delimiter(&line.text).0)];
    cuts.map(|cut| Row::new(line, &line.text, cut)).iter().any(|row| {
        let own = row.syntaxes(size).filter(|s| s.dialect.is_none() && formats.contains(s.format));
        size >= MIN_DETECTED && row.is_certain(row.distance(own, size, size))
    })
}

/// Sixteen lines of sixteen small numbers are one 16x16 grid, and sixteen 4x4 puzzles too.
fn grid_or_list(lines: &Lines, block: Taken, item: Option<Taken>, context: &Context) -> Taken {
    let (Ok(grid), Some(item @ Taken { result: Ok(_), .. })) = (&block.result, item) else {
        return block;
    };
    let Some(as_grid) = grid.formats.and(context.formats).last() else { return item };
    let mut own = item.result.iter().flat_map(|small| small.formats.and(context.formats).iter());
    let as_list = own.find(|&format| !grid.formats.contains(format));
    let items = (0..block.lines).filter(|&index| is_item(lines.seen(index), context));
    let (size, side) = (grid.draft.size(), grid.draft.size().isqrt());
    let is_open = context.above == Above::Nothing && items.count() >= size;
    let Some(as_list) = as_list.filter(|_| is_open) else { return block };
    let cause = Cause::GridOrList { size, as_grid, side, as_list };
    let error = lines.seen(0).error(Fault::ambiguous(0, cause, &[as_grid, as_list]));
    Taken { result: Err(error.fatal()), ..block }
}

/// A line that starts no puzzle. Below a puzzle, one that is nearly a part of another is data.
fn leftover(line: &Arc<Line>, context: &Context) -> Sight {
    let text = &line.text;
    let is_remnant = match context.above {
        _ if split::starts_with_hash(text) || split::is_ruled(text) => return Sight::Nothing,
        _ if context.formats == Formats::of([Format::Json]) => text.contains(['{', '}', '[', ']']),
        Above::Item => context.item_length.is_some_and(|n| nearness::has_remnant(text, n)),
        _ if labels::heading(text).is_some() => return Sight::Nothing,
        Above::Grid(size) => size.is_some_and(|size| is_row(line, size, context.formats)),
        Above::Nothing => false,
    };
    let near_miss = Taken::item(Err(line.fault(Cause::NearMiss)), 0..0);
    if is_remnant { Sight::Puzzle(near_miss) } else { Sight::Words }
}
