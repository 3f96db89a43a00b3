//! The kernel for 9x9 Sudoku: a lane is a box, and a register a place in it.
//!
//! ```text
//! registers    0 1 2      lanes    0  1  2  -
//! in a box     3 4 5               4  5  6  -
//!              6 7 8               8  9 10  -
//! ```
//!
//! Three registers together give the digits of a *triad*, the part of a line in one box. In a band
//! of three boxes, a digit takes one triad of each line and of each box, so it can stay only in a
//! triad that is part of such a choice. That one rule does all the work of the lines, locked
//! candidates included, with no branch and no transposing.

use super::board::Rules;
use super::lanes::{Lanes, Seen, copy, each, place_hidden, remove_solved, total};
use crate::native::kernel::Effort;
use crate::puzzle::{Cell, Digit, Grid, Puzzle};

const ALL: u16 = 511;
/// Every digit, in the lanes that are boxes.
const BOXES: [u16; 16] = [ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, 0, 0, 0, 0];

/// The register and the lane of each cell, in reading order.
const PLACES: [(u8, u8); 81] = {
    let (mut places, mut index) = ([(0, 0); 81], 0);
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        places[index as usize] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        index += 1;
    }
    places
};

fn place(index: usize) -> (usize, usize) {
    let (register, lane) = PLACES[index];
    (register.into(), lane.into())
}

pub struct Sudoku;

/// The digits of three parallel triads of each box that fit their band. `turn` gives the next box.
#[inline(always)]
fn fitting<L: Lanes>([a, b, c]: [L; 3], turn: impl Fn(L) -> L) -> [L; 3] {
    let (a1, b1, c1) = (turn(a), turn(b), turn(c));
    let (a2, b2, c2) = (turn(a1), turn(b1), turn(c1));
    [a & ((b1 & c2) | (b2 & c1)), b & ((a1 & c2) | (a2 & c1)), c & ((a1 & b2) | (a2 & b1))]
}

/// Applies each rule once. The result is not 0 in the boxes with a conflict.
#[inline(always)]
fn sweep<L: Lanes>(cells: &mut [L; 9]) -> L {
    let repeats = remove_solved(cells);
    let [a, b, c, d, e, f, g, h, i] = *cells;
    let rows = fitting([a | b | c, d | e | f, g | h | i], L::turn_rows);
    let columns = fitting([a | d | g, b | e | h, c | f | i], L::turn_columns);
    let mut fewest = a.splat(ALL);
    for (place, cell) in cells.iter_mut().enumerate() {
        *cell = *cell & rows[place / 3] & columns[place % 3];
        fewest = fewest.min(*cell);
    }
    let (rows, columns) = (Seen::of(&rows), Seen::of(&columns));
    place_hidden(cells, a.splat(ALL).without(rows.twice | columns.twice));
    repeats | a.with(BOXES).without((rows.once & columns.once).without(fewest.zeros()))
}

impl Sudoku {
    #[inline(always)]
    pub fn start<L: Lanes>(zero: L, puzzle: &Puzzle) -> ([L; 9], Sudoku) {
        const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut values = [[0; 16]; 9];
        for (index, &clue) in puzzle.clues().0.values()[..81].iter().enumerate() {
            let (register, lane) = place(index);
            values[register][lane] = CANDIDATES[usize::from(Digit::or_zero(clue) & 15)];
        }
        (
            each(
                &values,
                #[inline(always)]
                |&values| zero.with(values),
            ),
            Sudoku,
        )
    }
}

impl<L: Lanes> Rules<L> for Sudoku {
    fn place(cell: Cell) -> (usize, usize) {
        place(cell.index(9))
    }

    fn cell(register: usize, lane: usize) -> Cell {
        Cell::new(lane / 4 * 3 + register / 3, lane % 4 * 3 + register % 3)
    }

    #[inline(always)]
    fn propagate(&self, stored: &mut [L; 9], _: Effort) -> Result<(), [L; 9]> {
        let (mut cells, mut before) = (copy(stored), total(stored));
        loop {
            let conflict = sweep(&mut cells);
            if conflict.any() {
                return Err([conflict.zeros().zeros(); 9]);
            }
            let after = total(&cells);
            if !(after ^ before).any() {
                *stored = copy(&cells);
                return Ok(());
            }
            before = after;
        }
    }

    #[inline(always)]
    fn write_solution(cells: &[L; 9], grid: &mut Grid) {
        for (index, digit) in grid.0.values_mut()[..81].iter_mut().enumerate() {
            let (register, lane) = place(index);
            *digit = Digit::new(cells[register].values()[lane].trailing_zeros() as u8 + 1);
        }
    }
}
