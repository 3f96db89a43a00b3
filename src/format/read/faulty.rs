//! Grids that no format reads: whether the lines are a grid at all, and what is wrong with it.

use itertools::Itertools;

use super::grid::{Ahead, Block, Setting, adjoining, next_row, whole};
use super::header::is_above_header;
use super::lines::Lines;
use super::resemblance::SLACK;
use super::row::{self, SYNTAXES};
use super::{Formats, MAX_PUZZLE_LINES, MAX_PUZZLE_TEXT, MIN_DETECTED, one_line};
use crate::format::ReadErrorKind;
use crate::format::square::{Fault, Syntax, number};
use crate::puzzle::MAX_SIZE;
use crate::text::counted;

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
        // Longer lines of characters are a list of puzzles, each with its own verdict.
        let size = setting
            .size
            .or(usual)
            .filter(|&size| !syntax.by_character || size + SLACK < MIN_DETECTED.pow(2))?;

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
            let is_item = one_line::among_fields(&lines.seen(next.index).text, Formats::ALL)
                .is_some_and(|item| item.result.is_ok());
            let is_inside = match (is_row(&next), next.after_gap) {
                _ if is_item => false,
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
            matches!(text.trim().split('.').map(str::len).collect_vec()[..], [1 | 2, 1 | 2, 2 | 4]);
        let is_word = |(_, word): (usize, &str)| {
            matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..])
        };
        let is_numbering = text.trim().strip_prefix('#').and_then(number).is_some();
        let is_prose = is_date || is_numbering || row::words(text).any(is_word);
        let could_be_row = |size: usize| {
            let is_exact = row.strays() == 0 && row.width() == size;
            let is_close = row.strays() <= 1
                && row.width().abs_diff(size) <= 2
                && row.has_blank()
                && row.is_even;
            first.is_plausible && size >= MIN_DETECTED && !is_prose && (is_exact || is_close)
        };
        let is_remnant = row.strays() == 0
            && row.width() >= 3
            && row.has_blank()
            && row.is_even
            && !is_prose
            && !row::starts_with_hash(text);
        if size_above.is_some_and(|size| {
            could_be_row(size) || (is_remnant && (size / 2 + 1..size).contains(&row.width()))
        }) {
            return true;
        }
        if is_above_header(lines, first.index) {
            return false;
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
        let rest = Setting { formats: Formats::ALL, first: first.index + 1, ..setting };
        match whole(lines, rest).and_then(|block| block.result.ok()) {
            // Above a whole grid, only a line that could be a row of that very grid counts.
            Some(below) => {
                below.formats.contains(self.syntax.format) && could_be_row(below.draft.clues.size())
            }
            None => {
                let is_needed = self.rows.len() <= self.size
                    && (first.is_plausible || self.rows.len() == self.size);
                could_be_row(self.size) || (is_similar && is_needed)
            }
        }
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
            at(first, "a grid below 4x4 needs its format named".into())
                .of_kind(ReadErrorKind::Ambiguous(vec![syntax.format]))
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
