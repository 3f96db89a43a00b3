//! The kernel for every rule set up to 16x16: each of `N` registers holds a row, and each lane a
//! cell. `N` is 9 or 16.

use super::board::Propagator;
use super::boxes::Boxes;
use super::diagonals::Diagonals;
use super::lanes::{Fingerprint, Lanes, Occurrences, copy};
use super::lines::{Compartments, LineDigits};
use super::setti::DigitCounts;
use crate::native::kernel::Strength;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Puzzle};

pub struct Str8tsPropagator<L, const N: usize, const PAIRS: usize> {
    /// The columns, and the rows.
    lines: [Compartments<L, N, PAIRS>; 2],
    /// As they lie when the lanes are the columns, and when they are the rows.
    boxes: Option<Box<[Boxes<L>; 2]>>,
    diagonals: Option<Box<Diagonals<L, N, PAIRS>>>,
    /// Whether a unit has a clue twice.
    has_repeat: bool,
}

/// One register for each row of a grid of bytes.
#[inline(always)]
fn load_rows<L: Lanes, T: Copy, const N: usize>(
    zero: L,
    values: &[T],
    size: usize,
    byte: impl Fn(T) -> u8,
) -> [L; N] {
    // There is room to read 16 bytes from the start of any row.
    let mut bytes = [[0; 16]; N];
    let bytes = bytes.as_flattened_mut();
    bytes.iter_mut().zip(values).for_each(|(target, &value)| *target = byte(value));
    let inside = zero.indices().min(zero.splat(size as u16 - 1)).equals(zero.indices());
    let mut rows = [zero; N];
    for (row, target) in rows.iter_mut().enumerate().take(size) {
        *target = inside & zero.widen(*bytes[row * size..].first_chunk().expect("there is room"));
    }
    rows
}

/// The bit of each digit, and none for 0.
#[inline(always)]
fn digit_bits<L: Lanes>(digits: L) -> L {
    let (one, index) = (digits.splat(1), digits - digits.splat(1));
    let mut bits = digits.min(one);
    for bit in [1, 2, 4, 8] {
        let is_clear = (index & one.splat(bit)).is_zero();
        bits = bits.mul_low(one.splat(1 << bit).without(is_clear).max(one));
    }
    bits
}

/// Removes the digits of black clues from their boxes and diagonals. Returns whether one of those
/// units has a black clue twice.
fn remove_black_clues(puzzle: &Puzzle, keep: &mut [[u16; 16]]) -> bool {
    let (size, mut has_repeat) = (puzzle.size(), false);
    for unit in puzzle.rules().units(size).skip(2 * size) {
        let mut taken = DigitSet::EMPTY;
        unit.for_each_cell(size, |cell| {
            let digit = DigitSet::from(puzzle.clues()[cell].filter(|_| puzzle.black()[cell]));
            has_repeat |= taken.meets(digit);
            taken |= digit;
        });
        unit.for_each_cell(size, |cell| keep[cell.row()][cell.column()] &= !(taken.0 as u16));
    }
    has_repeat
}

