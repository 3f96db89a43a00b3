//! Why a puzzle is or is not a proper one, and which of a player's entries are wrong.
//!
//! Every finding rests on plain verdicts about changed puzzles. None uses an unsatisfiable core,
//! since varisat's cores are now and then wrong.

use itertools::Itertools;

use super::Query;
use crate::Error;
use crate::deadline::Deadline;
use crate::puzzle::{Cell, CellMap, DigitSet, Grid, Mark, Puzzle, Verdict};

/// What `check` finds. It is filled in step by step, so a time-out keeps what was finished.
#[derive(Debug)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// Entries that no solution has.
    pub wrong: Vec<Mark>,
    /// Whether the other entries, each part of some solution, fit none together.
    pub entries_clash: bool,
    /// A minimal set of clues that cannot stand together. Empty if the layout itself is impossible.
    pub conflict: Vec<Mark>,
    /// Every clue whose removal alone makes the puzzle solvable.
    pub suspects: Vec<Mark>,
    /// The single changes that give exactly one solution.
    pub fixes: Vec<Fix>,
    /// Every cell that differs among the solutions.
    pub ambiguous: Vec<Cell>,
    /// Clues that together leave one solution, none of them spare.
    pub suggested: Vec<Mark>,
    /// Every clue that could be dropped on its own.
    pub redundant: Vec<Mark>,
    pub timed_out: bool,
}

/// One change to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// A clue gets this digit instead.
    Digit(Mark),
    /// A cell gets the other colour, and keeps its digit.
    Colour(Cell),
}

struct Examiner<'a> {
    puzzle: &'a Puzzle,
    deadline: Deadline,
}

impl Diagnosis {
    pub fn of(puzzle: &Puzzle, entries: &[Mark], deadline: Deadline) -> Result<Diagnosis, Error> {
        let mut diagnosis = Diagnosis {
            verdict: Verdict::Unknown,
            wrong: Vec::new(),
            entries_clash: false,
            conflict: Vec::new(),
            suspects: Vec::new(),
            fixes: Vec::new(),
            ambiguous: Vec::new(),
            suggested: Vec::new(),
            redundant: Vec::new(),
            timed_out: false,
        };
        match diagnosis.fill(&Examiner { puzzle, deadline }, entries) {
            Err(Error::TimedOut) => diagnosis.timed_out = true,
            result => result?,
        }
        Ok(diagnosis)
    }

    fn fill(&mut self, examiner: &Examiner, entries: &[Mark]) -> Result<(), Error> {
        let outcome = examiner.ask(examiner.puzzle).collect(2)?;
        self.verdict = outcome.verdict;
        match (outcome.verdict, &outcome.solutions[..]) {
            (Verdict::None, _) => {
                self.suspects = examiner.suspects()?;
                self.fixes = examiner.fixes(&self.suspects)?;
                // Last, since it asks about ever emptier grids, which are hard when they are large.
                self.conflict = examiner.conflict(&self.suspects)?;
            }
            (Verdict::Unique, [solution]) => {
                self.wrong = wrong_entries(entries, solution);
                let clues = examiner.puzzle.clues().marks();
                self.redundant = filter(clues, |clue| {
                    is_redundant(examiner.puzzle, clue.cell, solution, examiner.deadline)
                })?;
            }
            (Verdict::Multiple, [solution, _]) => {
                self.wrong =
                    filter(entries.iter().copied(), |&entry| examiner.rules_out(&[entry]))?;
                self.entries_clash = self.wrong.is_empty() && examiner.rules_out(entries)?;
                self.ambiguous = examiner.ambiguous(solution)?;
                self.suggested = examiner.suggested(solution)?;
            }
            _ => return Err(Error::TimedOut),
        }
        Ok(())
    }
}

/// The entries that differ from the only solution.
pub fn wrong_entries(entries: &[Mark], solution: &Grid) -> Vec<Mark> {
    entries.iter().copied().filter(|entry| solution[entry.cell] != Some(entry.digit)).collect()
}

