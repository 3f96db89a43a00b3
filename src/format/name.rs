//! The `name:` before a puzzle on one line.

use std::borrow::Cow;

use super::{CELLS_PER_SLIP, letters, string};

/// The bytes of the longest name that is written.
const LONGEST: usize = 200;
/// Any text up to this length is a name: it is well short of the 16 cells of a 4x4.
const SHORT: usize = 12;

/// Whether the text before the colon is a name, and not the puzzle of `puzzle:solution` with a
/// slip. That would be over half as long as what follows, a quarter blanks, and few strays.
pub fn is_name(text: &str, puzzle_length: usize) -> bool {
    let blanks = || text.matches(['.', '0']).count();
    let strays = || text.bytes().filter(|&byte| letters::read(byte).is_none()).count();
    text.len() <= SHORT.max(puzzle_length / 2)
        || 4 * blanks() < text.len()
        || CELLS_PER_SLIP * strays() > text.len()
}

/// Puts `name:` before the line at `start`, with `_` for each character that could end a name. What
/// is no name, or holds a puzzle itself, is left out.
pub fn write(name: &str, start: usize, out: &mut Vec<u8>) {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '+' | '/');
    let mut safe = Cow::from(name);
    if !name.chars().all(is_plain) {
        safe = name.trim().chars().map(|c| if is_plain(c) || c == ' ' { c } else { '_' }).collect();
    }
    let has_puzzle = || safe.split(' ').any(|word| string::read(word).is_some());
    if (1..=LONGEST).contains(&safe.len()) && is_name(&safe, out.len() - start - 1) && !has_puzzle()
    {
        let end = out.len();
        out.resize(end + safe.len() + 1, 0);
        out.copy_within(start..end, start + safe.len() + 1);
        out[start..][..safe.len()].copy_from_slice(safe.as_bytes());
        out[start + safe.len()] = b':';
    }
}
