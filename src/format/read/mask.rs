//! The `digits` format in two parts: the clues and the mask of the black cells, in either order.

use super::lines::Lines;
use super::split;
use crate::format::common::Draft;
use crate::format::letters;

/// Reads clues or a mask from line `from` on, perhaps after a label. Also returns the next index.
pub fn read_half(lines: &mut Lines, from: usize, size: usize) -> Option<(Draft, usize)> {
    let (mut cells, mut has_label, mut index) = (Vec::new(), false, from);
    while cells.len() < size * size {
        let text = &lines.peek(index)?.text;
        let part = text.rsplit(':').next().filter(|_| !split::is_divider(text)).unwrap_or_default();
        if !part.contains(char::is_alphabetic) {
            for byte in part.bytes().filter(|&byte| !split::is_separator(byte.into())) {
                cells.push(letters::read(byte).filter(|cell| cell.fits(size))?);
            }
        } else if !cells.is_empty() || std::mem::replace(&mut has_label, true) {
            return None;
        }
        index += 1;
    }
    (cells.len() == size * size).then(|| (Draft::from_cells(size, &cells), index))
}
