//! The levels of difficulty, and the scores that fall in each.

use std::ops::Range;

use crate::text::named_enum;

named_enum! {
    /// A level of difficulty, from the easiest on.
    #[derive(PartialOrd, Ord)]
    #[allow(missing_docs, reason = "the names are the description")]
    pub enum Level {
        Gentle = "gentle",
        Moderate = "moderate",
        Tough = "tough",
        Diabolical = "diabolical",
        Extreme = "extreme",
    }
}

impl Level {
    /// The scores of this level. `docs/grading.md` tells how the bounds were set.
    pub(crate) fn scores(self) -> Range<f64> {
        const BOUNDS: [f64; 6] = [0.0, 44.0, 58.0, 66.5, 76.0, f64::INFINITY];
        BOUNDS[self as usize]..BOUNDS[self as usize + 1]
    }
}
