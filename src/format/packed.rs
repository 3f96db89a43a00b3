//! `packed`: the string of str8ts.com, with two base-36 characters per cell.

use super::cause::Cause;
use super::common::{Draft, ParseError};
use super::expected::Expected;
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Game, Grid, Mark, Rules};

// What is added to a cell's digit, or to its mask of pencil marks, to give the cell's value.
const BLACK: u32 = 10;
const ENTRY: u32 = 20;
const PENCIL: u32 = 29;
const BASE_36: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const HEADER_LENGTH: usize = 3;
/// The header's letter for each rule set. Where there are two, the first is written.
const RULES: [(u8, Rules); 5] = [
    (b'T', Rules::Str8ts),
    (b'U', Rules::Str8tsX),
    (b'B', Rules::Str8tsB),
    (b'V', Rules::Str8tsBx),
    (b'X', Rules::Str8tsBx),
];

fn header(text: &str) -> Option<(Rules, usize)> {
    let &[letter, size @ b'1'..=b'9', b'B' | b'X', ..] = text.as_bytes() else { return None };
    Some((RULES.iter().find(|&&(known, _)| known == letter)?.1, usize::from(size - b'0')))
}

/// The length that the text should have according to its header, if it has one.
pub fn expected_length(text: &str) -> Option<usize> {
    header(text).map(|(_, size)| HEADER_LENGTH + 2 * size * size)
}

pub fn read(text: &str) -> Result<Draft, ParseError> {
    let (rules, size) = header(text).ok_or(ParseError::new(0, Cause::PackedHeader))?;
    ParseError::validate_characters(text, |c| c.is_ascii_alphanumeric(), Expected::Base36)?;
    let length = HEADER_LENGTH + 2 * size * size;
    if text.len() != length {
        let found = text.len();
        let cause = Cause::PackedLength { found, size, length };
        return Err(ParseError::new(found.min(length), cause));
    }
    let mut draft =
        Draft { rules: Some(rules), ..Draft::new(Grid::blank(size), CellMap::filled(size, false)) };
    for (cell, offset) in Cell::all(size).zip((HEADER_LENGTH..).step_by(2)) {
        let pair = &text[offset..offset + 2];
        let value = u32::from_str_radix(pair, 36).unwrap_or(u32::MAX);
        let digits = match value {
            ENTRY => return Err(ParseError::unexpected(offset, pair, Expected::PackedCell)),
            ..=PENCIL => DigitSet::from(Digit::new((value % 10) as u8)),
            _ => DigitSet((value - PENCIL).into()),
        };
        if !(digits - DigitSet::up_to(size)).is_empty() {
            return Err(ParseError::too_large(offset, pair, size));
        }
        let marks = digits.iter().map(|digit| Mark { cell, digit });
        match value {
            ..ENTRY => (draft.clues[cell], draft.black[cell]) = (digits.only(), value >= BLACK),
            ENTRY..=PENCIL => draft.entries.extend(marks),
            _ => draft.pencil.extend(marks),
        }
    }
    Ok(draft)
}

pub fn write(game: &Game, out: &mut Vec<u8>) {
    let (puzzle, size) = (&game.puzzle, game.puzzle.size());
    let letter = RULES.iter().find(|&&(_, rules)| rules == puzzle.rules()).unwrap_or(&RULES[0]).0;
    out.extend([letter, b'0' + size as u8, b'B']);
    for cell in Cell::all(size) {
        let here = |marks: &[Mark]| -> DigitSet {
            let in_cell = marks.iter().filter(|mark| mark.cell == cell);
            in_cell.map(|mark| mark.digit).collect::<DigitSet>() & DigitSet::up_to(size)
        };
        let clue = u32::from(Digit::or_zero(puzzle.clues()[cell]));
        let value = match (here(&game.entries).lowest(), here(&game.pencil)) {
            _ if puzzle.is_black(cell) => BLACK + clue,
            _ if clue != 0 => clue,
            (Some(entry), _) => ENTRY + u32::from(entry.get()),
            (None, DigitSet::EMPTY) => 0,
            (None, pencil) => PENCIL + pencil.0 as u32,
        };
        out.extend([value / 36, value % 36].map(|place| BASE_36[place as usize]));
    }
    out.push(b'\n');
}
