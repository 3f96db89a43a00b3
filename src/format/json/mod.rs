//! `json`: one object a puzzle.

mod lists;
mod schema;
mod values;
mod write;

pub use schema::{Rejection, read};
pub use write::{RecordKeys, write, write_json};
