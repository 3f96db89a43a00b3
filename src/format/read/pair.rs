//! Two grids in a row that are one puzzle: clues and a mask of the black cells, or clues and a map
//! of regions. Either may come first, and each may be on one line.

use super::context::{Attempt, Context, Previous};
use super::split::{self, SplitBy};
use super::table::Bottom;
use super::{list, nearness};
use crate::format::cause::Cause;
use crate::format::found::{Formats, FoundPuzzle};
use crate::format::lines::Lines;
use crate::format::variant::{self, Symbol};
use crate::format::{Format, MIN_DETECTED, digits};
use crate::puzzle::MAX_SIZE;

/// The formats in which either half can be valid on its own.
const PLAIN: [Format; 4] = [Format::Sudoku, Format::Letters, Format::Parens, Format::Tokens];

/// Extends `first` over the grid below it, if the two belong together.
pub fn join(first: &mut Attempt, lines: &mut Lines, context: &mut Context) -> Option<()> {
    let expects_mask = context.formats == Formats::of([Format::Digits]);
    let may_have_mask = expects_mask || context.formats == Formats::ALL;
    // A list's writer may be waiting for the answer. So after its start, and unless its lines come
    // in pairs, only a line that has arrived already is looked at.
    let may_be_pair = first.span.is_none() || may_have_mask || context.last_map.is_some();
    let cells = first.span.as_ref().map_or(0, |span| span.len());
    let mut has_map = |at| lines.peek_arrived(at).is_some_and(|l| list::has_map(&l.text, cells));
    (may_be_pair || has_map(0) || has_map(1)).then_some(())?;
    let (above, from) = match &first.result {
        Ok(found) if found.formats.and(Formats::of(PLAIN)).last().is_none() => return None,
        Ok(found) => (Symbol::of_draft(&found.draft), first.lines),
        Err(_) => sizes(lines, first).find_map(|size| {
            Some(symbols(lines, 0, size, false)).filter(|own| own.0.len() == size * size)
        })?,
    };
    let is_map = variant::is_region_map(&above);
    let (below, end) = symbols(lines, from, above.len().isqrt(), !may_have_mask && !is_map);
    let (is_pair, number) = (below.len() == above.len(), lines.peeked(0).number);
    // In a list, nothing shows whether a map belongs to the line above it or to the line below.
    let touches_map = is_map || context.last_map == Some(number - 1);
    let is_stray = first.span.is_some() && context.previous == Previous::OneLine && touches_map;
    first.result = if is_pair && (is_map || variant::is_region_map(&below)) {
        context.last_map = Some(lines.peeked(if is_map { from } else { end } - 1).number);
        Err(lines.peeked(0).error(Cause::Regions))
    } else if is_stray {
        first.result = Err(lines.peeked(0).error(Cause::Regions));
        return None;
    } else if !is_pair {
        let is_plain = first.result.as_ref().is_ok_and(|found| !found.draft.has_black());
        let is_near =
            below.len() + above.len().isqrt() >= above.len() && digits::is_like_mask(&below);
        (may_have_mask && is_plain && is_near).then_some(())?;
        Err(lines.peeked(end - 1).error(Cause::NearMiss))
    } else {
        let joined = [digits::joined(&above, &below), digits::joined(&below, &above)];
        let (mut draft, _) =
            joined.into_iter().flatten().find(|both| expects_mask || (may_have_mask && both.1))?;
        if let Ok(FoundPuzzle { draft: own, .. }) = &first.result {
            (draft.entries, draft.pencil) = (own.entries.clone(), own.pencil.clone());
        }
        Ok(FoundPuzzle::new(draft, Formats::of([Format::Digits])))
    };
    (first.lines, first.bottom) = (end, Bottom::Marked(Vec::new()));
    first.span.take_if(|_| from > 1);
    Some(())
}

/// The sizes that a grid may have which no format accepts, by the length of its last line.
fn sizes(lines: &Lines, grid: &Attempt) -> impl Iterator<Item = usize> + use<> {
    let text = &lines.peeked(grid.lines - 1).text;
    let counts = [SplitBy::Words, SplitBy::Characters].map(|by| split::cells(text, text, by).len());
    let sizes = counts.into_iter().chain(counts.map(usize::isqrt));
    sizes.filter(|size| (MIN_DETECTED..=MAX_SIZE).contains(size))
}

/// Reads as much of a square as there is from line `from` on, perhaps below a label. Also returns
/// the index after its last row.
fn symbols(lines: &mut Lines, from: usize, size: usize, only_map: bool) -> (Vec<Symbol>, usize) {
    let (mut all, mut has_label, mut end) = (Vec::new(), false, from);
    for index in from.. {
        let goes_on =
            all.len() + size <= size * size && (!only_map || variant::may_start_map(&all, size));
        let Some(text) = goes_on.then(|| lines.peek(index)).flatten().map(|line| &line.text) else {
            break;
        };
        let part = text.rsplit(':').next().unwrap_or_default();
        let cells_by = |mode| {
            let cells = split::cells(part, text, mode);
            (cells.len() == size || cells.len().abs_diff(size * size) <= 1).then_some(())?;
            cells.into_iter().map(|cell| Symbol::of(&text[cell])).collect::<Option<Vec<_>>>()
        };
        let is_drawn = split::is_blank(text) || split::is_divider(text);
        let modes = SplitBy::all(text).into_iter();
        match modes.filter(|&mode| !is_drawn || mode == SplitBy::Words).find_map(cells_by) {
            None if is_drawn => {}
            // A label may happen to be as long as a row.
            Some(row) if !all.is_empty() || !nearness::has_capitalised_word(part) => {
                all.extend(row);
                end = index + 1;
            }
            _ if all.is_empty() && !std::mem::replace(&mut has_label, true) => {}
            _ => break,
        }
    }
    (all, end)
}
