//! The workbench: advice on a draft, and finishing it.

use serde::{Deserialize, Serialize};
use str8ts_sat::{Addition, End, Game, Language, Mark, Options, Recipe, Removal, Series};

use crate::call::{Answer, OnGame};
use crate::examine::fastest;

/// The most solutions that are counted after each change.
const LIMIT: u64 = 100_000;

pub fn possible(OnGame { game }: OnGame, _: Language) -> Answer<Vec<Mark>> {
    Ok(game.possible(&Options::default())?)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Count {
    count: u32,
    /// Whether the count is exact, and not "at least".
    complete: bool,
}

/// It is part of the advice too, but the levels in that can take seconds.
pub fn count(OnGame { game }: OnGame, _: Language) -> Answer<Count> {
    let count = game.count(LIMIT, &fastest())?;
    Ok(Count { count: count.found.try_into()?, complete: count.end == End::Exhausted })
}

/// The best few clues to add, and to take out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    additions: Vec<Addition>,
    removals: Vec<Removal>,
}

pub fn advise(OnGame { game }: OnGame, _: Language) -> Answer<Advice> {
    let advice = game.advise(LIMIT, &Options::default())?;
    Ok(Advice { additions: advice.best_additions(), removals: advice.best_removals() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CompleteRequest {
    game: Game,
    level: String,
    seed: String,
}

/// All clues of the first puzzle that the program's `generate --complete` prints.
pub fn complete(request: CompleteRequest, _: Language) -> Answer<Vec<Mark>> {
    let (mut recipe, draft) = (Recipe::default(), request.game.puzzle());
    (recipe.rules, recipe.size, recipe.draft) = (draft.rules(), draft.size(), Some(draft.clone()));
    (recipe.levels, recipe.seed) = (vec![request.level.parse()?], request.seed);
    let series = Series::new(recipe)?;
    Ok(series.accept(series.sketch(0))?.game.puzzle().clues().marks().collect())
}
