//! `generate`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Instant;

use clap::{Args, ValueHint};
use str8ts_sat::{
    ErrorObject, Failure, Family, Game, GenerateError, Level, Recipe, Series, Sketch, Symmetry,
    Technique, printable,
};

use crate::archive::Archive;
use crate::args::{Common, Output, one_of};
use crate::batch::BatchSource;
use crate::error::CommandError;
use crate::input::Inputs;
use crate::item::Item;
use crate::page::Page;
use crate::printer::{Pending, Printer, StatusCounts};
use crate::progress;
use crate::status::Status;
use crate::words::Phrase;
use crate::{batch, console};

/// A random seed has at most ten digits, so that it is easy to type again.
const SEEDS: u64 = 10_000_000_000;

/// Make new puzzles, each with exactly one solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat generate --level tough --count 12 --json | str8ts-sat render --per-page 6 --answers -o book.pdf
  str8ts-sat generate --level gentle,tough --count 20 --exclude last-year.jsonl --json
  str8ts-sat generate --technique setti
  str8ts-sat generate --complete draft.txt --level diabolical --to link
  str8ts-sat generate --max-clues 4 --timeout 60
  str8ts-sat generate --size 16 --seed 7 --to comma")]
pub struct GenerateArgs {
    /// The number of rows [default: 9, or that of the pattern or the draft]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    size: Option<u8>,
    /// The level, as grade gives it, or several with commas, which are taken in turn
    #[arg(long, value_delimiter = ',', value_parser = one_of(Level::ALL, Level::name))]
    level: Vec<Level>,
    /// A technique that grade must list. With no --level, it is the hardest that a puzzle needs, unless that is too rare
    #[arg(long, value_name = "NAME", value_parser = one_of(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// Make no puzzle that needs a trial
    #[arg(long)]
    no_trials: bool,
    /// How many puzzles [default: 1, or one for each level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Puzzles in any format, whose solutions are not to come again, however turned; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    exclude: Vec<OsString>,
    /// Any text. The same seed and flags give the same puzzles [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The symmetry of the black cells, or of a Sudoku's clues
    #[arg(long, default_value_t, value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// The share of black cells, up to 60 [default: as in published puzzles]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    black: Option<f64>,
    /// A puzzle in any format, whose black cells are kept and whose clues are dropped
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pattern: Option<OsString>,
    /// A draft in any format, whose black cells and clues are kept. It gets few further clues
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["pattern", "black", "symmetry"])]
    complete: Option<OsString>,
    /// Search for puzzles with at most this many clues, white and black. With --timeout, it searches that long
    #[arg(long, value_name = "N")]
    max_clues: Option<usize>,
    /// Search for puzzles to which grade gives at least this score. With --timeout, it searches that long
    #[arg(long, value_name = "X")]
    min_score: Option<f64>,
    /// Leave no clue, white or black, that could be dropped
    #[arg(long)]
    minimal: bool,
    /// For SAT benchmarks: keep this share of a filled grid's white digits. It has a solution, but no level and maybe several
    #[arg(long, value_name = "PERCENT", value_parser = percent, conflicts_with_all = ["level", "technique", "no_trials", "exclude", "minimal", "complete", "max_clues", "min_score"])]
    keep: Option<f64>,
}

fn percent(text: &str) -> Result<f64, std::num::ParseFloatError> {
    text.trim_end_matches('%').parse()
}

/// The numbers of the puzzles to make.
struct PuzzleNumbers(Range<u64>);

impl Iterator for PuzzleNumbers {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.0.next()
    }
}

impl BatchSource for PuzzleNumbers {
    /// Each puzzle is printed as soon as it is finished.
    fn may_wait(&self) -> bool {
        true
    }

    fn progress(&self) -> Option<(u64, u64)> {
        Some((self.0.start, self.0.end))
    }
}

impl GenerateArgs {
    fn recipe(&self, common: &Common) -> Result<Recipe, CommandError> {
        let mut recipe = Recipe::default();
        let read = |name: &Option<OsString>, flag| {
            name.as_ref()
                .map(|name| Inputs::new(std::slice::from_ref(name), common).only(flag))
                .transpose()
        };
        let (pattern, draft) =
            (read(&self.pattern, "--pattern")?, read(&self.complete, "--complete")?);
        if let Some(item) = pattern.as_ref().or(draft.as_ref()) {
            (recipe.size, recipe.rules) = (item.puzzle().size(), item.puzzle().rules());
        }
        if let Some(item) = pattern.as_ref().filter(|item| item.puzzle().clue_count() > 0) {
            console::note(common.say(Phrase::CluesDropped { item }));
        }
        if let Some(item) = draft.as_ref().filter(|item| item.game.has_work()) {
            console::note(common.say(Phrase::WorkIsNoClue { item }));
        }
        [recipe.pattern, recipe.draft] = [pattern, draft].map(|item| Some(item?.puzzle().clone()));
        (recipe.max_clues, recipe.min_score) = (self.max_clues, self.min_score);
        recipe.size = self.size.map_or(recipe.size, usize::from);
        recipe.rules = common.rules.unwrap_or(recipe.rules);
        (recipe.levels, recipe.symmetry) = (self.level.clone(), self.symmetry);
        (recipe.technique, recipe.no_trials) = (self.technique, self.no_trials);
        for name in &self.exclude {
            for item in Inputs::of_archive(name, common) {
                recipe.exclude.push(item?.puzzle().clone());
            }
        }
        (recipe.black_percent, recipe.minimal) = (self.black, self.minimal);
        recipe.seed = self
            .seed
            .clone()
            .unwrap_or_else(|| (RandomState::new().hash_one(()) % SEEDS).to_string());
        recipe.timeout = common.timeout;
        Ok(recipe)
    }

    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let recipe = self.recipe(common)?;
        match common.output() {
            Output::Data(format) => recipe.fits(format)?,
            Output::Link => recipe.fits_link(common.link_base.as_ref())?,
            Output::Board => {}
        }
        if let Some(keep) = self.keep {
            return Ok(self.run_family(recipe, keep, common));
        }
        let mut archive = Archive::among(&self.exclude, common)?;
        let (seed, mut printer) = (recipe.seed.clone(), Printer::new(common));
        if archive.is_some() {
            printer = printer.without_colour();
        }
        let series = match Series::new(recipe) {
            Ok(series) => series,
            Err(error) => {
                console::note(note_of(&error, common));
                return Ok(status_of(&error));
            }
        };
        console::note(format_args!("seed: {}", printable(&seed)));