/// Whether a unique puzzle stays unique without the clue in this cell.
fn is_redundant(
    puzzle: &Puzzle,
    cell: Cell,
    solution: &Grid,
    deadline: Deadline,
) -> Result<bool, Error> {
    let without = puzzle.with_clue(cell, None);
    Query::fastest(&without, deadline).confirms_without(cell, solution)
}

/// Drops each of these clues that a unique puzzle can do without, in order. One that is needed
/// stays so as others go.
pub fn without_redundant(
    mut puzzle: Puzzle,
    cells: &[Cell],
    solution: &Grid,
    deadline: Deadline,
) -> Result<Puzzle, Error> {
    for &cell in cells {
        if is_redundant(&puzzle, cell, solution, deadline)? {
            puzzle.set_clue(cell, None);
        }
    }
    Ok(puzzle)
}

fn filter<T>(
    items: impl Iterator<Item = T>,
    mut keep: impl FnMut(&T) -> Result<bool, Error>,
) -> Result<Vec<T>, Error> {
    items.filter_map(|item| keep(&item).map(|kept| kept.then_some(item)).transpose()).collect()
}

impl Examiner<'_> {
    fn ask<'a>(&self, puzzle: &'a Puzzle) -> Query<'a> {
        Query::fastest(puzzle, self.deadline)
    }

    fn is_solvable(&self, puzzle: &Puzzle) -> Result<bool, Error> {
        Ok(self.ask(puzzle).any()?.is_some())
    }

    fn is_unique(&self, puzzle: &Puzzle) -> Result<bool, Error> {
        Ok(self.ask(puzzle).decide(2)?.verdict == Verdict::Unique)
    }

    fn rules_out(&self, entries: &[Mark]) -> Result<bool, Error> {
        let mut query = self.ask(self.puzzle);
        for entry in entries {
            query = query.restrict(entry.cell, entry.digit.into());
        }
        Ok(query.any()?.is_none())
    }

    fn suspects(&self) -> Result<Vec<Mark>, Error> {
        filter(self.puzzle.clues().marks(), |clue| {
            self.is_solvable(&self.puzzle.with_clue(clue.cell, None))
        })
    }

    /// Drops each clue that the contradiction survives without. Every conflict holds all suspects,
    /// and the clues farthest from them go first, so that the conflict stays close by.
    fn conflict(&self, suspects: &[Mark]) -> Result<Vec<Mark>, Error> {
        let plain = self.puzzle.broken_rule();
        let near: Vec<Cell> = match &plain {
            Some(violation) => violation.cells().to_vec(),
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
    fn fixes(&self, suspects: &[Mark]) -> Result<Vec<Fix>, Error> {
        let size = self.puzzle.size();
        let digits = suspects.iter().flat_map(|&Mark { cell, digit }| {
            (DigitSet::up_to(size) - digit.into())
                .iter()
                .map(move |digit| Fix::Digit(Mark { cell, digit }))
        });
        filter(digits.chain(Cell::all(size).map(Fix::Colour)), |fix| match *fix {
            Fix::Digit(Mark { cell, digit }) => {
                self.is_unique(&self.puzzle.with_clue(cell, Some(digit)))
            }
            Fix::Colour(cell) => {
                self.puzzle.recoloured(cell).map_or(Ok(false), |other| self.is_unique(&other))
            }
        })
    }

    fn ambiguous(&self, solution: &Grid) -> Result<Vec<Cell>, Error> {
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

    /// Adds the clue that rules out most of a sample of other solutions until one is left, and
    /// then drops those that later ones made spare.
    fn suggested(&self, solution: &Grid) -> Result<Vec<Mark>, Error> {
        const SAMPLE: u64 = 16;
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
        let fuller = without_redundant(fuller, &added, solution, self.deadline)?;
        Ok(fuller.clues().marks().filter(|clue| self.puzzle.clues()[clue.cell].is_none()).collect())
    }
}
