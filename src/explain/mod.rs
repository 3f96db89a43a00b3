//! Solves a puzzle with the techniques that a person would use, for explanations, hints and grades.
//! The arguments are returned as data, and `language/` turns them into sentences.
//!
//! Terms used in this folder:
//!
//! - An *open* cell is a white cell with no digit written in yet.
//! - To *strike* a candidate is to eliminate it. A `Mark` is one digit in one cell.
//! - A *house* is a unit with its white cells. It is often passed as its index in `Layout::houses`,
//!   where the rows come first and then the columns.
//! - A unit *needs* a digit if every way of completing it contains that digit.
//! - A digit's *places* are the cells in which it is still a candidate.
//! - A *filling* gives each cell of a compartment a digit, so that they form a straight.
//! - An *arrangement* gives each compartment of a line a straight, with no digit used twice.

pub mod argument;
pub mod argument_parts;
mod chains;
mod combinations;
mod deduction;
mod grade;
mod key_steps;
mod level;
mod line_digits;
pub mod link;
mod log;
mod matching;
mod position;
mod reasoning;
mod score;
pub mod second_solution;
pub mod shortage;
mod technique;
mod techniques;
mod trial;
mod walk;

pub use grade::{level_of, rate, rate_solved, rate_without_chains};
pub use level::Level;
pub use line_digits::line_digits;
pub use reasoning::Reasoning;
pub use score::{Rating, ScorePart, level_range, points_for_cells};
pub use technique::Technique;
pub use walk::{WalkLimit, walk};
