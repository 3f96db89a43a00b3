//! Why text is not a puzzle, and why a puzzle cannot be written in a format.

use super::Format;

/// What kind of fault a [`ReadError`](crate::ReadError) is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Text that is no puzzle as it stands, or that passes a limit.
    #[default]
    Malformed,
    /// Text that reads once [`Reader::format`](crate::Reader::format) names one of these formats.
    Ambiguous(Vec<Format>),
    /// A puzzle in another format than the one that was named, or that the input began with.
    OtherFormat,
    /// The input holds no puzzle at all.
    NoPuzzle,
    /// A second puzzle, where only one can be taken.
    SecondPuzzle,
    /// The source failed.
    Io,
}

/// Why a puzzle cannot be written in a format. [`Format::Json`] holds every puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum FormatError {
    #[error(
        "the {format} format cannot hold a {size}x{size} grid (its sizes are {} to {})",
        format.sizes().start(), format.sizes().end()
    )]
    Size { format: Format, size: usize },
    #[error("the {0} format cannot hold black cells")]
    BlackCells(Format),
    #[error("the code format holds a solution, and this puzzle has none")]
    NoSolution,
}
