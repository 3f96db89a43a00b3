//! The kernel for plain Str8ts up to 9x9: a register holds a row, and a lane a cell.

use super::board::Rules;
use super::lanes::{Lanes, Seen, copy, total};
use super::lines::{Compartments, Digits};
use super::setti;
use crate::native::kernel::Effort;
use crate::puzzle::{Cell, Digit, Grid, Puzzle};

pub struct Str8ts<L> {
    /// The columns, and the rows.
    lines: [Compartments<L>; 2],
    /// Whether a line has a clue twice.
    has_repeat: bool,
}

/// One register for each row of a grid of bytes.
#[inline(always)]
fn load<L: Lanes, T: Copy>(zero: L, values: &[T], size: usize, byte: impl Fn(T) -> u8) -> [L; 9] {
    let mut bytes = [0; 96];
    bytes.iter_mut().zip(values).for_each(|(target, &value)| *target = byte(value));
    let inside = zero.numbers().min(zero.splat(size as u16 - 1)).equals(zero.numbers());
    let mut rows = [zero; 9];
    for (row, target) in rows.iter_mut().enumerate().take(size) {
        *target = inside & zero.widen(*bytes[row * size..].first_chunk().expect("there is room"));
    }
    rows
}

/// The bit of each digit from 1 to 9, and none for 0.
#[inline(always)]
fn bits<L: Lanes>(digits: L) -> L {
    let one = digits.splat(1);
    let factor =
        |bit, by: u16| digits.splat(by).without((digits & digits.splat(bit)).zeros()).max(one);
    factor(1, 2)
        .mul_low(factor(2, 4))
        .mul_low(factor(4, 16))
        .mul_low(factor(8, 256))
        .shift_right::<1>()
}

impl<L: Lanes> Str8ts<L> {
    #[inline(always)]
    pub fn start(zero: L, puzzle: &Puzzle) -> ([L; 9], Str8ts<L>) {
        let size = puzzle.size();
        let mut clues = load(zero, puzzle.clues().0.values(), size, Digit::or_zero);
        let mut white = load(zero, puzzle.black().values(), size, |black| u8::from(!black));
        let all = zero.splat((1 << size) - 1);
        for row in 0..9 {
            (white[row], clues[row]) = (zero - white[row], bits(clues[row]));
        }
        // Every clue leaves both its lines at once, which is all that a black one ever does.
        let (in_columns, in_rows) = (Seen::of(&clues), Seen::of(&L::transpose(&clues)));
        let mut cells = white;
        for (row, cell) in cells.iter_mut().enumerate() {
            let taken = in_columns.once | zero.splat(in_rows.once.values()[row]);
            *cell = *cell & (clues[row] | (all.without(taken) & clues[row].zeros()));
        }
        let lines = [Compartments::new(&white), Compartments::new(&L::transpose(&white))];
        (cells, Str8ts { lines, has_repeat: (in_columns.twice | in_rows.twice).any() })
    }

    /// Applies Setti's rule to the lines of one side, given what is known of both.
    #[inline(always)]
    fn count_lines(&self, cells: &mut [L; 9], side: usize, digits: &[Digits<L>; 2]) -> Option<()> {
        let (own, other) = (&digits[side], &digits[1 - side]);
        let (complete, wanted) = (setti::tight(own, other)?, setti::tight(other, own)?);
        self.lines[side].impose(cells, own.possible & wanted, complete.without(own.sure));
        Some(())
    }
}

impl<L: Lanes> Rules<L> for Str8ts<L> {
    fn place(cell: Cell) -> (usize, usize) {
        (cell.row(), cell.column())
    }

    fn cell(row: usize, column: usize) -> Cell {
        Cell::new(row, column)
    }

    /// Alternates columns and rows until neither changes.
    #[inline(always)]
    fn propagate(&self, stored: &mut [L; 9], effort: Effort) -> Result<(), [L; 9]> {
        let (mut cells, zero) = (copy(stored), stored[0].splat(0));
        if self.has_repeat {
            return Err([zero; 9]);
        }
        let mut digits = [Digits { sure: zero, possible: zero.splat(511) }; 2];
        let (mut side, mut quiet) = (0, 0);
        loop {
            let mut open = zero;
            for cell in &cells {
                open = open | cell.rest();
            }
            if !open.any() {
                let turned = L::transpose(&cells);
                let faults = self.lines[side].faults(&cells) | self.lines[1 - side].faults(&turned);
                *stored = if side == 0 { copy(&cells) } else { copy(&turned) };
                return if faults.any() { Err([zero; 9]) } else { Ok(()) };
            }
            let before = total(&cells);
            digits[side] = match self.lines[side].revise(&mut cells) {
                Ok(digits) => digits,
                Err(lines) if side == 0 => return Err([lines.zeros().zeros(); 9]),
                Err(lines) => return Err(L::transpose(&[lines.zeros().zeros(); 9])),
            };
            if effort == Effort::Thorough && self.count_lines(&mut cells, side, &digits).is_none() {
                return Err([zero; 9]);
            }
            quiet = if (before ^ total(&cells)).any() { 0 } else { quiet + 1 };
            if quiet == 2 {
                *stored = if side == 0 { copy(&cells) } else { L::transpose(&cells) };
                return Ok(());
            }
            (cells, side) = (L::transpose(&cells), 1 - side);
        }
    }

    #[inline(always)]
    fn write_solution(cells: &[L; 9], grid: &mut Grid) {
        let (size, one, mut bytes) = (grid.size(), cells[0].splat(1), [0; 96]);
        for (row, &digits) in cells.iter().enumerate().take(size) {
            let values = (digits + digits - one).without(digits.zeros()).count();
            bytes[row * size..][..16].copy_from_slice(&values.narrow());
        }
        for (digit, value) in grid.0.values_mut().iter_mut().zip(bytes) {
            *digit = Digit::new(if value == 0 { Digit::or_zero(*digit) } else { value });
        }
    }
}
