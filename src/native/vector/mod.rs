//! The AVX2 kernel for plain Str8ts up to 9x9, and for 9x9 Sudoku: a register holds a row, and a
//! lane a cell.

mod lanes;
mod lines;
mod sudoku;

use std::array::from_fn;

use lanes::{Avx2, Lanes};
use lines::{Compartments, Revise, Seen};

use super::kernel::{Conflict, Kernel};
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Puzzle, Rules};

/// Halving nine candidates reaches one in four steps.
const MAX_DEPTH: usize = 81 * 4;

/// A cell's weight is at least this.
const BASE_WEIGHT: u16 = 256;
/// What a conflict adds to the weights of its cells.
const BUMP: u16 = 400;
/// Each conflict takes 2⁻⁷ off every weight, which keeps it below 2⁷ bumps and within 16 bits.
const FADE: i32 = 7;

/// The vector kernel, if the puzzle and the processor suit it.
pub fn kernel(puzzle: &Puzzle) -> Option<Box<dyn Kernel>> {
    let cpu = Avx2::detect()?;
    match (puzzle.rules(), puzzle.size()) {
        (Rules::Str8ts, ..=9) => Some(cpu.run(
            #[inline(always)]
            || {
                Box::new(Vector::new(
                    cpu,
                    puzzle,
                    #[inline(always)]
                    |white| (Compartments::new(white), Compartments::new(&Lanes::transpose(white))),
                ))
            },
        )),
        (Rules::Sudoku, 9) => Some(cpu.run(
            #[inline(always)]
            || Box::new(Vector::new(cpu, puzzle, |_| (sudoku::ColumnsAndBoxes, sudoku::Rows))),
        )),
        _ => None,
    }
}

struct Vector<Columns, Rows> {
    cpu: Avx2,
    /// Candidates, row by row. Black cells and lanes outside the grid are 0.
    cells: [Lanes; 9],
    columns: Columns,
    rows: Rows,
    black_repeat: bool,
    /// How much each cell has been involved in conflicts of late.
    weights: [Lanes; 9],
    saved: Vec<[Lanes; 9]>,
}

/// One register for each row of a grid of bytes.
#[inline(always)]
fn load<T: Copy>(cpu: Avx2, values: &[T], size: usize, byte: impl Fn(T) -> u8) -> [Lanes; 9] {
    let mut bytes = [0; 96];
    bytes.iter_mut().zip(values).for_each(|(target, &value)| *target = byte(value));
    let inside = cpu.lanes(from_fn(|lane| if lane < size { u16::MAX } else { 0 }));
    let mut rows = [cpu.splat(0); 9];
    for (row, target) in rows.iter_mut().enumerate().take(size) {
        *target =
            inside & cpu.widen(*bytes[row * size..].first_chunk().expect("the array has room"));
    }
    rows
}

/// Takes the digits of black cells out of their lines, and tells whether one repeats.
#[inline(always)]
fn remove_black_digits(cells: &mut [Lanes; 9], black_digits: &[Lanes; 9]) -> bool {
    let mut seen = Seen::new(black_digits[0]);
    for &digits in &black_digits[1..] {
        seen.add(digits);
    }
    for cell in cells {
        *cell = cell.without(seen.once);
    }
    seen.twice.any()
}

/// One pass over a direction. Tells whether anything changed, or in which lines it failed.
#[inline(always)]
fn pass(lines: &impl Revise, cells: &mut [Lanes; 9]) -> Result<bool, Lanes> {
    let before = *cells;
    let conflict = lines.revise(cells);
    if conflict.any() {
        return Err(conflict.zeros().zeros());
    }
    let mut changed = conflict;
    for i in 0..9 {
        changed = changed | (before[i] ^ cells[i]);
    }
    Ok(changed.any())
}

