//! The input of the `order` and `window` encodings.

use std::fmt;

use crate::cnf::{AtMostOne, Term};
use crate::puzzle::{Cell, DigitSet};

/// A compartment's cells, which print as `r1c1-r1c4`.
#[derive(Clone, Copy)]
pub struct CellRange<'a>(pub &'a [Cell]);

impl fmt::Display for CellRange<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[self.0.len() - 1])
    }
}

/// A compartment, as the encodings of straights see it.
pub struct StraightInput<'a> {
    pub compartment: CellRange<'a>,
    pub at_most_one: AtMostOne,
    /// The digits that can be the lowest of its straight.
    pub starts: DigitSet,
    /// For each digit, whether the compartment holds it.
    pub holds: &'a [Term],
}
