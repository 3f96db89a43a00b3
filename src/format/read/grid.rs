//! Puzzles with a row a line: each format reads the lines ahead, and the readings are compared.

use itertools::Itertools;

use super::lines::Lines;
use super::row::{self, Row, SYNTAXES};
use super::{Formats, Found, MIN_DETECTED, ReadError};
use crate::format::Format;
use crate::format::square::{Draft, Fault, Syntax};

/// A grid, whole or faulty, and how many lines it takes.
pub struct Block {
    pub result: Result<Found, ReadError>,
    pub lines: usize,
}

/// What is known before a grid is read.
#[derive(Clone, Copy)]
pub struct Setting {
    pub formats: Formats,
    /// The index of the line at which the rows start.
    pub first: usize,
    /// The size that a size line states.
    pub size: Option<usize>,
    /// Whether a header or a named format vouches for a grid below 4x4.
    pub allows_tiny: bool,
}

/// A row among the lines ahead.
pub struct Ahead {
    pub index: usize,
    pub row: Row,
    pub is_plausible: bool,
    /// Whether a blank line comes before it.
    pub after_gap: bool,
}

/// The next line from `index` on that is no blank, comment or rule.
pub fn next_row(
    lines: &mut Lines,
    index: usize,
    syntax: &Syntax,
    size: Option<usize>,
) -> Option<Ahead> {
    let has_letters = !matches!(syntax.format, Format::Comma | Format::Tokens);
    let mut after_gap = false;
    for index in index.. {
        let text = &lines.peek(index).filter(|line| !line.is_cut)?.text;
        let is_dashes =
            || syntax.format != Format::Tokens && row::words(text).all(|(_, word)| word == "-");
        let is_row =
            || (has_letters && row::is_hash_row(text, size)) || row::is_error_row(text, syntax);
        let is_comment = || row::starts_with_hash(text) && !is_row();
        if row::is_blank(text) {
            after_gap = true;
        } else if !(row::is_ruled(text) || is_dashes() || is_comment()) {
            let row = Row::split(text, syntax);
            return Some(Ahead {
                index,
                is_plausible: row.is_plausible(text, syntax),
                row,
                after_gap,
            });
        }
    }
    None
}

/// The rows that follow line `index` directly and could belong to a grid of this size, up to `max`.
pub fn adjoining(
    lines: &mut Lines,
    mut index: usize,
    syntax: &Syntax,
    size: usize,
    max: usize,
) -> Vec<usize> {
    let mut found = Vec::new();
    while found.len() < max
        && lines.peek(index + 1).is_some_and(|line| !row::is_blank(&line.text))
        && let Some(next) = next_row(lines, index + 1, syntax, Some(size))
        && !next.after_gap
        && next.row.width() == size
        && next.row.strays() == 0
    {
        index = next.index;
        found.push(index);
    }
    found
}

/// A grid without a fault in one format.
fn read_whole(lines: &mut Lines, syntax: &Syntax, setting: Setting) -> Option<(Draft, usize)> {
    let first = next_row(lines, setting.first, syntax, setting.size)?;
    let size = setting.size.unwrap_or(first.row.width());
    if !syntax.format.sizes().contains(&size) || (size < MIN_DETECTED && !setting.allows_tiny) {
        return None;
    }
    let (mut squares, mut has_gap, mut ahead) = (Vec::new(), false, first);
    loop {
        squares.extend(ahead.row.squares(&lines.seen(ahead.index).text, syntax, size, size).ok()?);
        if squares.len() == size * size {
            break;
        }
        ahead = next_row(lines, ahead.index + 1, syntax, Some(size))?;
        has_gap |= ahead.after_gap;
    }
    if size >= MIN_DETECTED {
        // A row or two more are rows too many. Any more after a gap mean that a short grid has
        // borrowed from the next.
        let more = adjoining(lines, ahead.index, syntax, size, 3).len();
        if more > 0 && (more < 3 || has_gap) {
            return None;
        }
    }
    Some((Draft::from_squares(size, &squares), ahead.index + 1))
}

/// The grid that starts here, if some format reads it without a fault.
pub fn whole(lines: &mut Lines, setting: Setting) -> Option<Block> {
    let syntaxes = SYNTAXES.into_iter().filter(|syntax| setting.formats.contains(syntax.format));
    let readings =
        syntaxes.filter_map(|syntax| Some((syntax.format, read_whole(lines, syntax, setting)?)));
    let readings = readings.min_set_by_key(|(_, (_, length))| *length);
    let length = readings.first()?.1.1;
    let result = agree(readings.into_iter().map(|(format, (draft, _))| (format, draft)));
    Some(Block { result: result.map_err(|fault| lines.seen(0).error(fault)), lines: length })
}

/// The one puzzle that all readings give. There must be at least one reading.
pub fn agree(mut readings: impl Iterator<Item = (Format, Draft)>) -> Result<Found, Fault> {
    let (format, draft) = readings.next().expect("there is a reading");
    let mut found = Found { draft, formats: Formats::of(&[format]) };
    for (other, draft) in readings {
        if draft != found.draft {
            let cause = format!("this grid is one puzzle as {format} and another as {other}");
            return Err(Fault::ambiguous(0, cause, &[format, other]));
        }
        found.formats.insert(other);
    }
    Ok(found)
}
