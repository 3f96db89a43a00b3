//! Why a puzzle has no solution or several, and which of a player's entries no solution has.
//!
//! Every finding rests on plain verdicts about changed puzzles. None uses an unsatisfiable core,
//! since varisat's cores are now and then wrong.

use itertools::Itertools;

use super::{Outcome, Query, RedundancyCheck};
use crate::deadline::Deadline;
use crate::failure::Failure;
use crate::puzzle::{
    Candidates, Cell, CellMap, Digit, DigitSet, Grid, Mark, Puzzle, PuzzleError, Verdict,
};

/// How many solutions are compared to choose a clue to suggest. More take longer, and give fewer
/// suggestions.
const SAMPLE: u64 = 16;

/// One change to a puzzle, as the cell is afterwards: a clue has another digit, or a cell the
/// other colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fix {
    /// The cell.
    pub cell: Cell,
    /// Its clue. JSON has 0 for none.
    #[serde(serialize_with = "or_zero")]
    #[cfg_attr(feature = "typescript", ts(as = "u8"))]
    pub digit: Option<Digit>,
    /// Whether it is black.
    pub black: bool,
}

fn or_zero<S: serde::Serializer>(digit: &Option<Digit>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(Digit::or_zero(*digit))
}

impl Fix {
    /// The puzzle with this change.
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
        let Fix { cell, digit, black } = self;
        if !cell.is_within(puzzle.size()) {
            return Err(PuzzleError::Outside(cell));
        }
        let (mut clues, mut colours) = (puzzle.clues().clone(), puzzle.black().clone());
        (clues[cell], colours[cell]) = (digit, black);
        Puzzle::from_parts(puzzle.rules(), clues, colours)
    }
}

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

    fn is_unique(&self, puzzle: &Puzzle) -> Result<bool, Failure> {
        Ok(self.ask(puzzle).decide(2)?.verdict == Verdict::Unique)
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

    /// Only a suspect's digit can be the wrong one, but any cell may have the wrong colour.
    pub fn fixes(&self, suspects: &[Mark]) -> Result<Vec<Fix>, Failure> {
        let (puzzle, size) = (self.puzzle, self.puzzle.size());
        let digits = suspects.iter().flat_map(|&Mark { cell, digit }| {
            let others = (DigitSet::up_to(size) - digit.into()).iter();
            others.map(move |digit| Fix { cell, digit: Some(digit), black: puzzle.is_black(cell) })
        });
        let colours = Cell::all(size).map(|cell| Fix {
            cell,
            digit: puzzle.clues()[cell],
            black: !puzzle.is_black(cell),
        });
        // A black cell in a Sudoku makes no puzzle at all.
        filter(digits.chain(colours), |fix| {
            fix.apply(puzzle).map_or(Ok(false), |other| self.is_unique(&other))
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
