//! The `digits` format in two parts: the clues and the mask of the black cells, in either order.

use super::lines::Lines;
use super::split;
use crate::format::letters;
use crate::format::square::Draft;

/// The grid of this size from line `from` on, and the line after it. A label may come first.
pub fn part(lines: &mut Lines, from: usize, size: usize) -> Option<(Draft, usize)> {
    let (mut squares, mut has_label, mut index) = (Vec::new(), false, from);
    while squares.len() < size * size {
        let text = &lines.peek(index)?.text;
        let part = text.rsplit(':').next().filter(|_| !split::is_ruled(text)).unwrap_or_default();
        if !part.contains(char::is_alphabetic) {
            for byte in part.bytes().filter(|&byte| !split::is_separator(byte.into())) {
                squares.push(letters::read(byte).filter(|square| square.fits(size))?);
            }
        } else if !squares.is_empty() || std::mem::replace(&mut has_label, true) {
            return None;
        }
        index += 1;
    }
    (squares.len() == size * size).then(|| (Draft::from_squares(size, &squares), index))
}
