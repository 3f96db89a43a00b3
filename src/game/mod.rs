//! All that a [`Game`](crate::Game) can do, with a file for each kind of work and its result.

mod advice;
mod advice_sentences;
mod check;
mod check_sentences;
mod contents;
mod crosscheck;
mod explain;
mod grade;
mod hint;
mod mistakes;
mod moves;
mod pencil;
mod prose;
mod report;
mod sat;
mod setback;
mod slips;
mod solve;
mod step;
mod text;
mod verification;

pub use advice::{Addition, Advice, Removal};
pub use check::Check;
pub use crosscheck::Crosscheck;
pub use explain::Explanation;
pub use grade::{Grade, Reason};
pub use hint::{Hint, Nudge};
pub use mistakes::Mistakes;
pub use pencil::LineDigits;
pub use report::{ErrorObject, Report};
pub use setback::Setback;
pub use solve::Solving;
pub use step::{LineCount, Link, Statement, Step};
pub use verification::Verification;
