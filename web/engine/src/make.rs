//! New games. They have no name, since the page would show the one that is made of the seed.

use serde::Deserialize;
use str8ts_sat::{Game, Language, Options, Recipe, Series};

use crate::call::Answer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GenerateRequest {
    rules: String,
    size: usize,
    level: String,
    seed: String,
}

/// The first puzzle that the program's `generate` prints for these flags.
pub fn generate(request: GenerateRequest, _: Language) -> Answer<Game> {
    let mut recipe = Recipe::default();
    (recipe.rules, recipe.size) = (request.rules.parse()?, request.size);
    (recipe.levels, recipe.seed) = (vec![request.level.parse()?], request.seed);
    let series = Series::new(recipe)?;
    Ok(series.accept(series.sketch(0))?.game.with_name(""))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeRequest {
    rules: String,
    technique: String,
    seed: String,
}

/// The first puzzle of the series that has a position to practise the technique in, at that position.
pub fn practise(request: PracticeRequest, _: Language) -> Answer<Game> {
    let (mut recipe, technique) = (Recipe::default(), request.technique.parse()?);
    (recipe.rules, recipe.technique, recipe.seed) =
        (request.rules.parse()?, Some(technique), request.seed);
    for made in Series::new(recipe)? {
        if let Some(game) = made?.game.practice_position(technique, &Options::default())? {
            return Ok(game.with_name(""));
        }
    }
    unreachable!("a series ends only after an error")
}
