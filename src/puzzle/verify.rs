//! The verifier. It reads like the rules and shares no code with the solvers.

use itertools::Itertools;

use super::{Cell, Digit, Grid, Puzzle, Unit};
use crate::text::list;

/// A rule that a grid breaks. It prints as a sentence that names the rule and the cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct Violation {
    cells: Vec<Cell>,
    sentence: String,
}

impl Violation {
    /// The cells that break the rule.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

fn broken(cells: &[Cell], sentence: String) -> Result<(), Violation> {
    Err(Violation { cells: cells.to_vec(), sentence })
}

impl Puzzle {
    /// Checks that `grid` is a solution: clues kept, white cells filled, blank black cells blank,
    /// no repeats, and a straight in every compartment.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        let size = self.size();
        if grid.size() != size {
            return broken(&[], format!("the grid is {0}x{0}, not {size}x{size}", grid.size()));
        }
        // Whole-grid scans first: they are quick, and the details matter only on a failure.
        let squares = self.clues.0.values().iter().zip(self.black.values()).zip(grid.0.values());
        let filled = squares.fold(true, |ok, ((&clue, &black), &digit)| {
            let (clue, digit) = (Digit::or_zero(clue), Digit::or_zero(digit));
            let fixed = black | (clue != 0);
            ok & (digit <= size as u8) & if fixed { digit == clue } else { digit != 0 }
        });
        if filled && self.rules.units(size).all(|unit| self.unit_holds(unit, grid)) {
            return Ok(());
        }
        Cell::all(size).try_for_each(|cell| self.check_cell(cell, grid[cell]))?;
        self.check_units(grid)?;
        broken(&[], "the grid breaks a rule".into())
    }

    /// A rule that the clues break as they stand, with no reasoning needed.
    pub(crate) fn plain_violation(&self) -> Option<Violation> {
        self.check_units(&self.clues).err()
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

    fn check_cell(&self, cell: Cell, digit: Option<Digit>) -> Result<(), Violation> {
        let fault = match (self.clues[cell], digit) {
            (Some(clue), Some(digit)) if clue != digit => {
                format!("holds {digit}, but its clue is {clue}")
            }
            (Some(clue), None) => format!("is empty, but its clue is {clue}"),
            (None, Some(digit)) if self.black[cell] => {
                format!("is a blank black cell, but holds {digit}")
            }
            (None, None) if !self.black[cell] => {
                "is empty, but every white cell needs a digit".into()
            }
            (_, Some(digit)) if digit.index() >= self.size() => {
                format!("holds {digit}, but the digits go up to {}", self.size())
            }
            _ => return Ok(()),
        };
        broken(&[cell], format!("{cell} {fault}"))
    }

    /// Finds a repeat, or digits too far apart for their compartment, in a partly filled grid.
    fn check_units(&self, grid: &Grid) -> Result<(), Violation> {
        let units = self.rules.units(self.size()).map(|unit| (unit, unit.cells(self.size())));
        for (unit, cells) in units.clone() {
            for [&a, &b] in cells.iter().filter(|&&cell| grid[cell].is_some()).array_combinations()
            {
                if let Some(digit) = grid[a].filter(|_| grid[a] == grid[b]) {
                    return broken(&[a, b], format!("{unit} holds {digit} twice, in {a} and {b}"));
                }
            }
        }
        for (unit, cells) in units.filter(|(unit, _)| unit.is_line()) {
            for run in cells.split(|&cell| self.black[cell]) {
                let digits = run.iter().filter_map(|&cell| Some((grid[cell]?, cell)));
                let Some((low, high)) = digits.minmax().into_option() else { continue };
                if high.0.index() - low.0.index() >= run.len() {
                    let ends =
                        list([low, high].map(|(digit, cell)| format!("{digit} in {cell}")), "and");
                    let length = run.len();
                    let fault = format!("are too far apart for a straight of {length} in {unit}");
                    return broken(&[low.1, high.1], format!("{ends} {fault}"));
                }
            }
        }
        Ok(())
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
