//! How generated puzzles look beside published ones.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use str8ts_sat::{Cell, Level, Puzzle, Recipe, Series};

use crate::harness::{self, Result, mean};

/// Compare a publisher's puzzles of each level with as many generated ones
#[derive(Args)]
pub struct Looks {
    /// A list of one size and rule set, whose NAME.answers.tsv has the levels in its third column
    list: PathBuf,
}

type Count = fn(&Puzzle) -> usize;

const COUNTS: [(&str, Count); 6] = [
    ("One-cell compartments", |puzzle| compartments(puzzle, 1)),
    ("Two-cell compartments", |puzzle| compartments(puzzle, 2)),
    ("Black cells", |puzzle| black(puzzle).len()),
    ("Black corners", |puzzle| {
        let is_end = |index| index == 0 || index + 1 == puzzle.size();
        black(puzzle).iter().filter(|cell| is_end(cell.row()) && is_end(cell.column())).count()
    }),
    ("White clues", |puzzle| clues(puzzle, false)),
    ("Black clues", |puzzle| clues(puzzle, true)),
];

fn compartments(puzzle: &Puzzle, length: usize) -> usize {
    puzzle.compartments().iter().filter(|compartment| compartment.cells.len() == length).count()
}

fn black(puzzle: &Puzzle) -> Vec<Cell> {
    let cells = (0..puzzle.size()).cartesian_product(0..puzzle.size());
    cells
        .map(|(row, column)| Cell::new(row, column))
        .filter(|&cell| puzzle.is_black(cell))
        .collect()
}

fn clues(puzzle: &Puzzle, on_black: bool) -> usize {
    puzzle.clues().marks().filter(|clue| puzzle.is_black(clue.cell) == on_black).count()
}

/// How many layouts there are, however turned or mirrored.
fn layouts(puzzles: &[Puzzle]) -> usize {
    puzzles.iter().map(|puzzle| puzzle.forms().map(|form| black(&form)).min()).unique().count()
}

fn imitations(theirs: &[Puzzle], level: Level) -> Result<Vec<Puzzle>> {
    let mut recipe = Recipe::default();
    (recipe.size, recipe.rules) = (theirs[0].size(), theirs[0].rules());
    (recipe.levels, recipe.seed) = (vec![level], "benchmark".into());
    let made = Series::new(recipe)?.take(theirs.len());
    Ok(made.map_ok(|made| made.game.puzzle().clone()).try_collect()?)
}

impl Looks {
    pub fn run(self) -> Result {
        let puzzles = harness::read(&self.list)?.into_iter().map(|game| game.puzzle().clone());
        let by_level = harness::levels(&self.list)?.into_iter().zip(puzzles).into_group_map();
        let (mut columns, mut pairs) = (vec!["Published / generated"], Vec::new());
        for (level, theirs) in by_level.into_iter().sorted() {
            let ours = imitations(&theirs, level)?;
            columns.push(level.name());
            pairs.push([theirs, ours]);
        }
        harness::table(&columns);
        let row = |name: &str, figure: &dyn Fn(&[Puzzle]) -> String| {
            let cell =
                |[theirs, ours]: &[Vec<Puzzle>; 2]| [figure(theirs), figure(ours)].join(" / ");
            println!("| {name} | {} |", pairs.iter().map(cell).format(" | "));
        };
        for (name, count) in COUNTS {
            row(name, &|puzzles| {
                format!("{:.1}", mean(&puzzles.iter().map(|own| count(own) as f64).collect_vec()))
            });
        }
        row("Puzzles", &|puzzles| puzzles.len().to_string());
        row("Different layouts", &|puzzles| layouts(puzzles).to_string());
        Ok(())
    }
}
