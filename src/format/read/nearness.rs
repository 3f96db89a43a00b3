//! The one measure of how near text is to being cells: its faults, against the cells it should
//! have. A fault is a stray, a digit out of range, or a cell too many or too few.

use itertools::Itertools;

use super::split;
use crate::format::square::number;
use crate::format::syntax::Span;
use crate::format::{CELLS_PER_SLIP, MIN_DETECTED, code, digits, letters, packed};
use crate::puzzle::USUAL_SIZE;

#[derive(Clone, Copy)]
pub struct Distance {
    pub faults: usize,
    pub cells: usize,
}

impl Distance {
    /// Of text that has the wrong length, and no other fault.
    pub fn of_length(length: usize, cells: usize) -> Distance {
        Distance { faults: length.abs_diff(cells), cells }
    }

    /// Text that is taken for damaged data wherever it stands.
    pub fn is_near(self) -> bool {
        self.faults <= self.cells.div_ceil(CELLS_PER_SLIP)
    }

    /// Text that is more cells than not, and so a row if it stands among rows.
    pub fn is_like(self) -> bool {
        2 * self.faults <= self.cells
    }
}

/// Whether a text is no row, however many of its characters are cells of `letters`: it has no sign
/// of a row, or has a capitalised word or "No.", or is a date or a number after `#`.
pub fn is_prose(text: &str) -> bool {
    let is_word = |word: Span| match text[word].as_bytes() {
        [b'N', b'o' | b'r', ..] => true,
        word => matches!(word, [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..]),
    };
    let lengths = text.split('.').map(|part| number(part).map(|_| part.len()));
    !text.contains(|c: char| c.is_ascii_digit() || ".#-_*".contains(c))
        || split::words(text, text).any(is_word)
        || matches!(lengths.collect_tuple(), Some((Some(1 | 2), Some(1 | 2), Some(2 | 4))))
        || text.strip_prefix('#').is_some_and(|n| n.parse::<u32>().is_ok() && !n.contains("00"))
}

/// Whether one item of a line is nearly a puzzle.
pub fn is_string(text: &str) -> bool {
    let least = MIN_DETECTED * MIN_DETECTED;
    let is_long_enough =
        |cells| text.len() >= cells || Distance::of_length(text.len(), cells).is_near();
    let has_header =
        packed::promised_length(text).is_some_and(|whole| is_long_enough(whole.min(least)));
    if has_header || code::resembles(text) || digits::is_base_32(text) {
        return true;
    }
    // A leader, a rule or a banner is one character over and over.
    if !is_long_enough(least) || (text.chars().all_equal() && number(text).is_none()) {
        return false;
    }
    let count = |signs: &str| text.chars().filter(|&c| signs.contains(c)).count();
    // Other signs are blanks only among a row's worth of clues, and not around a title.
    let has_clues = count("123456789").pow(2) >= text.len();
    let others = ["-", "_", "*", "xX"].into_iter().filter(|_| has_clues);
    let blanks = others.chain([".0"]).max_by_key(|&signs| count(signs)).unwrap_or_default();
    // Words and hashes are letters too, but a quarter of their characters are not blanks.
    let (has_letters, size) = (4 * count(blanks) >= text.len(), text.len().isqrt() + 1);
    // Only next to the smallest puzzle does a large digit tell against a string.
    let most =
        if Distance::of_length(text.len(), least).is_near() { MIN_DETECTED } else { USUAL_SIZE };
    let fits = |c: char| match u8::try_from(c).ok().and_then(letters::read) {
        _ if blanks.contains(c) => true,
        Some(square) => square.fits(most) && (has_letters || !c.is_alphabetic()),
        None => has_letters && size > USUAL_SIZE && c.is_ascii_uppercase(),
    };
    let cells = text.chars().count().max(least);
    Distance { faults: cells - text.chars().filter(|&c| fits(c)).count(), cells }.is_near()
}

/// Whether a line has a puzzle of about this length with a separator in it.
pub fn has_halves(text: &str, length: usize) -> bool {
    split::items(text).tuple_windows().any(|(first, second)| {
        let joined = [&text[first], &text[second]].concat();
        Distance::of_length(joined.len(), length).is_near() && is_string(&joined)
    })
}

/// Whether a line has what is left of a puzzle of this length: its halves, or its start.
pub fn has_remnant(text: &str, length: usize) -> bool {
    let last = split::items(text).last().filter(|_| !text.trim().contains(' '));
    let is_start = last.map(|last| &text[last]).is_some_and(|last| {
        let has_blanks =
            last.contains("00") || (last.contains("..") && last.contains(|c| c != '.'));
        last.len() > MIN_DETECTED
            && has_blanks
            && last.bytes().all(|byte| letters::read(byte).is_some())
    });
    is_start || has_halves(text, length)
}
