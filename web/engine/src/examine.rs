//! Whether a player's own puzzle is a proper one, and if not, what would make it so.

use serde::Serialize;
use str8ts_sat::{Cell, Failure, Fix, Game, Language, Level, Mark, Options, Verdict};

#[derive(Serialize)]
pub struct Judgement {
    verdict: Verdict,
    level: Option<Level>,
}

pub fn judge(game: &Game, language: Language) -> Result<Judgement, Failure> {
    match game.grade(&Options::default(), language) {
        Ok(grade) => Ok(Judgement { verdict: Verdict::Unique, level: Some(grade.level) }),
        Err(Failure::NotUnique(verdict)) => Ok(Judgement { verdict, level: None }),
        Err(failure) => Err(failure),
    }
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
