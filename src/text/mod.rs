//! Helpers for text that every other part uses.

mod escape;
mod hash;
mod named;
mod phrases;

pub use escape::{excerpt, needs_escape, printable};
pub use hash::stable_hash;
pub use named::UnknownName;
pub(crate) use named::named_enum;
pub use phrases::{a_square, counted, list};
