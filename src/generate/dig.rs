//! Removing clues from a full grid, down to a goal or until none can go.

use std::collections::VecDeque;
use std::ops::Range;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::goal::Goal;
use super::random::Random;
use super::{Recipe, Symmetry};
use crate::deadline::Deadline;
use crate::explain::{
    Level, Rating, Technique, points_for_cells, rate_solved, rate_without_chains,
};
use crate::failure::Failure;
use crate::native::Board;
use crate::puzzle::{Cell, Grid, Puzzle};
use crate::solve::{Query, RedundancyCheck};

/// The limit on the learner's conflicts, for showing that a large grid can spare a clue.
const WORK_PER_CLUE: u64 = 2000;
/// While the score is this far below the wanted level, clues are removed without grading.
/// Techniques seldom add more points than this.
const UNGRADED_MARGIN: f64 = 14.0;
/// A large grid looks crowded if more than this share of its white cells are clues.
const CROWDED_PERCENT: usize = 42;
/// How often a minimal puzzle is reshaped on the way to a level.
const RESHAPINGS: usize = 300;
/// How many clues one reshaping puts back.
const CLUES_PUT_BACK: usize = 2;
/// A tough or diabolical grid is dug this many times, and the puzzle with the fewest clues is kept.
/// That gives about as few clues as published ones have.
const CHOICES_IF_SPARSE: usize = 2;
/// A grid with boxes is slow to fill, so it is dug up to this many times before it is dropped.
const DIGS_IF_BOXED: usize = 4;
/// For each level, the range of scores at which digging stops. They give about as many clues as
/// published puzzles have, given that the last removal overshoots. The range for `extreme` spans
/// the points of one short chain.
const TARGETS: [Range<f64>; 5] = [41.5..44.0, 47.0..55.0, 60.5..66.0, 67.5..74.0, 79.0..100.0];

pub struct Digger<'a> {
    pub recipe: &'a Recipe,
    pub goal: Goal,
    /// The puzzle with every clue.
    pub full: Puzzle,
    pub random: &'a mut Random,
    pub deadline: Deadline<'a>,
}

fn without(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let mut fewer = puzzle.clone();
    cells.iter().for_each(|&cell| fewer.set_clue(cell, None));
    fewer
}

fn propagation_solves(puzzle: &Puzzle) -> bool {
    let mut board = Board::new(puzzle, true);
    board.propagate().is_ok() && board.is_solved()
}

