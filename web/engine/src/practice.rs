//! Positions in which a chosen technique is the next step.

use str8ts_sat::{
    Failure, Game, GenerateError, Language, Options, Recipe, Record, Rules, Series, Technique,
};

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

/// The game with all its pencil marks, played by hints up to the first that uses the technique.
fn played_up_to(technique: Technique, mut game: Game) -> Result<Option<Game>, Failure> {
    for cell in game.empty_cells() {
        game = game.with_pencil(cell, game.plain_candidates(cell)).expect("the cell is empty");
    }
    while let Some(step) = game.hint_step(&Options::default(), Language::English)?.steps.pop() {
        if step.technique == technique {
            return Ok(Some(game));
        }
        game = game.with_step(&step).expect("the step is this game's");
    }
    Ok(None)
}

/// Hints take another path than a grade does, which may pass the technique by. Then the next puzzle
/// of the series is taken.
pub fn position(rules: Rules, technique: Technique, seed: String) -> Result<Record, GenerateError> {
    let mut recipe = Recipe::default();
    (recipe.rules, recipe.technique, recipe.seed) = (rules, Some(technique), seed);
    let (series, mut number) = (Series::new(recipe)?, 0);
    loop {
        if let Some(game) = played_up_to(technique, series.accept(series.sketch(number))?.game)? {
            let mut record = Record::from(game);
            record.name = None;
            return Ok(record);
        }
        number += 1;
    }
}
