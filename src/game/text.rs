//! A game from and to text.

use std::str::FromStr;

use crate::failure::Failure;
use crate::format::{self, Format, LinkBase, LinkError, ReadError, Reader};
use crate::puzzle::{Game, Puzzle};
use crate::solve::{Options, Query};

impl FromStr for Game {
    type Err = ReadError;

    /// Reads text that holds one puzzle, in any format.
    fn from_str(text: &str) -> Result<Game, ReadError> {
        Reader::of_text(text).only()
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds one puzzle, in any format.
    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        text.parse().map(|game: Game| game.puzzle)
    }
}

impl Game {
    /// Appends the game to `out` in a format, as whole lines. [`Format::Code`] holds a solution, so
    /// for that format the puzzle is solved first, as `options` say.
    pub fn write(
        &self,
        format: Format,
        options: &Options,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        format.validate(&self.puzzle)?;
        let solution =
            if format == Format::Code { Query::new(&self.puzzle, options).any()? } else { None };
        Ok(format.write(self, solution.as_ref(), out)?)
    }

    /// The position as the part of a link after `?` or `#`, in characters that need no escaping.
    /// It has the rules, the grid, the entries and the pencil marks of empty cells, but no name.
    /// Alone or in a link, it reads back as any puzzle does.
    ///
    /// ```
    /// use str8ts_sat::Game;
    ///
    /// let str8ts: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// assert_eq!(str8ts.to_query(), "bd=T4B000a0a000000000200040000010c0a03");
    ///
    /// let sudoku: Game = ".......2.4..12.3".parse()?;
    /// assert_eq!(sudoku.to_query(), "game=sudoku.4.wwwwwwww2ww4www1w2ww3z");
    /// assert_eq!(format!("https://example.org/#{}", sudoku.to_query()).parse(), Ok(sudoku));
    /// # Ok::<(), str8ts_sat::ReadError>(())
    /// ```
    pub fn to_query(&self) -> String {
        format::query(self)
    }

    /// A link that opens the position, with all that [`Game::to_query`] carries. It leads to the
    /// browser app at `base`, or without one to the solver of str8ts.com, which takes only 9x9
    /// Str8ts and its variants.
    ///
    /// ```
    /// use str8ts_sat::{Game, LinkBase};
    ///
    /// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// assert!(game.to_link(None).is_err(), "str8ts.com has no 4x4");
    ///
    /// let base: LinkBase = "https://example.org/play/".parse()?;
    /// let link = game.to_link(Some(&base))?;
    /// assert_eq!(link, "https://example.org/play/#bd=T4B000a0a000000000200040000010c0a03");
    /// assert_eq!(link.parse(), Ok(game));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_link(&self, base: Option<&LinkBase>) -> Result<String, LinkError> {
        format::link(self, base)
    }
}
