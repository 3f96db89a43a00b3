//! Solving as a person would. It finds arguments and grades, and words none.

pub mod argument;
mod combinations;
mod deduction;
mod grade;
mod level;
mod log;
mod position;
mod reasoning;
mod technique;
mod techniques;
mod trial;
mod walk;

pub use grade::{Rating, ScorePart, points_for_cells, rate, rate_without_trials};
pub use level::Level;
pub use log::Goal;
pub use reasoning::Reasoning;
pub use technique::Technique;
pub use walk::walk;
