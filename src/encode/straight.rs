//! What the encodings of straights are given.

use crate::cnf::Term;
use crate::puzzle::DigitSet;

/// A compartment, as the encodings of straights see it.
pub struct Straight<'a> {
    pub length: usize,
    /// The digits at which it may start.
    pub starts: DigitSet,
    /// For each digit, whether the compartment holds it.
    pub holds: &'a [Term],
}
