//! Reads a puzzle on one line: a string or link among other items, or cells between separators.

use std::sync::Arc;

use itertools::Itertools;

use super::context::{Attempt, Context, Previous};
use super::nearness::{self, Mismatch};
use super::row::{self, Row};
use super::split::{self, SplitBy};
use crate::format::cause::Cause;
use crate::format::common::ParseError;
use crate::format::found::{self, Formats, FoundPuzzle};
use crate::format::lines::{Line, Lines};
use crate::format::syntax::{Span, ends_field, ends_item};
use crate::format::{Format, MIN_DETECTED, digits, foreign, hodoku, link, name, string, variant};
use crate::puzzle::USUAL_SIZE;

type Located = (Result<FoundPuzzle, ParseError>, Span);

pub fn read(line: &Arc<Line>, context: &Context) -> Option<Attempt> {
    let text = &line.text;
    // A line that starts with # is a puzzle in `letters`, or a comment, which is not searched.
    let is_hash = split::starts_with_hash(text);
    if let Some(cause) = foreign::refusal(text).filter(|_| !is_hash) {
        return Some(Attempt::one_line(Err(line.error(cause)), 0..0));
    }
    let link = |is_named| link::read(text, is_named).filter(|_| !is_hash);
    let named = link(true);
    let alike = || split::items(text).take(2).chunk_by(Span::len).into_iter().next()?.1.last();
    let end = if is_hash { alike()?.end } else { text.len() };
    let before = &text[..named.as_ref().map_or(end, |(_, span)| span.start)];
    let found = among_items(before, context).or(named).or_else(|| link(false));
    let in_list = context.previous == Previous::OneLine;
    let is_drawn = || !in_list && context.forced.is_none() && split::is_divider(text);
    let (result, span) = found.or_else(|| separated(line, context).filter(|_| !is_drawn()))?;
    Some(Attempt::one_line(result.map_err(|error| line.locate(error)), span))
}

pub fn is_item(line: &Arc<Line>, context: &Context) -> bool {
    line.text.starts_with('{') || read(line, context).is_some_and(|item| item.result.is_ok())
}

/// The first item of a line that is a puzzle.
fn among_items(text: &str, context: &Context) -> Option<Located> {
    let (least, mut items) = (MIN_DETECTED * MIN_DETECTED, split::items(text));
    let is_markup = || ["<", "[\"", "['"].iter().any(|start| text.trim_start().starts_with(start));
    loop {
        let span = items.next()?;
        let (item, before) = (&text[span.clone()], &text[..span.start]);
        let mut later = items.clone().map(|later| text[later].trim_matches(']'));
        let next = later.clone().take((item.len() >= least).into()).next().unwrap_or_default();
        if let Some(draft) = digits::with_mask(item, next) {
            return Some((Ok(FoundPuzzle::new(draft, Formats::of([Format::Digits]))), span));
        }
        let Some(mut found) = string::read(item.trim_matches(['[', ']', '`'])) else { continue };
        let is_longer = |later: &str| later.len() >= 2 * least && nearness::is_near_puzzle(later);
        let is_another = |later| string::read(later).is_some_and(|found| !found.draft.is_full());
        let is_leader = before.trim_start().ends_with(' ') && item.bytes().all(|byte| byte == b'.');
        let result = if is_split(item, next) {
            Err(ParseError::new(span.end, Cause::Split))
        } else if is_leader || (item.len() == least && later.clone().any(is_longer)) {
            // Skip the dots of "Name: ....", and a 16-digit id before a longer puzzle.
            continue;
        } else if follows_damaged(before, item.len(), &found) {
            return None;
        } else if is_markup() && later.any(is_another) {
            Err(ParseError::new(span.end, Cause::Crowded))
        } else {
            let ambiguity = digits::ambiguous_with_5x5(item);
            ambiguity.filter(|_| context.formats.contains(Format::Digits)).map_or(Ok(()), Err)
        };
        return Some((
            result.and_then(|()| apply_fields(&mut found, text, &span)).map(|()| found),
            span,
        ));
    }
}

pub fn has_map(text: &str, cells: usize) -> bool {
    let is_map = |item: Span| item.len() == cells && variant::is_region_string(&text[item]);
    variant::has_room_for_map(text, cells) && split::items(text).any(is_map)
}

/// Applies what the other fields of a line say about the puzzle at `span`.
fn apply_fields(found: &mut FoundPuzzle, text: &str, span: &Span) -> Result<(), ParseError> {
    let (before, cells) = (&text[..span.start], found.draft.size().pow(2));
    if text.len() - span.len() >= cells && has_map(text, cells) {
        return Err(ParseError::new(span.start, Cause::Regions));
    }
    if before.contains('/') {
        link::apply_source(before, found).map_err(|cause| ParseError::new(0, cause))?;
    } else if hodoku::is_start(before) {
        hodoku::add_pencil(&mut found.draft, text, span.clone())?;
    }
    Ok(())
}

