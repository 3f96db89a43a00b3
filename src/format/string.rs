//! A whole puzzle as one string, in any of the formats that have such a form.

use super::common::{Draft, ParsedCell};
use super::found::{Formats, FoundPuzzle};
use super::syntax::LETTERED_SIZES;
use super::{Format, MIN_DETECTED, code, digits, letters, packed, sudoku};
use crate::puzzle::{CellMap, Digit, Grid, USUAL_SIZE};

/// The sizes of Sudoku whose string of candidates has a length that no other string has.
const CANDIDATE_SIZES: [usize; 2] = [6, 9];

/// Reads a string as a puzzle. One below 4x4 needs a header, and so has at least five characters.
pub fn read(text: &str) -> Option<FoundPuzzle> {
    // This is also called on names, so reject short text early. Only `packed` and `code` have
    // strings shorter than the 16 characters of a 4x4.
    let has_header = || packed::expected_length(text).or(code::expected_length(text)).is_some();
    (text.len() >= MIN_DETECTED.pow(2) || (text.len() > MIN_DETECTED && has_header()))
        .then_some(())?;
    let found = |draft, format| FoundPuzzle::new(draft, Formats::of([format]));
    if digits::size_of(text.len()).is_some_and(|size| size >= MIN_DETECTED)
        && let Ok(draft) = digits::read(text)
    {
        return Some(found(draft, Format::Digits));
    }
    in_letters(stradoku_cells(text).unwrap_or(text))
        .or_else(|| {
            packed::expected_length(text)?;
            packed::read(text, None).ok()
        })
        .or_else(|| {
            code::expected_length(text)?;
            Some(found(code::read(text).ok()?, Format::Code))
        })
        .or_else(|| Some(found(in_dialect(text)?, Format::Sudoku)))
}

/// The cells of a line in Stradoku's archive. They follow one character for the level and one for
/// how often the puzzle was played, and are written with `0` and `s`.
fn stradoku_cells(text: &str) -> Option<&str> {
    let [b'1'..=b'5', b'0'..=b'?', cells @ ..] = text.as_bytes() else { return None };
    (cells.len() == USUAL_SIZE * USUAL_SIZE && cells.contains(&b's') && !text.contains(['.', '#']))
        .then(|| &text[2..])
}

/// The size of a grid with this many cells, if that is a square and at least 4x4.
pub fn size_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && size >= MIN_DETECTED)
}

/// A puzzle in `letters` is in `sudoku` too if no cell is black.
fn in_letters(text: &str) -> Option<FoundPuzzle> {
    let size = size_of(text.len()).filter(|size| Format::Letters.sizes().contains(size))?;
    // Fast path for long lists of Sudoku: digits and dots are converted without branching.
    let is_plain = |byte: u8| (byte == b'.') | (usize::from(byte.wrapping_sub(b'0')) <= size);
    let draft = if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        let clues = text.bytes().map(|byte| Digit::new(byte.saturating_sub(b'0'))).collect();
        // None is black, but zeroed memory would come from a slower path of the allocator.
        let black = text.bytes().map(|byte| byte == b'#').collect();
        Draft::new(Grid(CellMap::from_values(size, clues)), CellMap::from_values(size, black))
    } else {
        let read = |byte| letters::read(byte).filter(|cell| cell.fits(size));
        text.bytes().all(|byte| read(byte).is_some()).then_some(())?;
        Draft::from_cells(size, &Vec::from_iter(text.bytes().filter_map(read)))
    };
    let as_sudoku = (!draft.has_black()).then_some(Format::Sudoku);
    Some(FoundPuzzle::new(draft, Formats::of(as_sudoku.into_iter().chain([Format::Letters]))))
}

fn in_dialect(text: &str) -> Option<Draft> {
    if let Some(size) = CANDIDATE_SIZES.into_iter().find(|size| size.pow(3) == text.len()) {
        return Some(Draft::from_cells(size, &sudoku::read_candidates(text, size)?));
    }
    // HoDoKu writes a plus before each digit that the player has placed.
    let size = size_of(text.len() - memchr::memchr_iter(b'+', text.as_bytes()).count())?;
    // This is also called on names. Most have letters that no small grid has, so reject them early.
    let is_word = text.bytes().any(|byte| byte.is_ascii_alphabetic() && !b"xXoO".contains(&byte));
    (!is_word || LETTERED_SIZES.contains(&size)).then_some(())?;
    let standard = [&sudoku::SYNTAX].into_iter();
    standard.chain(&sudoku::DIALECTS).find_map(|syntax| {
        let parsed = text.char_indices().filter(|&(_, c)| c != '+').map(|(at, _)| {
            let cell = (syntax.parse)(text.get(at..=at)?).filter(|cell| cell.fits(size))?;
            match text[..at].ends_with('+') {
                true => (cell.value > 0).then_some(ParsedCell::entry(cell.value)),
                false => Some(cell),
            }
        });
        let is_possible = syntax.by_character && syntax.has_size(size) && !text.ends_with('+');
        let cells: Vec<ParsedCell> = is_possible.then_some(parsed)?.collect::<Option<_>>()?;
        syntax.draft(size, &cells)
    })
}

/// The size whose cell count is nearest to `length`, among those with one character per cell.
pub fn nearest_size(length: usize) -> usize {
    let sizes = Format::Letters.sizes().filter(|&size| size >= MIN_DETECTED).chain(LETTERED_SIZES);
    sizes.min_by_key(|size| (size * size).abs_diff(length)).expect("there are sizes")
}
