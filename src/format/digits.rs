//! `digits`: N² clues, then N² digits that mark the black cells.

use super::square::{Draft, Fault};
use crate::puzzle::{CellMap, Digit, Grid, Puzzle};

/// A 9x9 with its solution between the clues and the mask.
const WITH_SOLUTION: usize = 243;

/// The size of the grid that a string of this length holds.
pub fn size_of(length: usize) -> Option<usize> {
    if length == WITH_SOLUTION { Some(9) } else { (1..=9).rfind(|size| 2 * size * size == length) }
}

pub fn read(text: &str) -> Result<Draft, Fault> {
    let bytes = text.as_bytes();
    let greatest = |bytes: &[u8]| {
        usize::from(bytes.iter().fold(0, |most, byte| byte.wrapping_sub(b'0').max(most)))
    };
    if greatest(bytes) > 9 {
        if bytes.len() == WITH_SOLUTION
            && bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() > 4
        {
            let cause = "this is the older 243-character base-32 form of str8ts.com, which is not supported: \
                         open the puzzle there and copy its current link";
            return Err(Fault::new(0, cause));
        }
        Fault::check_characters(text, |c| c.is_ascii_digit(), "a digit")?;
    }
    let Some(size) = size_of(bytes.len()) else {
        let size =
            (1..=9usize).min_by_key(|size| (2 * size * size).abs_diff(bytes.len())).unwrap_or(9);
        let length = if bytes.len() > 220 { WITH_SOLUTION } else { 2 * size * size };
        let cause = format!(
            "found {} digits, but a {size}x{size} puzzle in the digits format has {length}",
            bytes.len()
        );
        return Err(Fault::new(bytes.len().min(length), cause));
    };
    let mask_start = bytes.len() - size * size;
    let (clues, mask) = (&bytes[..size * size], &bytes[mask_start..]);
    if greatest(clues) > size {
        let offset = clues.iter().position(|byte| usize::from(byte - b'0') > size).unwrap_or(0);
        return Err(Fault::too_large(offset, &text[offset..=offset], size));
    }
    if greatest(mask) > 1 {
        Fault::check_characters(
            &text[mask_start..],
            |c| c <= '1',
            "0 or 1 in the mask of black cells",
        )
        .map_err(|fault| fault.shifted(mask_start))?;
    }
    let clues =
        CellMap::from_values(size, clues.iter().map(|byte| Digit::new(byte - b'0')).collect());
    Ok(Draft::new(
        Grid(clues),
        CellMap::from_values(size, mask.iter().map(|&byte| byte == b'1').collect()),
    ))
}

pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    out.extend(puzzle.clues().0.values().iter().map(|&digit| b'0' + Digit::or_zero(digit)));
    out.extend(puzzle.black().values().iter().map(|&black| b'0' + u8::from(black)));
    out.push(b'\n');
}
