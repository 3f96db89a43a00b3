//! Why a picture gives no puzzle.

use crate::puzzle::Rules;

/// The largest picture file that is read.
pub const MAX_BYTES: u64 = 200_000_000;
/// The most pixels that are decoded. Phones usually save 12 to 50 million, and at most 200 million.
pub const MAX_PIXELS: u64 = 250_000_000;

/// Why a picture gives no puzzle. Each message says what to try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The file is no PNG, JPEG, WebP or GIF.
    #[error("this is not a PNG, JPEG, WebP or GIF picture: save it as one, or take a screenshot")]
    OtherFormat,
    /// The file is larger than [`Scan::MAX_BYTES`](crate::Scan::MAX_BYTES).
    #[error("the picture's file is larger than {} MB: save a smaller copy", MAX_BYTES / 1_000_000)]
    TooManyBytes,
    /// The picture has more than [`Scan::MAX_PIXELS`](crate::Scan::MAX_PIXELS), or they would take
    /// more memory than as many of a photo.
    #[error(
        "the picture is too large, at {width}x{height} pixels: save a smaller copy \
         (the limit is {} megapixels)",
        MAX_PIXELS / 1_000_000
    )]
    TooManyPixels {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// The file cannot be decoded.
    #[error("the picture is damaged or incomplete: save or send it again")]
    Damaged,
    /// Nothing in the picture looks like a puzzle's grid.
    #[error("no grid was found in the picture: show the whole puzzle, sharp and from above")]
    NoGrid,
    /// There is a grid, but it has no clues that can be read.
    #[error("the grid in the picture has no digits that can be read: take it closer and sharper")]
    NoDigits,
    /// The grid is not square, or has digits that are too large for its size.
    #[error(
        "only part of a grid was found in the picture: show all its rows and columns, uncovered"
    )]
    PartOfGrid,
    /// The grid has more than 9 rows and columns.
    #[error("the grid in the picture is larger than 9x9, which cannot be read: type it in")]
    GridTooLarge,
    /// The rules that were asked for have boxes, and a grid of this size has none.
    #[error("the grid in the picture is {size}x{size}, which has no boxes for {}", .rules.title())]
    NoBoxes {
        /// The rules that were asked for.
        rules: Rules,
        /// The size of the grid.
        size: usize,
    },
}
