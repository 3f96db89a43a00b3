//! Making one puzzle of a series from its number alone.

use super::climb::{Climber, Standing};
use super::dig::Digger;
use super::filler::Filler;
use super::goal::Goal;
use super::habits::Habits;
use super::used::Forms;
use super::{GenerateError, Recipe, fill, random};
use crate::deadline::Deadline;
use crate::explain::{Level, rate};
use crate::failure::Failure;
use crate::puzzle::{MAX_SIZE, Puzzle, USUAL_SIZE};
use crate::solve::{Options, Query};
use crate::text::stable_hash;

/// For grids up to each size, how many filled grids are tried for an ordinary puzzle, and for a
/// minimal one. The slower a grid is to dig, the fewer.
const ATTEMPTS: [(usize, [usize; 2]); 3] =
    [(USUAL_SIZE, [1000, 100]), (16, [60, 60]), (MAX_SIZE, [20, 20])];
/// A rare technique turns up in one grid of hundreds, so asking for a technique multiplies the
/// attempts by this.
const ATTEMPTS_IF_TECHNIQUE: usize = 5;
/// The first attempts, one part in this many, insist that the technique be the hardest one in the
/// puzzle.
const STRICT_SHARE: usize = 25;
/// The habits are relaxed after this many draws that repeat a solution. Such a series has used up
/// the usual layouts of a tiny grid.
const DRAWS_PER_RELAXATION: u64 = 4;
/// In a small grid they are also relaxed after this many grids that miss the goal, since its few
/// usual layouts may allow no puzzle of some level.
const GRIDS_PER_RELAXATION: usize = 20;

/// For grids up to each size: how many climbs are tried, and after how many steps without a gain
/// each ends.
const CLIMBS: [(usize, [usize; 2]); 3] =
    [(USUAL_SIZE, [20, 100]), (16, [5, 20]), (MAX_SIZE, [2, 3])];
/// A climb for few clues or a high score is this many times as patient as one that finishes a draft.
const PATIENCE_IF_RECORD: usize = 10;

pub struct PuzzleMaker {
    pub recipe: Recipe,
    filler: Filler,
    /// The hashes of the seed and of the rest of the recipe.
    key: [u64; 2],
}

/// A new puzzle, not yet checked for being a repeat.
#[derive(Debug)]
pub struct NewPuzzle {
    pub puzzle: Puzzle,
    pub level: Level,
    pub forms: Forms,
}

impl PuzzleMaker {
    pub fn new(recipe: Recipe) -> Result<PuzzleMaker, GenerateError> {
        let filler = Filler::new(&recipe)?;
        let key = [&recipe.seed, &recipe.summary()].map(|text| stable_hash(text));
        Ok(PuzzleMaker { recipe, filler, key })
    }

    fn by_size(&self, table: &[(usize, [usize; 2])]) -> [usize; 2] {
        table.iter().find(|row| self.recipe.size <= row.0).map_or([0, 0], |row| row.1)
    }

    fn attempts(&self) -> usize {
        let recipe = &self.recipe;
        let usual = match recipe.climbs() {
            true => self.by_size(&CLIMBS)[0],
            false => self.by_size(&ATTEMPTS)[usize::from(recipe.minimal)],
        };
        usual * if recipe.technique.is_some() { ATTEMPTS_IF_TECHNIQUE } else { 1 }
    }

    /// One draw of the puzzle with this number, from 0.
    pub fn make(
        &self,
        number: u64,
        draw: u64,
        deadline: Deadline,
    ) -> Result<NewPuzzle, GenerateError> {
        let (goal, mut best) = (self.recipe.goal(number), None);
        self.validate_draft(goal, deadline)?;
        self.try_grids(number, draw, &mut best, deadline).map_err(|error| {
            let timed_out = error.is_time_out();
            match (error, best.filter(|best| !best.meets_request())) {
                (GenerateError::Solving(failure), _) if !timed_out => failure.into(),
                (_, Some(best)) => {
                    let blames_draft = !timed_out && self.filler.blank.clue_count() > 0;
                    let closest = best.shortfall(goal.relaxed(), blames_draft);
                    GenerateError::NotReached { closest, timed_out }
                }
                (error, None) => error,
            }
        })
    }

