//! Chains and case splits, for positions in which no simpler technique applies.
//!
//! A link says that if one claim is true, so is another, and can be checked alone on the board as
//! it stands. A chain leads from a candidate to its opposite, and a split leads there from each of
//! some cases. Neither changes the board on the way, or assumes that the solution is unique.

mod across_lines;
mod exclusion;
mod graph;
mod group;
mod in_unit;
mod proof;
mod search;
mod statement;
mod sweep;

pub use search::ChainSearch;
