//! `json`: one object per puzzle.

mod lists;
mod object_text;
mod schema;
mod values;
mod write;

pub use object_text::ObjectText;
pub use write::{GameKeys, write, write_json};
