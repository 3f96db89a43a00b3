//! From the look of a grid to a puzzle.
//!
//! All that the look leaves open is a [`Choice`](choice::Choice), whose options have costs: the
//! logarithms of the odds against them. The cheapest reading with exactly one solution wins.

mod choice;
mod contents;
mod hand;
mod inks;
mod layouts;
mod readings;
#[cfg(all(test, feature = "print"))]
mod tests;
mod tints;
mod verdict;

pub use verdict::{Judgement, judge};
