//! Puzzles with a row a line: each format reads the lines ahead, and the readings are compared.

use itertools::Itertools;

use super::lines::Lines;
use super::row::{self, Row, SYNTAXES};
use super::{Formats, Found, MAX_PUZZLE_LINES, MAX_PUZZLE_TEXT, MIN_DETECTED, ReadError};
use crate::format::Format;
use crate::format::square::{Draft, Fault, Syntax, number};
use crate::puzzle::MAX_SIZE;
use crate::text::{counted, excerpt};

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
    /// Whether a header or `--from` vouches for a grid below 4x4.
    pub allows_tiny: bool,
}

/// A row among the lines ahead.
struct Ahead {
    index: usize,
    row: Row,
    is_plausible: bool,
    /// Whether a blank line comes before it.
    after_gap: bool,
}

/// The next line from `index` on that is no blank, comment or rule.
fn next_row(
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
fn adjoining(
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
            let cause = format!(
                "this grid is one puzzle as {format} and another as {other}: say --from {format} or --from {other}"
            );
            return Err(Fault::new(0, cause));
        }
        found.formats.insert(other);
    }
    Ok(found)
}

/// The rows of a faulty grid in one format.
struct Suspect<'a> {
    syntax: &'a Syntax,
    size: usize,
    rows: Vec<Ahead>,
}

