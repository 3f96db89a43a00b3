//! Whether text is nearly a one-line puzzle, which makes it data even where it cannot be read.

use itertools::Itertools;

use super::MIN_DETECTED;
use super::fields::fields;
use crate::format::{Format, code, letters, packed};

/// How far a length may be from a puzzle's for a short field to be nearly a puzzle.
pub const SLACK: usize = 3;
/// From this length on, a field of cells is data whatever its length.
pub const LONG: usize = 24;

/// The size whose number of cells is nearest to a length.
pub fn square_size(length: usize) -> usize {
    (MIN_DETECTED..=9).min_by_key(|size| (size * size).abs_diff(length)).unwrap_or(9)
}

/// The format that a field is in, or nearly in.
pub fn resemblance(field: &str) -> Option<Format> {
    let length = field.len();
    if packed::promised_length(field)
        .is_some_and(|promised| length + SLACK >= promised.clamp(5 + SLACK, LONG))
    {
        return Some(Format::Packed);
    }
    let count =
        |test: fn(u8) -> bool| field.bytes().fold(0, |count, byte| count + usize::from(test(byte)));
    if length + SLACK >= MIN_DETECTED * MIN_DETECTED {
        let numerals = count(|byte| byte.is_ascii_digit());
        let size = square_size(length);
        let is_square = size * size == length;
        let as_digits = (MIN_DETECTED..=9).map(|size| (2 * size * size).abs_diff(length)).min();
        let nearer_digits = as_digits < Some((size * size).abs_diff(length));
        if length >= LONG && nearer_digits && (numerals + SLACK >= length || length == 243) {
            return Some(Format::Digits);
        }
        let fits =
            |byte| letters::read(byte).is_some_and(|square| length >= LONG || square.value <= 4);
        let strays = field.chars().filter(|&c| !c.is_ascii() || !fits(c as u8)).count();
        let (blanks, dots) =
            (count(|byte| matches!(byte, b'.' | b'0' | b'#')), count(|byte| byte == b'.'));
        let resembles = match length {
            _ if is_square
                && strays == 0
                && field.bytes().all(|byte| {
                    letters::read(byte).is_some_and(|s| usize::from(s.value) <= size)
                }) =>
            {
                true
            }
            LONG.. => {
                strays * 5 <= length
                    && (blanks * 5 >= length || numerals + SLACK >= length)
                    && dots < length
            }
            _ => {
                length <= 16 + SLACK
                    && strays <= 1
                    && (blanks >= 4 || numerals + 1 >= length)
                    && dots < length
                    && (strays == 0 || length >= 16)
            }
        };
        if resembles {
            return Some(if nearer_digits && numerals * 10 >= length * 8 && dots == 0 {
                Format::Digits
            } else {
                Format::Letters
            });
        }
    }
    // Many words start like the 9x9 code, and next to none like the other.
    let least =
        |promised: usize| if field.starts_with('A') { promised - SLACK } else { promised.min(10) };
    let has_header = code::promised_length(field).is_some_and(|promised| length >= least(promised));
    (has_header || is_scrambled(field)).then_some(Format::Code)
}

/// Whether a field switches between capitals, small letters and digits as a code does and words
/// do not, so that a code is noticed even with its header damaged.
fn is_scrambled(field: &str) -> bool {
    let bytes = field.as_bytes();
    let kind = |byte: u8| (byte.is_ascii_uppercase(), byte.is_ascii_lowercase());
    bytes.len() >= 12
        && 6 * bytes.iter().filter(|byte| byte.is_ascii_uppercase()).count() >= bytes.len()
        && bytes
            .iter()
            .filter(|&&byte| !byte.is_ascii_alphanumeric() && !b"-_".contains(&byte))
            .count()
            <= 1
        && 2 * bytes.windows(2).filter(|pair| kind(pair[0]) != kind(pair[1])).count() + 2
            >= bytes.len()
        && bytes.iter().any(u8::is_ascii_lowercase)
}

/// Whether a field or two of a line are nearly one of a list's puzzles, which have this length.
/// Knowing the length, this can allow more damage than `resemblance`.
pub fn is_near(text: &str, length: usize) -> bool {
    let spans = fields(text).map(|(at, field)| (at, at + field.len())).take(100).collect_vec();
    let pairs = spans.windows(2).map(|pair| (pair[0].0, pair[1].1));
    spans.iter().copied().chain(pairs).map(|(start, end)| &text[start..end]).any(|span| {
        let is_sign = |byte: &u8| match length {
            LONG.. => byte.is_ascii_digit() || b".#-_*".contains(byte),
            _ => letters::read(*byte).is_some_and(|square| square.value <= 4),
        };
        let percent = 100 * span.bytes().filter(is_sign).count() / span.len();
        let is_cells =
            percent >= if length >= LONG { 60 } else { 75 } && span.bytes().unique().count() > 2;
        span.len().abs_diff(length) <= SLACK + length / 16
            && (is_cells || is_scrambled(&span.replace(' ', "")))
    })
}

/// Whether a line below a list is what is left of one more puzzle, cut off anywhere.
pub fn is_remnant(text: &str) -> bool {
    !text.trim().contains(' ')
        && fields(text).last().is_some_and(|(_, field)| {
            field.len() >= 5
                && field.bytes().all(|byte| letters::read(byte).is_some())
                && (field.contains("00") || field.contains(".."))
                && field.bytes().any(|byte| byte != b'.')
        })
}
