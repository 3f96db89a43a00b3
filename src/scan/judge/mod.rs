//! From the look of a grid to a puzzle.
//!
//! All that the look leaves open is a [`RankedOptions`](options::RankedOptions), whose options have costs: the
//! logarithms of the odds against them. The cheapest reading with exactly one solution wins.

mod contents;
mod handwriting;
mod ink_colours;
mod inks;
mod options;
mod readings;
mod shading;
#[cfg(all(test, feature = "print"))]
mod tests;
mod verdict;

pub use verdict::{Judgement, judge};
