//! The `digits` format in two parts: the clues, and below them the mask of the black cells.

use super::lines::Lines;
use super::split;
use crate::puzzle::CellMap;

/// The mask of this size from line `from` on, and the line after it. A label may come first.
pub fn read(lines: &mut Lines, from: usize, size: usize) -> Option<(CellMap<bool>, usize)> {
    let (mut black, mut has_label, mut index) = (Vec::new(), false, from);
    while black.len() < size * size {
        let text = &lines.peek(index)?.text;
        let part = text.rsplit(':').next().filter(|_| !split::is_ruled(text)).unwrap_or_default();
        let marks = part.chars().filter(|&c| !split::is_separator(c));
        if marks.clone().all(|c| "01.#".contains(c)) {
            black.extend(marks.map(|c| c == '1' || c == '#'));
        } else if !black.is_empty() || has_label || !text.contains(char::is_alphabetic) {
            return None;
        } else {
            has_label = true;
        }
        index += 1;
    }
    (black.len() == size * size).then(|| (CellMap::from_values(size, black), index))
}
