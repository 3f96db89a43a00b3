//! Whether a player's work is right: by the rules alone, or beside the solution.

use std::collections::HashMap;

use serde::Serialize;

use crate::puzzle::{Cell, DigitSet, Game, Grid, Mark, Violation};

/// Where a player's work differs from the solution. It gives no right digit away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mistakes {
    /// The entries that have another digit than the solution.
    pub wrong: Vec<Mark>,
    /// The empty cells whose pencil marks lack the solution's digit.
    pub missing: Vec<Cell>,
}

impl Game {
    /// Whether the entries complete a solution.
    pub fn is_solved(&self) -> bool {
        self.puzzle().verify(&self.filled()).is_ok()
    }

    /// The `wrong` and `missing` of a check or a hint, without solving the puzzle again. So a front
    /// end can get the [solution](Game::solution) once, and call this after every move. A grid
    /// that does not solve the puzzle is refused.
    ///
    /// ```
    /// use str8ts_sat::{Cell, Digit, Game, Options};
    ///
    /// let start: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// let solution = start.solution(&Options::default())?;
    /// let game = start.with_entry(Cell::new(0, 0), Digit::new(3).unwrap())?;
    /// assert_eq!(game.mistakes(&solution)?.wrong, game.entries());
    /// assert!(game.mistakes(&game.filled()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mistakes(&self, solution: &Grid) -> Result<Mistakes, Violation> {
        self.puzzle.verify_fast(solution)?;
        let is_wrong = |entry: &Mark| solution[entry.cell] != Some(entry.digit);
        let lacks_digit =
            |&(cell, own): &(Cell, &DigitSet)| !own.is_empty() && !own.meets(solution[cell].into());
        Ok(Mistakes {
            wrong: self.entries.iter().copied().filter(is_wrong).collect(),
            missing: self
                .pencil_by_cell()
                .iter()
                .filter(lacks_digit)
                .map(|(cell, _)| cell)
                .collect(),
        })
    }

    /// The entries that visibly break a rule: each repeats a digit in one of its units, or is too
    /// far from another digit of a compartment. No solver is asked, so other entries may be wrong
    /// too.
    pub fn clashes(&self) -> Vec<Mark> {
        self.broken_rules().into_iter().map(|(entry, _)| entry).collect()
    }

    /// Each entry that clashes, with the first rule that it breaks.
    pub(super) fn broken_rules(&self) -> Vec<(Mark, Violation)> {
        if self.entries.is_empty() {
            return Vec::new();
        }
        let mut first = HashMap::new();
        for violation in self.puzzle.violations(&self.filled()) {
            for cell in violation.cells() {
                first.entry(cell).or_insert(violation);
            }
        }
        self.entries.iter().filter_map(|&entry| Some((entry, first.remove(&entry.cell)?))).collect()
    }
}
