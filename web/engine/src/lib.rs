//! The library for the browser app. Requests and answers are JSON, in which games, cells and marks
//! look as they do in the program's output. `web/src/engine/protocol.ts` has their types.

mod advice;
mod catalogue;
mod examine;
mod make;
mod position;
mod practice;
mod text;

use serde::{Deserialize, Serialize};
use str8ts_sat::{Failure, Game, GenerateError, Language};
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Request {
    Catalogue,
    Generate { rules: String, size: usize, level: String, seed: String },
    Practise { rules: String, technique: String, seed: String },
    Layout { game: Game },
    Solution { game: Game },
    Status { game: Game },
    Candidates { game: Game },
    Write { game: Game },
    Verdict { game: Game },
    Level { game: Game },
    Diagnose { game: Game },
    Hint { game: Game },
    Walk { game: Game },
}

/// Answers a request. An error's message is in the language asked for, where the library has it.
#[wasm_bindgen]
pub fn call(request: &str, language: &str) -> Result<String, JsError> {
    let language: Language = language.parse()?;
    let worded = |failure: Failure| JsError::new(&language.failure(&failure));
    let not_made = |error: GenerateError| JsError::new(&language.generate_error(&error));
    match serde_json::from_str(request)? {
        Request::Catalogue => json(catalogue::catalogue(language)),
        Request::Generate { rules, size, level, seed } => {
            json(make::generate(rules.parse()?, size, level.parse()?, seed).map_err(not_made)?)
        }
        Request::Practise { rules, technique, seed } => {
            json(practice::position(rules.parse()?, technique.parse()?, seed).map_err(not_made)?)
        }
        Request::Layout { game } => json(position::layout(game.puzzle())),
        Request::Solution { game } => json(examine::solution(&game).map_err(worded)?),
        Request::Status { game } => json(position::status(&game)),
        Request::Candidates { game } => json(position::candidates(&game)),
        Request::Write { game } => json(text::write(&game).map_err(worded)?),
        Request::Verdict { game } => json(examine::verdict(&game).map_err(worded)?),
        Request::Level { game } => json(examine::level(&game).map_err(worded)?),
        Request::Diagnose { game } => json(examine::diagnose(&game, language).map_err(worded)?),
        Request::Hint { game } => json(advice::hint(&game, language).map_err(worded)?),
        Request::Walk { game } => json(advice::walk(&game, language).map_err(worded)?),
    }
}

/// Reads the puzzles in a text or a file's bytes, in one format or in any.
#[wasm_bindgen]
pub fn read(bytes: &[u8], format: Option<String>, language: &str) -> Result<String, JsError> {
    let format = format.map(|name| name.parse()).transpose()?;
    json(text::read(bytes, format, language.parse()?))
}

fn json(answer: impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(&answer)?)
}
