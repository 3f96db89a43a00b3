//! The time of advice on drafts, and how often `check` puts the true correction of a slip first.

use std::path::PathBuf;

use clap::Args;
use itertools::{Itertools, iproduct};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use str8ts_sat::{Cell, Digit, Game, Options, Puzzle, Verdict};

use crate::harness::*;

/// The most solutions of a draft whose advice is timed.
const LIMIT: u64 = 100_000;

/// Time advice on drafts, which are a list's puzzles with a random number of their clues left out
#[derive(Args)]
pub struct Drafts {
    list: PathBuf,
}

impl Drafts {
    pub fn run(self) -> Result {
        let (options, random) = (Options::default(), &mut ChaCha8Rng::seed_from_u64(1));
        let [mut possible, mut unique, mut counted, mut beyond] = [const { Vec::new() }; 4];
        for game in read(&self.list)? {
            let mut grid = game.puzzle().clues().clone();
            let mut clues = grid.marks().collect_vec();
            clues.shuffle(random);
            clues.truncate(random.random_range(0..=clues.len()));
            clues.iter().for_each(|clue| grid[clue.cell] = None);
            let draft = Game::new(game.puzzle().with_grid(grid)?);
            let (marks, seconds) = timed(|| draft.possible(&options));
            possible.push(seconds);
            let (advice, seconds) = timed(|| draft.advise(LIMIT, &options));
            let advice = advice?;
            assert_eq!(marks?, advice.possible);
            match advice.verdict {
                Verdict::Unique => unique.push(seconds),
                _ if advice.complete => counted.push(seconds),
                _ => beyond.push(seconds),
            }
        }
        table(&["Work", "Drafts", "Mean", "99 in 100", "Worst"]);
        for (work, mut times) in [
            ("`possible`", possible),
            ("`advise`, one solution", unique),
            ("`advise`, up to 100,000", counted),
            ("`advise`, beyond that limit", beyond),
        ] {
            times.sort_by(f64::total_cmp);
            let most = times.get(times.len() * 99 / 100).copied().unwrap_or_default();
            let figures = [mean(&times), most, worst(&times)].map(time).join(" | ");
            println!("| {work} | {} | {figures} |", times.len());
        }
        Ok(())
    }
}

/// Make one slip of each kind in a list's puzzles, and see where `check` lists its correction
#[derive(Args)]
pub struct Slips {
    list: PathBuf,
}

type Slip = fn(&Puzzle, &mut ChaCha8Rng) -> Option<Puzzle>;

const SLIPS: [(&str, Slip); 5] = [
    ("A wrong digit", wrong_digit),
    ("A clue one cell aside", |puzzle, random| clue_aside(puzzle, random, true)),
    ("The same, onto the other colour", |puzzle, random| clue_aside(puzzle, random, false)),
    ("A forgotten black cell", forgotten_black),
    ("A black cell one cell aside", black_aside),
];

fn cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> + Clone {
    iproduct!(0..puzzle.size(), 0..puzzle.size()).map(|(row, column)| Cell::new(row, column))
}

/// Each cell with each one beside it.
fn steps(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Cell)> {
    iproduct!(cells(puzzle), cells(puzzle))
        .filter(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1)
}

/// The puzzle with the digits of two cells exchanged, and with the other colour in `flipped`.
fn changed(puzzle: &Puzzle, (from, to): (Cell, Cell), flipped: &[Cell]) -> Option<Puzzle> {
    let mut clues = puzzle.clues().clone();
    (clues[from], clues[to]) = (clues[to], clues[from]);
    let black = cells(puzzle).filter(|cell| puzzle.is_black(*cell) != flipped.contains(cell));
    Puzzle::new(puzzle.rules(), clues, black).ok()
}

fn wrong_digit(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Option<Puzzle> {
    let (mut clues, clue) = (puzzle.clues().clone(), puzzle.clues().marks().choose(random)?);
    let digits = (1..=puzzle.size() as u8).filter_map(Digit::new);
    clues[clue.cell] = digits.filter(|&digit| digit != clue.digit).choose(random);
    puzzle.with_grid(clues).ok()
}

fn clue_aside(puzzle: &Puzzle, random: &mut ChaCha8Rng, keeps_colour: bool) -> Option<Puzzle> {
    let clues = puzzle.clues();
    let free = steps(puzzle).filter(|&(from, to)| clues[from].is_some() && clues[to].is_none());
    let free =
        free.filter(|&(from, to)| (puzzle.is_black(from) == puzzle.is_black(to)) == keeps_colour);
    changed(puzzle, free.choose(random)?, &[])
}

fn forgotten_black(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Option<Puzzle> {
    let cell = cells(puzzle).filter(|&cell| puzzle.is_black(cell)).choose(random)?;
    changed(puzzle, (cell, cell), &[cell])
}

fn black_aside(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Option<Puzzle> {
    let free = steps(puzzle).filter(|&(from, to)| puzzle.is_black(from) && !puzzle.is_black(to));
    let (from, to) = free.choose(random)?;
    changed(puzzle, (from, to), &[from, to])
}

impl Slips {
    pub fn run(self) -> Result {
        let (games, random) = (read(&self.list)?, &mut ChaCha8Rng::seed_from_u64(1));
        table(&["Slip", "Puzzles that it spoils", "True correction listed", "Listed first"]);
        for (name, slip) in SLIPS {
            let mut places = Vec::new();
            for game in &games {
                let Some(typed) = slip(game.puzzle(), random) else { continue };
                let check = Game::new(typed.clone()).check(&Options::default())?;
                let mut mended = check.corrections.iter().map(|own| own.apply(&typed));
                if check.verdict != Verdict::Unique {
                    places.push(mended.position(|own| own.as_ref() == Ok(game.puzzle())));
                }
            }
            let listed = places.iter().flatten();
            let [listed, first] =
                [listed.clone().count(), listed.filter(|&&place| place == 0).count()]
                    .map(|count| 100.0 * count as f64 / places.len() as f64);
            println!("| {name} | {} | {listed:.0}% | {first:.0}% |", places.len());
        }
        Ok(())
    }
}
