//! Why a puzzle has no solution or several, and which of a player's entries no solution has.
//!
//! Every finding rests on plain verdicts about changed puzzles. None uses an unsatisfiable core,
//! since varisat's cores are now and then wrong.

use itertools::Itertools;

use super::correction::Correction;
use super::{Outcome, Query, RedundancyCheck};
use crate::deadline::Deadline;
use crate::failure::Failure;
use crate::puzzle::{Candidates, Cell, CellMap, Grid, Mark, Puzzle, Verdict};

/// How many solutions are compared to choose a clue to suggest. More take longer, and give fewer
/// suggestions.
const SAMPLE: u64 = 16;

/// Asks about a puzzle and its changed forms. [`Check`](crate::Check) tells what each answer holds.
pub struct Examiner<'a> {
    pub puzzle: &'a Puzzle,
    pub deadline: Deadline<'a>,
}

fn filter<T>(
    items: impl Iterator<Item = T>,
    mut keep: impl FnMut(&T) -> Result<bool, Failure>,
) -> Result<Vec<T>, Failure> {
    items.filter_map(|item| keep(&item).map(|kept| kept.then_some(item)).transpose()).collect()
}

impl Examiner<'_> {
    fn ask<'a>(&'a self, puzzle: &'a Puzzle) -> Query<'a> {
        Query::fastest(puzzle, self.deadline)
    }

    fn is_solvable(&self, puzzle: &Puzzle) -> Result<bool, Failure> {
        Ok(self.ask(puzzle).any()?.is_some())
    }

    /// Up to two solutions.
    pub fn outcome(&self) -> Result<Outcome, Failure> {
        self.ask(self.puzzle).collect(2)
    }

    pub fn redundant(&self, solution: &Grid) -> Result<Vec<Mark>, Failure> {
        RedundancyCheck { solution, deadline: self.deadline }.redundant(self.puzzle)
    }

    /// The entries that no solution has.
    pub fn ruled_out(&self, entries: &[Mark]) -> Result<Vec<Mark>, Failure> {
        filter(entries.iter().copied(), |&entry| self.rules_out(&[entry]))
    }

    /// The cells that have pencil marks, none of which is in any solution. `solution` is any one
    /// solution.
    pub fn missing(&self, marks: &Candidates, solution: &Grid) -> Result<Vec<Cell>, Failure> {
        let is_doubtful =
            |&cell: &Cell| !marks[cell].is_empty() && !marks[cell].meets(solution[cell].into());
        filter(Cell::all(marks.size()).filter(is_doubtful), |&cell| {
            Ok(self.ask(self.puzzle).restrict(cell, marks[cell]).any()?.is_none())
        })
    }

    /// Whether no solution has all these entries.
    pub fn rules_out(&self, entries: &[Mark]) -> Result<bool, Failure> {
        let mut query = self.ask(self.puzzle);
        for entry in entries {
            query = query.restrict(entry.cell, entry.digit.into());
        }
        Ok(query.any()?.is_none())
    }

    pub fn suspects(&self) -> Result<Vec<Mark>, Failure> {
        filter(self.puzzle.clues().marks(), |clue| {
            self.is_solvable(&self.puzzle.with_clue(clue.cell, None))
        })
    }

    /// A minimal set of clues without a solution, found by removing each clue that the
    /// contradiction does not need. Every such set holds all suspects. The clues farthest from them
    /// are removed first, so that the set lies close together.
    pub fn conflict(&self, suspects: &[Mark]) -> Result<Vec<Mark>, Failure> {
        let plain = self.puzzle.broken_rule();
        let near: Vec<Cell> = match &plain {
            Some(violation) => violation.cells(),
            None => suspects.iter().map(|suspect| suspect.cell).collect(),
        };
        let closeness = |clue: &Mark| -> usize {
            let shared = |cell: &Cell| {
                usize::from(cell.row() == clue.cell.row())
                    + usize::from(cell.column() == clue.cell.column())
            };
            near.iter().map(shared).max().unwrap_or(0)
        };
        let mut rest = self.puzzle.clone();
        let others = self.puzzle.clues().marks().filter(|clue| !suspects.contains(clue));
        for clue in others.sorted_by_key(closeness) {
            let without = rest.with_clue(clue.cell, None);
            if !self.is_solvable(&without)? {
                rest = without;
            }
        }
        Ok(rest.clues().marks().collect())
    }

    /// What gives exactly one solution to a puzzle that has none. Only a suspect can have the wrong
    /// digit or place, but any cell may have the wrong colour.
    pub fn corrections_of_none(&self, suspects: &[Mark]) -> Result<Vec<Correction>, Failure> {
        let all =
            [Correction::of_digits, Correction::of_places].map(|of| of(self.puzzle, suspects));
        self.unique_after(all.concat(), None)
    }

    /// The same for a puzzle with several, such as `solution`.
    pub fn corrections_of_several(&self, solution: &Grid) -> Result<Vec<Correction>, Failure> {
        let clues = self.puzzle.clues().marks().collect_vec();
        self.unique_after(Correction::of_places(self.puzzle, &clues), Some(solution))
    }

    fn unique_after(
        &self,
        all: Vec<Correction>,
        guess: Option<&Grid>,
    ) -> Result<Vec<Correction>, Failure> {
        filter(all.into_iter(), |correction| {
            let other = correction.apply(self.puzzle).expect("the correction is this puzzle's");
            Ok(Query { guess, ..self.ask(&other) }.decide(2)?.verdict == Verdict::Unique)
        })
    }

    pub fn ambiguous(&self, solution: &Grid) -> Result<Vec<Cell>, Failure> {
        let mut differs = CellMap::filled(self.puzzle.size(), false);
        let mut known = self.puzzle.clone();
        for cell in self.puzzle.open_cells() {
            if !differs[cell] {
                match self.ask(&known).differing(cell, solution).any()? {
                    Some(other) => {
                        solution.differences(&other).for_each(|cell| differs[cell] = true)
                    }
                    None => known.set_clue(cell, solution[cell]),
                }
            }
        }
        Ok(self.puzzle.open_cells().filter(|&cell| differs[cell]).collect())
    }

    /// Clues that make the solution unique. It keeps adding the clue that rules out most of a
    /// sample of other solutions, and then removes those that later ones made redundant.
    pub fn suggested(&self, solution: &Grid) -> Result<Vec<Mark>, Failure> {
        let mut fuller = self.puzzle.clone();
        let mut added = Vec::new();
        loop {
            let sample = self.ask(&fuller).decide(SAMPLE)?.solutions;
            let ruled_out =
                |&cell: &Cell| sample.iter().filter(|other| other[cell] != solution[cell]).count();
            let Some(cell) = fuller.open_cells().max_by_key(ruled_out).filter(|_| sample.len() > 1)
            else {
                break;
            };
            fuller.set_clue(cell, solution[cell]);
            added.push(cell);
        }
        let fuller = RedundancyCheck { solution, deadline: self.deadline }
            .without_redundant(fuller, &added)?;
        Ok(fuller.clues().marks().filter(|clue| self.puzzle.clues()[clue.cell].is_none()).collect())
    }
}
