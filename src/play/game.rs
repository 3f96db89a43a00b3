//! A puzzle with a player's entries and pencil marks.

use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use crate::format::{self, ReadError, Reader, Record};
use crate::puzzle::{
    Breach, Cell, CellMap, Digit, DigitSet, GameError, Grid, Mark, Puzzle, Violation,
};

/// A puzzle with its name, a player's entries and their pencil marks: a [`Record`] that has been
/// validated. Every mark is in range and in an open cell, and no cell has two entries. An entry
/// may still be wrong.
///
/// A move gives a new game and leaves the old one as it was. With serde, a game is the object of
/// [`Format::Json`](crate::Format::Json).
///
/// ```
/// use str8ts_sat::{Cell, Digit, Game};
///
/// let start: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
/// let corner = Cell::new(0, 0);
/// assert_eq!(start.candidates(corner).len(), 3);
///
/// let one = Digit::new(1).unwrap();
/// let game = start.with_entry(corner, one)?;
/// assert_eq!(game.clashes()[0].to_string(), "r1c1=1");
/// assert!(start.entries().is_empty());
/// assert!(game.with_entry(Cell::new(0, 1), one).is_err(), "r1c2 is black");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Record")]
pub struct Game(Record);

impl Game {
    /// A game at its start, with no name.
    pub fn new(puzzle: Puzzle) -> Game {
        Game(puzzle.into())
    }

    /// The game as a file holds it, with its name and level.
    pub fn record(&self) -> &Record {
        &self.0
    }

