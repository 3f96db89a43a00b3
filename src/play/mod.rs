//! A game in progress: its moves, hints and checks.

mod check;
mod game;
mod hint;
mod pencil;

pub use check::Check;
pub use game::Game;
pub use hint::Advice;