impl<L: Lanes, const N: usize, const PAIRS: usize> Str8tsPropagator<L, N, PAIRS> {
    #[inline(always)]
    pub fn load_puzzle(zero: L, puzzle: &Puzzle) -> ([L; N], Self) {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let mut clues: [L; N] = load_rows(zero, puzzle.clues().0.values(), size, Digit::or_zero);
        let mut white = load_rows(zero, puzzle.black().values(), size, |black| u8::from(!black));
        let all = zero.splat(DigitSet::up_to(size).0 as u16);
        for row in 0..N {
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
        let mut has_repeat = (in_columns.twice | in_rows.twice).any();
        if (rules.has_boxes() || rules.has_diagonals()) && puzzle.has_black() {
            let mut keep = [[u16::MAX; 16]; N];
            has_repeat |= remove_black_clues(puzzle, &mut keep);
            for row in 0..N {
                cells[row] = cells[row] & zero.with_values(keep[row]);
            }
        }
        let across = L::transpose(&white);
        let (mut boxes, mut diagonals) = (None, None);
        if let (height @ 2.., width) = rules.box_shape(size)
            && rules.has_boxes()
        {
            boxes = Some(Box::new([
                Boxes::new(&white[..size], height),
                Boxes::new(&across[..size], width),
            ]));
        }
        if rules.has_diagonals() {
            diagonals = Some(Box::new(Diagonals::new(&white, size)));
        }
        let lines = [Compartments::new(&white), Compartments::new(&across)];
        (cells, Str8tsPropagator { lines, boxes, diagonals, has_repeat })
    }

    /// Applies the rules of the boxes and diagonals, after those of the `lines` along an axis.
    /// Returns the digits that the boxes need in each line. It is a function of its own, so that it
    /// takes no registers from the loop of a plain Str8ts.
    #[inline(never)]
    fn revise_variant(
        &self,
        cells: &mut [L; N],
        axis: usize,
        lines: &LineDigits<L>,
        strength: Strength,
        revised: &mut [L; 2],
    ) -> Result<L, [L; N]> {
        lines.sure.run(
            #[inline(always)]
            || {
                let mut needed = lines.sure.splat(0);
                if let Some(boxes) = &self.boxes {
                    needed = boxes[axis].revise(cells, lines, strength)?;
                }
                if let (0, Some(diagonals)) = (axis, &self.diagonals) {
                    diagonals.revise(cells, revised)?;
                }
                Ok(needed)
            },
        )
    }
}

/// The registers with rows in them, given those whose lanes are the lines along an axis.
#[inline(always)]
fn upright<L: Lanes, const N: usize>(cells: &[L; N], axis: usize) -> [L; N] {
    if axis == 0 { copy(cells) } else { L::transpose(cells) }
}

impl<L: Lanes, const N: usize, const PAIRS: usize> Propagator<L, N>
    for Str8tsPropagator<L, N, PAIRS>
{
    fn locate(cell: Cell) -> (usize, usize) {
        (cell.row(), cell.column())
    }

    fn cell(row: usize, column: usize) -> Cell {
        Cell::new(row, column)
    }

    /// Alternates columns and rows until neither changes.
    #[inline(always)]
    fn propagate(&self, stored: &mut [L; N], strength: Strength) -> Result<(), [L; N]> {
        let (mut cells, zero) = (copy(stored), stored[0].splat(0));
        if self.has_repeat {
            return Err([zero; N]);
        }
        let mut revised = [zero.splat(u16::MAX); 2];
        let is_variant = self.boxes.is_some() || self.diagonals.is_some();
        let (mut axis, mut unchanged_passes, mut crossing) = (0, 0, DigitCounts::UNKNOWN);
        loop {
            let mut open = zero;
            for cell in &cells {
                open = open | cell.without_lowest_bit();
            }
            if !open.any() && !is_variant {
                let transposed = L::transpose(&cells);
                let conflicts = self.lines[axis].check_solved(&cells)
                    | self.lines[1 - axis].check_solved(&transposed);
                *stored = if axis == 0 { copy(&cells) } else { copy(&transposed) };
                return if conflicts.any() { Err([zero; N]) } else { Ok(()) };
            }
            let before = Fingerprint::of(&cells);
            let lines = match self.lines[axis].revise(&mut cells) {
                Ok(lines) => lines,
                Err(lines) => return Err(upright(&[lines.is_zero().is_zero(); N], axis)),
            };
            let mut needed = zero;
            if is_variant {
                let mut copied = copy(&cells);
                match self.revise_variant(&mut copied, axis, &lines, strength, &mut revised) {
                    Ok(digits) => (cells, needed) = (copy(&copied), digits),
                    Err(conflict) => return Err(upright(&conflict, axis)),
                }
            }
            if strength == Strength::Thorough {
                let own = DigitCounts::of::<L, N>(&lines);
                let (Some(complete), Some(wanted)) =
                    (own.tight_digits::<N>(&crossing), crossing.tight_digits::<N>(&own))
                else {
                    return Err([zero; N]);
                };
                let open = lines.possible.without(lines.sure);
                let (required, forbidden) =
                    (open & (needed | zero.splat(wanted)), open & zero.splat(complete));
                if (required | forbidden).any() {
                    self.lines[axis].impose(&mut cells, required, forbidden);
                }
                crossing = own;
            }
            unchanged_passes =
                if before.differs(Fingerprint::of(&cells)) { 0 } else { unchanged_passes + 1 };
            if unchanged_passes == 2 {
                *stored = upright(&cells, axis);
                return Ok(());
            }
            (cells, axis) = (L::transpose(&cells), 1 - axis);
        }
    }

    #[inline(always)]
    fn write_solution(cells: &[L; N], grid: &mut Grid) {
        let (size, one, mut bytes) = (grid.size(), cells[0].splat(1), [[0; 16]; N]);
        let bytes = bytes.as_flattened_mut();
        for (row, &digits) in cells.iter().enumerate().take(size) {
            let values = (digits + digits - one).without(digits.is_zero()).count_ones::<N>();
            bytes[row * size..][..16].copy_from_slice(&values.narrow());
        }
        for (digit, &mut value) in grid.0.values_mut().iter_mut().zip(bytes) {
            *digit = Digit::new(if value == 0 { Digit::or_zero(*digit) } else { value });
        }
    }
}
