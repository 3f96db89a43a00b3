//! Making puzzles: a layout, a filling, and then as few clues as the recipe wants.
//!
//! Every budget here counts work and never time, so a seed gives the same puzzles anywhere.

mod anneal;
mod climb;
mod conflicts;
mod dig;
mod error;
mod family;
mod fill;
mod filler;
mod goal;
mod habits;
mod layout;
mod maker;
mod mask;
mod random;
mod recipe;
mod series;
mod symmetry;
mod used;

pub use error::{GenerateError, RecipeError, Shortfall};
pub use family::Family;
pub use recipe::Recipe;
pub use series::{Generated, Series, Sketch};
pub use symmetry::Symmetry;
