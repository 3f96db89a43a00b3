//! Whether a puzzle has exactly one solution. If so, that solution and the level, and if not, why.

use serde::Serialize;
use str8ts_sat::{Cell, Engine, Fix, Game, Grid, Language, Level, Mark, Options, Verdict};

use crate::call::{Answer, OnGame, WithSettings};

pub fn fastest() -> Options {
    let mut options = Options::default();
    options.engine = Engine::Hybrid;
    options
}

pub fn verdict(OnGame { game }: OnGame, language: Language) -> Answer<Verdict> {
    Ok(game.solve(&fastest(), language)?.outcome.verdict)
}

pub fn solution(OnGame { game }: OnGame, _: Language) -> Answer<Grid> {
    Ok(game.solution(&fastest())?)
}

pub fn level(OnGame { game }: OnGame, language: Language) -> Answer<Level> {
    Ok(game.grade(&Options::default(), language)?.level)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// The rule that the clues visibly break, if they do.
    broken: Option<String>,
    conflict: Vec<Mark>,
    suspects: Vec<Mark>,
    /// The likeliest comes first.
    corrections: Vec<Correction>,
    /// Whether the first of them is likelier than a missing clue.
    blames_layout: bool,
    ambiguous: Vec<Cell>,
    suggested: Vec<Mark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Correction {
    text: String,
    changes: Vec<Fix>,
}

pub fn diagnose(request: WithSettings, language: Language) -> Answer<Diagnosis> {
    let (puzzle, options) = (request.game.puzzle(), request.options()?);
    let check = Game::new(puzzle.clone()).check(&options)?;
    let corrections = check.corrections.iter().map(|&own| Correction {
        text: check.describe(own, language),
        changes: own.changes(puzzle),
    });
    let corrections = corrections.collect();
    Ok(Diagnosis {
        blames_layout: check.blames_layout(),
        broken: puzzle
            .broken_rule()
            .map(|rule| options.notation.rewrite(language.violation(&rule))),
        conflict: check.conflict,
        suspects: check.suspects,
        corrections,
        ambiguous: check.ambiguous,
        suggested: check.suggested,
    })
}