        let (mut counts, mut position) = (StatusCounts::default(), 0);
        let work = |_, number, sketches: &mut Vec<(Instant, Sketch)>, _: batch::Turn| {
            sketches.push((Instant::now(), series.sketch(number)))
        };
        let deliver = |sketches: Vec<(Instant, Sketch)>| {
            for (start, sketch) in sketches {
                // A failure ends the run at once, without waiting for other threads' puzzles.
                let made = series.accept(sketch).unwrap_or_else(|error| {
                    let (note, status) = (note_of(&error, common), status_of(&error));
                    if archive.is_some() {
                        leave(&note, status);
                    }
                    printer.give_up(&ErrorObject::not_made(&error, common.language), &note, status)
                });
                let item = Item::of(made.game.clone(), "".into());
                let mut pending = Pending::default();
                printer.report(position, Ok(item), &mut pending, &|_| true, |item, page| {
                    show(item, &made, Some(made.level), start, page)?;
                    if let Some(archive) = &mut archive
                        && let Err(error) = archive.append(&page.take_results(), item.puzzle())
                    {
                        leave(&format!("error: {error}"), Status::Failed);
                    }
                    Ok(Status::Success)
                });
                pending.print(&mut counts);
                position += 1;
            }
        };
        let count = self.count.unwrap_or(self.level.len().max(1) as u64);
        let jobs = common.jobs().min(usize::try_from(count).unwrap_or(usize::MAX));
        let bar = progress::show(Some(count));
        batch::run(PuzzleNumbers(0..count), jobs, common.language, bar, work, deliver);
        Ok(counts.status())
    }

    fn run_family(&self, recipe: Recipe, keep: f64, common: &Common) -> Status {
        let (seed, printer) = (recipe.seed.clone(), Printer::new(common));
        let give_up = |error: GenerateError| -> ! {
            let object = ErrorObject::not_made(&error, common.language);
            printer.give_up(&object, &note_of(&error, common), status_of(&error))
        };
        let family = Family::new(recipe, keep).unwrap_or_else(|error| give_up(error));
        console::note(format_args!("seed: {}", printable(&seed)));
        let (mut counts, count) = (StatusCounts::default(), self.count.unwrap_or(1));
        let work = |_, number, made: &mut Vec<_>, _: batch::Turn| {
            made.push((number, Instant::now(), family.instance(number)))
        };
        let deliver = |made: Vec<(u64, Instant, Result<Game, GenerateError>)>| {
            for (position, start, game) in made {
                let item = Item::of(game.unwrap_or_else(|error| give_up(error)), "".into());
                let mut pending = Pending::default();
                printer.report(position, Ok(item), &mut pending, &|_| true, |item, page| {
                    show(item, &item.game, None, start, page).map(|()| Status::Success)
                });
                pending.print(&mut counts);
            }
        };
        batch::run(
            PuzzleNumbers(0..count),
            common.jobs(),
            common.language,
            progress::show(Some(count)),
            work,
            deliver,
        );
        counts.status()
    }
}

fn show(
    item: &Item,
    made: &impl serde::Serialize,
    level: Option<Level>,
    start: Instant,
    page: &mut Page,
) -> Result<(), CommandError> {
    if page.is_json() {
        page.json(made);
    } else if page.is_board() {
        let level = level.map(|level| format!(": {}", page.language().level(level)));
        page.heading(item, &level.unwrap_or_default());
        page.board(&page.diagram(&item.game));
    } else {
        page.data(item, &item.game)?;
    }
    page.stats_since(start, item, None);
    Ok(())
}

fn status_of(error: &GenerateError) -> Status {
    match error {
        GenerateError::Unfillable
        | GenerateError::UnsolvableDraft
        | GenerateError::DraftTooEasy { .. } => Status::Negative,
        GenerateError::LevelMissed { .. }
        | GenerateError::NotReached { .. }
        | GenerateError::TechniqueMissed { .. }
        | GenerateError::TrialsNeeded { .. }
        | GenerateError::NoLayout { .. }
        | GenerateError::NoMorePuzzles(_)
        | GenerateError::Solving(Failure::TimedOut | Failure::GaveUp) => Status::Undecided,
        _ => Status::Failed,
    }
}

fn note_of(error: &GenerateError, common: &Common) -> String {
    match status_of(error) {
        Status::Failed => format!("error: {error}"),
        _ => common.say(Phrase::NotMade(&common.language.generate_error(error))),
    }
}

/// Ends the run without an error object, which would stay in an archive among its puzzles.
fn leave(note: &str, status: Status) -> ! {
    console::note(note);
    console::exit(status.code())
}
