//! Positions in which a chosen technique is the next step.

use str8ts_sat::{Game, GenerateError, Options, Recipe, Rules, Series, Technique};

/// The techniques that a 9x9 is found for within seconds. A single needs no practice.
pub fn offers(rules: Rules) -> Vec<Technique> {
    let is_offered = |technique: &Technique| match (rules, technique) {
        (_, Technique::Single) => false,
        (Rules::Str8ts, Technique::ForbiddenDigit) | (Rules::Sudoku, Technique::Trial) => false,
        (Rules::Str8ts | Rules::Sudoku, _) => technique.is_graded_under(rules),
        _ => false,
    };
    Technique::ALL.iter().copied().filter(is_offered).collect()
}

/// Hints take another path than a grade does, which may pass the technique by. Then the next puzzle
/// of the series is taken.
pub fn position(rules: Rules, technique: Technique, seed: String) -> Result<Game, GenerateError> {
    let mut recipe = Recipe::default();
    (recipe.rules, recipe.technique, recipe.seed) = (rules, Some(technique), seed);
    let (series, mut number) = (Series::new(recipe)?, 0);
    loop {
        let game = series.accept(series.sketch(number))?.game.with_name("");
        if let Some(position) = game.practice_position(technique, &Options::default())? {
            return Ok(position);
        }
        number += 1;
    }
}
