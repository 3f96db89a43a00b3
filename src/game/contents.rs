//! What a game holds: its puzzle, its name and level, and the player's work.

use crate::puzzle::{Cell, Game, Grid, Mark, Puzzle};

impl Game {
    /// A game at its start, with no name and no level.
    pub fn new(puzzle: Puzzle) -> Game {
        puzzle.into()
    }

    /// The game under another name. A blank name takes the name away.
    ///
    /// ```
    /// use str8ts_sat::{Game, Level};
    ///
    /// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// let game = game.with_name("Monday").with_level(Level::Gentle);
    /// assert_eq!((game.name(), game.level()), (Some("Monday"), Some("gentle")));
    /// assert_eq!(game.with_name("").name(), None);
    /// # Ok::<(), str8ts_sat::ReadError>(())
    /// ```
    pub fn with_name(self, name: impl Into<String>) -> Game {
        Game { name: Some(name.into()).filter(|name| !name.trim().is_empty()), seed: None, ..self }
    }

    /// The game with another level: a [`Level`](crate::Level), or a publisher's own word. A blank
    /// word takes the level away.
    pub fn with_level(self, level: impl ToString) -> Game {
        Game { level: Some(level.to_string()).filter(|level| !level.trim().is_empty()), ..self }
    }

    /// The puzzle, without the player's work.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The name, unless the generator made it up from its seed. Of the formats, only JSON keeps the
    /// seed, so a name that was read from another format always counts as given.
    pub fn given_name(&self) -> Option<&str> {
        self.name().filter(|_| self.seed.is_none())
    }

    /// The level that the game's file or [`Game::with_level`] states. [`Game::grade`] measures one.
    pub fn level(&self) -> Option<&str> {
        self.level.as_deref()
    }

    /// The digits that the player has entered.
    pub fn entries(&self) -> &[Mark] {
        &self.entries
    }

    /// The player's pencil marks. Those under an entry are kept.
    pub fn pencil(&self) -> &[Mark] {
        &self.pencil
    }

    /// The cells in which a picture showed large writing that could not be read. They count as
    /// empty, and a [check](Game::check) cannot pass until each has an entry.
    pub fn unread(&self) -> &[Cell] {
        &self.unread
    }

    /// Whether there is any entry or pencil mark.
    pub fn has_work(&self) -> bool {
        !(self.entries.is_empty() && self.pencil.is_empty())
    }

    /// The clues and the entries together.
    pub fn filled(&self) -> Grid {
        self.puzzle.clues_with(&self.entries)
    }

    /// The white cells with neither a clue nor an entry, in reading order.
    pub fn empty_cells(&self) -> Vec<Cell> {
        let filled = self.filled();
        self.puzzle().open_cells().filter(|&cell| filled[cell].is_none()).collect()
    }
}
