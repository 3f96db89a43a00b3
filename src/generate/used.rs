//! The solutions that a series may not give, or not again, in any of their forms.

use std::collections::{HashMap, HashSet};

use crate::puzzle::{CellMap, Grid, Puzzle, Rules};

/// A solution in all its 16 forms. The digits on black cells are no part of it: they are clues that
/// one puzzle shows and another does not.
#[derive(Debug)]
pub struct Forms(Vec<Puzzle>);

impl Forms {
    pub fn of(puzzle: &Puzzle, solution: &Grid) -> Forms {
        let mut white = solution.clone();
        puzzle.black_cells().for_each(|cell| white[cell] = None);
        // Under these rules no form is left out for the shape of its boxes.
        let plain = Puzzle::from_parts(Rules::Str8ts, white, puzzle.black().clone());
        Forms(plain.expect("any grid can be a Str8ts").forms().collect())
    }
}

#[derive(Default)]
pub struct UsedSolutions {
    /// The excluded puzzles, by their layouts.
    excluded: HashMap<CellMap<bool>, Vec<Puzzle>>,
    /// One form of each solution that was given.
    solutions: HashSet<Puzzle>,
    /// Every form of each layout that was given.
    layouts: HashSet<CellMap<bool>>,
}

/// Whether the white digits of a form solve a puzzle with the same layout. Testing it this way
/// spares solving the excluded puzzles, which may have any number of solutions.
fn solves(form: &Puzzle, puzzle: &Puzzle) -> bool {
    let mut clues = puzzle.clues().marks();
    clues.all(|clue| form.clues()[clue.cell].is_none_or(|digit| digit == clue.digit))
        && puzzle.is_solved_by_white(form.clues())
}

impl UsedSolutions {
    pub fn excluding(puzzles: &[Puzzle]) -> UsedSolutions {
        let mut used = UsedSolutions::default();
        for puzzle in puzzles {
            used.excluded.entry(puzzle.black().clone()).or_default().push(puzzle.clone());
        }
        used
    }

    /// How many solutions were given.
    pub fn count(&self) -> usize {
        self.solutions.len()
    }

    pub fn has_layout(&self, puzzle: &Puzzle) -> bool {
        self.layouts.contains(puzzle.black())
    }

    /// Records a solution as used. Returns false if it is excluded or was used before.
    pub fn take(&mut self, Forms(forms): Forms) -> bool {
        let is_excluded = |form: &Puzzle| {
            self.excluded.get(form.black()).into_iter().flatten().any(|other| solves(form, other))
        };
        let is_new = !forms.iter().any(|form| self.solutions.contains(form) || is_excluded(form));
        if is_new {
            self.layouts.extend(forms.iter().map(|form| form.black().clone()));
            self.solutions.extend(forms.into_iter().take(1));
        }
        is_new
    }
}
