//! The `digits` format in two parts: the clues, and below them the mask of the black cells.

use itertools::Itertools;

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
        if marks.clone().all(|c| c == '0' || c == '1') {
            black.extend(marks.map(|c| c == '1'));
        } else if !black.is_empty() || has_label || !text.contains(char::is_alphabetic) {
            return None;
        } else {
            has_label = true;
        }
        index += 1;
    }
    (black.len() == size * size).then(|| (CellMap::from_values(size, black), index))
}

/// Whether ones and zeros are a mask for certain: most cells are white, and as a Sudoku it would
/// clash in more than the one row or column that a slip explains.
pub fn is_certain(mask: &CellMap<bool>) -> bool {
    let black = mask.iter().filter(|(_, black)| **black).map(|(cell, _)| cell).collect_vec();
    let lines = black.iter().flat_map(|cell| [(0, cell.row()), (1, cell.column())]);
    lines.duplicates().count() > 1 && 2 * black.len() <= mask.values().len()
}
