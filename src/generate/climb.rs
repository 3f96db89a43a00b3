//! Finishing a draft, and searching for few clues or a high score.
//!
//! A climb goes from one unique puzzle to the next, and never further from the request. Unlike
//! digging, it changes the solution as it goes.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::goal::Goal;
use super::habits::Habits;
use super::random::Random;
use super::{Recipe, Shortfall, layout};
use crate::deadline::Deadline;
use crate::explain::{Rating, rate_solved};
use crate::failure::Failure;
use crate::puzzle::{Cell, Grid, Mark, Puzzle};
use crate::solve::{Census, Query, RedundancyCheck, candidates_left};

/// A step takes out up to this many clues.
const MAX_TAKEN_OUT: usize = 2;
/// Up to this many solutions are counted to choose a clue, in a usual grid and in a large one.
const COUNTED: [u64; 2] = [3000, 50];
/// The clue is the best of a random one in this many, so that steps differ.
const SHARE_CONSIDERED: u32 = 2;
/// If there are too many solutions to count, the clue is the best of this many from one solution.
const SAMPLED: usize = 8;
/// Where the black cells are free, one step in this many moves some.
const STEPS_PER_LAYOUT: u32 = 2;
/// The limit on the learner's conflicts, for showing that a new layout has a solution.
const LAYOUT_WORK: u64 = 200;

/// A unique puzzle, and how it stands against the request.
#[derive(Clone)]
pub struct Standing {
    pub puzzle: Puzzle,
    solution: Grid,
    /// There is none while the puzzle has too many clues, since grading is the slowest part.
    pub rating: Option<Rating>,
    /// The clues above the limit, and the distance from the goal.
    cost: (usize, f64),
}

impl Standing {
    pub fn meets_request(&self) -> bool {
        self.cost == (0, 0.0)
    }

    pub fn shortfall(&self, goal: Goal, blames_draft: bool) -> Shortfall {
        match (&self.rating, goal.technique) {
            (None, _) => Shortfall::Clues(self.puzzle.clue_count()),
            (Some(rating), Some(technique)) if Goal { technique: None, ..goal }.is_met(rating) => {
                Shortfall::Technique(technique)
            }
            (Some(rating), _) if blames_draft && !goal.is_exceeded(rating) => {
                Shortfall::EasyDraft { level: rating.level, score: rating.score }
            }
            (Some(rating), _) => Shortfall::Grade { level: rating.level, score: rating.score },
        }
    }
}

pub struct Climber<'a> {
    pub recipe: &'a Recipe,
    pub goal: Goal,
    pub habits: &'a Habits,
    /// A climb ends after this many steps without a gain.
    pub patience: usize,
    /// The same for the search for fewer clues in a finished draft.
    pub thinning: usize,
    /// The best of all climbs so far. It outlasts a time-out.
    pub best: &'a mut Option<Standing>,
    pub random: &'a mut Random,
    pub deadline: Deadline<'a>,
}

