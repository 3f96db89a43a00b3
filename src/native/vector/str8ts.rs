//! The kernel for plain Str8ts up to 9x9: each register holds a row, and each lane a cell.

use super::board::Propagator;
use super::lanes::{Lanes, Occurrences, copy, lane_sums};
use super::lines::{Compartments, LineDigits};
use super::setti;
use crate::native::kernel::Strength;
use crate::puzzle::{Cell, Digit, Grid, Puzzle};

/// One byte per cell of a 9x9, with room to read or write 16 bytes from the start of any row.
const BUFFER_SIZE: usize = 96;

pub struct Str8tsPropagator<L> {
    /// The columns, and the rows.
    lines: [Compartments<L>; 2],
    /// Whether a line has a clue twice.
    has_repeat: bool,
}

/// One register for each row of a grid of bytes.
#[inline(always)]
fn load_rows<L: Lanes, T: Copy>(
    zero: L,
    values: &[T],
    size: usize,
    byte: impl Fn(T) -> u8,
) -> [L; 9] {
    let mut bytes = [0; BUFFER_SIZE];
    bytes.iter_mut().zip(values).for_each(|(target, &value)| *target = byte(value));
    let inside = zero.indices().min(zero.splat(size as u16 - 1)).equals(zero.indices());
    let mut rows = [zero; 9];
    for (row, target) in rows.iter_mut().enumerate().take(size) {
        *target = inside & zero.widen(*bytes[row * size..].first_chunk().expect("there is room"));
    }
    rows
}

/// The bit of each digit from 1 to 9, and none for 0.
#[inline(always)]
fn digit_bits<L: Lanes>(digits: L) -> L {
    let one = digits.splat(1);
    let factor =
        |bit, by: u16| digits.splat(by).without((digits & digits.splat(bit)).is_zero()).max(one);
    factor(1, 2)
        .mul_low(factor(2, 4))
        .mul_low(factor(4, 16))
        .mul_low(factor(8, 256))
        .shift_right::<1>()
}

impl<L: Lanes> Str8tsPropagator<L> {
    #[inline(always)]
    pub fn load_puzzle(zero: L, puzzle: &Puzzle) -> ([L; 9], Str8tsPropagator<L>) {
        let size = puzzle.size();
        let mut clues = load_rows(zero, puzzle.clues().0.values(), size, Digit::or_zero);
        let mut white = load_rows(zero, puzzle.black().values(), size, |black| u8::from(!black));
        let all = zero.splat((1 << size) - 1);
        for row in 0..9 {
            (white[row], clues[row]) = (zero - white[row], digit_bits(clues[row]));
        }
        // Remove each clue's digit from its row and column now. A black clue has no other effect,
        // so it is not needed afterwards.
        let (in_columns, in_rows) =
            (Occurrences::of(&clues), Occurrences::of(&L::transpose(&clues)));
        let mut cells = white;
        for (row, cell) in cells.iter_mut().enumerate() {
            let taken = in_columns.once | zero.splat(in_rows.once.values()[row]);
            *cell = *cell & (clues[row] | (all.without(taken) & clues[row].is_zero()));
        }
        let lines = [Compartments::new(&white), Compartments::new(&L::transpose(&white))];
        (cells, Str8tsPropagator { lines, has_repeat: (in_columns.twice | in_rows.twice).any() })
    }

    /// Applies Setti's rule to the columns (`axis` 0) or the rows (1), given the digits of both.
    /// `None` is a conflict.
    #[inline(always)]
    fn apply_setti(
        &self,
        cells: &mut [L; 9],
        axis: usize,
        digits: &[LineDigits<L>; 2],
    ) -> Option<()> {
        let (own, other) = (&digits[axis], &digits[1 - axis]);
        let (complete, wanted) =
            (setti::tight_digits(own, other)?, setti::tight_digits(other, own)?);
        self.lines[axis].impose(cells, own.possible & wanted, complete.without(own.sure));
        Some(())
    }
}

impl<L: Lanes> Propagator<L> for Str8tsPropagator<L> {
    fn locate(cell: Cell) -> (usize, usize) {
        (cell.row(), cell.column())
    }

    fn cell(row: usize, column: usize) -> Cell {
        Cell::new(row, column)
    }

    /// Alternates columns and rows until neither changes.
    #[inline(always)]
    fn propagate(&self, stored: &mut [L; 9], strength: Strength) -> Result<(), [L; 9]> {
        let (mut cells, zero) = (copy(stored), stored[0].splat(0));
        if self.has_repeat {
            return Err([zero; 9]);
        }
        let mut digits = [LineDigits { sure: zero, possible: zero.splat(511) }; 2];
        let (mut axis, mut unchanged_passes) = (0, 0);
        loop {
            let mut open = zero;
            for cell in &cells {
                open = open | cell.without_lowest_bit();
            }
            if !open.any() {
                let transposed = L::transpose(&cells);
                let conflicts = self.lines[axis].check_solved(&cells)
                    | self.lines[1 - axis].check_solved(&transposed);
                *stored = if axis == 0 { copy(&cells) } else { copy(&transposed) };
                return if conflicts.any() { Err([zero; 9]) } else { Ok(()) };
            }
            let before = lane_sums(&cells);
            digits[axis] = match self.lines[axis].revise(&mut cells) {
                Ok(digits) => digits,
                Err(lines) if axis == 0 => return Err([lines.is_zero().is_zero(); 9]),
                Err(lines) => return Err(L::transpose(&[lines.is_zero().is_zero(); 9])),
            };
            if strength == Strength::Thorough
                && self.apply_setti(&mut cells, axis, &digits).is_none()
            {
                return Err([zero; 9]);
            }
            unchanged_passes =
                if (before ^ lane_sums(&cells)).any() { 0 } else { unchanged_passes + 1 };
            if unchanged_passes == 2 {
                *stored = if axis == 0 { copy(&cells) } else { L::transpose(&cells) };
                return Ok(());
            }
            (cells, axis) = (L::transpose(&cells), 1 - axis);
        }
    }

    #[inline(always)]
    fn write_solution(cells: &[L; 9], grid: &mut Grid) {
        let (size, one, mut bytes) = (grid.size(), cells[0].splat(1), [0; BUFFER_SIZE]);
        for (row, &digits) in cells.iter().enumerate().take(size) {
            let values = (digits + digits - one).without(digits.is_zero()).count_ones();
            bytes[row * size..][..16].copy_from_slice(&values.narrow());
        }
        for (digit, value) in grid.0.values_mut().iter_mut().zip(bytes) {
            *digit = Digit::new(if value == 0 { Digit::or_zero(*digit) } else { value });
        }
    }
}
