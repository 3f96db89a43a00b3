//! The choices in writing a puzzle as clauses.

use crate::cnf::{AtMostOne, Cnf};
use crate::text::named_enum;

named_enum! {
    /// How a compartment becomes a straight.
    #[derive(Default)]
    pub enum Encoding {
        /// Variables that say "the lowest digit is at least s".
        #[default]
        Order = "order",
        /// One selector for each possible lowest digit.
        Window = "window",
        /// No two digits as far apart as the compartment is long. No extra variables at all.
        Span = "span",
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub encoding: Encoding,
    pub at_most_one: AtMostOne,
    /// Whether the formula keeps what its variables and clauses mean.
    pub annotates: bool,
}

impl Style {
    pub(super) fn start(self) -> Cnf {
        if self.annotates { Cnf::annotated() } else { Cnf::default() }
    }

    /// Left to itself, `span` takes no variable beyond the cells'.
    pub(super) fn at_most_one(self) -> AtMostOne {
        match (self.encoding, self.at_most_one) {
            (Encoding::Span, AtMostOne::Auto) => AtMostOne::Pairwise,
            (_, asked) => asked,
        }
    }
}
