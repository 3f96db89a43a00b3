//! What the grade of one puzzle must say.

use crate::deadline::Deadline;
use crate::explain::{Level, Rating, Technique, WalkLimit, rate_solved, rate_without_chains, walk};
use crate::failure::Failure;
use crate::puzzle::{Grid, Puzzle, USUAL_SIZE};

/// The estimate for a puzzle that needs chains: about the score with one short chain.
const SCORE_IF_CHAINS: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Goal {
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    /// The hardest technique that the puzzle may need.
    pub hardest: Technique,
    pub min_score: f64,
}

impl Goal {
    /// The goal for a technique that is rarely the hardest one in a puzzle: any harder technique
    /// but a trial is allowed too.
    pub fn relaxed(self) -> Goal {
        Goal { hardest: self.hardest.max(Technique::CaseSplit), ..self }
    }

    /// Whether a puzzle is already harder than the goal, so that removing more clues would not
    /// help.
    pub fn is_exceeded(&self, rating: &Rating) -> bool {
        rating.hardest() > self.hardest || self.level.is_some_and(|level| rating.level > level)
    }

    pub fn is_met(&self, rating: &Rating) -> bool {
        self.level.is_none_or(|level| level == rating.level)
            && self.technique.is_none_or(|technique| rating.needs(technique))
            && rating.score >= self.min_score
            && !self.is_exceeded(rating)
    }

    pub fn allows_trials(&self) -> bool {
        self.hardest == Technique::Trial
    }

    /// A quick estimate of a unique puzzle's grade. Chains are slow to find, so a puzzle that needs
    /// them counts as extreme, unless the goal depends on which chains they are.
    pub fn estimate(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        deadline: Deadline,
    ) -> Result<Rating, Failure> {
        let Goal { level, technique, hardest, .. } = *self;
        let is_small = puzzle.size() < USUAL_SIZE;
        let chains_matter = match level {
            _ if hardest < Technique::AlternatingChain => false,
            None | Some(Level::Extreme) => is_small || technique.is_some() || !self.allows_trials(),
            Some(Level::Diabolical) => is_small || technique >= Some(Technique::AlternatingChain),
            Some(_) => false,
        };
        Ok(match rate_without_chains(puzzle, deadline)? {
            Some(rating) => rating,
            None if chains_matter => rate_solved(puzzle, solution, deadline)?,
            None => Rating {
                level: Level::Extreme,
                score: SCORE_IF_CHAINS,
                techniques: vec![(Technique::AlternatingChain, 1)],
                parts: Vec::new(),
            },
        })
    }

    /// How far a grade is from the goal, in points, and 0 if it meets it.
    pub fn distance(&self, rating: &Rating) -> f64 {
        let scores = self.level.map_or(0.0..f64::INFINITY, Level::scores);
        let lowest = scores.start.max(self.min_score);
        let outside = (lowest - rating.score).max(rating.score - scores.end).max(0.0);
        if self.is_met(rating) { 0.0 } else { outside + 1.0 }
    }

    /// Whether any puzzle can be too hard.
    pub fn has_ceiling(&self) -> bool {
        !self.allows_trials() || self.level.is_some_and(|level| level < Level::Extreme)
    }

    /// If the goal forbids trials, whether the explanation does without them too. It picks other
    /// chains than the grade does, so it may need a trial where the grade needs none.
    pub fn is_met_by_explanation(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        rating: &Rating,
        deadline: Deadline,
    ) -> Result<bool, Failure> {
        if self.allows_trials() || rating.hardest() < Technique::AlternatingChain {
            return Ok(true);
        }
        let steps = walk(puzzle, &[], None, solution, WalkLimit::End, deadline)?;
        Ok(steps.iter().all(|step| step.technique != Technique::Trial))
    }
}
