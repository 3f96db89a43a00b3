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

/// The kinds of puzzle, each as often as it is listed.
const KINDS: [(Rules, usize); 16] = [
    (Rules::Str8ts, 4),
    (Rules::Str8ts, 5),
    (Rules::Str8ts, 5),
    (Rules::Str8ts, 6),
    (Rules::Str8ts, 6),
    (Rules::Str8ts, 7),
    (Rules::Str8ts, 8),
    (Rules::Str8ts, 9),
    (Rules::Str8ts, 9),
    (Rules::Str8ts, 9),
    (Rules::Sudoku, 6),
    (Rules::Sudoku, 9),
    (Rules::Sudoku, 9),
    (Rules::Str8tsX, 5),
    (Rules::Str8tsB, 6),
    (Rules::Str8tsBx, 6),
];
/// What the native engine and `span` get, since either can take very long to refute a sparse grid.
const PATIENCE: Duration = Duration::from_millis(100);
/// How many puzzles are made from one that is generated.
const FAMILY: u64 = 500;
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
    let ways = [
        (Engine::Native, true, true),
        (Engine::Native, false, true),
        (Engine::Hybrid, true, true),
        (Engine::Sat, true, true),
        (Engine::Sat, true, false),
    ];
    let mut found = Vec::new();
    for (engine, simd, presolve) in ways {
        let mut options = Options::default();
        (options.engine, options.simd, options.presolve) = (engine, simd, Some(presolve));
        options.encoding = *Encoding::ALL.choose(random).ok_or("no encoding")?;
        options.at_most_one = *AtMostOne::ALL.choose(random).ok_or("no at-most-one")?;
        options.timeout = Some(PATIENCE)
            .filter(|_| engine == Engine::Native || options.encoding == Encoding::Span);
        let outcome = harness::solve(&Game::new(puzzle.clone()), &options)?;
        if outcome.end.is_decided() {
            found.push((
                outcome.verdict,
                outcome.solutions.into_iter().find(|_| outcome.verdict == Verdict::Unique),
            ));
        }
    }
    match found.iter().all_equal_value() {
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
        for (first, &kind) in (0..self.count).step_by(FAMILY as usize).zip(KINDS.iter().cycle()) {
            let mut recipe = Recipe::default();
            ((recipe.rules, recipe.size), recipe.seed) = (kind, format!("{}-{first}", self.seed));
            recipe.minimal = random.random();
            let game = Series::new(recipe)?.next().ok_or("the series ended")??.game;
            let (puzzle, solution) = (game.puzzle().clone(), game.solution(&Options::default())?);
            let (size, blank) = (puzzle.size(), Grid::from_rows(&vec![vec![0; kind.1]; kind.1])?);
            let blank = Puzzle::new(puzzle.rules(), blank, [])?;
            for number in first..self.count.min(first + FAMILY) {
                let (start, most) =
                    if number % RANDOM == 0 { (&blank, size * size) } else { (&puzzle, size) };
                let changed = mutated(start, &solution, random.random_range(1..=most), random)?;
                *verdicts.entry(verdict(&changed, random)?.name()).or_default() += 1;
            }
        }
        Ok(verdicts)
    }
}
