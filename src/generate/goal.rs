//! What the grade of one puzzle must say.

use crate::deadline::Deadline;
use crate::explain::{Distance, Level, Rating, Technique, walk};
use crate::failure::Failure;
use crate::puzzle::{Grid, Puzzle};

#[derive(Clone, Copy)]
pub struct Goal {
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    /// The hardest technique that the puzzle may need.
    pub hardest: Technique,
}

impl Goal {
    /// The goal for a technique that is too rare as the hardest one: short of a trial, any may
    /// come after it.
    pub fn relaxed(self) -> Goal {
        Goal { hardest: self.hardest.max(Technique::CaseSplit), ..self }
    }

    /// Whether a puzzle is beyond the goal, so that removing more clues would not help.
    pub fn is_passed(&self, rating: &Rating) -> bool {
        rating.hardest() > self.hardest || self.level.is_some_and(|level| rating.level > level)
    }

    pub fn is_met(&self, rating: &Rating) -> bool {
        self.level.is_none_or(|level| level == rating.level)
            && self.technique.is_none_or(|technique| rating.needs(technique))
            && !self.is_passed(rating)
    }

    pub fn allows_trials(&self) -> bool {
        self.hardest == Technique::Trial
    }

    /// Whether the explanation, whose chains are not those of the grade, also does without a trial
    /// where it has to.
    pub fn is_kept_by_steps(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        rating: &Rating,
        deadline: Deadline,
    ) -> Result<bool, Failure> {
        if self.allows_trials() || rating.hardest() < Technique::AlternatingChain {
            return Ok(true);
        }
        let steps = walk(puzzle, &[], solution, Distance::End, deadline)?;
        Ok(steps.iter().all(|step| step.technique != Technique::Trial))
    }
}
