//! Hints and walk-throughs, as steps that the page can draw and apply.

use std::collections::BTreeMap;

use serde::Serialize;
use str8ts_sat::{Cell, Digit, Game, Language, Link, Mark, Nudge, Options, Step, Technique};

use crate::call::{Answer, OnGame};

/// A step, with the candidates that it rests on and the cells as it leaves them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnStep {
    technique: Technique,
    text: String,
    because: Vec<Cell>,
    place: Vec<Mark>,
    remove: Vec<Mark>,
    candidates: Vec<Mark>,
    chains: Vec<Vec<Link>>,
    /// A trial's steps, which hold only under its assumption.
    steps: Vec<DrawnStep>,
    after: BTreeMap<Cell, CellAfterStep>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CellAfterStep {
    /// 0 for none.
    entry: u8,
    marks: Vec<Digit>,
}

/// Steps that follow each other, starting from a game.
fn drawn(mut game: Game, steps: Vec<Step>) -> Answer<Vec<DrawnStep>> {
    let draw = |step: Step| {
        let next = game.with_step(&step)?;
        let Step { technique, text, because, place, remove, candidates, chains, steps, .. } = step;
        let mut after: BTreeMap<Cell, CellAfterStep> =
            place.iter().chain(&remove).map(|mark| (mark.cell, Default::default())).collect();
        for Mark { cell, digit } in next.pencil() {
            after.entry(*cell).and_modify(|own| own.marks.push(*digit));
        }
        for Mark { cell, digit } in next.entries() {
            after.entry(*cell).and_modify(|own| own.entry = digit.get());
        }
        let steps = drawn(std::mem::replace(&mut game, next), steps)?;
        Ok(DrawnStep { technique, text, because, place, remove, candidates, chains, steps, after })
    };
    steps.into_iter().map(draw).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnHint {
    /// The cells whose pencil marks lack their digit. The steps take them for unmarked.
    missing: Vec<Cell>,
    /// There is none if an entry is wrong or the grid is finished.
    nudge: Option<Nudge>,
    steps: Vec<DrawnStep>,
}

pub fn hint(OnGame { game }: OnGame, language: Language) -> Answer<DrawnHint> {
    let hint = game.hint_in_stages(&Options::default(), language)?;
    let steps = drawn(game.without_pencil(&hint.missing), hint.steps)?;
    Ok(DrawnHint { missing: hint.missing, nudge: hint.nudge, steps })
}

/// Every step from the position to the solution.
pub fn walk(OnGame { game }: OnGame, language: Language) -> Answer<Vec<DrawnStep>> {
    let explanation = game.resume(&Options::default(), language)?;
    drawn(game.without_pencil(&explanation.missing), explanation.steps)
}
