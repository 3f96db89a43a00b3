//! The way on from a player's position.

use super::Game;
use crate::deadline::Deadline;
use crate::explain::{Distance, Reasoning, walk};
use crate::puzzle::{Cell, Grid, Mark};
use crate::solve::diagnose::wrong_entries;
use crate::solve::{Failure, Query};

/// A hint or an explanation, before it is put into words.
pub struct Advice {
    /// The cells whose pencil marks lack their digit. The steps take them for unmarked.
    pub missing: Vec<Cell>,
    pub wrong: Vec<Mark>,
    /// None if an entry is wrong, or the grid is finished.
    pub steps: Vec<Reasoning>,
    /// It has passed the verifier.
    pub solution: Grid,
}

impl Advice {
    pub fn on(game: &Game, distance: Distance, deadline: Deadline) -> Result<Advice, Failure> {
        let solution = Query::fastest(game.puzzle(), deadline).unique()?;
        let (missing, wrong) = (game.missing(&solution), wrong_entries(game.entries(), &solution));
        let mut steps = Vec::new();
        if wrong.is_empty() {
            let sound = game.pencil().iter().copied().filter(|mark| !missing.contains(&mark.cell));
            let so_far = game.puzzle().with_clues(game.filled());
            steps = walk(&so_far, &Vec::from_iter(sound), &solution, distance, deadline)?;
        }
        Ok(Advice { missing, wrong, steps, solution })
    }
}
