//! The JSON of m-ringler/straights: rows of cells, each a list of its candidates. `[0]` is a black
//! cell, and `[-5]` a black clue.

use super::values::{Capped, Rows};
use crate::format::cause::Cause;
use crate::format::square::{Draft, Square};
use crate::puzzle::{Cell, MAX_SIZE, Rules};

pub fn draft(Capped(rows): Rows<Capped<i8, MAX_SIZE>>) -> Result<Draft, Cause> {
    let size = rows.len();
    if size == 0 || rows.iter().any(|row| row.0.len() != size) {
        return Err(Cause::ListsShape { size });
    }
    let square = |(cell, Capped(digits)): (Cell, &Capped<i8, MAX_SIZE>)| {
        let square = match digits[..] {
            [black @ ..=0] => Some(Square::black(black.unsigned_abs())),
            [clue] => Some(Square::white(clue.unsigned_abs())),
            _ if digits.iter().map(|&digit| digit as usize).eq(1..=size) => Some(Square::BLANK),
            _ => Square::of_candidates(digits.iter().map(|&digit| digit as u8)),
        };
        square.filter(|square| square.fits(size)).ok_or(Cause::BadCandidates { cell, size })
    };
    let cells = Cell::all(size).zip(rows.iter().flat_map(|row| &row.0));
    let squares: Vec<Square> = cells.map(square).collect::<Result<_, _>>()?;
    Ok(Draft { rules: Some(Rules::Str8ts), ..Draft::from_squares(size, &squares) })
}
