//! How many solutions a puzzle has.

use crate::text::named_enum;

named_enum! {
    /// What is known about a puzzle's solutions.
    pub enum Verdict {
        /// Exactly one.
        Unique = "unique",
        /// At least two.
        Multiple = "multiple",
        /// None.
        None = "none",
        /// At least one. Whether there is another was not asked, or not decided in time.
        Solved = "solved",
        /// Nothing was decided.
        Unknown = "unknown",
    }
}

impl Verdict {
    /// What follows "the puzzle has".
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Verdict::Unique => "exactly one solution",
            Verdict::Multiple => "several solutions",
            Verdict::None => "no solution",
            Verdict::Solved => "at least one solution",
            Verdict::Unknown => "an unknown number of solutions",
        }
    }
}
