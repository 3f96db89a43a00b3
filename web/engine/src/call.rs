//! What all calls share: JSON in and out, and errors in the page's language.

use std::error::Error;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use str8ts_sat::{Failure, Game, GenerateError, Language};

pub type Answer<T> = Result<T, Box<dyn Error>>;

/// The request of a call that needs only a game.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OnGame {
    pub game: Game,
}

pub fn in_json<R: DeserializeOwned, A: Serialize>(
    function: fn(R, Language) -> Answer<A>,
    request: &str,
    language: Language,
) -> Answer<String> {
    Ok(serde_json::to_string(&function(serde_json::from_str(request)?, language)?)?)
}

pub fn worded(error: Box<dyn Error>, language: Language) -> String {
    match (error.downcast_ref::<Failure>(), error.downcast_ref::<GenerateError>()) {
        (Some(failure), _) => language.failure(failure),
        (_, Some(error)) => language.generate_error(error),
        _ => error.to_string(),
    }
}
