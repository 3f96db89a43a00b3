//! A puzzle as a file holds it.

use crate::puzzle::{Cell, Grid, Mark, Puzzle};

/// A puzzle with what a file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its name.
    pub name: Option<String>,
    /// Its level, as the file gives it.
    pub level: Option<String>,
    /// The digits that a player has entered. They are not clues.
    pub entries: Vec<Mark>,
    /// A player's pencil marks.
    pub pencil: Vec<Mark>,
    pub(crate) claim: Option<Box<Claim>>,
    pub(crate) seed: Seed,
}

/// The seed that a puzzle came from, if that is known. It makes no two records differ.
#[derive(Clone, Debug, Default, Eq)]
pub struct Seed(pub Option<Box<str>>);

impl PartialEq for Seed {
    fn eq(&self, _: &Seed) -> bool {
        true
    }
}

/// What a JSON object from a solver says beside its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub verdict: Option<String>,
    pub solutions: Vec<Grid>,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Record {
        let (entries, pencil, seed) = Default::default();
        Record { puzzle, name: None, level: None, entries, pencil, claim: None, seed }
    }
}

impl Record {
    /// The name, if someone gave it. That which the generator makes of its seed is none, for as
    /// long as the puzzle stays in JSON, which keeps the `seed`.
    pub fn given_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.naming_seed().is_none())
    }

    /// Names the puzzle with this number, from 1, of a seed.
    pub(crate) fn name_by_seed(&mut self, seed: &str, number: u128) {
        (self.name, self.seed) = (Some(format!("seed-{seed}-{number}")), Seed(Some(seed.into())));
    }

    /// The seed, if the name is made of it.
    pub(crate) fn naming_seed(&self) -> Option<&str> {
        let seed = self.seed.0.as_deref()?;
        let rest = self.name.as_deref()?.strip_prefix("seed-")?.strip_prefix(seed)?;
        let number = rest.strip_prefix('-').filter(|number| !number.is_empty())?;
        number.bytes().all(|byte| byte.is_ascii_digit()).then_some(seed)
    }

    /// A cell whose colour differs from that in `puzzle`. A grid may leave out all black cells.
    pub(crate) fn recoloured_cell(&self, puzzle: &Puzzle) -> Option<Cell> {
        let differs = |&cell: &Cell| self.puzzle.is_black(cell) != puzzle.is_black(cell);
        Cell::all(puzzle.size()).find(differs).filter(|_| self.puzzle.has_black())
    }

    /// The clues and the entries together.
    pub(crate) fn filled(&self) -> Grid {
        let mut grid = self.puzzle.clues().clone();
        self.entries.iter().for_each(|entry| grid[entry.cell] = Some(entry.digit));
        grid
    }
}
