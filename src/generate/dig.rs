//! Removing clues from a full grid, down to a level or until none can go.

use std::ops::Range;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::random::Random;
use super::{Recipe, Symmetry};
use crate::deadline::Deadline;
use crate::explain::Level;
use crate::explain::{points_for_cells, rate, rate_without_chains};
use crate::native::Board;
use crate::puzzle::{Cell, Grid, Puzzle, USUAL_SIZE};
use crate::solve::{Failure, Known, Query};

/// The proof, in bytes, that varisat may write to show that a large grid can spare a clue.
const WORK_A_CLUE: u64 = 1 << 19;
/// Well below a level, clues go without grading: techniques seldom add more points than this.
const UNGRADED_MARGIN: f64 = 14.0;
/// A large grid with more of its white cells given looks crowded.
const CROWDED_PERCENT: usize = 42;
/// How often a minimal puzzle is reshaped on the way to a level.
const RESHAPINGS: usize = 300;
/// How many clues one reshaping puts back.
const CLUES_PUT_BACK: usize = 2;
/// Gentle scores start at 0, so a gentle puzzle aims for this many points at the top of its level.
const GENTLE_SPAN: f64 = 6.0;
/// Extreme scores have no end, so an extreme puzzle aims for this many points: one short chain's worth.
const EXTREME_SPAN: f64 = 30.0;
/// Where in its level a puzzle aims to be. The last clue to go overshoots, hence the room above.
const TARGETS: Range<f64> = 0.1..0.8;

pub struct Digger<'a> {
    pub recipe: &'a Recipe,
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

/// About the score of a unique puzzle. One that needs chains is taken for extreme, unless it is
/// small enough to be less and that matters for the level that is `wanted`.
fn score(puzzle: &Puzzle, wanted: Level, deadline: Deadline) -> Result<f64, Failure> {
    Ok(match rate_without_chains(puzzle, deadline)? {
        Some(rating) => rating.score,
        None if puzzle.size() < USUAL_SIZE && wanted >= Level::Diabolical => {
            rate(puzzle, deadline)?.score
        }
        None => Level::Extreme.scores().start + EXTREME_SPAN,
    })
}

impl Digger<'_> {
    /// A unique puzzle, which is at the recipe's level if this grid allowed it.
    pub fn dig(mut self) -> Result<Puzzle, Failure> {
        match (self.recipe.minimal, self.recipe.level) {
            (false, None) => self.plain(),
            (false, Some(level)) => self.reach_level(level),
            (true, level) => {
                let full = self.full.clone();
                let cells = self.shuffled_clues(&full);
                let puzzle = self.known().without_redundant(full, &cells)?;
                match level {
                    Some(level) => self.reshape(puzzle, level),
                    None => Ok(puzzle),
                }
            }
        }
    }

    fn solution(&self) -> &Grid {
        self.full.clues()
    }

    fn known(&self) -> Known<'_> {
        Known { solution: self.solution(), deadline: self.deadline }
    }

    /// The white clues in the groups in which they go. A Sudoku's keep its symmetry.
    fn groups(&mut self) -> Vec<Vec<Cell>> {
        let symmetry =
            if self.full.has_straights() { Symmetry::None } else { self.recipe.symmetry };
        let mut groups = symmetry.shuffled_orbits(self.full.size(), self.random);
        groups.retain(|group| !self.full.is_black(group[0]));
        groups
    }

    /// Removes the clues that propagation can do without. A large grid then still looks crowded,
    /// so more go for as long as the techniques can solve it.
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

    /// Removes clues until the score reaches a random point of the level, and never passes it.
    fn reach_level(&mut self, level: Level) -> Result<Puzzle, Failure> {
        let scores = level.scores();
        let (low, high) = match level {
            Level::Gentle => (scores.end - GENTLE_SPAN, scores.end),
            Level::Extreme => (scores.start, scores.start + EXTREME_SPAN),
            _ => (scores.start, scores.end),
        };
        let target = low + (high - low) * self.random.random_range(TARGETS);
        let (mut puzzle, mut open, mut kept) = (self.full.clone(), 0, Vec::new());
        for group in self.groups() {
            let is_early = points_for_cells(&puzzle, open + group.len()) + UNGRADED_MARGIN < low
                && !self.deadline.has_passed();
            match is_early.then(|| without(&puzzle, &group)).filter(propagation_solves) {
                Some(fewer) => (puzzle, open) = (fewer, open + group.len()),
                None => kept.push(group),
            }
        }
        for group in kept {
            let fewer = without(&puzzle, &group);
            if !propagation_solves(&fewer) && !self.is_unique(&fewer, &group)? {
                continue;
            }
            let score = score(&fewer, level, self.deadline)?;
            if score < scores.end {
                puzzle = fewer;
                if score >= target {
                    break;
                }
            }
        }
        Ok(puzzle)
    }

    /// Whether a unique puzzle is still so without these clues. In a large grid, a proof that
    /// takes too long counts as no.
    fn is_unique(&self, fewer: &Puzzle, removed: &[Cell]) -> Result<bool, Failure> {
        let work = fewer.is_large().then_some(WORK_A_CLUE);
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

    /// Walks from one minimal puzzle to the next, never away from the level: puts a few clues
    /// back, and drops whatever can go then.
    fn reshape(&mut self, mut puzzle: Puzzle, level: Level) -> Result<Puzzle, Failure> {
        let (scores, deadline) = (level.scores(), self.deadline);
        let distance = |puzzle: &Puzzle| -> Result<f64, Failure> {
            let score = score(puzzle, level, deadline)?;
            Ok(if scores.contains(&score) {
                0.0
            } else {
                (scores.start - score).max(score - scores.end) + 1.0
            })
        };
        let mut least = distance(&puzzle)?;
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
            let next = self.known().without_redundant(fuller, &cells)?;
            if next != puzzle
                && let next_distance = distance(&next)?
                && next_distance <= least
            {
                (puzzle, least) = (next, next_distance);
            }
        }
        Ok(puzzle)
    }
}
