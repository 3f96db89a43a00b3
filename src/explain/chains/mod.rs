//! Chains and case splits, for positions in which no simpler technique applies.
//!
//! A link says that if one statement is true, so is another. Each link can be checked alone, on the
//! board as it stands. A chain rules out a candidate by leading from "it is true" to "it is false".
//! A case split rules it out by leading to "it is false" from each of several cases, one of which
//! must be true. Neither changes the board on the way, or assumes that the solution is unique.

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
