//! How many solutions a puzzle has.

use crate::text::named;

/// What is known about a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// At least two.
    Multiple,
    /// None.
    None,
    /// At least one. Whether there is another was not asked, or not decided in time.
    Solved,
    /// Nothing was decided.
    Unknown,
}

named!(Verdict {
    Unique => "unique",
    Multiple => "multiple",
    None => "none",
    Solved => "solved",
    Unknown => "unknown",
});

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
