//! Signs that a grid is played by rules that cannot be expressed here, such as a jigsaw's. Read
//! without them, it would be another puzzle.

use itertools::Itertools;

use super::MIN_DETECTED;
use super::cause::{CELL_EXCERPT, Cause};
use super::common::{Draft, number};
use crate::puzzle::{Digit, USUAL_SIZE};
use crate::text::excerpt;

/// Words that name a variant wherever they stand in an address or a key.
const NAMES: &str = "killer jigsaw jigmap kenken kendoku calcudoku mathdoku windoku samurai kropki \
                     futoshiki kakuro skyscraper antiknight antiking nonconsecutive nonomino \
                     squiggly girandola toroidal cages thermo";
/// Everyday words, which name a variant only on their own or next to "sudoku".
const ADJECTIVES: &str = "hyper arrow sandwich colour color irregular consecutive disjoint \
                          evenodd oddeven greaterthan inequality asterisk centerdot argyle windmill chaos";

/// The letters and digits of a text, in lowercase.
pub fn squashed(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

pub fn refusal(name: &str) -> Cause {
    Cause::Variant(excerpt(name, CELL_EXCERPT))
}

/// Fails if the text names a variant.
pub fn validate_words(text: &str) -> Result<(), Cause> {
    let text = squashed(text);
    let around: Vec<_> = text.match_indices("sudoku").map(|(at, it)| (at, at + it.len())).collect();
    let is_adjective = |word: &&str| {
        around.iter().any(|&(at, end)| text[..at].ends_with(word) || text[end..].starts_with(word))
    };
    let name = NAMES.split(' ').find(|name| text.contains(name));
    name.or_else(|| ADJECTIVES.split(' ').find(is_adjective)).map(refusal).map_or(Ok(()), Err)
}

/// Fails if a whole name, in lowercase and without signs, is that of a variant.
pub fn validate_name(name: &str) -> Result<(), Cause> {
    if ADJECTIVES.split(' ').contains(&name) { Err(refusal(name)) } else { Ok(()) }
}

/// A cell of a grid whose meaning is still open: a number, or else one character.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    Number(u8),
    Sign(u8),
}

impl Symbol {
    pub fn of(text: &str) -> Option<Symbol> {
        match text.as_bytes() {
            [] => Some(Symbol::Number(0)),
            &[sign] if !sign.is_ascii_digit() => Some(Symbol::Sign(sign.to_ascii_lowercase())),
            _ => number(text).map(Symbol::Number),
        }
    }

    /// The cells of a grid as `letters` writes them. A map in letters is read as black clues.
    pub fn of_draft(draft: &Draft) -> Vec<Symbol> {
        let cells = draft.clues.0.values().iter().zip(draft.black.values());
        let symbols = cells.map(|(&clue, &is_black)| match (Digit::or_zero(clue), is_black) {
            (digit, false) => Symbol::Number(digit),
            (0, true) => Symbol::Sign(b'#'),
            (digit, true) => Symbol::Sign(b'a' + digit - 1),
        });
        symbols.collect()
    }

    /// One symbol for each character, if they are all ASCII.
    pub fn each(text: &str) -> Option<Vec<Symbol>> {
        (0..text.len()).map(|at| Symbol::of(text.get(at..=at)?)).collect()
    }
}

/// Whether these first symbols of a square have no blank. One region may have the number 0.
pub fn may_start_map(start: &[Symbol], size: usize) -> bool {
    !start.iter().any(|symbol| matches!(symbol, Symbol::Sign(b'.' | b'-' | b'_' | b'#')))
        && start.iter().filter(|&&symbol| symbol == Symbol::Number(0)).count() <= size
}

/// Whether a square of symbols labels each cell with its region or cage. Then most neighbours are
/// alike, which in a puzzle only blank and black cells are.
pub fn is_region_map(symbols: &[Symbol]) -> bool {
    let (cells, size) = (symbols.len(), symbols.len().isqrt());
    if size * size != cells || !may_start_map(symbols, size) {
        return false;
    }
    let across = symbols
        .chunks(size.max(1))
        .flat_map(|row| row.windows(2))
        .filter(|two| two[0] == two[1])
        .count();
    let down = symbols.iter().zip(&symbols[size..]).filter(|(above, below)| above == below).count();
    // A grid with the same row in every line is a test for a solver, and no jigsaw.
    if across.min(down) == 0 {
        return false;
    }
    let labels = symbols.iter().counts();
    // It takes this many pairs to connect each region. Colours are used for several cages each, and
    // only a large grid shows them by fewer pairs.
    let needed = (cells - labels.len()).min(if size < USUAL_SIZE { cells } else { cells / 2 });
    across + down >= needed && labels.len() > 2 && labels.values().all(|&own| 2 * own < cells)
}

/// Whether a string, with one character for each cell, is a map of regions.
pub fn is_region_string(text: &str) -> bool {
    // This runs on every puzzle and solution of a list that has both, so reject those quickly.
    let (bytes, size) = (text.as_bytes(), text.len().isqrt());
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    size >= MIN_DETECTED
        && !bytes.contains(&b'.')
        && memchr::memchr_iter(b'0', bytes).count() <= size
        && pairs.map(|(one, next)| u32::from(one == next)).sum::<u32>() as usize >= size / 2
        && Symbol::each(text).is_some_and(|symbols| is_region_map(&symbols))
}

/// A quick test for the lines of a list: whether enough characters are neither blank cells nor
/// spaces to leave room for a map of this many cells.
pub fn has_room_for_map(line: &str, cells: usize) -> bool {
    let filled = line.bytes().map(|byte| u32::from(byte > b'0')).sum::<u32>();
    filled as usize + cells.isqrt() >= cells
}
