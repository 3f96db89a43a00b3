//! A puzzle solved step by step.

use serde::Serialize;

use super::mistakes::Mistakes;
use super::report::ResultKeys;
use super::step::{Narrator, Step};
use crate::deadline::Deadline;
use crate::explain::{WalkLimit, walk};
use crate::failure::Failure;
use crate::language::{Language, Legend, Message};
use crate::puzzle::{Cell, Game, Grid, Mark, Notation, Verdict};
use crate::solve::{Options, Query};

/// A puzzle solved step by step, or a draft as far as logic gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// [`Verdict::Unique`], or for a [draft](Game::explain_draft) also [`Verdict::Multiple`].
    pub verdict: Verdict,
    /// If it starts from a position: the cells whose pencil marks lack their digit. If there are
    /// any, the steps use no pencil marks at all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<Cell>,
    /// The steps; none if the grid is full, or an entry is wrong.
    pub steps: Vec<Step>,
    /// From a position: the entries to take back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<Mark>,
    /// The solution, which has passed the verifier. For a draft, it is one of several.
    #[serde(skip)]
    pub solution: Grid,
    /// The position that the steps start from. It has the player's pencil marks only if they use
    /// them.
    #[serde(skip)]
    pub start: Game,
    #[serde(skip)]
    pub(super) notation: Notation,
}

impl ResultKeys for Explanation {
    const LISTS: &'static [&'static str] = &["steps"];
}

impl Explanation {
    /// The sentence to stand above the steps, if any pencil marks lack their digit.
    pub fn warning(&self, language: Language) -> Option<String> {
        let is_due = !self.missing.is_empty() && !self.steps.is_empty();
        is_due.then(|| language.say(Message::MarksUnused(&self.missing), self.notation))
    }

    /// The sentence to stand below the steps.
    pub fn summary(&self, language: Language, legend: Option<Legend>) -> String {
        let message = match (&self.wrong[..], &self.steps[..]) {
            _ if self.verdict == Verdict::Multiple => {
                let filled = self.steps.iter().map(|step| step.place.len()).sum();
                Message::LogicEnds { filled, open: self.start.empty_cells().len() - filled }
            }
            ([], []) => Message::AlreadyFinished,
            ([], _) => Message::Solved,
            (entries, _) => Message::Wrong { entries, marked: legend.map(|legend| legend.subject) },
        };
        language.say(message, self.notation)
    }
}

/// These need exactly one solution, and otherwise give [`Failure::NotUnique`]. Of `options`, only
/// `notes`, `assumes_unique`, `notation`, the time limit and cancelling count.
impl Game {
    /// Solves the puzzle from its clues, with the easiest technique that applies at each point.
    pub fn explain(&self, options: &Options, language: Language) -> Result<Explanation, Failure> {
        Game::new(self.puzzle().clone()).resume(options, language)
    }

    /// The same from the entries and pencil marks, unless an entry is wrong.
    pub fn resume(&self, options: &Options, language: Language) -> Result<Explanation, Failure> {
        self.steps_up_to(WalkLimit::End, options, language)
    }

    /// As [`Game::explain`], but a puzzle with several solutions gets the steps as far as they reach
    /// without a trial. Those hold for all its solutions, and never argue from uniqueness.
    pub fn explain_draft(
        &self,
        options: &Options,
        language: Language,
    ) -> Result<Explanation, Failure> {
        let (start, deadline) = (Game::new(self.puzzle.clone()), options.deadline());
        let mut outcome = Query::fastest(&self.puzzle, deadline).decide(2)?;
        let solution = outcome.solutions.pop().ok_or(Failure::NotUnique(outcome.verdict))?;
        let limit =
            if outcome.verdict == Verdict::Unique { WalkLimit::End } else { WalkLimit::Trial };
        start.steps_towards(solution, limit, options, deadline, language)
    }

    /// The steps that lead on from the position, as far as `limit`.
    pub(super) fn steps_up_to(
        &self,
        limit: WalkLimit,
        options: &Options,
        language: Language,
    ) -> Result<Explanation, Failure> {
        let deadline = options.deadline();
        let solution = Query::fastest(&self.puzzle, deadline).unique()?;
        self.steps_towards(solution, limit, options, deadline, language)
    }

    /// The same if the puzzle's only solution is known already, or one of a draft's.
    pub(super) fn steps_towards(
        &self,
        solution: Grid,
        limit: WalkLimit,
        options: &Options,
        deadline: Deadline,
        language: Language,
    ) -> Result<Explanation, Failure> {
        let Mistakes { wrong, mut missing } = self.mistakes(&solution)?;
        // The marks count all together or not at all. To keep just those that hold their digit
        // would give the steps knowledge that only the solution has.
        let start = match options.notes || !missing.is_empty() {
            true => self.without_any_pencil(),
            false => self.clone(),
        };
        missing.retain(|_| !options.notes);
        let verdict = if limit == WalkLimit::Trial { Verdict::Multiple } else { Verdict::Unique };
        let mut steps = Vec::new();
        if wrong.is_empty() {
            let so_far = self.puzzle.with_clues(self.filled());
            let unique =
                (options.assumes_unique && verdict == Verdict::Unique).then_some(&self.puzzle);
            steps = walk(&so_far, &start.pencil, unique, &solution, limit, deadline)?;
        }
        let notation = options.notation;
        let steps = Narrator { size: self.puzzle.size(), language, notation }.steps(steps);
        Ok(Explanation { verdict, missing, steps, wrong, solution, start, notation })
    }
}
