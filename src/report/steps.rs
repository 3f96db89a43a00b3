//! Explanations and hints.

use itertools::Itertools;
use serde::Serialize;

use super::object::Keys;
use crate::explain::{Goal, Reasoning, Technique, walk};
use crate::language::{Language, Legend, Message};
use crate::play::{Advice, Game};
use crate::puzzle::{Cell, Grid, Mark};
use crate::solve::{Failure, Options, Query};

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// The reasoning, in sentences. Its wording may change between releases.
    pub text: String,
    /// The cells that the reasoning looks at.
    pub because: Vec<Cell>,
    /// The digits that it writes in.
    pub place: Vec<Mark>,
    /// The candidates that it strikes, those that a placement takes from its units included.
    pub remove: Vec<Mark>,
    /// A trial's chain, which holds only under its assumption.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
}

fn worded(reasonings: Vec<Reasoning>, language: Language) -> Vec<Step> {
    let wording = language.wording();
    let step = |Reasoning { technique, points, because, place, remove, chain }| {
        let sentences = points.iter().flat_map(|(argument, struck)| {
            [Some(wording.argument(argument)), (!struck.is_empty()).then(|| wording.strike(struck))]
        });
        let text = sentences.flatten().join(" ");
        Step { technique, text, because, place, remove, steps: worded(chain, language) }
    };
    reasonings.into_iter().map(step).collect()
}

/// A puzzle with one solution, solved step by step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename = "unique")]
#[non_exhaustive]
pub struct Explanation {
    /// The steps; none if the clues fill the grid.
    pub steps: Vec<Step>,
    /// The grid that they lead to, which has passed the verifier.
    #[serde(skip)]
    pub solution: Grid,
}

impl Keys for Explanation {
    const LISTS: &'static [&'static str] = &["steps"];
}

impl Explanation {
    /// The sentence to stand below the steps.
    pub fn summary(&self, language: Language) -> String {
        let message =
            if self.steps.is_empty() { Message::AlreadyFinished } else { Message::Solved };
        language.wording().message(message)
    }
}

/// What a player should do next. Both lists are empty if the grid is finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename = "unique")]
#[non_exhaustive]
pub struct Hint {
    /// The steps up to the next digit, if no entry is wrong.
    pub steps: Vec<Step>,
    /// The entries to take back.
    pub wrong: Vec<Mark>,
}

impl Keys for Hint {
    const LISTS: &'static [&'static str] = &["steps", "wrong"];
}

impl Hint {
    /// The digit that the steps lead to.
    pub fn next_digit(&self) -> Option<Mark> {
        self.steps.last()?.place.first().copied()
    }

    /// The cells that the hint is about: those of the wrong entries, or that of the next digit.
    pub fn subjects(&self) -> Vec<Cell> {
        self.wrong.iter().copied().chain(self.next_digit()).map(|mark| mark.cell).collect()
    }

    /// The cells that are part of the reason. The clues that only rule out their own digits are
    /// left out, unless they are the whole reason.
    pub fn reasons(&self) -> Vec<Cell> {
        let is_whole = self.steps.len() == 2;
        let steps =
            self.steps.iter().filter(|step| step.technique != Technique::Elimination || is_whole);
        steps.flat_map(|step| &step.because).copied().sorted().dedup().collect()
    }

    /// The sentence to stand above the steps. It gives no right digit away.
    pub fn summary(&self, language: Language, legend: Option<Legend>) -> String {
        language.wording().message(match self.next_digit() {
            Some(next) => Message::LookAt(next.cell, legend),
            None if self.wrong.is_empty() => Message::FinishedAndRight,
            None => {
                Message::Wrong { entries: &self.wrong, marked: legend.map(|legend| legend.subject) }
            }
        })
    }
}

/// These need exactly one solution, and otherwise give [`Failure::NotUnique`]. Of `options`, only
/// the time limit and cancelling count.
impl Game {
    /// Solves the puzzle from its clues, with the easiest technique that applies at each point.
    pub fn explain(&self, options: &Options, language: Language) -> Result<Explanation, Failure> {
        let (puzzle, deadline) = (self.puzzle(), options.deadline());
        let truth = Query::fastest(puzzle, deadline).unique()?;
        let steps = worded(walk(puzzle, &truth, Goal::Placements, deadline)?, language);
        let mut solution = puzzle.clues().clone();
        steps
            .iter()
            .flat_map(|step| &step.place)
            .for_each(|mark| solution[mark.cell] = Some(mark.digit));
        puzzle.verify_fast(&solution)?;
        Ok(Explanation { steps, solution })
    }

    /// The wrong entries, or else the steps from the entries to the next digit.
    ///
    /// ```
    /// use str8ts_sat::{Game, Language, Options};
    ///
    /// let mut game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// let hint = game.hint(&Options::default(), Language::German)?;
    /// assert_eq!(hint.summary(Language::German, None), "Sehen Sie sich r3c4 an.");
    /// assert_eq!(hint.steps[1].text, "In r3c4 passt nur noch die 1.");
    ///
    /// while let Some(next) = game.hint(&Options::default(), Language::English)?.next_digit() {
    ///     game = game.with_entry(next.cell, next.digit)?;
    /// }
    /// assert!(game.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, options: &Options, language: Language) -> Result<Hint, Failure> {
        Ok(match Advice::on(self, options.deadline())? {
            Advice::Wrong(wrong) => Hint { steps: Vec::new(), wrong },
            Advice::Steps(steps) => Hint { steps: worded(steps, language), wrong: Vec::new() },
        })
    }
}
