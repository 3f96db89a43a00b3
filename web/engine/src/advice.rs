//! Hints and walk-throughs, as steps that the page can draw and apply.

use std::collections::BTreeMap;

use serde::Serialize;
use str8ts_sat::{
    Cell, Digit, Failure, Game, Language, Link, Mark, Nudge, Options, Step, Technique,
};

/// A [`Step`], with the candidates that it rests on and the cells as it leaves them.
#[derive(Serialize)]
pub struct Drawn {
    technique: Technique,
    text: String,
    because: Vec<Cell>,
    place: Vec<Mark>,
    remove: Vec<Mark>,
    candidates: Vec<Mark>,
    chains: Vec<Vec<Link>>,
    steps: Vec<Drawn>,
    after: BTreeMap<Cell, Work>,
}

#[derive(Default, Serialize)]
struct Work {
    entry: u8,
    marks: Vec<Digit>,
}

/// Draws a step, and takes the game past it.
fn advance(game: &mut Game, step: Step) -> Drawn {
    let next = game.with_step(&step).expect("the step is this game's");
    let Step { technique, text, because, place, remove, candidates, chains, steps, .. } = step;
    let mut after: BTreeMap<Cell, Work> =
        place.iter().chain(&remove).map(|mark| (mark.cell, Work::default())).collect();
    for Mark { cell, digit } in next.pencil() {
        after.entry(*cell).and_modify(|work| work.marks.push(*digit));
    }
    for Mark { cell, digit } in next.entries() {
        after.entry(*cell).and_modify(|work| work.entry = digit.get());
    }
    let steps = all(std::mem::replace(game, next), steps);
    Drawn { technique, text, because, place, remove, candidates, chains, steps, after }
}

fn all(mut game: Game, steps: Vec<Step>) -> Vec<Drawn> {
    steps.into_iter().map(|step| advance(&mut game, step)).collect()
}

#[derive(Serialize)]
pub struct Advice {
    nudge: Option<Nudge>,
    steps: Vec<Drawn>,
}

/// The next step that is more than elimination, after the elimination that it needs, and with the
/// digit that it leaves in a cell. There is none if an entry is wrong or the grid is finished.
pub fn hint(game: &Game, language: Language) -> Result<Advice, Failure> {
    let options = Options::default();
    let next = |game: &Game| game.hint_step(&options, language).map(|mut hint| hint.steps.pop());
    let (mut game, mut steps) = (game.clone(), Vec::new());
    while let Some(mut step) = next(&game)? {
        steps.push(advance(&mut game, step.clone()));
        if step.technique == Technique::Elimination {
            continue;
        }
        let is_settled = |cell| game.pencil().iter().filter(|mark| mark.cell == cell).count() == 1;
        if step.subjects().into_iter().any(is_settled)
            && let Some(single) = next(&game)?.filter(|next| next.technique == Technique::Single)
        {
            step.place.clone_from(&single.place);
            steps.push(advance(&mut game, single));
        }
        return Ok(Advice { nudge: Some(step.nudge(language)), steps });
    }
    Ok(Advice { nudge: None, steps })
}

/// Every step from the position to the solution.
pub fn walk(game: &Game, language: Language) -> Result<Vec<Drawn>, Failure> {
    Ok(all(game.clone(), game.resume(&Options::default(), language)?.steps))
}
