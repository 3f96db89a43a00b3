//! A puzzle solved step by step.

use serde::Serialize;

use super::mistakes::Mistakes;
use super::report::ResultKeys;
use super::step::{Step, worded};
use crate::deadline::Deadline;
use crate::explain::{WalkLimit, walk};
use crate::failure::Failure;
use crate::language::{Language, Legend, Message};
use crate::puzzle::{Cell, Game, Grid, Mark};
use crate::solve::{Options, Query};

/// A puzzle with one solution, solved step by step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename = "unique")]
#[non_exhaustive]
pub struct Explanation {
    /// If it starts from a position: the cells whose pencil marks lack their digit. The steps
    /// ignore those marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<Cell>,
    /// The steps; none if the grid is full, or an entry is wrong.
    pub steps: Vec<Step>,
    /// From a position: the entries to take back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<Mark>,
    /// The solution, which has passed the verifier.
    #[serde(skip)]
    pub solution: Grid,
}

impl ResultKeys for Explanation {
    const LISTS: &'static [&'static str] = &["steps"];
}

impl Explanation {
    /// The sentence to stand above the steps, if any pencil marks lack their digit.
    pub fn warning(&self, language: Language) -> Option<String> {
        Message::ignored_marks(&self.missing).map(|message| language.wording().message(message))
    }

    /// The sentence to stand below the steps.
    pub fn summary(&self, language: Language, legend: Option<Legend>) -> String {
        language.wording().message(match (&self.wrong[..], &self.steps[..]) {
            ([], []) => Message::AlreadyFinished,
            ([], _) => Message::Solved,
            (entries, _) => Message::Wrong { entries, marked: legend.map(|legend| legend.subject) },
        })
    }
}

/// These need exactly one solution, and otherwise give [`Failure::NotUnique`]. Of `options`, only
/// the time limit and cancelling count.
impl Game {
    /// Solves the puzzle from its clues, with the easiest technique that applies at each point.
    pub fn explain(&self, options: &Options, language: Language) -> Result<Explanation, Failure> {
        Game::new(self.puzzle().clone()).resume(options, language)
    }

    /// The same from the entries and pencil marks, unless an entry is wrong.
    pub fn resume(&self, options: &Options, language: Language) -> Result<Explanation, Failure> {
        self.steps_up_to(WalkLimit::End, options.deadline(), language)
    }

    /// The steps that lead on from the position, as far as `limit`.
    pub(super) fn steps_up_to(
        &self,
        limit: WalkLimit,
        deadline: Deadline,
        language: Language,
    ) -> Result<Explanation, Failure> {
        let solution = Query::fastest(&self.puzzle, deadline).unique()?;
        self.steps_towards(solution, limit, deadline, language)
    }

    /// The same if the puzzle's only solution is known already.
    pub(super) fn steps_towards(
        &self,
        solution: Grid,
        limit: WalkLimit,
        deadline: Deadline,
        language: Language,
    ) -> Result<Explanation, Failure> {
        let Mistakes { wrong, missing } = self.mistakes(&solution)?;
        let mut steps = Vec::new();
        if wrong.is_empty() {
            let pencil = self.pencil.iter().copied().filter(|mark| !missing.contains(&mark.cell));
            let so_far = self.puzzle.with_clues(self.filled());
            steps = walk(&so_far, &Vec::from_iter(pencil), &solution, limit, deadline)?;
        }
        let steps = worded(steps, self.puzzle.size(), language);
        Ok(Explanation { missing, steps, wrong, solution })
    }
}
