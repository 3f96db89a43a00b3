//! A recipe's puzzles in order, each with a solution of its own.

use std::sync::{Mutex, PoisonError};

use super::maker::{NewPuzzle, PuzzleMaker};
use super::used::UsedSolutions;
use super::{GenerateError, Recipe};
use crate::explain::Level;
use crate::failure::Failure;
use crate::puzzle::Game;

/// How often a puzzle is drawn again because its solution has been used. Only tiny grids, which
/// have few solutions, ever need many draws.
const REDRAWS: u64 = 200;
/// The first draws of a puzzle, up to this many, also need a layout that is new to the series.
/// Later ones do not, since small grids and those with boxes run out of layouts.
const DRAWS_FOR_LAYOUT: usize = 2;

/// The series of a recipe's puzzles. No two have the same solution, in any of its
/// [forms](crate::Puzzle::forms).
///
/// It is an iterator, which ends only after an error that no later puzzle could get past: it was
/// cancelled, its pattern or draft cannot be finished, or there are no more.
///
/// To make puzzles on several threads, [sketch](Series::sketch) them on any, and
/// [accept](Series::accept) the sketches in order. That gives the same puzzles.
///
/// ```
/// use str8ts_sat::{Level, Recipe, Series};
///
/// let mut recipe = Recipe::default();
/// (recipe.levels, recipe.seed) = (vec![Level::Tough], "any text".into());
/// let first = Series::new(recipe.clone())?.next().unwrap()?;
/// assert_eq!(first.level, Level::Tough);
///
/// let series = Series::new(recipe)?;
/// let sketch = std::thread::scope(|scope| scope.spawn(|| series.sketch(0)).join().unwrap());
/// assert_eq!(series.accept(sketch)?, first);
/// # Ok::<(), str8ts_sat::GenerateError>(())
/// ```
pub struct Series {
    maker: PuzzleMaker,
    next: u64,
    has_ended: bool,
    used: Mutex<UsedSolutions>,
}

/// The first draw of a puzzle, which may yet turn out to be a repeat.
#[derive(Debug)]
pub struct Sketch {
    number: u64,
    made: Result<NewPuzzle, GenerateError>,
}

/// A new puzzle. With serde, it is the object of its game, with the `seed`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with its name and level.
    #[serde(flatten)]
    pub game: Game,
    /// The level that grading gives it.
    #[serde(skip)]
    pub level: Level,
    /// The seed of its series.
    #[serde(skip)]
    pub seed: String,
}

impl Series {
    /// Checks a recipe. A pattern that cannot be filled is refused here or later.
    pub fn new(recipe: Recipe) -> Result<Series, GenerateError> {
        let used = Mutex::new(UsedSolutions::excluding(&recipe.exclude));
        Ok(Series { maker: PuzzleMaker::new(recipe)?, next: 0, has_ended: false, used })
    }

    /// Does the work for the puzzle with this number, from 0.
    pub fn sketch(&self, number: u64) -> Sketch {
        Sketch { number, made: self.maker.make(number, 0, self.maker.recipe.deadline()) }
    }

    /// Turns a sketch of this series into its puzzle. If the series has given that solution before,
    /// the puzzle is drawn again.
    pub fn accept(&self, Sketch { number, made }: Sketch) -> Result<Generated, GenerateError> {
        let used = || self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let recipe = &self.maker.recipe;
        let deadline = recipe.deadline();
        let redraws = (1..=REDRAWS).map(|draw| self.maker.make(number, draw, deadline));
        let layouts_vary = recipe.chooses_layout();
        for (draw, made) in std::iter::once(made).chain(redraws).enumerate() {
            let NewPuzzle { puzzle, level, forms } = made?;
            let repeats_layout =
                layouts_vary && draw < DRAWS_FOR_LAYOUT && used().has_layout(&puzzle);
            if !repeats_layout && used().take(forms) {
                let seed = recipe.seed.clone();
                let mut game = Game { level: Some(level.to_string()), ..puzzle.into() };
                game.name_by_seed(&seed, u128::from(number) + 1);
                return Ok(Generated { game, level, seed });
            }
        }
        Err(GenerateError::NoMorePuzzles(used().count() as u64))
    }
}

impl Iterator for Series {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let made = self.accept(self.sketch(self.next));
        self.next += 1;
        self.has_ended = matches!(
            made,
            Err(GenerateError::Unfillable
                | GenerateError::DraftTooEasy { .. }
                | GenerateError::UnsolvableDraft
                | GenerateError::NoMorePuzzles(_)
                | GenerateError::Solving(Failure::Cancelled))
        );
        Some(made)
    }
}
