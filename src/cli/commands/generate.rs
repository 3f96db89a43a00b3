//! `generate`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Instant;

use clap::{Args, ValueHint};

use crate::cli::args::{Common, one_of};
use crate::cli::batch::{self, Source};
use crate::cli::board::Board;
use crate::cli::console;
use crate::cli::input::{Inputs, Item};
use crate::cli::report::{Buffers, Printer, Tally};
use crate::cli::status::Status;
use crate::generate::{Run, Workshop};
use crate::text::printable;
use crate::{Error, Level, Recipe, Record, Symmetry};

/// Make new puzzles, each with exactly one solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat generate --level tough --count 12 --json | str8ts-sat render --per-page 6 --answers -o book.pdf
  str8ts-sat generate --size 16 --seed 7 --to comma")]
pub struct Generate {
    /// The number of rows [default: 9, or the pattern's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    size: Option<u8>,
    /// The level, as grade gives it
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Any text. The same seed and flags give the same puzzles [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The symmetry of the black cells, or of a Sudoku's clues
    #[arg(long, default_value_t, value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// The share of black cells, up to 60 [default: as in published puzzles]
    #[arg(long, value_name = "PERCENT", value_parser = |text: &str| text.trim_end_matches('%').parse::<f64>())]
    black: Option<f64>,
    /// A puzzle in any format, whose black cells are kept
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pattern: Option<OsString>,
    /// Leave no clue, white or black, that could be dropped
    #[arg(long)]
    minimal: bool,
}

/// The numbers of the puzzles to make.
struct Numbers(Range<u64>);

impl Iterator for Numbers {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.0.next()
    }
}

impl Source for Numbers {
    /// Each puzzle is printed as soon as it is finished.
    fn may_wait(&self) -> bool {
        true
    }

    fn progress(&self) -> Option<(u64, u64)> {
        Some((self.0.start, self.0.end))
    }
}

impl Generate {
    fn recipe(&self, common: &Common) -> Result<Recipe, Error> {
        let pattern = self
            .pattern
            .as_ref()
            .map(|name| Inputs::new(std::slice::from_ref(name), common).only("--pattern"));
        let pattern = pattern.transpose()?.map(|item| item.record.puzzle);
        let usual = Recipe::default();
        Ok(Recipe {
            size: self
                .size
                .map(usize::from)
                .or(pattern.as_ref().map(|pattern| pattern.size()))
                .unwrap_or(usual.size),
            rules: common
                .rules
                .or(pattern.as_ref().map(|pattern| pattern.rules()))
                .unwrap_or(usual.rules),
            level: self.level,
            symmetry: self.symmetry,
            black_percent: self.black,
            pattern,
            minimal: self.minimal,
            seed: self
                .seed
                .clone()
                .unwrap_or_else(|| (RandomState::new().hash_one(()) % 10_000_000_000).to_string()),
            timeout: common.timeout,
        })
    }

    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let recipe = self.recipe(common)?;
        let (seed, printer) = (recipe.seed.clone(), Printer::new(common));
        printer.admit(&recipe)?;
        let workshop = Workshop::new(recipe)?;
        console::note(format_args!("seed: {}", printable(&seed)));

        let (mut run, mut tally, mut position) = (Run::default(), Tally::default(), 0);
        let work = |_, number, made: &mut Vec<(Instant, Result<Record, Error>)>| {
            made.push((Instant::now(), workshop.make(number, 0)))
        };
        let deliver = |made: Vec<(Instant, Result<Record, Error>)>| {
            for (start, made) in made {
                // A failure ends the run at once, without waiting for other threads' puzzles.
                let record =
                    run.admit(made, &workshop).unwrap_or_else(|error| printer.give_up(&error));
                let mut buffers = Buffers::default();
                printer.report(
                    position,
                    Ok(Item { record, origin: "".into(), line: 1 }),
                    &mut buffers,
                    |item, report| {
                        let record = &item.record;
                        if report.is_json() {
                            report.json(record).key("seed", &seed).finish();
                        } else if report.is_board() {
                            report.heading(
                                item,
                                &format!(": {}", record.level.as_deref().unwrap_or_default()),
                            );
                            report.board(&Board::new(&record.puzzle, record.puzzle.clues()));
                        } else {
                            report.data(item, record)?;
                        }
                        report.stats_since(start, item, None);
                        Ok(Status::Success)
                    },
                );
                buffers.print(&mut tally);
                position += 1;
            }
        };
        let jobs = common.jobs().min(usize::try_from(self.count).unwrap_or(usize::MAX));
        batch::run(
            Numbers(0..self.count),
            jobs,
            console::show_progress(Some(self.count)),
            work,
            deliver,
        )?;
        Ok(tally.status())
    }
}
