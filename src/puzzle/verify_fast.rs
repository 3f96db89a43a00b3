//! The verifier's fast path, for engines that find millions of grids. It can only accept a grid:
//! any other goes on to the plain verifier. A test checks that the two agree.

use std::array::from_fn;

use super::{Digit, Grid, Puzzle, Rules, Unit, Violation};

impl Puzzle {
    /// The same as [`Puzzle::verify`], and quicker on a solution.
    pub(crate) fn verify_fast(&self, grid: &Grid) -> Result<(), Violation> {
        if self.is_solved_by(grid) { Ok(()) } else { self.verify(grid) }
    }

    fn is_solved_by(&self, grid: &Grid) -> bool {
        let size = self.size();
        let squares = self.clues.0.values().iter().zip(self.black.values()).zip(grid.0.values());
        let filled = squares.fold(grid.size() == size, |ok, ((&clue, &black), &digit)| {
            let (clue, digit) = (Digit::or_zero(clue), Digit::or_zero(digit));
            let fixed = black | (clue != 0);
            ok & (digit <= size as u8) & if fixed { digit == clue } else { digit != 0 }
        });
        filled
            && match (self.rules, size) {
                (Rules::Str8ts, 9) => self.usual_lines_hold(grid),
                (Rules::Sudoku, 9) => is_usual_sudoku(grid),
                _ => self.rules.units(size).all(|unit| self.unit_holds(unit, grid)),
            }
    }

    /// `unit_holds` for all lines of a 9x9 at once, so that it vectorises.
    fn usual_lines_hold(&self, grid: &Grid) -> bool {
        const BLACK: u16 = 1 << 15;
        let (digits, black) = (&grid.0.values()[..81], &self.black.values()[..81]);
        let codes: [u8; 81] =
            from_fn(|at| Digit::or_zero(digits[at]) & 15 | u8::from(black[at]) << 4);
        let cell_of: [u16; 32] = const {
            let (mut cells, mut code) = ([0; 32], 0);
            while code < 32 {
                cells[code] = BIT_OF[code % 16] as u16 | if code < 16 { 0 } else { BLACK };
                code += 1;
            }
            cells
        };
        // For each place in a line, the cells of the columns and then those of the rows.
        let mut places = [[0; 24]; 10];
        for (row, codes) in codes.as_chunks::<9>().0.iter().enumerate() {
            for (column, &code) in codes.iter().enumerate() {
                let cell = cell_of[usize::from(code & 31)];
                (places[row][column], places[column][9 + row]) = (cell, cell);
            }
        }
        places[9] = [BLACK; 24];
        let [mut seen, mut run, mut faults] = [[0u16; 24]; 3];
        for cells in &places {
            for line in 0..24 {
                let (bit, if_black) = (cells[line] & !BLACK, (cells[line] >> 15).wrapping_neg());
                let gaps = run[line] & run[line].wrapping_add(run[line] & run[line].wrapping_neg());
                faults[line] |= (seen[line] & bit) | (gaps & if_black);
                seen[line] |= bit;
                run[line] = (run[line] | bit) & !if_black;
            }
        }
        faults == [0; 24]
    }

    /// Whether a filled unit has no repeat and only straights. Digits are bits here.
    #[inline]
    fn unit_holds(&self, unit: Unit, grid: &Grid) -> bool {
        let (mut seen, mut repeats, mut run, mut gaps) = (0u64, 0u64, 0u64, 0u64);
        // Adding its lowest bit to a block of consecutive bits clears them all.
        let gaps_in = |run: u64| run & run.wrapping_add(run & run.wrapping_neg());
        let (digits, black) = (grid.0.values(), self.black.values());
        unit.for_each_index(self.size(), |index| {
            let bit = BIT_OF[usize::from(Digit::or_zero(digits[index]))];
            repeats |= seen & bit;
            seen |= bit;
            let if_black = u64::from(black[index]).wrapping_neg();
            gaps |= gaps_in(run) & if_black;
            run = (run | bit) & !if_black;
        });
        repeats == 0 && (!unit.is_line() || gaps | gaps_in(run) == 0)
    }
}

/// Whether each row, column and box of a 9x9 holds every digit.
fn is_usual_sudoku(grid: &Grid) -> bool {
    let (mut columns, mut in_all) = ([0; 9], 511);
    for band in grid.0.values()[..81].as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let bits = row.map(|digit| BIT_OF[usize::from(Digit::or_zero(digit))]);
            let thirds: [u64; 3] = from_fn(|at| bits[3 * at] | bits[3 * at + 1] | bits[3 * at + 2]);
            in_all &= thirds[0] | thirds[1] | thirds[2];
            (boxes, columns) =
                (from_fn(|at| boxes[at] | thirds[at]), from_fn(|at| columns[at] | bits[at]));
        }
        in_all &= boxes[0] & boxes[1] & boxes[2];
    }
    columns.iter().fold(in_all, |all, column| all & column) == 511
}

/// A bit of its own for each digit, and none for 0.
const BIT_OF: [u64; 256] = {
    let mut bits = [0; 256];
    let mut digit = 1;
    while digit <= 64 {
        bits[digit] = 1 << (digit - 1);
        digit += 1;
    }
    bits
};

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::puzzle::Cell;
    use crate::{Options, Recipe, Series};

    /// Solutions with any cell set to any digit, and with any two cells, rows or digits swapped.
    #[test]
    fn it_accepts_exactly_what_the_plain_rules_accept() {
        let mut verdicts = [0; 2];
        for (&rules, size, seed) in iproduct!(Rules::ALL, [4, 6, 9], 0..3) {
            let recipe = Recipe { size, rules, seed: seed.to_string(), ..Recipe::default() };
            let game = Series::new(recipe).unwrap().next().unwrap().unwrap().game;
            let (solution, puzzle) = (game.solution(&Options::default()).unwrap(), game.puzzle);
            let changed = |change: &dyn Fn(Cell) -> Option<Digit>| {
                Grid(crate::puzzle::CellMap::from_fn(size, change))
            };
            let swap = |x: usize, a: usize, b: usize| {
                if x == a {
                    b
                } else if x == b {
                    a
                } else {
                    x
                }
            };
            let mut grids = vec![Grid::blank(size - 1), Grid::blank(size + 1)];
            for (cell, value) in iproduct!(Cell::all(size), 0..=size as u8 + 1) {
                grids
                    .push(changed(&|at| if at == cell { Digit::new(value) } else { solution[at] }));
            }
            for (a, b) in iproduct!(0..size * size, 0..size * size) {
                grids.push(changed(&|at| {
                    solution[Cell::from_index(swap(at.index(size), a, b), size)]
                }));
            }
            for (a, b) in iproduct!(0..size, 0..size) {
                grids.push(changed(&|at| solution[Cell::new(swap(at.row(), a, b), at.column())]));
                grids.push(changed(&|at| {
                    solution[at].map(|d| Digit::from_index(swap(d.index(), a, b)))
                }));
            }
            // If the clues are the grid itself, it can fail only by a repeat or a broken straight.
            for grid in grids {
                let own = Puzzle::new(rules, grid.clone(), puzzle.black_cells()).ok();
                for puzzle in own.iter().chain([&puzzle]) {
                    let is_solution = puzzle.verify(&grid).is_ok();
                    assert_eq!(puzzle.is_solved_by(&grid), is_solution, "{puzzle:?} {grid:?}");
                    verdicts[usize::from(is_solution)] += 1;
                }
            }
        }
        assert!(verdicts.iter().all(|&count| count > 1000));
    }
}
