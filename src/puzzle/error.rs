//! Why something is not a puzzle.

use super::{Cell, MAX_SIZE, Rules};
use crate::text::{a_square, counted};

/// Why something is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum PuzzleError {
    #[error("a grid has 1 to {MAX_SIZE} rows, not {0}")]
    Size(usize),
    #[error("row {} has {}, but the grid has {}", row + 1, counted(*length, "cell"), counted(*size, "row"))]
    Ragged { row: usize, length: usize, size: usize },
    #[error("{cell} holds {value}, but the digits of {} grid go up to {size}", a_square(*size))]
    DigitTooLarge { cell: Cell, value: u8, size: usize },
    #[error("{0} is outside the grid")]
    Outside(Cell),
    #[error("sudoku has no black cells, but {0} is black")]
    BlackInSudoku(Cell),
    #[error("{rules} needs boxes, and {} grid has none because {size} is prime", a_square(*size))]
    NoBoxes { rules: Rules, size: usize },
    #[error("the grid has only {rows} of its {size} rows")]
    MissingRows { rows: usize, size: usize },
    #[error("the grid is {found}x{found}, not {size}x{size}")]
    OtherSize { found: usize, size: usize },
}
