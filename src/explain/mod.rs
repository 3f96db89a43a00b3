//! Solving as a person would. It finds arguments and grades, and words none.

pub mod argument;
pub mod argument_parts;
mod chains;
mod combinations;
mod deduction;
mod grade;
mod level;
pub mod link;
mod log;
mod matching;
mod position;
mod reasoning;
mod score;
pub mod shortage;
mod technique;
mod techniques;
mod trial;
mod walk;

pub use grade::{rate, rate_without_chains};
pub use level::Level;
pub use reasoning::Reasoning;
pub use score::{Rating, ScorePart, levels, points_for_cells};
pub use technique::Technique;
pub use walk::{Distance, walk};
