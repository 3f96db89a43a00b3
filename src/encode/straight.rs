//! What the encodings of straights are given.

use std::fmt;

use crate::cnf::{AtMostOne, Term};
use crate::puzzle::{Cell, DigitSet};

/// A compartment's cells, which print as `r1c1-r1c4`.
#[derive(Clone, Copy)]
pub struct Run<'a>(pub &'a [Cell]);

impl fmt::Display for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[self.0.len() - 1])
    }
}

/// A compartment, as the encodings of straights see it.
pub struct Straight<'a> {
    pub run: Run<'a>,
    pub at_most_one: AtMostOne,
    /// The digits at which it may start.
    pub starts: DigitSet,
    /// For each digit, whether the compartment holds it.
    pub holds: &'a [Term],
}
