//! `sudoku`: a character a cell, with no black cells.

use super::expected::Expected;
use super::square::Square;
use super::syntax::{Dialect, Syntax};
use super::{Format, letters};
use crate::puzzle::{Digit, Puzzle};

pub const SYNTAX: Syntax = Syntax {
    format: Format::Sudoku,
    by_character: true,
    square: |text| (letters::SYNTAX.square)(text).filter(|square| !square.black),
    expected: Expected::Sudoku,
    dialect: None,
};

/// The other ways in which a Sudoku is written. Of those that read a grid, the first counts.
pub static DIALECTS: [Syntax; 11] = [
    with_blank::<b'-'>(),
    with_blank::<b'_'>(),
    with_blank::<b'*'>(),
    with_blank::<b'?'>(),
    with_blank::<b'x'>(),
    with_blank::<b'o'>(),
    in_alphabet::<1, false>(Expected::AlphabetFromOne),
    in_alphabet::<0, false>(Expected::AlphabetFromZero),
    in_alphabet::<1, true>(Expected::AlphabetWithZeros),
    in_alphabet::<10, false>(Expected::AlphabetFromA),
    Syntax {
        by_character: false,
        square: |text| {
            Square::of_candidates(text.bytes().map(|byte| byte.wrapping_sub(b'0')))
                .filter(|square| square.fits(9))
        },
        expected: Expected::Candidates,
        dialect: Some(Dialect::Candidates),
        ..SYNTAX
    },
];

const fn with_blank<const SIGN: u8>() -> Syntax {
    Syntax {
        square: |text| match *text.as_bytes() {
            [digit @ b'1'..=b'9'] => Some(Square::white(digit - b'0')),
            [sign] if sign.eq_ignore_ascii_case(&SIGN) => Some(Square::BLANK),
            _ => None,
        },
        expected: Expected::OtherBlank,
        dialect: Some(Dialect::OtherBlank),
        ..SYNTAX
    }
}

/// The digit 1 is written as `FIRST` is in base 36. Where 0 is a digit it cannot be a blank, and
/// where it may be either, a grid with blanks of another sign settles it.
const fn in_alphabet<const FIRST: u8, const ZEROS: bool>(expected: Expected) -> Syntax {
    Syntax {
        square: |text| match *text.as_bytes() {
            [b'0'] if ZEROS || FIRST > 1 => Some(Square::BLANK),
            [b'.' | b'-' | b'_' | b'*'] => (!ZEROS).then_some(Square::BLANK),
            [byte] => {
                let place = char::from(byte).to_digit(36)? as u8;
                Some(Square::white(place.checked_sub(FIRST)? + 1))
            }
            _ => None,
        },
        expected,
        dialect: Some(Dialect::Alphabet),
        ..SYNTAX
    }
}

/// A character for each candidate of each cell: the digit in its place, or a blank.
pub fn read_candidates(text: &str, size: usize) -> Option<Vec<Square>> {
    let cell = |places: &[u8]| {
        let marks = (1..).zip(places).filter(|(_, byte)| !b".0".contains(byte));
        marks.clone().all(|(digit, &byte)| byte == b'0' + digit).then_some(())?;
        Square::of_candidates(marks.map(|(digit, _)| digit))
    };
    text.as_bytes().chunks(size).map(cell).collect()
}

/// A tiny grid goes a row a line, because its one line would look like a row of a larger grid.
pub fn write(puzzle: &Puzzle, out: &mut Vec<u8>) {
    if !Format::Sudoku.is_one_line(puzzle.size()) {
        return letters::write(puzzle, out);
    }
    let spell = |digit: &Option<Digit>| digit.map_or(b'.', |digit| b'0' + digit.get());
    out.extend(puzzle.clues().0.values().iter().map(spell));
    out.push(b'\n');
}