    /// The puzzle, without the player's work.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0.puzzle
    }

    /// The digits that the player has entered.
    pub fn entries(&self) -> &[Mark] {
        &self.0.entries
    }

    /// The player's pencil marks. Those under an entry are kept.
    pub fn pencil(&self) -> &[Mark] {
        &self.0.pencil
    }

    /// The clues and the entries together.
    pub fn filled(&self) -> Grid {
        self.0.filled()
    }

    /// The white cells with neither a clue nor an entry, in reading order.
    pub fn empty_cells(&self) -> Vec<Cell> {
        let filled = self.filled();
        self.puzzle().open_cells().filter(|&cell| filled[cell].is_none()).collect()
    }

    /// Whether the entries complete a solution.
    pub fn is_solved(&self) -> bool {
        self.puzzle().verify(&self.filled()).is_ok()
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
        format::query(&self.0)
    }

    /// The game with a digit entered in a cell, in place of any other.
    pub fn with_entry(&self, cell: Cell, digit: Digit) -> Result<Game, GameError> {
        Game::try_from(Record {
            entries: self.replaced(self.entries(), cell, [digit])?,
            ..self.0.clone()
        })
    }

    /// The game with a cell's entry taken back, if it has one.
    pub fn without_entry(&self, cell: Cell) -> Game {
        let mut record = self.0.clone();
        record.entries.retain(|entry| entry.cell != cell);
        Game(record)
    }

    /// The game with just these pencil marks in a cell.
    pub fn with_pencil(
        &self,
        cell: Cell,
        digits: impl IntoIterator<Item = Digit>,
    ) -> Result<Game, GameError> {
        Game::try_from(Record {
            pencil: self.replaced(self.pencil(), cell, digits)?,
            ..self.0.clone()
        })
    }

    fn replaced(
        &self,
        marks: &[Mark],
        cell: Cell,
        digits: impl IntoIterator<Item = Digit>,
    ) -> Result<Vec<Mark>, GameError> {
        self.puzzle().admit_cell(cell)?;
        let others = marks.iter().copied().filter(|mark| mark.cell != cell);
        Ok(others.chain(digits.into_iter().map(|digit| Mark { cell, digit })).sorted().collect())
    }

    /// The game with other entries: the digits that a filled-in copy of its grid has beyond the
    /// clues. The copy may leave out clues, and all black cells. If it has pencil marks, they are
    /// taken too.
    pub fn with_entries_of(&self, copy: &Game) -> Result<Game, GameError> {
        let (puzzle, filled) = (self.puzzle(), copy.filled());
        let (found, size) = (filled.size(), puzzle.size());
        if found != size {
            return Err(GameError::OtherGrid(Breach::OtherSize { found, size }));
        }
        if let Some(cell) = copy.0.recoloured_cell(puzzle) {
            return Err(GameError::OtherColour(cell));
        }
        if let Some(breach) =
            filled.marks().find_map(|mark| puzzle.breach_in(mark.cell, Some(mark.digit)))
        {
            return Err(GameError::OtherGrid(breach));
        }
        let entries = filled.marks().filter(|mark| puzzle.clues()[mark.cell].is_none()).collect();
        let marked = if copy.pencil().is_empty() { self } else { copy };
        let pencil =
            marked.pencil().iter().copied().filter(|mark| puzzle.admit_cell(mark.cell).is_ok());
        Ok(Game(Record { entries, pencil: pencil.collect(), ..self.0.clone() }))
    }

    /// The game with no pencil marks in these cells.
    pub fn without_pencil(&self, cells: &[Cell]) -> Game {
        let mut record = self.0.clone();
        record.pencil.retain(|mark| !cells.contains(&mark.cell));
        Game(record)
    }

    /// The game with digits entered and candidates struck. An unmarked cell has all candidates.
    pub(crate) fn with_changes(&self, place: &[Mark], remove: &[Mark]) -> Result<Game, GameError> {
        let (puzzle, mut record) = (self.puzzle(), self.0.clone());
        puzzle.admit_marks(place).and(puzzle.admit_marks(remove))?;
        let mut marks = CellMap::filled(puzzle.size(), None::<DigitSet>);
        record
            .pencil
            .iter()
            .for_each(|mark| *marks[mark.cell].get_or_insert_default() |= mark.digit.into());
        for mark in remove {
            *marks[mark.cell].get_or_insert(DigitSet::up_to(puzzle.size())) -= mark.digit.into();
        }
        place.iter().for_each(|entry| marks[entry.cell] = None);
        record.pencil = marks
            .iter()
            .flat_map(|(cell, own)| Mark::each(cell, own.unwrap_or_default()))
            .collect();
        record.entries.retain(|entry| place.iter().all(|new| new.cell != entry.cell));
        record.entries.extend(place);
        record.entries.sort();
        Ok(Game(record))
    }

    /// The entries that break a rule by sight: each repeats a digit in one of its units, or is too
    /// far from another digit of a compartment. No solver is asked, so others may be wrong too.
    pub fn clashes(&self) -> Vec<Mark> {
        self.broken_rules().into_iter().map(|(entry, _)| entry).collect()
    }

    /// Each entry that clashes, with the first rule that it breaks.
    pub(crate) fn broken_rules(&self) -> Vec<(Mark, Violation)> {
        if self.entries().is_empty() {
            return Vec::new();
        }
        let mut first = std::collections::HashMap::new();
        for violation in self.puzzle().breaches(&self.filled()).into_iter().map(Violation::from) {
            violation
                .cells()
                .iter()
                .for_each(|&cell| _ = first.entry(cell).or_insert_with(|| violation.clone()));
        }
        self.entries()
            .iter()
            .filter_map(|&entry| Some((entry, first.remove(&entry.cell)?)))
            .collect()
    }
}

impl TryFrom<Record> for Game {
    type Error = GameError;

    /// Every record from a [`Reader`] passes. A mark that is there twice is kept once.
    fn try_from(mut record: Record) -> Result<Game, GameError> {
        record.puzzle.admit_entries(&record.entries)?;
        record.puzzle.admit_marks(&record.pencil)?;
        for marks in
            [&mut record.entries, &mut record.pencil].into_iter().filter(|marks| marks.len() > 1)
        {
            *marks = marks.iter().copied().unique().collect();
        }
        Ok(Game(record))
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        game.0
    }
}

impl FromStr for Game {
    type Err = ReadError;

    /// Reads text that holds one puzzle, in any format.
    fn from_str(text: &str) -> Result<Game, ReadError> {
        Ok(Reader::new(text.as_bytes())
            .only()?
            .try_into()
            .expect("a reader admits only sound marks"))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
