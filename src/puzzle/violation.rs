//! The ways in which a grid can break the rules.

use super::{Cell, Digit, Mark, Unit};

/// A rule that a grid breaks. It prints as an English sentence that names the rule and the cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{breach}")]
pub struct Violation {
    cells: Vec<Cell>,
    breach: Breach,
}

/// Which rule a [`Violation`] breaks, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Breach {
    #[error("the grid is {found}x{found}, not {size}x{size}")]
    OtherSize { found: usize, size: usize },
    #[error("{} holds {}, but its clue is {clue}", found.cell, found.digit)]
    ClueChanged { found: Mark, clue: Digit },
    #[error("{} is empty, but its clue is {}", .0.cell, .0.digit)]
    ClueMissing(Mark),
    #[error("{} is a blank black cell, but holds {}", .0.cell, .0.digit)]
    BlackFilled(Mark),
    #[error("{0} is empty, but every white cell needs a digit")]
    Empty(Cell),
    #[error("{} holds {}, but the digits go up to {size}", found.cell, found.digit)]
    OutOfRange { found: Mark, size: usize },
    #[error("{unit} holds {digit} twice, in {} and {}", cells[0], cells[1])]
    Repeat { unit: Unit, digit: Digit, cells: [Cell; 2] },
    #[error(
        "{} in {} and {} in {} are too far apart for a straight of {length} in {unit}",
        low.digit, low.cell, high.digit, high.cell
    )]
    TooFarApart { unit: Unit, low: Mark, high: Mark, length: usize },
}

impl Violation {
    /// The cells that break the rule.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The rule that they break.
    pub fn breach(&self) -> Breach {
        self.breach
    }
}

impl From<Breach> for Violation {
    fn from(breach: Breach) -> Violation {
        let cells = match breach {
            Breach::OtherSize { .. } => Vec::new(),
            Breach::ClueChanged { found, .. }
            | Breach::ClueMissing(found)
            | Breach::BlackFilled(found)
            | Breach::OutOfRange { found, .. } => vec![found.cell],
            Breach::Empty(cell) => vec![cell],
            Breach::Repeat { cells, .. } => cells.into(),
            Breach::TooFarApart { low, high, .. } => vec![low.cell, high.cell],
        };
        Violation { cells, breach }
    }
}
