//! The kernel for 9x9 Sudoku: each lane is a box, and each register a position within the boxes.
//!
//! ```text
//! registers    0 1 2      lanes    0  1  2  -
//! in a box     3 4 5               4  5  6  -
//!              6 7 8               8  9 10  -
//! ```
//!
//! A *triad* is the three cells that a line shares with a box, and its digits are the union of
//! three registers. In a band of three boxes, a digit occupies three triads: one in each line and
//! one in each box. So it remains a candidate only in triads that belong to such a set of three.
//! This one rule covers all constraints of the lines, locked candidates included, without branching
//! or transposing.

use wide::bytemuck::cast;

use super::board::Propagator;
use super::lanes::{Fingerprint, Lanes, Occurrences, copy, place_hidden, remove_solved, unrolled};
use crate::native::kernel::Strength;
use crate::puzzle::{Cell, Digit, Grid, Puzzle};

const ALL: u16 = 511;
/// Every digit, in the lanes that are boxes.
const BOXES: [u16; 16] = [ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, 0, 0, 0, 0];

/// The register and the lane of each cell, in reading order.
const LOCATIONS: [(u8, u8); 81] = {
    let (mut locations, mut index) = ([(0, 0); 81], 0);
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        locations[index as usize] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        index += 1;
    }
    locations
};

fn locate(index: usize) -> (usize, usize) {
    let (register, lane) = LOCATIONS[index];
    (register.into(), lane.into())
}

pub struct SudokuPropagator;

/// Given the digits of three parallel triads in each box, keeps those that the rule for the band
/// allows. `next_box` gives each lane the value of the next box in its band.
#[inline(always)]
fn filter_triads<L: Lanes>([a, b, c]: [L; 3], next_box: impl Fn(L) -> L) -> [L; 3] {
    let (a1, b1, c1) = (next_box(a), next_box(b), next_box(c));
    let (a2, b2, c2) = (next_box(a1), next_box(b1), next_box(c1));
    [a & ((b1 & c2) | (b2 & c1)), b & ((a1 & c2) | (a2 & c1)), c & ((a1 & b2) | (a2 & b1))]
}

/// Applies each rule once. The result is non-zero in the boxes with a conflict.
#[inline(always)]
fn revise<L: Lanes>(cells: &mut [L; 9]) -> L {
    let repeats = remove_solved(cells);
    let [a, b, c, d, e, f, g, h, i] = *cells;
    let rows = filter_triads([a | b | c, d | e | f, g | h | i], L::rotate_rows);
    let columns = filter_triads([a | d | g, b | e | h, c | f | i], L::rotate_columns);
    let mut fewest = a.splat(ALL);
    for (position, cell) in cells.iter_mut().enumerate() {
        *cell = *cell & rows[position / 3] & columns[position % 3];
        fewest = fewest.min(*cell);
    }
    let (rows, columns) = (Occurrences::of(&rows), Occurrences::of(&columns));
    place_hidden(cells, a.splat(ALL).without(rows.twice | columns.twice));
    repeats | a.with_values(BOXES).without((rows.once & columns.once).without(fewest.is_zero()))
}

impl SudokuPropagator {
    #[inline(always)]
    pub fn load_puzzle<L: Lanes>(zero: L, puzzle: &Puzzle) -> ([L; 9], SudokuPropagator) {
        const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let (clues, mut cells) = (&puzzle.clues().0.values()[..81], [zero; 9]);
        let candidates =
            |index: usize| u64::from(CANDIDATES[usize::from(Digit::or_zero(clues[index]) & 15)]);
        // Each band's three lanes are put together in a word, since a vector cannot be loaded
        // quickly from lanes that were just stored one by one.
        let band = |first: usize| {
            candidates(first) | candidates(first + 3) << 16 | candidates(first + 6) << 32
        };
        unrolled(
            9,
            #[inline(always)]
            |register| {
                let first = register / 3 * 9 + register % 3;
                cells[register] =
                    zero.with_values(cast([band(first), band(first + 27), band(first + 54), 0]));
            },
        );
        (cells, SudokuPropagator)
    }
}

impl<L: Lanes> Propagator<L, 9> for SudokuPropagator {
    fn locate(cell: Cell) -> (usize, usize) {
        locate(cell.index(9))
    }

    fn cell(register: usize, lane: usize) -> Cell {
        Cell::new(lane / 4 * 3 + register / 3, lane % 4 * 3 + register % 3)
    }

    #[inline(always)]
    fn propagate(&self, stored: &mut [L; 9], _: Strength) -> Result<(), [L; 9]> {
        let (mut cells, mut before) = (copy(stored), Fingerprint::of(stored));
        loop {
            let conflict = revise(&mut cells);
            if conflict.any() {
                return Err([conflict.is_zero().is_zero(); 9]);
            }
            let after = Fingerprint::of(&cells);
            if !after.differs(before) {
                *stored = copy(&cells);
                return Ok(());
            }
            before = after;
        }
    }

    #[inline(always)]
    fn write_solution(cells: &[L; 9], grid: &mut Grid) {
        let mut values = [[0; 16]; 9];
        for (values, &digits) in values.iter_mut().zip(cells) {
            *values = (digits + digits - digits.splat(1)).count_ones::<9>().narrow();
        }
        let digits = &mut grid.0.values_mut()[..81];
        unrolled(
            9,
            #[inline(always)]
            |row| {
                for (column, digit) in digits[9 * row..][..9].iter_mut().enumerate() {
                    let (register, lane) = locate(9 * row + column);
                    *digit = Digit::new(values[register][lane] & 15);
                }
            },
        );
    }
}