/// Whether an item that is a valid puzzle is really the first part of a larger one. It is not if
/// `next` is a number shorter than a row, or the item's solution with or without the mask.
fn is_split(item: &str, next: &str) -> bool {
    let is_whole = |lost| string::read(&[item, lost, next].concat()).is_some();
    match next.len() == item.len() || 2 * next.len() == item.len() {
        true => {
            next.bytes().all(|byte| byte <= b'1') && digits::read(&[item, next].concat()).is_ok()
        }
        false => next.len() >= USUAL_SIZE && (is_whole("") || is_whole("0")),
    }
}

/// Whether a damaged puzzle precedes `found`, which must not be read in its place. If `found` is a
/// solution, half a puzzle counts. Otherwise it must be about as long, and longer than an id.
fn follows_damaged(before: &str, length: usize, found: &FoundPuzzle) -> bool {
    if let Some(name) = before.strip_suffix(':').filter(|name| !name.contains(ends_field)) {
        return !name::is_name(name, length);
    }
    let is_solution = || found.draft.is_full();
    let whole = length.max(2 * MIN_DETECTED * MIN_DETECTED);
    let is_near = |item: usize| Mismatch::of_length(item.min(whole), whole).is_near();
    let is_long = |item: &&str| is_near(item.len()) || (2 * item.len() > length && is_solution());
    let items = split::items(before).map(|item| &before[item]);
    2 * before.len() > length
        && (items.filter(is_long).any(nearness::is_near_puzzle)
            || (is_solution() && nearness::has_halves(before, length)))
}

/// The parts of a line that may be a puzzle with separators between its cells. Each is split into
/// words, and also into characters if every word is as long as a cell, a box's row or a row.
pub fn separated_parts(line: &Arc<Line>) -> impl Iterator<Item = Vec<Row>> {
    let text = &*line.text;
    let named = text.trim_start().split_once(' ').filter(|(n, _)| n.contains(char::is_alphabetic));
    let fields = text.split(':').chain(text.split(ends_field));
    let others =
        fields.chain(named.map(|parts| parts.1)).filter(|_| !split::starts_with_hash(text));
    // A lone comma after the first word sets off a name, which must not replace a missing cell.
    let has_name = text
        .split_once(ends_field)
        .is_some_and(|(name, rest)| !name.contains(' ') && !rest.contains(ends_field));
    let parts = (!has_name)
        .then_some(text)
        .into_iter()
        .chain(others.filter(|part| part.len() < text.len()));
    parts.filter_map(|part| {
        let group = split::words(part, part).nth(MIN_DETECTED - 1)?.len();
        let words = Row::new(line, part, SplitBy::Words);
        let size = string::nearest_size(group * words.cells.len());
        let is_grouped = words.texts().all(|word| word.len() == group)
            && [1, size, size.isqrt()].contains(&group);
        let characters = is_grouped.then(|| Row::new(line, part, SplitBy::Characters));
        Some([words].into_iter().chain(characters).collect())
    })
}

fn separated(line: &Arc<Line>, context: &Context) -> Option<Located> {
    separated_parts(line).find_map(|rows| {
        let pairs = rows.iter().flat_map(|row| row::syntaxes(row.mode).map(move |s| (row, s)));
        let readings = pairs
            .filter_map(|(row, s)| Some((s, row.puzzle(s, string::size_of(row.cells.len())?)?)));
        let (result, start) =
            (found::reconcile(readings, context.formats)?, rows[0].cells[0].start);
        Some((result.map_err(|error| error.shifted(start)), start..start))
    })
}

/// The first line as a puzzle below 4x4, unless it may be a row and other rows follow.
pub fn tiny(lines: &mut Lines, context: &Context) -> Option<Attempt> {
    let first = tiny_line(lines.peeked(0), context)?;
    let is_no_row = |l: &Arc<Line>| split::is_blank(&l.text) || tiny_line(l, context).is_some();
    let mut is_alone = || (1..MIN_DETECTED).all(|index| lines.peek(index).is_none_or(is_no_row));
    (context.forced == Some(Format::Digits) || is_alone()).then_some(first)
}

/// A puzzle below 4x4 that is alone on its line, in the format that was asked for.
fn tiny_line(line: &Arc<Line>, context: &Context) -> Option<Attempt> {
    let (format, text) = (context.forced?, line.text.trim_matches(ends_item));
    let in_cells = |mode| {
        let row = Row::new(line, text, mode);
        row.puzzle(row::syntaxes(mode).find(|s| s.format == format)?, row.cells.len().isqrt())
    };
    let draft = digits::read(text).ok().filter(|_| format == Format::Digits);
    let draft =
        draft.or_else(|| in_cells(SplitBy::Characters)).or_else(|| in_cells(SplitBy::Words))?;
    let found = FoundPuzzle::new(draft, context.formats);
    (found.draft.size() < MIN_DETECTED).then(|| Attempt::one_line(Ok(found), 0..0))
}
