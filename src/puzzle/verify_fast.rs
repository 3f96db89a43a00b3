//! The verifier's fast path, for engines that find millions of grids. It only ever says yes, and a
//! test holds it to the plain rules.

use super::{Digit, Grid, Puzzle, USUAL_SIZE, Unit, Violation};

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
        let together = if size <= USUAL_SIZE { 2 * size } else { 0 };
        filled
            && (together == 0 || self.lines_hold(grid))
            && self.rules.units(size).skip(together).all(|unit| self.unit_holds(unit, grid))
    }

    /// `unit_holds` for all rows and columns of a small grid at once, so that it vectorises.
    fn lines_hold(&self, grid: &Grid) -> bool {
        const BLACK: u16 = 1 << 15;
        // For each place in a line, the cells of the columns and then those of the rows.
        let mut places = [[0u16; 24]; USUAL_SIZE + 1];
        for (row, (digits, black)) in
            grid.0.rows().zip(self.black.rows()).enumerate().take(USUAL_SIZE)
        {
            for (column, (&digit, &black)) in digits.iter().zip(black).enumerate().take(USUAL_SIZE)
            {
                let cell =
                    BIT_OF[usize::from(Digit::or_zero(digit))] as u16 | (u16::from(black) * BLACK);
                (places[row][column], places[column][USUAL_SIZE + row]) = (cell, cell);
            }
        }
        places[USUAL_SIZE] = [BLACK; 24];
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
    use crate::{Generator, Options, Recipe, Rules, solve};

    /// Solutions with any cell set to any digit, and with any two cells, rows or digits swapped.
    #[test]
    fn it_accepts_exactly_what_the_plain_rules_accept() {
        let mut verdicts = [0; 2];
        for (&rules, size, seed) in iproduct!(Rules::ALL, [4, 6, 9], 0..3) {
            let recipe = Recipe { size, rules, seed: seed.to_string(), ..Recipe::default() };
            let puzzle = Generator::new(recipe).unwrap().next().unwrap().unwrap().puzzle;
            let solution = solve(&puzzle, &Options::default()).unwrap().solutions.remove(0);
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
            // With its own digits for clues, a grid can fail only by its units.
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
