//! New puzzles, a batch at a time.

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use str8ts_sat::{Cancel, Family, Game, GenerateError, Language, Recipe, Series};

use crate::arguments::{Argument, for_each_keyword};
use crate::errors::{self, bad_input, failed};
use crate::game::NativeGame;
use crate::work::{cores, on_signal, on_threads, released};

enum Source {
    Series(Box<Series>),
    Family(Box<Family>),
}

#[pyclass(name = "Series", module = "str8ts_sat._native", frozen)]
pub struct NativeSeries {
    source: Source,
    /// How many puzzles are to be made.
    #[pyo3(get)]
    count: u64,
    #[pyo3(get)]
    jobs: usize,
    language: Language,
    cancel: Cancel,
}

fn not_made(error: GenerateError, language: Language) -> PyErr {
    let message = language.generate_error(&error);
    match error {
        _ if error.is_time_out() => PyTimeoutError::new_err(message),
        GenerateError::Recipe(_) => bad_input(message),
        GenerateError::Solving(failure) => failed(failure, language),
        _ => errors::GenerateError::new_err(message),
    }
}

#[pymethods]
impl NativeSeries {
    #[new]
    fn new(keywords: &Bound<PyDict>) -> PyResult<Self> {
        let (mut recipe, cancel, mut language) =
            (Recipe::default(), on_signal(), Language::default());
        let (mut size, mut rules, mut keep, mut count, mut jobs) = Default::default();
        let puzzle = |argument: &Argument| Ok(argument.game()?.puzzle().clone());
        for_each_keyword(keywords, |argument| {
            match argument.0 {
                "size" => size = Some(argument.get()?),
                "rules" => rules = Some(argument.parse()?),
                "keep" => keep = Some(argument.get()?),
                "count" => count = Some(argument.get()?),
                "jobs" => jobs = Some(argument.jobs()?),
                "lang" => language = argument.parse()?,
                "black" => recipe.black_percent = Some(argument.get()?),
                "complete" => recipe.draft = Some(puzzle(argument)?),
                "exclude" => recipe.exclude = argument.each(puzzle)?,
                "level" => recipe.levels = argument.each(|level| level.parse())?,
                "max_clues" => recipe.max_clues = Some(argument.get()?),
                "min_score" => recipe.min_score = Some(argument.get()?),
                "minimal" => recipe.minimal = argument.get()?,
                "no_trials" => recipe.no_trials = argument.get()?,
                "pattern" => recipe.pattern = Some(puzzle(argument)?),
                "seed" => recipe.seed = argument.get()?,
                "symmetry" => recipe.symmetry = argument.parse()?,
                "technique" => recipe.technique = Some(argument.parse()?),
                "timeout" => recipe.timeout = Some(argument.seconds()?),
                _ => return Err(argument.refuse("no such option")),
            }
            Ok(())
        })?;
        let grid = recipe.pattern.as_ref().or(recipe.draft.as_ref());
        recipe.size = size.or(grid.map(|grid| grid.size())).unwrap_or(recipe.size);
        recipe.rules = rules.or(grid.map(|grid| grid.rules())).unwrap_or(recipe.rules);
        recipe.cancel = Some(cancel.clone());
        let count = count.unwrap_or(recipe.levels.len().max(1) as u64);
        let source = released(keywords.py(), || {
            let source = match keep {
                Some(percent) => Family::new(recipe, percent).map(|own| Source::Family(own.into())),
                None => Series::new(recipe).map(|own| Source::Series(own.into())),
            };
            source.map_err(|error| not_made(error, language))
        })?;
        Ok(NativeSeries { source, count, jobs: jobs.unwrap_or_else(cores), language, cancel })
    }

    /// So many puzzles from the number `first` on, as far as they can be made, and why no more.
    fn make(
        &self,
        py: Python,
        first: u64,
        count: usize,
    ) -> PyResult<(Vec<NativeGame>, Option<PyErr>)> {
        let (jobs, cancel, number) = (self.jobs, &self.cancel, |index| first + index as u64);
        released(py, || {
            let mut games = Vec::new();
            let mut keep = |game: Result<Game, _>| game.map(|game| games.push(NativeGame(game)));
            let ended = match &self.source {
                Source::Family(family) => {
                    let made = on_threads(count, jobs, cancel, |at| family.instance(number(at)));
                    made.into_iter().try_for_each(keep)
                }
                Source::Series(series) => {
                    let sketches = on_threads(count, jobs, cancel, |at| series.sketch(number(at)));
                    sketches.into_iter().try_for_each(|own| keep(Ok(series.accept(own)?.game)))
                }
            };
            Ok((games, ended.err().map(|error| not_made(error, self.language))))
        })
    }
}
