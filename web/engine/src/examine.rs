//! Whether a puzzle is a proper one: then its solution and level, and else what would make it so.

use std::collections::BTreeMap;

use serde::Serialize;
use str8ts_sat::{
    Cell, Digit, Engine, Failure, Fix, Game, Language, Level, Mark, Options, Outcome, Verdict,
};

fn outcome(game: &Game) -> Result<Outcome, Failure> {
    let mut options = Options::default();
    options.engine = Engine::Hybrid;
    Ok(game.solve(&options, Language::default())?.outcome)
}

pub fn verdict(game: &Game) -> Result<Verdict, Failure> {
    Ok(outcome(game)?.verdict)
}

/// The digit of each open cell in the only solution.
pub fn solution(game: &Game) -> Result<BTreeMap<Cell, Digit>, Failure> {
    let outcome = outcome(game)?;
    let (Verdict::Unique, [grid]) = (outcome.verdict, &outcome.solutions[..]) else {
        return Err(Failure::NotUnique(outcome.verdict));
    };
    Ok(game.puzzle().open_cells().filter_map(|cell| Some((cell, grid[cell]?))).collect())
}

pub fn level(game: &Game) -> Result<Level, Failure> {
    Ok(game.grade(&Options::default(), Language::default())?.level)
}

#[derive(Serialize)]
pub struct Diagnosis {
    /// The rule that the clues break by sight, if they do.
    broken: Option<String>,
    conflict: Vec<Mark>,
    suspects: Vec<Mark>,
    fixes: Vec<Fix>,
    ambiguous: Vec<Cell>,
    suggested: Vec<Mark>,
}

pub fn diagnose(game: &Game, language: Language) -> Result<Diagnosis, Failure> {
    let check = Game::new(game.puzzle().clone()).check(&Options::default())?;
    Ok(Diagnosis {
        broken: game.puzzle().broken_rule().map(|rule| language.violation(&rule)),
        conflict: check.conflict,
        suspects: check.suspects,
        fixes: check.fixes,
        ambiguous: check.ambiguous,
        suggested: check.suggested,
    })
}
