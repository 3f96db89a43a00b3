//! Measures how close text is to valid cells: its errors, relative to the cells it should have. An
//! error is an unexpected character, a digit out of range, or a missing or extra cell.

use itertools::Itertools;

use super::split;
use crate::format::cause::Cause;
use crate::format::common::number;
use crate::format::lines::{Ending, Line};
use crate::format::syntax::ends_item;
use crate::format::variant::Symbol;
use crate::format::{CELLS_PER_BLANK, CELLS_PER_TYPO, MIN_DETECTED, code, digits, letters, packed};
use crate::puzzle::USUAL_SIZE;

#[derive(Clone, Copy)]
pub struct Mismatch {
    pub errors: usize,
    pub cells: usize,
}

impl Mismatch {
    /// For text whose only error is its length.
    pub fn of_length(length: usize, cells: usize) -> Mismatch {
        Mismatch { errors: length.abs_diff(cells), cells }
    }

    /// Whether the errors are so few that the text counts as a damaged puzzle in any context.
    pub fn is_near(self) -> bool {
        self.errors <= self.cells.div_ceil(CELLS_PER_TYPO)
    }

    /// Whether at least half of the cells are right, which is enough for a row among other rows.
    pub fn is_plausible(self) -> bool {
        2 * self.errors <= self.cells
    }
}

/// Whether a text is prose even if its characters are cells of `letters`: it has no digit, blank or
/// `#`, or has a capitalised word or "No.", or is a date or a number after `#`.
pub fn is_prose(text: &str) -> bool {
    let lengths = text.split('.').map(|part| number(part).map(|_| part.len()));
    !text.contains(|c: char| c.is_ascii_digit() || ".#-_*".contains(c))
        || has_capitalised_word(text)
        || matches!(lengths.collect_tuple(), Some((Some(1 | 2), Some(1 | 2), Some(2 | 4))))
        || text.strip_prefix('#').is_some_and(|n| n.parse::<u32>().is_ok() && !n.contains("00"))
}

pub fn has_capitalised_word(text: &str) -> bool {
    split::words(text, text).any(|word| match text[word].as_bytes() {
        [b'N', b'o' | b'r', ..] => true,
        word => matches!(word, [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..]),
    })
}

/// Whether one item of a line is nearly a puzzle.
pub fn is_near_puzzle(text: &str) -> bool {
    let least = MIN_DETECTED * MIN_DETECTED;
    let is_long_enough =
        |cells| text.len() >= cells || Mismatch::of_length(text.len(), cells).is_near();
    let has_header =
        packed::expected_length(text).is_some_and(|whole| is_long_enough(whole.min(least)));
    if has_header || code::resembles(text) || digits::is_base_32(text) {
        return true;
    }
    // One repeated character is a dot leader, a divider or a banner.
    if !is_long_enough(least) || (text.chars().all_equal() && number(text).is_none()) {
        return false;
    }
    let count = |signs: &str| text.chars().filter(|&c| signs.contains(c)).count();
    // These signs are blanks only beside a row's worth of clues, since they also decorate titles.
    let has_clues = count("123456789").pow(2) >= text.len();
    let others = ["-", "_", "*", "xX"].into_iter().filter(|_| has_clues);
    let blanks = others.chain([".0"]).max_by_key(|&signs| count(signs)).unwrap_or_default();
    // Letters count as cells only if there are enough blanks, which words and hashes lack.
    let (has_letters, size) =
        (CELLS_PER_BLANK * count(blanks) >= text.len(), text.len().isqrt() + 1);
    // A digit too large for the grid counts as an error only in text about as long as a 4x4.
    let most =
        if Mismatch::of_length(text.len(), least).is_near() { MIN_DETECTED } else { USUAL_SIZE };
    let fits = |c: char| match u8::try_from(c).ok().and_then(letters::read) {
        _ if blanks.contains(c) => true,
        Some(cell) => cell.fits(most) && (has_letters || !c.is_alphabetic()),
        None => has_letters && size > USUAL_SIZE && c.is_ascii_uppercase(),
    };
    let cells = text.chars().count().max(least);
    Mismatch { errors: cells - text.chars().filter(|&c| fits(c)).count(), cells }.is_near()
}

/// Whether a line has a puzzle of about this length that a separator splits in two.
pub fn has_halves(text: &str, length: usize) -> bool {
    split::items(text).tuple_windows().any(|(first, second)| {
        let joined = [&text[first], &text[second]].concat();
        Mismatch::of_length(joined.len(), length).is_near() && is_near_puzzle(&joined)
    })
}

/// Whether a line of a list is the start of one like `above`, whose puzzle is at offset `puzzle`.
pub fn is_cut_short(line: &Line, above: &str, puzzle: usize) -> bool {
    let (text, is_unfinished) = (line.text.trim_start(), line.ending == Ending::InputEnd);
    let (fields, own) = (above[..puzzle].trim_start(), &above[puzzle..]);
    // Either it has as many fields, and then some cells.
    let count = fields.matches(ends_item).count();
    let cells = text.splitn(count + 1, ends_item).last().unwrap_or_default();
    let has_fields = text.matches(ends_item).take(count).eq(fields.matches(ends_item));
    let is_cell = |c| is_letters_cell(c) || (own.contains(c) && !own.contains('/'));
    let has_cells = has_fields && cells.chars().all(is_cell) && !is_prose(cells);
    // Or the input ends in it, and it starts alike. Names with digits differ from line to line.
    let is_name = |c: char| c.is_alphanumeric() && text.contains(char::is_numeric);
    let mut pairs = text.chars().zip(above.trim_start().chars());
    let is_alike = pairs.all(|(one, other)| one == other || (is_name(one) && is_name(other)));
    let is_comment = split::starts_with_hash(text) && !(is_unfinished && own.contains('#'));
    // A whole line may well be a page number or a year.
    let is_year = text.len() <= "2026".len();
    let is_start = if is_unfinished { has_cells || is_alike } else { has_cells && !is_year };
    is_start && !is_comment && text.len() < above.len()
}

pub fn is_letters_cell(c: char) -> bool {
    u8::try_from(c).ok().and_then(letters::read).is_some()
}

/// Why a line is not prose: it is cells in another encoding, or a mask of x without its clues.
pub fn lost_cells(text: &str) -> Option<Cause> {
    let signs = text.rsplit(':').next()?.replace(split::is_separator, "");
    let others = signs.replace(is_letters_cell, "");
    if others.chars().count() > 1 && others.chars().all(|c| c == char::REPLACEMENT_CHARACTER) {
        return (!split::starts_with_hash(text)).then_some(Cause::NotUtf8);
    }
    let is_mask = signs.contains(['x', 'X']) && digits::is_like_mask(&Symbol::each(&signs)?);
    (is_mask && signs.len() >= MIN_DETECTED).then_some(Cause::LikeGrid)
}
