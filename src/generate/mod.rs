//! Making puzzles: a layout, a filling, and then as few clues as the recipe wants.
//!
//! Every budget here counts work and never time, so a seed gives the same puzzles anywhere.

mod anneal;
mod dig;
mod fill;
mod layout;
mod random;
mod recipe;

use std::collections::HashSet;
use std::sync::OnceLock;

pub use layout::Symmetry;
use rand::RngExt;
use random::Random;
pub use recipe::Recipe;

use crate::deadline::Deadline;
use crate::explain::grade_until;
use crate::puzzle::{Grid, Puzzle};
use crate::solve::Query;
use crate::{Error, Options, Record};

/// Up to this size, a random layout is filled by search. Larger ones are annealed.
const MAX_SEARCHED: usize = 10;
/// How many random layouts one attempt may try to fill.
const LAYOUTS: usize = 200;
/// How often a puzzle is made anew because the run has it already.
const REDRAWS: u64 = 200;
/// The proof, in bytes, that varisat may write in a first look at a pattern.
const PATTERN_WORK: u64 = 1 << 22;

/// An endless run of new puzzles, all different, each with its name and level.
///
/// ```
/// # use str8ts_sat::{Generator, Level, Recipe};
/// let mut recipe = Recipe::default();
/// recipe.level = Some(Level::Tough);
/// recipe.seed = "any text".into();
/// let record = Generator::new(recipe)?.next().unwrap()?;
/// assert_eq!(record.level.unwrap(), "tough");
/// # Ok::<(), str8ts_sat::Error>(())
/// ```
pub struct Generator {
    workshop: Workshop,
    run: Run,
}

impl Generator {
    /// Checks a recipe. A pattern that cannot be filled is [`Error::Unfillable`], here or later.
    pub fn new(recipe: Recipe) -> Result<Generator, Error> {
        Ok(Generator { workshop: Workshop::new(recipe)?, run: Run::default() })
    }
}

impl Iterator for Generator {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let made = self.workshop.make(self.run.next, 0);
        Some(self.run.admit(made, &self.workshop))
    }
}

/// The puzzles handed out so far. Puzzles can be made on any thread, but pass through here in order.
#[derive(Default)]
pub struct Run {
    next: u64,
    seen: HashSet<Puzzle>,
}

impl Run {
    /// Takes the first draw of the next puzzle, and draws again while the run has it already.
    pub fn admit(
        &mut self,
        made: Result<Record, Error>,
        workshop: &Workshop,
    ) -> Result<Record, Error> {
        let number = self.next;
        self.next += 1;
        for made in
            std::iter::once(made).chain((1..=REDRAWS).map(|draw| workshop.make(number, draw)))
        {
            let record = made?;
            if self.seen.insert(record.puzzle.clone()) {
                return Ok(record);
            }
        }
        Err(Error::GaveUp(format!("found no more than {number} different puzzles of this kind")))
    }
}

/// Makes any puzzle of a run from its number alone.
pub struct Workshop {
    recipe: Recipe,
    blank: Puzzle,
    /// Some filling of a pattern that random filling fails on.
    pattern_filling: OnceLock<Grid>,
}

/// SAT for a filling. Without vector probing, its model is the same on every machine.
fn any_filling(
    puzzle: &Puzzle,
    work: Option<u64>,
    deadline: Deadline,
) -> Result<Option<Grid>, Error> {
    Query::new(puzzle, &Options { simd: false, ..Options::default() })
        .until(deadline)
        .within_work(work)
        .any()
}

impl Workshop {
    pub fn new(recipe: Recipe) -> Result<Workshop, Error> {
        let blank = recipe.blank()?;
        if recipe.pattern.is_some()
            && matches!(
                any_filling(&blank, Some(PATTERN_WORK), Deadline::after(recipe.timeout)),
                Ok(None)
            )
        {
            return Err(Error::Unfillable);
        }
        Ok(Workshop { recipe, blank, pattern_filling: OnceLock::new() })
    }

    fn attempts(&self) -> usize {
        match (self.recipe.size, self.recipe.minimal) {
            (..=9, false) => 1000,
            (..=9, true) => 100,
            (..=16, false) => 60,
            _ => 20,
        }
    }

    /// The puzzle with this number, from 0.
    pub fn make(&self, number: u64, draw: u64) -> Result<Record, Error> {
        let Recipe { size, rules, level, .. } = self.recipe;
        let (random, deadline) = (
            &mut random::stream(&self.recipe.seed, number, draw),
            Deadline::after(self.recipe.timeout),
        );
        let (mut filled, mut unfilled) = (0, 0);
        // Where no layout can be filled at all, a few attempts show it.
        while filled + unfilled < self.attempts() && (filled > 0 || unfilled < 20) {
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
            let grade = grade_until(&puzzle, deadline)?;
            log::debug!(
                "puzzle {}, grid {filled}: {}, score {}",
                number + 1,
                grade.level,
                grade.score
            );
            if level.is_none_or(|level| level == grade.level) {
                Query::new(&puzzle, &Options::unpresolved()).until(deadline).unique()?;
                let name = Some(format!("seed-{}-{}", self.recipe.seed, number + 1));
                return Ok(Record { name, level: Some(grade.level.to_string()), ..puzzle.into() });
            }
        }
        Err(Error::GaveUp(match level.filter(|_| filled > 0) {
            Some(level) => format!(
                "none of {filled} grids gave a {size}x{size} {rules} that is {level}: this size may be too small for it, so try another size or level"
            ),
            None => format!(
                "found no {size}x{size} {rules} layout that can be filled: try another share of black cells"
            ),
        }))
    }

    /// A layout and a solution of it.
    fn fill(
        &self,
        random: &mut Random,
        deadline: Deadline,
    ) -> Result<Option<(Puzzle, Grid)>, Error> {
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
            if size > MAX_SEARCHED && (count > 0 || size > 25) {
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
    ) -> Result<Grid, Error> {
        let blank = &self.blank;
        for _ in 0..20 {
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
                    None => any_filling(blank, None, deadline)?.ok_or(Error::Unfillable)?,
                };
                blank.black_cells().for_each(|cell| filling[cell] = None);
                self.pattern_filling.get_or_init(|| filling)
            }
        };
        Ok(fill::scramble(blank, start.clone(), random))
    }
}
