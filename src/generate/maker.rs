//! Making one puzzle of a series from its number alone.

use super::dig::Digger;
use super::filler::Filler;
use super::goal::Goal;
use super::habits::Habits;
use super::used::Forms;
use super::{GenerateError, Recipe, fill, random};
use crate::explain::Level;
use crate::puzzle::{MAX_SIZE, Puzzle, USUAL_SIZE};
use crate::solve::{Options, Query};
use crate::text::stable_hash;

/// For grids up to each size, how many a puzzle may take: an ordinary one, and a minimal one. The
/// dearer a grid is to dig, the fewer.
const ATTEMPTS: [(usize, [usize; 2]); 3] =
    [(USUAL_SIZE, [1000, 100]), (16, [60, 60]), (MAX_SIZE, [20, 20])];
/// A rare technique is in one grid of hundreds, so asking for any gives so many times the attempts.
const ATTEMPTS_IF_TECHNIQUE: usize = 5;
/// One in this many attempts insists that the technique be the hardest one.
const STRICT_SHARE: usize = 25;
/// A series that keeps drawing what it has already has used up the usual layouts of a tiny grid.
const DRAWS_AN_EASING: u64 = 4;
/// The few usual layouts of a small grid may allow no puzzle of some level.
const GRIDS_AN_EASING: usize = 20;

pub struct PuzzleMaker {
    pub recipe: Recipe,
    filler: Filler,
    /// The hashes of the seed and of the rest of the recipe.
    key: [u64; 2],
}

/// A new puzzle, which a series may have already.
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

    fn attempts(&self) -> usize {
        let Recipe { size, minimal, technique, .. } = self.recipe;
        let row = ATTEMPTS.iter().find(|&&(largest, _)| size <= largest);
        row.map_or(0, |(_, attempts)| attempts[usize::from(minimal)])
            * if technique.is_some() { ATTEMPTS_IF_TECHNIQUE } else { 1 }
    }

    /// One draw of the puzzle with this number, from 0.
    pub fn make(&self, number: u64, draw: u64) -> Result<NewPuzzle, GenerateError> {
        let (recipe, mut goal) = (&self.recipe, self.recipe.goal(number));
        let Recipe { size, rules, .. } = *recipe;
        // A feed that keeps its seed and excludes its past would else run through the same redraws.
        let past = if draw == 0 { 0 } else { recipe.exclude.len() as u64 };
        let random = &mut random::stream([self.key[0], self.key[1], number, past << 32 | draw]);
        let habits = Habits::new(size, rules, goal.level);
        let mut habits = (0..draw / DRAWS_AN_EASING).fold(habits, |habits, _| habits.eased());
        let (deadline, mut grids) = (recipe.deadline(), 0);
        while grids < self.attempts()
            && let Some((blank, mut solution)) =
                self.filler.fill(recipe, goal.level, &habits, random, deadline)?
        {
            grids += 1;
            if grids > self.attempts() / STRICT_SHARE {
                goal = goal.relaxed();
            }
            if size < USUAL_SIZE && grids % GRIDS_AN_EASING == 0 {
                habits = habits.eased();
            }
            fill::add_black_digits(&blank, &mut solution, random);
            let full = blank.with_clues(solution);
            let mut digger = Digger { recipe, goal, full, random, deadline };
            log::debug!("puzzle {}, grid {grids}", number.saturating_add(1));
            if let Some((puzzle, rating)) = digger.best()? {
                let solution =
                    Query::new(&puzzle, &Options::unpresolved()).until(deadline).unique()?;
                if goal.is_kept_by_steps(&puzzle, &solution, &rating, deadline)? {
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
