//! The `name:` before a puzzle on one line.

use std::borrow::Cow;

use super::lines::{Line, csv_fields};
use super::syntax::{ends_field, ends_item};
use super::{CELLS_PER_BLANK, CELLS_PER_TYPO, letters, lines, string};
use crate::text::needs_escape;

/// A name of more bytes than this is not written.
const MAX_LENGTH: usize = 200;
/// Any text up to this length is a name: it is well short of the 16 cells of a 4x4.
const ALWAYS_A_NAME: usize = 12;

/// Whether the text before the colon is a name, and not the mistyped puzzle of `puzzle:solution`.
/// Such a puzzle is over half as long as what follows, is at least a quarter blanks, and has few
/// characters that are not cells.
pub fn is_name(text: &str, puzzle_length: usize) -> bool {
    let blanks = || text.matches(['.', '0']).count();
    let non_cells = || text.bytes().filter(|&byte| letters::read(byte).is_none()).count();
    text.len() <= ALWAYS_A_NAME.max(puzzle_length / 2)
        || CELLS_PER_BLANK * blanks() < text.len()
        || CELLS_PER_TYPO * non_cells() > text.len()
}

/// Whether a character means nothing to the reader, a terminal or a spreadsheet. Beyond ASCII that
/// is all but the typographic forms of signs, so accents and the vowels of any script are kept.
fn is_plain(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.' | '+' | '/');
    }
    match lines::plain(c) {
        // Persian and the scripts of India are spelled with these joiners.
        _ if matches!(c, '\u{200c}' | '\u{200d}') => true,
        (same, 1) => (same == c && !needs_escape(c)) || c.is_alphanumeric(),
        _ => false,
    }
}

/// Inserts `name:` before the line at `start`, with `_` for each character that could end a name. A
/// name that would not be read back as one, or that contains a puzzle, is left out.
pub fn write(name: &str, start: usize, out: &mut Vec<u8>) {
    let mut safe = Cow::from(name);
    if !name.chars().all(is_plain) {
        safe = name.trim().chars().map(|c| if is_plain(c) || c == ' ' { c } else { '_' }).collect();
    }
    // A spreadsheet would take this for a formula.
    if safe.starts_with(['+', '-']) {
        safe.to_mut().replace_range(..1, "_");
    }
    let has_puzzle = || safe.split(' ').any(|word| string::read(word).is_some());
    if (1..=MAX_LENGTH).contains(&safe.len())
        && is_name(&safe, out.len() - start - 1)
        && !has_puzzle()
    {
        let end = out.len();
        out.resize(end + safe.len() + 1, 0);
        out.copy_within(start..end, start + safe.len() + 1);
        out[start..][..safe.len()].copy_from_slice(safe.as_bytes());
        out[start + safe.len()] = b':';
    }
}

/// The name before the item at `start`. It may contain spaces, unless only spaces follow it.
pub fn before(line: &Line, start: usize) -> Option<String> {
    let before = line.text[..start].trim_end_matches(ends_item);
    let gap = &line.text[before.len()..start];
    let ends_name = |c| ends_field(c) || c == '|';
    // A quoted name that may have quotes in it needs the rules of CSV.
    if let Some(end) = gap.rfind(ends_name).filter(|_| gap.starts_with('"'))
        && let fields = line.original_at(0..before.len() + end).trim()
        && (fields.contains("\"\"") || !fields.is_ascii())
        && fields.ends_with('"')
    {
        return csv_fields(fields, gap.as_bytes()[end]).pop().filter(|n| !n.is_empty());
    }
    let from = match gap.chars().next() {
        Some('"') => before.rfind('"'),
        _ if gap.bytes().all(|byte| byte == b' ') => before.rfind(ends_item),
        _ => before.rfind(ends_name),
    };
    let name = before[from.map_or(0, |at| at + 1)..].trim_start();
    let is_markup = gap.is_empty() || (name.ends_with('=') && gap == "\"");
    let span =
        Some(before.len() - name.len()..before.len()).filter(|_| !name.is_empty() && !is_markup)?;
    // A `>` directly before a name is part of the name, and not a mail's quote mark.
    let prefix = Some(line.margin()).filter(|m| span.start == 0 && m.bytes().all(|b| b == b'>'));
    let name = line.original_at(span);
    Some(
        prefix
            .filter(|marks| !marks.is_empty())
            .map_or_else(|| name.into(), |marks| [marks, name].concat()),
    )
}