impl<'a> Suspect<'a> {
    fn gather(lines: &mut Lines, syntax: &'a Syntax, setting: Setting) -> Option<Suspect<'a>> {
        let first = next_row(lines, setting.first, syntax, setting.size)?;
        let mut widths = vec![first.row.width()];
        let mut index = first.index;
        while widths.len() < 5
            && let Some(next) =
                next_row(lines, index + 1, syntax, None).filter(|next| next.row.width() > 1)
        {
            widths.extend(next.is_plausible.then_some(next.row.width()));
            index = next.index;
            if index > first.index + 12 || (next.after_gap && widths.len() > 3) {
                break;
            }
        }
        let usual = widths
            .iter()
            .copied()
            .max_by_key(|width| (widths.iter().filter(|&other| other == width).count(), *width));
        let size = setting.size.or(usual)?;

        let mut rows = vec![first];
        let is_row = |ahead: &Ahead| ahead.is_plausible && ahead.row.width() * 3 > size;
        while rows.iter().filter(|ahead| is_row(ahead)).count() < size.min(MAX_SIZE + 2)
            && let Some(next) =
                rows.last().and_then(|last| next_row(lines, last.index + 1, syntax, Some(size)))
        {
            // Words, or rows beyond a gap, are inside the grid only if the grid goes on to its end.
            let left = size.saturating_sub(rows.len());
            let following =
                adjoining(lines, next.index, syntax, size, left.min(MAX_SIZE) + 1).len();
            let is_inside = match (is_row(&next), next.after_gap) {
                (true, false) => true,
                (true, true) => following < left,
                (false, after_gap) => !after_gap && (1..=left).contains(&following),
            };
            if !is_inside {
                break;
            }
            rows.push(next);
        }
        Some(Suspect { syntax, size, rows })
    }

    /// Faults for each thousand cells. A ragged or missing row counts once.
    fn fault_rate(&self) -> usize {
        let ragged = |ahead: &Ahead| usize::from(ahead.row.width() != self.size);
        let faults: usize =
            self.rows.iter().map(|ahead| ahead.row.misfits(self.size) + ragged(ahead)).sum();
        let too_large = usize::from(!self.syntax.format.sizes().contains(&self.size));
        (faults + too_large + self.size.saturating_sub(self.rows.len()).min(2)) * 1000
            / self.rows.len()
    }

    /// Whether the first line is a row, and not a title or a note.
    fn starts_with_row(
        &self,
        lines: &mut Lines,
        setting: Setting,
        size_above: Option<usize>,
    ) -> bool {
        let first = &self.rows[0];
        let (row, text) = (&first.row, &lines.seen(first.index).text);
        let is_date =
            matches!(text.trim().split('.').map(str::len).collect_vec()[..], [1 | 2, 1 | 2, 4]);
        let could_be_row = |size: usize| {
            let is_exact = row.strays() == 0 && row.width() == size;
            let is_close = row.strays() <= 1
                && row.width().abs_diff(size) <= 2
                && row.has_blank()
                && row.is_even;
            first.is_plausible && size >= MIN_DETECTED && (is_exact || (is_close && !is_date))
        };
        let is_remnant = row.strays() == 0
            && row.width() >= 3
            && row.has_blank()
            && row.is_even
            && !is_date
            && !(self.syntax.by_character && row.width() == 4 && number(text.trim()).is_some());
        if size_above.is_some_and(|size| could_be_row(size) || (is_remnant && row.width() < size)) {
            return true;
        }
        let sound = self
            .rows
            .iter()
            .filter(|ahead| ahead.is_plausible && ahead.row.width() == self.size)
            .count();
        if self.rows.len() < 2 || self.size < 2 || sound < 2.min(self.rows.len() - 1) {
            return false;
        }
        if self.size < MIN_DETECTED
            && !setting.allows_tiny
            && (sound < self.size || row.width() != self.size)
        {
            return false;
        }
        if self.rows.iter().all(|ahead| ahead.row.strays() > 0) && sound < MIN_DETECTED {
            return false;
        }
        let is_similar = row.width() * 2 >= self.size
            && row.width() <= 2 * self.size
            && row.strays() * 2 <= row.width();
        let is_needed = |lines: &mut Lines| {
            let rest = Setting { first: first.index + 1, ..setting };
            whole(lines, rest).is_none()
                && self.rows.len() <= self.size
                && (first.is_plausible || self.rows.len() == self.size)
        };
        could_be_row(self.size) || (is_similar && is_needed(lines))
    }

    fn into_block(self, lines: &mut Lines) -> Block {
        let Suspect { syntax, size, ref rows } = self;
        let (first, last) = (rows[0].index, rows[rows.len() - 1].index);
        let mut length = last + 1;
        let extra = adjoining(lines, last, syntax, size, 3);
        if rows.len() >= size && extra.len() < 3 {
            length = extra.last().map_or(length, |index| index + 1);
        }
        let in_row = rows.iter().find_map(|ahead| {
            let line = lines.seen(ahead.index);
            ahead.row.squares(&line.text, syntax, size, size).err().map(|fault| line.error(fault))
        });
        let at = |index: usize, cause: String| lines.seen(index).error(Fault::new(0, cause));
        let most = *syntax.format.sizes().end();
        let error = if size > MAX_SIZE {
            at(first, format!("a row of {size} cells is over the limit of {MAX_SIZE}"))
        } else if let Some(error) = in_row {
            error
        } else if size > most {
            at(
                first,
                format!(
                    "these rows have {size} cells, but the {} format ends at {most}x{most}",
                    syntax.format
                ),
            )
        } else if rows.len() < size && lines.hit_limit {
            let megabytes = MAX_PUZZLE_TEXT >> 20;
            at(
                first,
                format!(
                    "the text of this grid is over the limit of {MAX_PUZZLE_LINES} lines or {megabytes} MiB, or has an overlong line"
                ),
            )
        } else if rows.len() < size {
            at(
                last,
                format!(
                    "the grid ends here after {}, but it should have {size}",
                    counted(rows.len(), "row")
                ),
            )
        } else if let Some(&index) = extra.first() {
            at(
                index,
                format!("this is a row too many: a grid with rows of {size} cells has {size} rows"),
            )
        } else if size < MIN_DETECTED {
            at(
                first,
                format!("a grid below 4x4 needs its format named, as in --from {}", syntax.format),
            )
        } else {
            at(first, "this grid does not fit the format of the first puzzle".into())
        };
        Block { result: Err(error), lines: length }
    }
}

/// The fault in the grid that starts here, if a grid does. `size_above` is that of a grid just read.
pub fn faulty(lines: &mut Lines, setting: Setting, size_above: Option<usize>) -> Option<Block> {
    let syntaxes = SYNTAXES.into_iter().filter(|syntax| setting.formats.contains(syntax.format));
    let suspects = syntaxes.filter_map(|syntax| Suspect::gather(lines, syntax, setting));
    let has_header = setting.first > 0;
    let mut suspects =
        suspects.filter(|suspect| has_header || suspect.rows[0].index == 0).collect_vec();
    suspects.retain(|suspect| match setting.size {
        Some(size) => {
            suspect.rows[0].is_plausible
                && (setting.allows_tiny || suspect.rows[0].row.width() == size)
        }
        None => suspect.starts_with_row(lines, setting, size_above),
    });
    Some(suspects.into_iter().min_by_key(Suspect::fault_rate)?.into_block(lines))
}

/// The grid below a size line or an opening parenthesis, if the first line is one.
pub fn with_header(lines: &mut Lines, formats: Formats) -> Option<Block> {
    let text = &lines.seen(0).text;
    if text.trim() == "(" {
        let setting = Setting {
            formats: formats.and(Formats::of(&[Format::Parens])),
            first: 1,
            size: None,
            allows_tiny: true,
        };
        return whole(lines, setting).or_else(|| faulty(lines, setting, None));
    }
    let words = row::words(text).take(3).map(|(_, word)| word.to_string()).collect_vec();
    let numbers: Vec<usize> =
        words.iter().map(|word| number(word).map(usize::from)).collect::<Option<_>>()?;
    let size = *numbers.first().filter(|_| numbers.len() <= 2)?;
    let own = formats.and(Formats::of(&[Format::Comma, Format::Tokens]));
    let setting = Setting { formats: own, first: 1, size: Some(size), allows_tiny: true };
    let is_sound = numbers.iter().all_equal() && (1..=MAX_SIZE).contains(&size);
    let any_format = Setting { formats, allows_tiny: false, ..setting };
    if is_sound
        && let Some(block) = whole(lines, setting)
            .or_else(|| whole(lines, any_format))
            .or_else(|| super::sheet::read(lines, Setting { formats, ..setting }, 0))
    {
        return Some(block);
    }
    // A number is a size line for certain only above rows with these formats' own signs.
    let is_own_row = |lines: &mut Lines, syntax: &Syntax| {
        next_row(lines, 1, syntax, None).is_some_and(|ahead| {
            let text = &lines.seen(ahead.index).text;
            ahead.is_plausible
                && row::words(text)
                    .any(|(_, word)| number(word).is_none() && (syntax.square)(word).is_some())
        })
    };
    let above_own =
        SYNTAXES.into_iter().any(|syntax| own.contains(syntax.format) && is_own_row(lines, syntax));
    if is_sound {
        return faulty(lines, if above_own { setting } else { any_format }, None)
            .filter(|_| above_own || size >= MIN_DETECTED);
    }
    let is_huge = size > MAX_SIZE && numbers.iter().all_equal();
    let is_unmistakable = is_huge
        && (words.len() == 2 && words[0] == words[1]
            || words[0].len() >= 10 && lines.peek(1).is_none());
    if !above_own && !is_unmistakable {
        return None;
    }
    let cause = format!(
        "the size '{}' is not possible: a grid is square, and the limit is 1 to {MAX_SIZE} rows",
        excerpt(&words.join(" "), 30)
    );
    let error = lines.seen(0).error(Fault::new(0, cause));
    let rows = Setting { size: None, ..setting };
    let length =
        whole(lines, rows).or_else(|| faulty(lines, rows, None)).map_or(1, |block| block.lines);
    Some(Block { result: Err(error), lines: length })
}
