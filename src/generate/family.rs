//! Instances for SAT solvers: filled grids that keep only a share of their white digits.

use rand::seq::SliceRandom;

use super::filler::Filler;
use super::habits::Habits;
use super::{GenerateError, Recipe, RecipeError, fill, random};
use crate::puzzle::{Cell, Game};
use crate::text::stable_hash;

/// Seeded grids that each have a solution, but no level and no promise of only one. Large ones with
/// few clues are hard for SAT solvers.
///
/// The share that is kept does not change the filled grid, so an instance with a larger share has
/// all the clues of one with a smaller share.
///
/// ```
/// use str8ts_sat::{Family, Recipe};
///
/// let game = Family::new(Recipe::default(), 25.0)?.instance(0)?;
/// assert!(game.puzzle().open_cells().count() > 36);
/// # Ok::<(), str8ts_sat::GenerateError>(())
/// ```
pub struct Family {
    recipe: Recipe,
    filler: Filler,
    keep_percent: f64,
}

impl Family {
    /// Checks a recipe, which must ask for nothing that needs a single solution.
    pub fn new(recipe: Recipe, keep_percent: f64) -> Result<Family, GenerateError> {
        let Recipe { levels, technique, no_trials, minimal, exclude, .. } = &recipe;
        if !(0.0..=100.0).contains(&keep_percent) {
            return Err(RecipeError::KeepOutOfRange.into());
        } else if !levels.is_empty()
            || technique.is_some()
            || *no_trials
            || *minimal
            || recipe.climbs()
            || !exclude.is_empty()
        {
            return Err(RecipeError::KeepWithGoal.into());
        }
        Ok(Family { filler: Filler::new(&recipe)?, recipe, keep_percent })
    }

    /// The instance with this number, from 0.
    pub fn instance(&self, number: u64) -> Result<Game, GenerateError> {
        let recipe @ &Recipe { size, rules, .. } = &self.recipe;
        // The summary is changed, so that no instance gives away the solution of a series' puzzle.
        let [seed, kind] =
            [&recipe.seed, &format!("family {}", recipe.summary())].map(|text| stable_hash(text));
        let random = &mut random::stream([seed, kind, number, 0]);
        let filled = self.filler.fill(
            recipe,
            None,
            &Habits::new(size, rules, None),
            random,
            recipe.deadline(),
        )?;
        let (blank, mut grid) = filled.ok_or(GenerateError::NoLayout { size, rules })?;
        fill::add_black_digits(&blank, &mut grid, random);
        blank
            .with_clues(grid.clone())
            .verify(&grid)
            .map_err(|error| GenerateError::Solving(error.into()))?;
        let mut white: Vec<Cell> = blank.white_cells().collect();
        white.shuffle(random);
        let kept = (self.keep_percent * white.len() as f64 / 100.0).round() as usize;
        white[kept..].iter().for_each(|&cell| grid[cell] = None);
        let mut game = Game::from(blank.with_clues(grid));
        game.name_by_seed(&recipe.seed, u128::from(number) + 1);
        Ok(game)
    }
}
