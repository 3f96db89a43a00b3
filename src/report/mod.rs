//! What a front end gets: results that are worded, and that serialise themselves.

mod check;
mod crosscheck;
mod grade;
mod object;
mod setback;
mod solving;
mod steps;

pub use crosscheck::Crosscheck;
pub use grade::{Grade, Reason};
pub use object::{ErrorObject, Report};
pub use setback::Setback;
pub use solving::Solving;
pub use steps::{Explanation, Hint, Step};
