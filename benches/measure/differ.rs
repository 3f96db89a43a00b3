//! The engines against each other, on more puzzles than a test can afford.

use std::collections::BTreeMap;
use std::time::Duration;

use clap::Args;
use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use str8ts_sat::{
    AtMostOne, Cell, Digit, Encoding, Engine, Format, Game, Grid, Options, Puzzle, Recipe, Rules,
    Series, Verdict,
};

use crate::harness::{self, Result, time, timed};

/// The kinds of puzzle, each with how many are made from one that is generated. Larger ones take far
/// longer, so there are fewer.
const KINDS: [(Rules, usize, u64); 25] = [
    (Rules::Str8ts, 4, 500),
    (Rules::Str8ts, 5, 1000),
    (Rules::Str8ts, 6, 1000),
    (Rules::Str8ts, 7, 500),
    (Rules::Str8ts, 8, 500),
    (Rules::Str8ts, 9, 1200),
    (Rules::Sudoku, 6, 500),
    (Rules::Sudoku, 9, 800),
    (Rules::Str8tsX, 5, 500),
    (Rules::Str8tsB, 6, 500),
    (Rules::Str8tsBx, 6, 500),
    (Rules::Str8tsB, 8, 100),
    (Rules::Str8tsX, 9, 100),
    (Rules::Str8tsB, 9, 100),
    (Rules::Str8tsBx, 9, 100),
    (Rules::Str8tsB, 10, 10),
    (Rules::Str8tsX, 11, 10),
    (Rules::Str8ts, 12, 10),
    (Rules::Str8tsBx, 12, 10),
    (Rules::Str8ts, 13, 10),
    (Rules::Sudoku, 14, 10),
    (Rules::Sudoku, 15, 10),
    (Rules::Str8ts, 16, 10),
    (Rules::Str8tsX, 16, 10),
    (Rules::Sudoku, 16, 10),
];
/// What the native engine and `span` get, and every engine above 9x9, since they can take very long
/// to refute a sparse grid.
const PATIENCE: Duration = Duration::from_millis(100);
/// One in so many of them is drawn at random, and the others are mutations.
const RANDOM: u64 = 5;

/// Solve seeded random and mutated puzzles on every engine, and stop at any difference
#[derive(Args)]
pub struct Differ {
    #[arg(long, default_value_t = 1_000_000)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).cartesian_product(0..size).map(|(row, column)| Cell::new(row, column))
}

/// A puzzle with some cells changed: a clue goes, comes or has another digit, or the colour turns.
fn mutated(
    puzzle: &Puzzle,
    solution: &Grid,
    changes: usize,
    random: &mut ChaCha8Rng,
) -> Result<Puzzle> {
    let (size, mut clues) = (puzzle.size(), puzzle.clues().clone());
    let mut black = cells(size).filter(|&cell| puzzle.is_black(cell)).collect_vec();
    for _ in 0..changes {
        let cell = Cell::new(random.random_range(0..size), random.random_range(0..size));
        match random.random_range(0..6) {
            0 | 1 => clues[cell] = None,
            2 | 3 => clues[cell] = solution[cell],
            4 => clues[cell] = Digit::new(random.random_range(1..=size as u8)),
            _ if puzzle.rules() == Rules::Sudoku => {}
            _ if black.contains(&cell) => black.retain(|&other| other != cell),
            _ => black.push(cell),
        }
    }
    Ok(Puzzle::new(puzzle.rules(), clues, black)?)
}

/// The verdict on which all agree. Unpresolved SAT shares no reasoning with the others.
fn verdict(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Result<Verdict> {
    // With a condition, which here is always true, the hybrid engine goes straight to its learner.
    let white = cells(puzzle.size()).find(|&cell| !puzzle.is_black(cell));
    let always = white.map(|cell| format!("{cell}=1 | ~{cell}=1"));
    let ways = [
        (Engine::Native, true, true, None),
        (Engine::Native, false, true, None),
        (Engine::Hybrid, true, true, None),
        (Engine::Hybrid, true, false, always.as_deref()),
        (Engine::Sat, true, true, None),
        (Engine::Sat, true, false, None),
    ];
    let mut found = Vec::new();
    for (engine, simd, presolve, condition) in ways {
        let mut options = Options::default();
        (options.engine, options.simd, options.presolve) = (engine, simd, Some(presolve));
        options.condition = condition.map(str::parse).transpose()?;
        if puzzle.size() <= 9 && (engine == Engine::Sat || random.random()) {
            options.encoding = *Encoding::ALL.choose(random).ok_or("no encoding")?;
            options.at_most_one = *AtMostOne::ALL.choose(random).ok_or("no at-most-one")?;
        }
        options.timeout = Some(PATIENCE).filter(|_| {
            engine == Engine::Native || options.encoding == Encoding::Span || puzzle.size() > 9
        });
        let outcome = harness::solve(&Game::new(puzzle.clone()), &options)?;
        if outcome.end.is_decided() {
            found.push((
                outcome.verdict,
                outcome.solutions.into_iter().find(|_| outcome.verdict == Verdict::Unique),
            ));
        }
    }
    match found.iter().all_equal_value() {
        _ if found.is_empty() => Ok(Verdict::Unknown),
        Ok(_) if found.len() < ways.len() => Ok(Verdict::Unknown),
        Ok(&(verdict, _)) => Ok(verdict),
        Err(_) => Err(format!(
            "{found:?} on {}",
            String::from_utf8(harness::text(puzzle, Format::Json)?)?
        )
        .into()),
    }
}

impl Differ {
    pub fn run(self) -> Result {
        let (verdicts, seconds) = timed(|| self.verdicts());
        let verdicts = verdicts?.into_iter().map(|(verdict, count)| format!("{count} {verdict}"));
        println!("No difference in {}: {}", time(seconds), verdicts.format(", "));
        Ok(())
    }

    /// A puzzle on which one way ran out of time, while the others agree, counts as unknown.
    fn verdicts(&self) -> Result<BTreeMap<&'static str, u64>> {
        let (random, mut verdicts) = (&mut ChaCha8Rng::seed_from_u64(self.seed), BTreeMap::new());
        let (mut kinds, mut first) = (KINDS.iter().cycle(), 0);
        while let Some(&(rules, size, family)) = kinds.next().filter(|_| first < self.count) {
            let mut recipe = Recipe::default();
            (recipe.rules, recipe.size, recipe.seed) =
                (rules, size, format!("{}-{first}", self.seed));
            recipe.minimal = random.random() && size <= 12;
            let game = Series::new(recipe)?.next().ok_or("the series ended")??.game;
            let (puzzle, solution) = (game.puzzle().clone(), game.solution(&Options::default())?);
            let blank = Puzzle::new(rules, Grid::from_rows(&vec![vec![0; size]; size])?, [])?;
            for number in first..self.count.min(first + family) {
                let (start, most) =
                    if number % RANDOM == 0 { (&blank, size * size) } else { (&puzzle, size) };
                let changed = mutated(start, &solution, random.random_range(1..=most), random)?;
                *verdicts.entry(verdict(&changed, random)?.name()).or_default() += 1;
            }
            first += family;
        }
        Ok(verdicts)
    }
}
