//! The ways in which a grid can break the rules.

use super::{Cell, Digit, Mark, Unit};

/// A rule that a grid breaks. It prints as an English sentence that names the rule and the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Violation {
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
    pub fn cells(&self) -> Vec<Cell> {
        match *self {
            Violation::OtherSize { .. } => Vec::new(),
            Violation::ClueChanged { found, .. }
            | Violation::ClueMissing(found)
            | Violation::BlackFilled(found)
            | Violation::OutOfRange { found, .. } => vec![found.cell],
            Violation::Empty(cell) => vec![cell],
            Violation::Repeat { cells, .. } => cells.into(),
            Violation::TooFarApart { low, high, .. } => vec![low.cell, high.cell],
        }
    }
}
