//! What a front end gets: results that are worded, and that serialise themselves.

mod check;
mod crosscheck;
mod explanation;
mod grade;
mod hint;
mod object;
mod setback;
mod solving;
mod step;

pub use crosscheck::Crosscheck;
pub use explanation::Explanation;
pub use grade::{Grade, Reason};
pub use hint::{Hint, Nudge};
pub use object::{ErrorObject, Report};
pub use setback::Setback;
pub use solving::Solving;
pub use step::{Link, Statement, Step};
