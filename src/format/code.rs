//! `code`: a bit stream in the base64url alphabet that holds the solution and marks the clues.

use itertools::Itertools;

use super::cause::Cause;
use super::common::{Draft, ParseError, ParsedCell};
use super::expected::Expected;
use super::{CELLS_PER_TYPO, Format};
use crate::puzzle::{Cell, Grid, Puzzle};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The length of a 4x4's code, less one character that may have been lost.
const MIN_LENGTH: usize = 12;
/// The version that is followed by a size.
const VERSION_WITH_SIZE: usize = 128;
/// The version that is always 9x9.
const VERSION_9X9: usize = 2;

fn sextet(byte: u8) -> Option<usize> {
    ALPHABET.iter().position(|&known| known == byte)
}

/// `count` bits from bit `start` on, the first being the most significant.
fn bits(text: &str, start: usize, count: usize) -> Option<usize> {
    (start..start + count).try_fold(0, |value, bit| {
        Some(value << 1 | sextet(*text.as_bytes().get(bit / 6)?)? >> (5 - bit % 6) & 1)
    })
}

fn digit_bits(size: usize) -> usize {
    (size - 1).ilog2() as usize + 1
}

/// The size, and the bit at which the cells start.
fn header(text: &str) -> Option<(usize, usize)> {
    match bits(text, 0, 8)? {
        VERSION_9X9 => Some((9, 8)),
        VERSION_WITH_SIZE => bits(text, 8, 5)
            .filter(|size| Format::Code.sizes().contains(size))
            .map(|size| (size, 13)),
        _ => None,
    }
}

/// The least length that the text should have according to its header, if it has one.
pub fn expected_length(text: &str) -> Option<usize> {
    let (size, start) = header(text.starts_with(['g', 'A']).then_some(text)?)?;
    Some((start + size * size * (2 + digit_bits(size))).div_ceil(6))
}

/// Whether a text is a code, allowing for typos. One without a valid header is recognised by its
/// characters: it has more capitals than typos would explain, and it switches between capitals,
/// small letters and digits more often than any word does.
pub fn resembles(text: &str) -> bool {
    let (bytes, max_typos) = (text.as_bytes(), text.len().div_ceil(CELLS_PER_TYPO));
    let kinds = bytes.iter().map(|byte| (byte.is_ascii_uppercase(), byte.is_ascii_lowercase()));
    let is_near = |length: usize| length >= MIN_LENGTH && length.abs_diff(bytes.len()) <= max_typos;
    expected_length(text).is_some_and(is_near)
        || (bytes.len() >= MIN_LENGTH
            && kinds.clone().contains(&(false, true))
            && kinds.clone().filter(|kind| kind.0).count() > max_typos
            && 2 * kinds.dedup().count() >= bytes.len()
            && bytes.iter().filter(|&&byte| sextet(byte).is_none()).count() <= 1)
}

pub fn read(text: &str) -> Result<Draft, ParseError> {
    let in_alphabet = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    ParseError::validate_characters(text, in_alphabet, Expected::Base64)?;
    let unknown = || ParseError::new(0, Cause::CodeHeader);
    let ((size, start), length) = header(text).zip(expected_length(text)).ok_or_else(unknown)?;
    let width = digit_bits(size);
    let mut cells = Vec::new();
    for at in (start..).step_by(2 + width).take(size * size) {
        let Some(field) = bits(text, at, 2 + width) else {
            let found = text.len();
            return Err(ParseError::new(found, Cause::CodeLength { found, size, length }));
        };
        let (black, is_clue) = (field >> (width + 1) == 1, field >> width & 1 == 1);
        let value = field % (1 << width) + 1;
        // A digit out of range shows that the code is damaged, even if it is not a clue.
        if value > size && (is_clue || !black) {
            return Err(ParseError::too_large(at / 6, &value.to_string(), size));
        }
        cells
            .push(ParsedCell { black, ..ParsedCell::white(if is_clue { value as u8 } else { 0 }) });
    }
    let end = start + size * size * (2 + width);
    if let Some(bit) = (end..6 * text.len()).find(|&bit| bits(text, bit, 1) != Some(0)) {
        return Err(ParseError::new(bit / 6, Cause::CodeGoesOn { size }));
    }
    Ok(Draft::from_cells(size, &cells))
}

pub fn write(puzzle: &Puzzle, solution: &Grid, out: &mut Vec<u8>) {
    let size = puzzle.size();
    let mut stream = Vec::new();
    let mut push =
        |value: usize, count: usize| stream.extend((0..count).rev().map(|bit| value >> bit & 1));
    push(VERSION_WITH_SIZE, 8);
    push(size, 5);
    for cell in Cell::all(size) {
        push(puzzle.is_black(cell).into(), 1);
        push(puzzle.clues()[cell].is_some().into(), 1);
        push(solution[cell].map_or(usize::MAX, |digit| digit.index()), digit_bits(size));
    }
    // Pad to whole bytes first, so that a base64 decoder loses no bit.
    stream.resize(stream.len().next_multiple_of(8).next_multiple_of(6), 0);
    out.extend(
        stream.chunks(6).map(|bits| ALPHABET[bits.iter().fold(0, |value, bit| value << 1 | bit)]),
    );
    out.push(b'\n');
}
