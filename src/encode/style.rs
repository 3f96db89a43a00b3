//! The choices in writing a puzzle as clauses.

use crate::cnf::{AtMostOne, Cnf};
use crate::text::named_enum;

named_enum! {
    /// How to encode that a compartment holds a straight.
    #[derive(Default)]
    pub enum Encoding {
        /// Variables that say "the lowest digit is at least s".
        #[default]
        Order = "order",
        /// One selector for each possible lowest digit.
        Window = "window",
        /// Any two digits differ by less than the compartment's length. This needs no extra
        /// variable.
        Span = "span",
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub encoding: Encoding,
    pub at_most_one: AtMostOne,
    /// Whether the formula records what its variables and clauses mean.
    pub annotates: bool,
    /// Whether "at most one" stays a constraint of its own, as in [`Cnf::with_groups`].
    pub keeps_groups: bool,
}

impl Style {
    pub(super) fn empty_cnf(self) -> Cnf {
        if self.keeps_groups {
            Cnf::with_groups()
        } else if self.annotates {
            Cnf::annotated()
        } else {
            Cnf::default()
        }
    }

    /// Resolves `Auto` to pairwise for `span`, so that by default it has only the cells' variables.
    pub(super) fn at_most_one(self) -> AtMostOne {
        match (self.encoding, self.at_most_one) {
            (Encoding::Span, AtMostOne::Auto) => AtMostOne::Pairwise,
            (_, asked) => asked,
        }
    }
}
