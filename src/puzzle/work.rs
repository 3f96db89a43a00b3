//! Whether a player's entries and pencil marks fit a puzzle.

use super::{Breach, Cell, Mark, Puzzle};

/// Why entries or pencil marks do not fit a puzzle. A wrong digit in an open cell is no such error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum GameError {
    #[error("{0} is outside the grid")]
    Outside(Cell),
    #[error("{0} holds a clue")]
    Clue(Cell),
    #[error("{0} is a black cell")]
    Black(Cell),
    #[error("{} in {} is out of range", .0.digit, .0.cell)]
    OutOfRange(Mark),
    #[error("{0} has two different digits")]
    TwoEntries(Cell),
    /// A filled-in grid has other black cells than the puzzle.
    #[error("{0} has another colour")]
    OtherColour(Cell),
    /// A filled-in grid has another size or other clues than the puzzle.
    #[error(transparent)]
    OtherGrid(Breach),
}

impl Puzzle {
    /// Refuses a cell in which a player cannot write.
    pub(crate) fn admit_cell(&self, cell: Cell) -> Result<(), GameError> {
        if !cell.is_within(self.size()) {
            Err(GameError::Outside(cell))
        } else if self.clues[cell].is_some() {
            Err(GameError::Clue(cell))
        } else if self.black[cell] {
            Err(GameError::Black(cell))
        } else {
            Ok(())
        }
    }

    /// Refuses marks that a player cannot make.
    pub(crate) fn admit_marks(&self, marks: &[Mark]) -> Result<(), GameError> {
        marks.iter().try_for_each(|&mark| {
            self.admit_cell(mark.cell)?;
            if mark.digit.index() < self.size() { Ok(()) } else { Err(GameError::OutOfRange(mark)) }
        })
    }

    /// Refuses entries that a player cannot make, or not together.
    pub(crate) fn admit_entries(&self, entries: &[Mark]) -> Result<(), GameError> {
        self.admit_marks(entries)?;
        // Nearly every puzzle of a list has none, and then needs no grid.
        let mut grid = None;
        entries.iter().try_for_each(|&Mark { cell, digit }| {
            match grid.get_or_insert_with(|| self.clues.clone())[cell].replace(digit) {
                Some(other) if other != digit => Err(GameError::TwoEntries(cell)),
                _ => Ok(()),
            }
        })
    }
}
