//! `json`: one object a puzzle.

mod lists;
mod schema;
mod source;
mod values;
mod write;

pub use source::Source;
pub use write::{GameKeys, write, write_json};