impl Climber<'_> {
    /// Starts from a puzzle with every clue, and gives one that meets the request, if it finds any.
    pub fn climb(&mut self, full: Puzzle) -> Result<Option<(Puzzle, Rating)>, Failure> {
        let solution = full.clues().clone();
        let puzzle = self.pruned(full, &solution)?;
        let mut current = self.standing(puzzle, solution)?;
        let mut idle = 0;
        while idle < self.patience && !current.meets_request() {
            idle += 1;
            let Some((puzzle, solution)) = self.step(&current.puzzle, &current.solution)? else {
                continue;
            };
            let next = self.standing(puzzle, solution)?;
            if next.cost < current.cost {
                log::debug!("the climb gets to {:?} after {idle} steps", next.cost);
                idle = 0;
            }
            if next.cost <= current.cost {
                current = next;
            }
        }
        if !current.meets_request() {
            return Ok(None);
        }
        let last = if self.recipe.draft.is_some() { self.thinned(current)? } else { current };
        Ok(last.rating.map(|rating| (last.puzzle, rating)))
    }

    /// A finished draft with as few clues as further steps find. Only a puzzle with fewer is graded.
    fn thinned(&mut self, mut best: Standing) -> Result<Standing, Failure> {
        let (mut puzzle, mut solution, mut idle) = (best.puzzle.clone(), best.solution.clone(), 0);
        while idle < self.thinning {
            idle += 1;
            let next = self.step(&puzzle, &solution)?;
            let Some(next) = next.filter(|next| next.0.clue_count() <= best.puzzle.clue_count())
            else {
                continue;
            };
            (puzzle, solution) = next;
            if puzzle.clue_count() < best.puzzle.clue_count()
                && let fewer = self.standing(puzzle.clone(), solution.clone())?
                && fewer.meets_request()
            {
                (best, idle) = (fewer, 0);
            }
        }
        Ok(best)
    }

    fn standing(&mut self, puzzle: Puzzle, solution: Grid) -> Result<Standing, Failure> {
        let excess =
            self.recipe.max_clues.map_or(0, |most| puzzle.clue_count().saturating_sub(most));
        let rating =
            (excess == 0).then(|| rate_solved(&puzzle, &solution, self.deadline)).transpose()?;
        let cost =
            (excess, rating.as_ref().map_or(f64::INFINITY, |rating| self.goal.distance(rating)));
        let standing = Standing { puzzle, solution, rating, cost };
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            *self.best = Some(standing.clone());
        }
        Ok(standing)
    }

    /// The cells of the clues that are not the draft's, in random order.
    fn free_clues(&mut self, puzzle: &Puzzle) -> Vec<Cell> {
        let is_free = |cell: &Cell| {
            self.recipe.draft.as_ref().is_none_or(|draft| draft.clues()[*cell].is_none())
        };
        let mut cells = puzzle.clues().marks().map(|clue| clue.cell).filter(is_free).collect_vec();
        cells.shuffle(self.random);
        cells
    }

    /// Takes out a few clues or moves black cells, and makes another unique puzzle of what is left.
    fn step(&mut self, from: &Puzzle, known: &Grid) -> Result<Option<(Puzzle, Grid)>, Failure> {
        self.deadline.check()?;
        let (mut puzzle, mut solution) = (from.clone(), known.clone());
        if self.recipe.chooses_layout() && self.random.random_ratio(1, STEPS_PER_LAYOUT) {
            let Some(moved) =
                layout::shifted(&puzzle, self.recipe.symmetry, self.habits, self.random)
            else {
                return Ok(None);
            };
            match Query::fastest(&moved, self.deadline).within_work(Some(LAYOUT_WORK)).any() {
                Ok(Some(grid)) => (puzzle, solution) = (moved, grid),
                Ok(None) | Err(Failure::GaveUp) => return Ok(None),
                Err(failure) => return Err(failure),
            }
        } else {
            let count = self.random.random_range(1..=MAX_TAKEN_OUT);
            self.free_clues(&puzzle)
                .into_iter()
                .take(count)
                .for_each(|cell| puzzle.set_clue(cell, None));
        }
        while let Some(clue) = self.next_clue(&puzzle, &solution)? {
            puzzle.set_clue(clue.cell, Some(clue.digit));
        }
        let solution = Query::fastest(&puzzle, self.deadline).guessing(&solution).unique()?;
        let mut spare = puzzle.open_cells().collect_vec();
        spare.shuffle(self.random);
        while self.is_too_hard(&puzzle, &solution)?
            && let Some(cell) = spare.pop()
        {
            puzzle.set_clue(cell, solution[cell]);
        }
        let puzzle = self.pruned(puzzle, &solution)?;
        Ok((puzzle != *from).then_some((puzzle, solution)))
    }

    /// A clue that leaves few solutions, or none if there is only one. While there are too many to
    /// count, the clue is from `known`, which so stays a solution.
    fn next_clue(&mut self, puzzle: &Puzzle, known: &Grid) -> Result<Option<Mark>, Failure> {
        let census = Census::take(puzzle, COUNTED[usize::from(puzzle.is_large())], self.deadline)?;
        census.count.end.decided()?;
        if census.is_complete() {
            let mut clues = census.counted_narrowings().collect_vec();
            clues.shuffle(self.random);
            clues.truncate(clues.len().div_ceil(SHARE_CONSIDERED as usize));
            return Ok(clues.into_iter().min_by_key(|&(_, count)| count).map(|(clue, _)| clue));
        }
        let open = known.marks().filter(|mark| puzzle.clues()[mark.cell].is_none()).collect_vec();
        let left = |clue: &Mark| candidates_left(&puzzle.with_clue(clue.cell, Some(clue.digit)));
        Ok(open.sample(self.random, SAMPLED).copied().min_by_key(left))
    }

    /// Whether a unique puzzle needs more clues to meet the goal. A minimal one may not get any.
    fn is_too_hard(&self, puzzle: &Puzzle, solution: &Grid) -> Result<bool, Failure> {
        let is_limited = self.goal.has_ceiling() && !self.recipe.minimal;
        Ok(is_limited
            && self.goal.is_exceeded(&self.goal.estimate(puzzle, solution, self.deadline)?))
    }

    /// Drops each free clue without which the puzzle stays unique, and not too hard.
    fn pruned(&mut self, mut puzzle: Puzzle, solution: &Grid) -> Result<Puzzle, Failure> {
        let mut cells = self.free_clues(&puzzle);
        if !self.goal.has_ceiling() || self.recipe.minimal {
            cells.sort_by_key(|&cell| puzzle.is_black(cell));
            return RedundancyCheck { solution, deadline: self.deadline }
                .without_redundant(puzzle, &cells);
        }
        for cell in cells {
            let check = RedundancyCheck { solution, deadline: self.deadline };
            let fewer = check.without_redundant(puzzle.clone(), &[cell])?;
            if fewer != puzzle && !self.is_too_hard(&fewer, solution)? {
                puzzle = fewer;
            }
        }
        Ok(puzzle)
    }
}
