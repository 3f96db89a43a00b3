//! The JSON object of a result, which starts with its game.

use std::ops::Not;

use serde::Serialize;

use crate::failure::Failure;
use crate::format::GameKeys;
use crate::generate::GenerateError;
use crate::language::Language;
use crate::puzzle::Game;

/// The result of work on a [`Game`]. It serialises as the keys that [`Game::report`] adds to the
/// game's own.
pub trait Report: Serialize + ResultKeys {}

impl<T: Serialize + ResultKeys> Report for T {}

/// How a result's keys join those of its game. It is not exported, so no client can implement
/// [`Report`].
pub trait ResultKeys {
    /// Whether the result has a `level`, which replaces the game's.
    const HAS_LEVEL: bool = false;
    /// Whether the result judges the entries, and so names the `unread` cells even if there are none.
    const JUDGES_ENTRIES: bool = false;
    /// The keys of its lists. A setback in its place has them too, empty, so that a script can rely
    /// on them.
    const LISTS: &'static [&'static str] = &[];
}

#[derive(Serialize)]
struct Joined<'a, T> {
    #[serde(flatten)]
    game: GameKeys<'a>,
    #[serde(flatten)]
    result: &'a T,
}

impl Game {
    /// The game and a result as one object, which reads back as the game. It is the very JSON that
    /// the program prints.
    ///
    /// ```
    /// use str8ts_sat::{Game, Options};
    ///
    /// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// let json = serde_json::to_string(&game.report(&game.count(10, &Options::default())?))?;
    /// assert!(json.starts_with(r#"{"name":null,"rules":"str8ts","digits":[[0,0,0,0],"#));
    /// assert!(json.ends_with(r#""count":1,"complete":true}"#));
    /// assert_eq!(serde_json::from_str::<Game>(&json)?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn report<'a, T: Report>(&'a self, result: &'a T) -> impl Serialize + 'a {
        let mut game = GameKeys::of(self);
        game.level.take_if(|_| T::HAS_LEVEL);
        Joined { game: if T::JUDGES_ENTRIES { game.with_unread() } else { game }, result }
    }
}

/// The object that stands in a list for a puzzle that could not be read, worked on or made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ErrorObject {
    /// The puzzle's name, if that is known.
    pub name: Option<String>,
    verdict: &'static str,
    /// What went wrong.
    pub message: String,
    #[serde(skip_serializing_if = "Not::not")]
    timed_out: bool,
    #[serde(skip_serializing_if = "Not::not")]
    cancelled: bool,
}

impl ErrorObject {
    /// One with the verdict `error`.
    pub fn new(name: Option<&str>, message: &str) -> ErrorObject {
        let (name, message) = (name.map(String::from), message.into());
        ErrorObject { name, verdict: "error", message, timed_out: false, cancelled: false }
    }

    /// The one for a puzzle that was not made.
    pub fn not_made(error: &GenerateError, language: Language) -> ErrorObject {
        ErrorObject {
            timed_out: error.is_time_out(),
            cancelled: matches!(error, GenerateError::Solving(Failure::Cancelled)),
            ..ErrorObject::new(None, &language.generate_error(error))
        }
    }
}
