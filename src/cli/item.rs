//! One puzzle of the input, or the reason why there is none.

use std::fmt;
use std::sync::Arc;

use super::trouble::Trouble;
use crate::{Game, Puzzle, Record, Scan, excerpt, printable};

/// The characters of a name that stand before its results, which is about a line.
const MAX_NAME: usize = 80;

/// A game, and where it came from.
pub struct Item {
    pub game: Game,
    pub origin: Arc<str>,
    pub line: u64,
    /// Whether its link carried work that was not read.
    pub lost_work: bool,
    /// How it was read, if from a picture.
    pub scan: Option<Box<Scan>>,
}

impl Item {
    pub fn new(record: Record, origin: Arc<str>, line: u64) -> Result<Item, Unreadable> {
        let game = Game::try_from(record)
            .map_err(|error| Unreadable::new(format!("{origin}:{line}: {error}")))?;
        Ok(Item { line, ..Item::of(game, origin) })
    }

    /// The one game of an origin that has no lines.
    pub fn of(game: Game, origin: Arc<str>) -> Item {
        Item { game, origin, line: 1, lost_work: false, scan: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub fn name(&self) -> Option<&str> {
        self.game.record().name.as_deref().filter(|name| !name.is_empty())
    }

    /// A fault in what goes with this puzzle.
    pub fn unreadable(&self, message: String) -> Unreadable {
        Unreadable { name: self.name().map(String::from), message }
    }
}

/// The puzzle's name, or else its place.
impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) if name.len() <= MAX_NAME => f.write_str(&printable(name)),
            Some(name) => f.write_str(&excerpt(name, MAX_NAME)),
            None if self.line <= 1 => f.write_str(&self.origin),
            None => write!(f, "{}:{}", self.origin, self.line),
        }
    }
}

/// A puzzle that could not be read.
pub struct Unreadable {
    pub name: Option<String>,
    pub message: String,
}

impl Unreadable {
    pub fn new(message: String) -> Unreadable {
        Unreadable { name: None, message }
    }
}

impl From<Unreadable> for Trouble {
    fn from(unreadable: Unreadable) -> Trouble {
        Trouble::Other(unreadable.message)
    }
}
