//! Classifies the next lines of the input, in the order that `docs/formats.md` states.

use std::sync::Arc;

use super::context::{Attempt, Context, Previous};
use super::{blame, grid, labels, list, nearness, split};
use crate::format::cause::Cause;
use crate::format::common::ParseError;
use crate::format::found::Formats;
use crate::format::lines::{Line, Lines};
use crate::format::{Format, board};

#[allow(clippy::large_enum_variant, reason = "one is made for each puzzle, and none is stored")]
pub enum NextInput {
    /// A blank line, a divider, column labels, markup or a comment.
    Ignored,
    Prose,
    Puzzle(Attempt),
}

pub fn look(lines: &mut Lines, context: &Context) -> NextInput {
    if is_filler(lines, context) {
        return NextInput::Ignored;
    }
    let puzzle = puzzle(lines, context);
    puzzle.map_or_else(|| classify_other(lines.peeked(0), context), NextInput::Puzzle)
}

/// The puzzle that starts at the first line, valid or damaged.
fn puzzle(lines: &mut Lines, context: &Context) -> Option<Attempt> {
    let (tiny, in_list) = (list::tiny(lines, context), context.previous == Previous::OneLine);
    let line = lines.peeked(0);
    let item = match list::read(line, context).or_else(|| blame::one_line(line, context)) {
        Some(item) if in_list && tiny.is_none() => return Some(item),
        _ if !in_list && board::heading(line.body()).is_some() => return None,
        item => tiny.or(item),
    };
    match grid::read(lines, context) {
        Ok(grid) => Some(grid_or_list(lines, grid, item, context)),
        Err(tried) => blame::grid(lines, tried, item, context),
    }
}

/// Whether the first line is blank, Excel's `sep=;`, or a banner: all `#`, and neither a row nor a
/// puzzle of black cells.
fn is_filler(lines: &mut Lines, context: &Context) -> bool {
    let text = &lines.peeked(0).text;
    let (bare, is_first) =
        (text.trim_matches(split::is_separator), context.previous == Previous::Nothing);
    let is_expected = context.forced.is_some() || context.item_length == Some(bare.len());
    match bare.len() {
        0 => text.trim() != "(",
        _ if bare.eq_ignore_ascii_case("sep=") => is_first,
        _ if !text.trim_matches(' ').bytes().all(|byte| byte == b'#') => false,
        1 => is_first && lines.peek(1).is_some_and(|next| next.text.trim().len() > 1),
        length if Format::Letters.sizes().contains(&length) => false,
        _ if is_expected && context.formats == Formats::of([Format::Letters]) => false,
        _ => !is_first || lines.peek(1).is_some(),
    }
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
    let items = (0..block.lines).filter(|&index| list::is_item(lines.peeked(index), context));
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
    let error = |cause| NextInput::Puzzle(Attempt::one_line(Err(line.error(cause)), 0..0));
    let above = context.last_item.as_ref().filter(|_| context.previous == Previous::OneLine);
    if above.is_some_and(|(above, puzzle)| nearness::is_cut_short(line, &above.text, *puzzle)) {
        return error(Cause::CutShort);
    }
    if let Some(cause) = nearness::lost_cells(text) {
        return error(cause);
    }
    let is_xml = above.is_some_and(|(above, _)| above.text.trim_start().starts_with('<'));
    let is_fragment = match context.previous {
        _ if split::starts_with_hash(text) || split::is_divider(text) => return NextInput::Ignored,
        _ if is_xml && split::is_markup(text) => return NextInput::Ignored,
        _ if context.formats == Formats::of([Format::Json]) => text.contains(['{', '}', '[', ']']),
        Previous::OneLine => context.item_length.is_some_and(|n| nearness::has_halves(text, n)),
        _ if labels::heading(text).is_some() => return NextInput::Ignored,
        Previous::Grid(size) => size.is_some_and(|size| blame::is_row(line, size, context.formats)),
        Previous::Nothing => false,
    };
    if is_fragment { error(Cause::NearMiss) } else { NextInput::Prose }
}