    /// Refuses a draft that is unique as it stands, and below the goal.
    fn validate_draft(&self, goal: Goal, deadline: Deadline) -> Result<(), GenerateError> {
        let rating = match self.recipe.draft.as_ref().map(|_| rate(&self.filler.blank, deadline)) {
            None | Some(Err(Failure::NotUnique(_))) => return Ok(()),
            Some(rating) => rating?,
        };
        let unneeded = goal.technique.filter(|&technique| !rating.needs(technique));
        match goal.is_met(&rating) || goal.is_exceeded(&rating) {
            true => Ok(()),
            false => Err(GenerateError::DraftTooEasy {
                level: rating.level,
                score: rating.score,
                unneeded,
            }),
        }
    }

    fn try_grids(
        &self,
        number: u64,
        draw: u64,
        best: &mut Option<Standing>,
        deadline: Deadline,
    ) -> Result<NewPuzzle, GenerateError> {
        let (recipe, mut goal) = (&self.recipe, self.recipe.goal(number));
        let Recipe { size, rules, .. } = *recipe;
        // Redraws depend on the number of excluded puzzles. Otherwise a daily run with a fixed
        // seed, which excludes all its earlier puzzles, would draw those same puzzles again until
        // it runs out of redraws.
        let excluded = if draw == 0 { 0 } else { recipe.exclude.len() as u64 };
        let random = &mut random::stream([self.key[0], self.key[1], number, excluded << 32 | draw]);
        let habits = Habits::new(size, rules, goal.level);
        let mut habits =
            (0..draw / DRAWS_PER_RELAXATION).fold(habits, |habits, _| habits.relaxed());
        let mut grids = 0;
        let has_time = recipe.seeks_record() && recipe.timeout.is_some();
        while (has_time || grids < self.attempts())
            && let Some((blank, mut solution)) =
                self.filler.fill(recipe, goal.level, &habits, random, deadline)?
        {
            grids += 1;
            if grids > self.attempts() / STRICT_SHARE {
                goal = goal.relaxed();
            }
            if size < USUAL_SIZE && grids % GRIDS_PER_RELAXATION == 0 {
                habits = habits.relaxed();
            }
            fill::add_black_digits(&blank, &mut solution, random);
            let full = blank.with_clues(solution);
            log::debug!("puzzle {}, grid {grids}", number.saturating_add(1));
            let found = if recipe.climbs() {
                let (habits, usual) = (&habits, self.by_size(&CLIMBS)[1]);
                let patience = usual * if recipe.seeks_record() { PATIENCE_IF_RECORD } else { 1 };
                // A draft's sparsest completion would come again and again, so each redraw thins less.
                let thinning = usual.checked_shr(draw as u32).unwrap_or(0);
                Climber { recipe, goal, habits, patience, thinning, best, random, deadline }
                    .climb(full)?
            } else {
                Digger { recipe, goal, full, random, deadline }.best()?
            };
            if let Some((puzzle, rating)) = found {
                let solution =
                    Query::new(&puzzle, &Options::unpresolved()).until(deadline).unique()?;
                if goal.is_met_by_explanation(&puzzle, &solution, &rating, deadline)? {
                    let forms = Forms::of(&puzzle, &solution);
                    return Ok(NewPuzzle { puzzle, level: rating.level, forms });
                }
            }
        }
        Err(match goal {
            _ if grids == 0 => GenerateError::NoLayout { size, rules },
            Goal { technique: Some(technique), level, .. } => {
                GenerateError::TechniqueMissed { grids, size, rules, level, technique }
            }
            Goal { level: Some(level), .. } => {
                GenerateError::LevelMissed { grids, size, rules, level }
            }
            _ => GenerateError::TrialsNeeded { grids },
        })
    }
}
