//! New puzzles, and the kinds of them that are on offer.

use serde::Serialize;
use str8ts_sat::{Game, GenerateError, Level, Recipe, Rules, Series};

const SIZES: [usize; 4] = [6, 9, 12, 16];

/// A size, and the levels that the generator reaches at it.
#[derive(Serialize)]
pub struct Offer {
    size: usize,
    levels: Vec<Level>,
}

pub fn offers(rules: Rules) -> Vec<Offer> {
    let offer = |size| {
        let levels = Level::ALL.iter().copied().filter(|&level| is_offered(rules, size, level));
        Offer { size, levels: levels.collect() }
    };
    SIZES.into_iter().map(offer).filter(|offer| !offer.levels.is_empty()).collect()
}

/// The variants are slow to fill above 12x12, and a small Sudoku is never extreme.
fn is_offered(rules: Rules, size: usize, level: Level) -> bool {
    match rules {
        Rules::Str8ts => true,
        Rules::Sudoku => size >= 9 || level < Level::Extreme,
        _ => size <= 12,
    }
}

/// The first puzzle that `generate` prints for these flags, without its made-up name.
pub fn generate(
    rules: Rules,
    size: usize,
    level: Level,
    seed: String,
) -> Result<Game, GenerateError> {
    let mut recipe = Recipe::default();
    (recipe.rules, recipe.size, recipe.levels, recipe.seed) = (rules, size, vec![level], seed);
    let series = Series::new(recipe)?;
    Ok(series.accept(series.sketch(0))?.game.with_name(""))
}