impl Digger<'_> {
    /// A unique puzzle that meets the goal, with its grade, if this grid gives one.
    pub fn best(&mut self) -> Result<Option<(Puzzle, Rating)>, Failure> {
        let is_quick = !self.full.is_large() && !self.recipe.minimal && self.full.has_straights();
        let is_sparse = matches!(self.goal.level, Some(Level::Tough | Level::Diabolical));
        let choices = if is_quick && is_sparse { CHOICES_IF_SPARSE } else { 1 };
        let digs = if is_quick && self.full.rules().has_boxes() { DIGS_IF_BOXED } else { choices };
        let mut found = Vec::new();
        for _ in 0..digs {
            let puzzle = self.dig()?;
            let rating = rate_solved(&puzzle, self.solution(), self.deadline)?;
            log::debug!("digging gives {}, score {}", rating.level, rating.score);
            if self.goal.is_met(&rating) {
                found.push((puzzle, rating));
            }
            if found.len() == choices {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(|(puzzle, _)| puzzle.clue_count()))
    }

    /// A unique puzzle, which may miss the goal.
    fn dig(&mut self) -> Result<Puzzle, Failure> {
        let is_free = self.goal.level.is_none() && self.goal.technique.is_none();
        if !self.recipe.minimal {
            return if is_free { self.plain() } else { self.reach_goal() };
        }
        let full = self.full.clone();
        let cells = self.shuffled_clues(&full);
        let puzzle = self.redundancy().without_redundant(full, &cells)?;
        if is_free && self.goal.allows_trials() { Ok(puzzle) } else { self.reshape(puzzle) }
    }

    fn rating(&self, puzzle: &Puzzle) -> Result<Rating, Failure> {
        self.goal.estimate(puzzle, self.solution(), self.deadline)
    }

    fn solution(&self) -> &Grid {
        self.full.clues()
    }

    fn redundancy(&self) -> RedundancyCheck<'_> {
        RedundancyCheck { solution: self.solution(), deadline: self.deadline }
    }

    /// The white clues, in the groups and the order in which they are removed. A Sudoku's groups
    /// keep its symmetry. In a Str8ts, the clues that are tried last do not touch each other, since
    /// published clues seldom do.
    fn groups(&mut self) -> Vec<Vec<Cell>> {
        let symmetry =
            if self.full.has_straights() { Symmetry::None } else { self.recipe.symmetry };
        let mut groups = symmetry.shuffled_orbits(self.full.size(), self.random);
        groups.retain(|group| !self.full.is_black(group[0]));
        if self.full.has_straights() {
            // With a margin, so that every cell has four neighbours.
            let mut last = vec![vec![false; self.full.size() + 2]; self.full.size() + 2];
            let apart: Vec<_> = groups
                .extract_if(.., |group| {
                    let (row, column) = (group[0].row() + 1, group[0].column() + 1);
                    let touches = last[row - 1][column]
                        || last[row + 1][column]
                        || last[row][column - 1]
                        || last[row][column + 1];
                    last[row][column] = !touches;
                    !touches
                })
                .collect();
            groups.extend(apart);
        }
        groups
    }

    /// Removes the clues that propagation can do without. A large grid then still looks crowded, so
    /// more are removed for as long as the techniques can solve it without chains.
    fn plain(&mut self) -> Result<Puzzle, Failure> {
        let (mut puzzle, mut kept) = (self.full.clone(), Vec::new());
        for group in self.groups() {
            self.deadline.check()?;
            match without(&puzzle, &group) {
                fewer if propagation_solves(&fewer) => puzzle = fewer,
                _ => kept.push(group),
            }
        }
        let white = puzzle.white_cells().count();
        for group in kept {
            if !puzzle.is_large()
                || 100 * (white - puzzle.open_cells().count()) <= CROWDED_PERCENT * white
            {
                break;
            }
            let fewer = without(&puzzle, &group);
            if rate_without_chains(&fewer, self.deadline)?.is_some() {
                puzzle = fewer;
            }
        }
        Ok(puzzle)
    }

    /// Removes clues until the score reaches a random target within the level, but none that would
    /// make the puzzle harder than the goal. With no level, it stops once the technique is needed.
    /// For a basic technique it instead removes all that it can.
    fn reach_goal(&mut self) -> Result<Puzzle, Failure> {
        let targets = self.goal.level.map(|level| TARGETS[level as usize].clone());
        let low = targets.as_ref().map_or(0.0, |targets| targets.start);
        let target = match targets {
            Some(targets) => self.random.random_range(targets),
            None if self.goal.technique < Some(Technique::NakedSet) => f64::INFINITY,
            None => 0.0,
        };
        let (mut puzzle, mut open, mut kept) = (self.full.clone(), 0, Vec::new());
        for group in self.groups() {
            let is_early = points_for_cells(&puzzle, open + group.len()) + UNGRADED_MARGIN < low
                && !self.deadline.has_passed();
            match is_early.then(|| without(&puzzle, &group)).filter(propagation_solves) {
                Some(fewer) => (puzzle, open) = (fewer, open + group.len()),
                None => kept.push(group),
            }
        }
        // Clues that propagation can do without are removed first. That reaches a given score with
        // the fewest clues left.
        let mut waiting: VecDeque<_> = kept.into_iter().map(|group| (group, true)).collect();
        // A puzzle that keeps all its black clues hardly ever needs a trial.
        if self.goal.technique == Some(Technique::Trial) {
            waiting.extend(self.full.black_cells().map(|cell| (vec![cell], false)));
        }
        let mut best = None;
        while let Some((group, may_wait)) = waiting.pop_front() {
            let fewer = without(&puzzle, &group);
            if !propagation_solves(&fewer) {
                if may_wait {
                    waiting.push_back((group, false));
                    continue;
                }
                if !self.is_unique(&fewer, &group)? {
                    continue;
                }
            }
            let rating = self.rating(&fewer)?;
            if !self.goal.is_exceeded(&rating) {
                puzzle = fewer;
                if self.goal.is_met(&rating) {
                    best = Some(puzzle.clone());
                    if rating.score >= target {
                        break;
                    }
                }
            }
        }
        Ok(best.unwrap_or(puzzle))
    }

    /// Whether a unique puzzle is still so without these clues. In a large grid, a proof that
    /// takes too long counts as no.
    fn is_unique(&self, fewer: &Puzzle, removed: &[Cell]) -> Result<bool, Failure> {
        let work = fewer.is_large().then_some(WORK_PER_CLUE);
        for &cell in removed {
            match Query::fastest(fewer, self.deadline)
                .within_work(work)
                .differing(cell, self.solution())
                .any()
            {
                Ok(None) => {}
                Ok(Some(_)) => return Ok(false),
                Err(Failure::GaveUp) => {
                    log::debug!("the clue in {cell} stays, since the proof is over its budget");
                    return Ok(false);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }

    /// The cells of a puzzle's clues in random order, white before black.
    fn shuffled_clues(&mut self, puzzle: &Puzzle) -> Vec<Cell> {
        let mut cells: Vec<Cell> = puzzle.clues().marks().map(|clue| clue.cell).collect();
        cells.shuffle(self.random);
        cells.sort_by_key(|&cell| puzzle.is_black(cell));
        cells
    }

    /// How far a minimal puzzle is from the goal, and 0 if it meets it.
    fn distance(&self, puzzle: &Puzzle) -> Result<f64, Failure> {
        Ok(self.goal.distance(&self.rating(puzzle)?))
    }

    /// Moves from one minimal puzzle to another, and never further from the goal: it puts a few
    /// clues back, and then removes every clue that has become redundant.
    fn reshape(&mut self, mut puzzle: Puzzle) -> Result<Puzzle, Failure> {
        let mut least = self.distance(&puzzle)?;
        for _ in 0..RESHAPINGS {
            if least == 0.0 {
                break;
            }
            let missing: Vec<Cell> = puzzle.clues().differences(self.solution()).collect();
            let mut cells = self.shuffled_clues(&puzzle);
            cells.shuffle(self.random);
            let mut fuller = puzzle.clone();
            for &cell in missing.sample(self.random, CLUES_PUT_BACK) {
                fuller.set_clue(cell, self.solution()[cell]);
                cells.push(cell);
            }
            let next = self.redundancy().without_redundant(fuller, &cells)?;
            if next != puzzle
                && let next_distance = self.distance(&next)?
                && next_distance <= least
            {
                (puzzle, least) = (next, next_distance);
            }
        }
        Ok(puzzle)
    }
}
