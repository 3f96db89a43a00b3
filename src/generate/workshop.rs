//! Making one puzzle of a series from its number alone.

use std::sync::OnceLock;

use rand::RngExt;

use super::random::{self, Random};
use super::{GenerateError, Recipe, anneal, dig, fill, layout};
use crate::deadline::Deadline;
use crate::explain::{Level, rate};
use crate::puzzle::{Grid, MAX_SIZE, Puzzle, USUAL_SIZE};
use crate::solve::{Failure, Options, Query};

/// Up to this size, a random layout is filled by search. Larger ones are annealed.
const MAX_SEARCHED: usize = 10;
/// Without black cells there are no straights to meet, and search fills grids up to this size.
const MAX_SEARCHED_IF_WHITE: usize = 25;
/// How many random layouts one attempt may try to fill.
const LAYOUTS: usize = 200;
/// For grids up to each size, how many a puzzle may take: an ordinary one, and a minimal one. The
/// dearer a grid is to dig, the fewer.
const ATTEMPTS: [(usize, [usize; 2]); 3] =
    [(USUAL_SIZE, [1000, 100]), (16, [60, 60]), (MAX_SIZE, [20, 20])];
/// Where no layout can be filled at all, this many attempts show it.
const MAX_UNFILLED: usize = 20;
/// How many short random searches a pattern gets before slower ways to fill it.
const PATTERN_SEARCHES: usize = 20;
/// The proof, in bytes, that varisat may write in a first look at a pattern.
const PATTERN_WORK: u64 = 1 << 21;

pub struct Workshop {
    pub recipe: Recipe,
    blank: Puzzle,
    /// Some filling of a pattern that random filling fails on.
    pattern_filling: OnceLock<Grid>,
}

fn any_filling(
    puzzle: &Puzzle,
    work: Option<u64>,
    deadline: Deadline,
) -> Result<Option<Grid>, Failure> {
    Query::new(puzzle, &Options::default()).until(deadline).within_work(work).any()
}

impl Workshop {
    pub fn new(recipe: Recipe) -> Result<Workshop, GenerateError> {
        let blank = recipe.blank()?;
        if recipe.pattern.is_some()
            && matches!(any_filling(&blank, Some(PATTERN_WORK), recipe.deadline()), Ok(None))
        {
            return Err(GenerateError::Unfillable);
        }
        Ok(Workshop { recipe, blank, pattern_filling: OnceLock::new() })
    }

    fn attempts(&self) -> usize {
        let Recipe { size, minimal, .. } = self.recipe;
        let row = ATTEMPTS.iter().find(|&&(largest, _)| size <= largest);
        row.map_or(0, |(_, attempts)| attempts[usize::from(minimal)])
    }

    /// One draw of the puzzle with this number, from 0, and its level.
    pub fn make(&self, number: u64, draw: u64) -> Result<(Puzzle, Level), GenerateError> {
        let Recipe { size, rules, level, .. } = self.recipe;
        let (random, deadline) =
            (&mut random::stream(&self.recipe.seed, number, draw), self.recipe.deadline());
        let (mut filled, mut unfilled) = (0, 0);
        // Where no layout can be filled at all, a few attempts show it.
        while filled + unfilled < self.attempts() && (filled > 0 || unfilled < MAX_UNFILLED) {
            let Some((blank, mut solution)) = self.fill(random, deadline)? else {
                unfilled += 1;
                continue;
            };
            filled += 1;
            fill::add_black_digits(&blank, &mut solution, random);
            let puzzle = dig::Digger {
                recipe: &self.recipe,
                full: blank.with_clues(solution),
                random,
                deadline,
            }
            .dig()?;
            if self.recipe.is_plain_and_large()
                && 2 * puzzle.open_cells().count() < puzzle.white_cells().count()
            {
                continue;
            }
            let grade = rate(&puzzle, deadline)?;
            log::debug!(
                "puzzle {}, grid {filled}: {}, score {}",
                number.saturating_add(1),
                grade.level,
                grade.score
            );
            if level.is_none_or(|level| level == grade.level) {
                Query::new(&puzzle, &Options::unpresolved()).until(deadline).unique()?;
                return Ok((puzzle, grade.level));
            }
        }
        Err(match level.filter(|_| filled > 0) {
            Some(level) => GenerateError::LevelMissed { grids: filled, size, rules, level },
            None => GenerateError::NoLayout { size, rules },
        })
    }

    /// A layout and a solution of it.
    fn fill(
        &self,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<Option<(Puzzle, Grid)>, GenerateError> {
        let Recipe { size, rules, symmetry, .. } = self.recipe;
        if let Some(pattern) = &self.recipe.pattern {
            return Ok(Some((self.blank.clone(), self.fill_pattern(pattern, random, deadline)?)));
        }
        let with_black = |black| {
            Puzzle::from_parts(rules, Grid::blank(size), black).expect("the recipe was checked")
        };
        for _ in 0..LAYOUTS {
            deadline.check()?;
            let count = random.random_range(self.recipe.black_cells());
            let Some(blank) = layout::random(size, count, symmetry, random).map(with_black) else {
                continue;
            };
            if size > MAX_SEARCHED && (count > 0 || size > MAX_SEARCHED_IF_WHITE) {
                let filled = anneal::fill(&blank, Some(symmetry), random, deadline)?;
                return Ok(filled.map(|(solution, black)| (with_black(black), solution)));
            }
            if let Some(solution) = fill::search(&blank, random) {
                return Ok(Some((blank, solution)));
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
        for _ in 0..PATTERN_SEARCHES {
            deadline.check()?;
            if let Some(solution) = fill::search(blank, random) {
                return Ok(solution);
            }
        }
        if blank.size() > MAX_SEARCHED
            && let Some((solution, _)) = anneal::fill(blank, None, random, deadline)?
        {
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
                    None => any_filling(blank, None, deadline)?.ok_or(GenerateError::Unfillable)?,
                };
                blank.black_cells().for_each(|cell| filling[cell] = None);
                self.pattern_filling.get_or_init(|| filling)
            }
        };
        Ok(fill::scramble(blank, start.clone(), random))
    }
}
