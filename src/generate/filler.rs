//! A layout with a solution: a new one, or the recipe's pattern.

use std::sync::OnceLock;

use rand::RngExt;

use super::habits::Habits;
use super::layout::LayoutWalk;
use super::random::Random;
use super::{GenerateError, Recipe, anneal, fill};
use crate::deadline::Deadline;
use crate::explain::Level;
use crate::failure::Failure;
use crate::puzzle::{Grid, Puzzle};
use crate::solve::Query;

/// How many layouts of one walk are tried. They resemble each other, so the cause that keeps one
/// from being filled usually holds for the next too.
const LAYOUTS_PER_WALK: usize = 10;
/// After this many walks without a layout that can be filled, the habits are relaxed.
const WALKS_PER_RELAXATION: usize = 10;
/// After this many walks, the recipe is taken to have no layout that can be filled.
const WALKS: usize = 400;
/// How many short random searches a pattern gets before slower ways to fill it.
const PATTERN_SEARCHES: usize = 20;
/// From this size, annealing fills patterns that a short search does not.
const MIN_ANNEALED: usize = 11;
/// The limit on the learner's conflicts, for the first check that a pattern can be filled.
const PATTERN_WORK: u64 = 10_000;

pub struct Filler {
    /// The draft, the pattern without its digits, or an empty grid.
    pub blank: Puzzle,
    /// A solution from SAT, for a pattern that random search and annealing fail to fill.
    pattern_filling: OnceLock<Grid>,
}

fn any_filling(
    puzzle: &Puzzle,
    work: Option<u64>,
    deadline: Deadline,
) -> Result<Option<Grid>, Failure> {
    Query::fastest(puzzle, deadline).within_work(work).any()
}

fn unfillable(blank: &Puzzle) -> GenerateError {
    if blank.clue_count() > 0 { GenerateError::UnsolvableDraft } else { GenerateError::Unfillable }
}

/// A solution of a fixed layout, if random search or annealing finds one.
fn random_filling(
    blank: &Puzzle,
    random: &mut Random,
    deadline: Deadline,
) -> Result<Option<Grid>, GenerateError> {
    for _ in 0..PATTERN_SEARCHES {
        deadline.check()?;
        if let Some(solution) = fill::search(blank, random) {
            return Ok(Some(solution));
        }
    }
    // Annealing would overwrite a draft's clues.
    Ok(if blank.size() < MIN_ANNEALED || blank.clue_count() > 0 {
        None
    } else {
        anneal::fill(blank, random, deadline)?
    })
}

impl Filler {
    pub fn new(recipe: &Recipe) -> Result<Filler, GenerateError> {
        let blank = recipe.blank()?;
        recipe.validate_technique(&blank)?;
        recipe.validate_record(&blank)?;
        if recipe.template().is_some()
            && matches!(any_filling(&blank, Some(PATTERN_WORK), recipe.deadline()), Ok(None))
        {
            return Err(unfillable(&blank));
        }
        Ok(Filler { blank, pattern_filling: OnceLock::new() })
    }

    /// A layout for a puzzle of this level, and a solution of it.
    pub fn fill(
        &self,
        recipe: &Recipe,
        level: Option<Level>,
        habits: &Habits,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<Option<(Puzzle, Grid)>, GenerateError> {
        let solution = match recipe.template() {
            Some(pattern) => Some(self.fill_pattern(pattern, random, deadline)?),
            None if !recipe.has_black() => random_filling(&self.blank, random, deadline)?,
            None => return Filler::fill_new(recipe, level, habits.clone(), random, deadline),
        };
        Ok(solution.map(|solution| (self.blank.clone(), solution)))
    }

    fn fill_new(
        recipe: &Recipe,
        level: Option<Level>,
        mut habits: Habits,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<Option<(Puzzle, Grid)>, GenerateError> {
        let Recipe { size, rules, symmetry, .. } = *recipe;
        for walks in 1..=WALKS {
            deadline.check()?;
            let count = random.random_range(recipe.black_cells(level));
            if let Some(mut walk) = LayoutWalk::new(size, count, symmetry, &habits, random) {
                for _ in 0..LAYOUTS_PER_WALK {
                    deadline.check()?;
                    let Some(black) = walk.step(random) else { continue };
                    let blank = Puzzle::from_parts(rules, Grid::blank(size), black)
                        .expect("the recipe was checked");
                    if let Some(solution) = fill::search(&blank, random) {
                        log::debug!("walk {walks} gives a layout that can be filled");
                        return Ok(Some((blank, solution)));
                    }
                }
            }
            if walks % WALKS_PER_RELAXATION == 0 {
                habits = habits.relaxed();
            }
        }
        Ok(None)
    }

    fn fill_pattern(
        &self,
        pattern: &Puzzle,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<Grid, GenerateError> {
        let blank = &self.blank;
        if let Some(solution) = random_filling(blank, random, deadline)? {
            return Ok(solution);
        }
        let start = match self.pattern_filling.get() {
            Some(filling) => filling,
            None => {
                // A large layout is far easier to fill with the help of the clues that came with it.
                let mut filling = match any_filling(
                    &blank.with_clues(pattern.clues().clone()),
                    None,
                    deadline,
                )? {
                    Some(filling) => filling,
                    None => any_filling(blank, None, deadline)?.ok_or_else(|| unfillable(blank))?,
                };
                blank.black_cells().for_each(|cell| filling[cell] = blank.clues()[cell]);
                self.pattern_filling.get_or_init(|| filling)
            }
        };
        Ok(fill::scramble(blank, start.clone(), random))
    }
}
