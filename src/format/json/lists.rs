//! The JSON of m-ringler/straights: rows of cells, each a list of its candidates. `[0]` is a black
//! cell, and `[-5]` a black clue.

use super::values::{BoundedVec, Rows};
use crate::format::cause::Cause;
use crate::format::common::{Draft, ParsedCell};
use crate::puzzle::{Cell, MAX_SIZE, Rules};

pub fn draft(BoundedVec(rows): Rows<BoundedVec<i8, MAX_SIZE>>) -> Result<Draft, Cause> {
    let size = rows.len();
    if size == 0 || rows.iter().any(|row| row.0.len() != size) {
        return Err(Cause::ListsShape { size });
    }
    let parse = |(cell, BoundedVec(digits)): (Cell, &BoundedVec<i8, MAX_SIZE>)| {
        let parsed = match digits[..] {
            [black @ ..=0] => Some(ParsedCell::black(black.unsigned_abs())),
            [clue] => Some(ParsedCell::white(clue.unsigned_abs())),
            _ if digits.iter().map(|&digit| digit as usize).eq(1..=size) => Some(ParsedCell::BLANK),
            _ => ParsedCell::of_candidates(digits.iter().map(|&digit| digit as u8)),
        };
        parsed.filter(|parsed| parsed.fits(size)).ok_or(Cause::BadCandidates { cell, size })
    };
    let cells = Cell::all(size).zip(rows.iter().flat_map(|row| &row.0));
    let parsed_cells: Vec<ParsedCell> = cells.map(parse).collect::<Result<_, _>>()?;
    Ok(Draft { rules: Some(Rules::Str8ts), ..Draft::from_cells(size, &parsed_cells) })
}
