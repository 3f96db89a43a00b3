//! What a book's worked example shows: the first hints for a small puzzle of our own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use itertools::Itertools;

use super::Booklet;
use crate::explain::Technique;
use crate::game::Hint;
use crate::generate::{Recipe, Series};
use crate::language::Language;
use crate::puzzle::{Game, Mark, Puzzle, Rules};
use crate::render::Figure;
use crate::solve::Options;

/// Every rule set has grids of this size, and four of them fit on a page.
pub const SIZE: usize = 6;
const SEED: &str = "worked example";
/// How many digits the example finds.
const DIGITS: usize = 3;
/// The example is the best of so many puzzles. Each takes a few milliseconds.
const CHOICES: usize = 12;
/// The most steps to a digit that a newcomer follows: list the candidates, strike some, write it in.
const MAX_STEPS: usize = 3;
/// The hardest technique that a newcomer follows.
const HARDEST: Technique = Technique::CompartmentRange;

type Examples = HashMap<(Rules, Language), Option<Arc<Example>>>;
/// The usual examples are made once, since a feed may have a book for each of many puzzles.
static USUAL: LazyLock<Mutex<Examples>> = LazyLock::new(Mutex::default);

pub struct Example {
    /// The first hints in order, each with the digit that it finds.
    pub hints: Vec<(Hint, Mark)>,
    pub solved: Figure,
}

impl Example {
    /// An example under the rules that most of the book's puzzles have, with the solution of none
    /// of them. There is none only if the book has used up the solutions of this size.
    pub fn for_book(booklet: &Booklet) -> Option<Arc<Example>> {
        let (language, games) = (booklet.language, booklet.puzzles.iter().map(|own| &own.game));
        let counts = games.clone().map(|game| game.puzzle().rules()).counts();
        let (rules, _) =
            counts.into_iter().max_by_key(|&(rules, count)| (count, Reverse(rules)))?;
        let best = |exclude| Example::best(rules, language, exclude).map(Arc::new);
        let usual = (USUAL.lock().unwrap_or_else(PoisonError::into_inner))
            .entry((rules, language))
            .or_insert_with(|| best(Vec::new()))
            .clone()?;
        // A grid with many solutions has none to give away, and an empty one would exclude them all.
        let at_risk = games
            .filter(|game| {
                game.puzzle().size() == SIZE && game.solution(&Options::default()).is_ok()
            })
            .map(|game| game.puzzle().clone())
            .collect_vec();
        if at_risk.iter().any(|puzzle| usual.solves(puzzle)) { best(at_risk) } else { Some(usual) }
    }

    fn best(rules: Rules, language: Language, exclude: Vec<Puzzle>) -> Option<Example> {
        let recipe = Recipe { size: SIZE, rules, exclude, seed: SEED.into(), ..Recipe::default() };
        let puzzles = Series::new(recipe).ok()?.take(CHOICES).flatten();
        puzzles.filter_map(|made| Example::of(made.game, language)).max_by_key(Example::merit)
    }

    /// Whether the white digits of its solution solve a puzzle of its size.
    fn solves(&self, puzzle: &Puzzle) -> bool {
        puzzle.is_solved_by_white(&self.solved.digits)
    }

    /// No pencil marks are kept from one hint to the next, so each can be read by itself.
    fn of(mut game: Game, language: Language) -> Option<Example> {
        let (options, mut hints) = (Options::default(), Vec::new());
        let (solved, _) = Figure::solved(&game, &options).ok()?;
        for _ in 0..DIGITS {
            let hint = game.hint(&options, language).ok()?;
            let found = hint.next_digit()?;
            game = game.with_entry(found.cell, found.digit).ok()?;
            hints.push((hint, found));
        }
        Some(Example { hints, solved })
    }

    fn suits_newcomers(&self) -> bool {
        self.hints.iter().all(|(Hint { steps, .. }, _)| {
            steps.len() <= MAX_STEPS && steps.iter().all(|step| step.technique <= HARDEST)
        })
    }

    /// To suit newcomers counts most, then to show several techniques, and then to be short, at the
    /// start above all.
    fn merit(&self) -> impl Ord + use<> {
        let steps = self.hints.iter().flat_map(|(hint, _)| &hint.steps);
        let techniques = steps.map(|step| step.technique).unique().count();
        let length = |hint: &Hint| hint.steps.iter().map(|step| step.text.len()).sum::<usize>();
        let lengths = self.hints.iter().map(|(hint, _)| length(hint)).collect_vec();
        (self.suits_newcomers(), techniques, Reverse(lengths))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Grid;

    fn example(puzzles: &[Puzzle]) -> Arc<Example> {
        let puzzles = puzzles.iter().map(|own| Figure::new(&own.clone().into())).collect();
        Example::for_book(&Booklet { puzzles, ..Booklet::default() }).unwrap()
    }

    fn empty(rules: Rules) -> Puzzle {
        Puzzle::new(rules, Grid::blank(SIZE), []).unwrap()
    }

    #[test]
    fn every_rule_set_has_an_example_for_newcomers() {
        for &rules in Rules::ALL {
            let example = example(&[empty(rules)]);
            assert_eq!(example.solved.puzzle().rules(), rules);
            assert!(example.suits_newcomers(), "{rules}");
            let steps = example.hints.iter().flat_map(|(hint, _)| &hint.steps);
            let shows_a_straight =
                steps.map(|step| step.technique).contains(&Technique::CompartmentRange);
            assert_eq!(shows_a_straight, rules != Rules::Sudoku, "{rules}");
        }
    }

    #[test]
    fn a_mixed_book_has_the_example_of_most_of_its_puzzles() {
        let puzzles = [Rules::Str8ts, Rules::Sudoku, Rules::Sudoku].map(empty);
        assert_eq!(example(&puzzles).solved.puzzle().rules(), Rules::Sudoku);
    }

    #[test]
    fn an_example_gives_no_solution_of_its_book_away() {
        for rules in [Rules::Str8ts, Rules::Sudoku] {
            let usual = example(&[empty(rules)]);
            let (puzzle, (_, found)) = (usual.solved.puzzle(), &usual.hints[0]);
            let easier = puzzle.with_clue(found.cell, Some(found.digit));
            assert!(usual.solves(&easier));
            assert!(!example(&[easier.clone(), empty(rules)]).solves(&easier));
        }
    }
}
