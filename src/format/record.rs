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
}

/// What a JSON object from a solver says beside its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub verdict: Option<String>,
    pub solutions: Vec<Grid>,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Record {
        Record { puzzle, name: None, level: None, entries: vec![], pencil: vec![], claim: None }
    }
}

impl Record {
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
