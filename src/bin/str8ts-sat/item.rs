//! One puzzle of the input, or the reason why there is none.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use str8ts_sat::{Cell, Game, Puzzle, Scan, excerpt, printable};

use super::error::CommandError;

/// The most characters of a name that are printed before its results, which is about a line.
const MAX_NAME: usize = 80;

/// A game, and where it came from.
pub struct Item {
    pub game: Game,
    pub origin: Arc<str>,
    pub line: u64,
    /// Whether its link carried a player's entries in a form that cannot be read.
    pub lost_work: bool,
    /// How it was read, if from a picture.
    pub scan: Option<Box<Scan>>,
}

impl Item {
    /// A game whose source has no line numbers.
    pub fn of(game: Game, origin: Arc<str>) -> Item {
        Item { game, origin, line: 1, lost_work: false, scan: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub fn name(&self) -> Option<&str> {
        self.game.name().filter(|name| !name.is_empty())
    }

    /// A result's object, and for a picture the key `doubtful` too.
    pub fn with_doubtful(&self, object: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Keys<'a, T> {
            #[serde(flatten)]
            object: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            doubtful: Option<&'a [Cell]>,
        }
        Keys { object, doubtful: self.scan.as_ref().map(|scan| &scan.doubtful[..]) }
    }

    /// An error in an input that belongs to this puzzle, such as its entries.
    pub fn unreadable(&self, message: String) -> InputError {
        InputError { name: self.name().map(String::from), message }
    }
}

/// The puzzle's name, or else its place.
impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) if name.len() <= MAX_NAME => f.write_str(&printable(name)),
            Some(name) => f.write_str(&excerpt(name, MAX_NAME)),
            None if self.line <= 1 => f.write_str(&self.origin),
            None => f.write_str(&self.origin).and(f.write_str(":")).and(self.line.fmt(f)),
        }
    }
}

/// A puzzle that could not be read.
pub struct InputError {
    pub name: Option<String>,
    pub message: String,
}

impl InputError {
    pub fn new(message: String) -> InputError {
        InputError { name: None, message }
    }
}

impl From<InputError> for CommandError {
    fn from(unreadable: InputError) -> CommandError {
        CommandError::Other(unreadable.message)
    }
}