impl<Columns: Revise, Rows: Revise> Vector<Columns, Rows> {
    /// `rules` gets all ones at the white cells.
    #[inline(always)]
    fn new(cpu: Avx2, puzzle: &Puzzle, rules: impl FnOnce(&[Lanes; 9]) -> (Columns, Rows)) -> Self {
        let size = puzzle.size();
        let clues = load(cpu, puzzle.clues().0.values(), size, Digit::or_zero);
        let mut white = load(cpu, puzzle.black().values(), size, |black| u8::from(!black));
        let all = cpu.splat((1 << size) - 1);
        let (mut cells, mut black_digits) = (clues, clues);
        for row in 0..9 {
            white[row] = cpu.splat(0) - white[row];
            let low = clues[row].look_up([0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
            let clue = low | (clues[row].equals(cpu.splat(9)) & cpu.splat(256));
            cells[row] = white[row] & (clue | (all & clue.zeros()));
            black_digits[row] = clue.without(white[row]);
        }
        let mut black_repeat = remove_black_digits(&mut cells, &black_digits);
        cells = Lanes::transpose(&cells);
        black_repeat |= remove_black_digits(&mut cells, &Lanes::transpose(&black_digits));
        let (columns, rows) = rules(&white);
        Vector {
            cpu,
            cells: Lanes::transpose(&cells),
            columns,
            rows,
            black_repeat,
            weights: [cpu.splat(BASE_WEIGHT); 9],
            saved: Vec::new(),
        }
    }

    /// Alternates columns and rows until neither changes.
    #[inline(always)]
    fn fixed_point(&mut self) -> Result<(), Conflict> {
        let mut cells = self.cells;
        let mut rows_changed = true;
        loop {
            let columns_changed = match pass(&self.columns, &mut cells) {
                Ok(changed) => changed,
                Err(columns) => return self.blame([columns; 9]),
            };
            if !columns_changed && !rows_changed {
                break;
            }
            cells = Lanes::transpose(&cells);
            rows_changed = match pass(&self.rows, &mut cells) {
                Ok(changed) => changed,
                Err(rows) => return self.blame(Lanes::transpose(&[rows; 9])),
            };
            cells = Lanes::transpose(&cells);
            if !columns_changed && !rows_changed {
                break;
            }
        }
        self.cells = cells;
        Ok(())
    }

    /// Raises the weights of the cells in a conflict, and lets the others fade.
    #[inline(always)]
    fn blame(&mut self, cells: [Lanes; 9]) -> Result<(), Conflict> {
        let (bump, base) = (self.cpu.splat(BUMP), self.cpu.splat(BASE_WEIGHT));
        for (weight, blamed) in self.weights.iter_mut().zip(cells) {
            *weight = (*weight - weight.shift_right::<FADE>() + (blamed & bump)).max(base);
        }
        Err(Conflict)
    }
}

impl<Columns: Revise, Rows: Revise> Kernel for Vector<Columns, Rows> {
    fn get(&self, cell: Cell) -> DigitSet {
        DigitSet(self.cells[cell.row()].values()[cell.column()].into())
    }

    fn restrict(&mut self, cell: Cell, keep: DigitSet) {
        let (cpu, row) = (self.cpu, &mut self.cells[cell.row()]);
        cpu.run(
            #[inline(always)]
            || {
                let here =
                    cpu.lanes(from_fn(|lane| lane as u16)).equals(cpu.splat(cell.column() as u16));
                *row = row.without(here.without(cpu.splat(keep.0 as u16)));
            },
        );
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        if self.black_repeat {
            return Err(Conflict);
        }
        self.cpu.run(
            #[inline(always)]
            || self.fixed_point(),
        )
    }

    fn reserve(&mut self) -> usize {
        self.saved.reserve(MAX_DEPTH);
        MAX_DEPTH
    }

    fn save(&mut self) {
        self.cpu.run(
            #[inline(always)]
            || self.saved.push(self.cells),
        );
    }

    fn restore(&mut self) {
        self.cpu.run(
            #[inline(always)]
            || self.cells = self.saved.pop().expect("a restore follows a save"),
        );
    }

    fn branch_cell(&self) -> Option<Cell> {
        const BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        // 181 over the root of the number of candidates, and 0 for a solved cell.
        const SHARE: [u8; 16] = [0, 0, 128, 105, 90, 81, 74, 68, 64, 60, 0, 0, 0, 0, 0, 0];
        let cpu = self.cpu;
        let (column, score) = cpu.run(
            #[inline(always)]
            || {
                let (nibble, mut best) = (cpu.splat(15), cpu.splat(0));
                for (row, (&digits, &weight)) in (0..).zip(self.cells.iter().zip(&self.weights)) {
                    let count = (digits & nibble).look_up(BITS)
                        + (digits.shift_right::<4>() & nibble).look_up(BITS)
                        + digits.shift_right::<8>();
                    let score = weight.mul_high(count.look_up(SHARE).shift_left::<8>());
                    // The low four bits carry the row.
                    best = best.max(score.without(nibble) | cpu.splat(row));
                }
                best.greatest()
            },
        );
        (score > 15).then(|| Cell::new(usize::from(score & 15), column))
    }

    fn write_solution(&self, grid: &mut Grid) {
        let (cpu, size) = (self.cpu, grid.size());
        cpu.run(
            #[inline(always)]
            || {
                let mut bytes = [0; 96];
                for (row, &digits) in self.cells.iter().enumerate().take(size) {
                    let nibble = cpu.splat(15);
                    let value = (digits & nibble)
                        .look_up([0, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0])
                        | (digits.shift_right::<4>() & nibble)
                            .look_up([0, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0])
                        | digits.shift_right::<8>().mul_low(cpu.splat(9));
                    bytes[row * size..][..16].copy_from_slice(&value.narrow());
                }
                for (digit, value) in grid.0.values_mut().iter_mut().zip(bytes) {
                    *digit = Digit::new(if value == 0 { Digit::or_zero(*digit) } else { value });
                }
            },
        );
    }
}
