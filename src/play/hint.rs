//! What a player should do next.

use super::Game;
use crate::deadline::Deadline;
use crate::explain::{Goal, Reasoning, walk};
use crate::puzzle::Mark;
use crate::solve::diagnose::wrong_entries;
use crate::solve::{Failure, Query};

/// A hint, before it is put into words.
pub enum Advice {
    /// Take these entries back.
    Wrong(Vec<Mark>),
    /// The steps up to the next digit; none if the grid is finished.
    Steps(Vec<Reasoning>),
}

impl Advice {
    pub fn on(game: &Game, deadline: Deadline) -> Result<Advice, Failure> {
        let solution = Query::fastest(game.puzzle(), deadline).unique()?;
        let wrong = wrong_entries(game.entries(), &solution);
        if !wrong.is_empty() {
            return Ok(Advice::Wrong(wrong));
        }
        let so_far = game.puzzle().with_clues(game.filled());
        walk(&so_far, &solution, Goal::Last, deadline).map(Advice::Steps)
    }
}
