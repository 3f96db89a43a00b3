//! Making puzzles: a layout, a filling, and then as few clues as the recipe wants.
//!
//! Every budget here counts work and never time, so a seed gives the same puzzles anywhere.

mod anneal;
mod dig;
mod error;
mod fill;
mod layout;
mod random;
mod recipe;
mod series;
mod tally;
mod workshop;

pub use error::{GenerateError, RecipeError};
pub use layout::Symmetry;
pub use recipe::Recipe;
pub use series::{Generated, Generator, Series, Sketch};
