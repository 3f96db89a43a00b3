//! Hints: where to look, the next step, and the steps up to the next digit.

use serde::Serialize;

use super::explain::Explanation;
use super::report::ResultKeys;
use super::step::Step;
use crate::explain::{Technique, WalkLimit};
use crate::failure::Failure;
use crate::language::{Language, Legend, Message};
use crate::puzzle::{Cell, Game, GameError, Mark};
use crate::solve::{Options, Query};

/// What a player should do next. If the grid is finished, it is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename = "unique")]
#[non_exhaustive]
pub struct Hint {
    /// The cells whose pencil marks lack their digit. The hint ignores those marks.
    pub missing: Vec<Cell>,
    /// The steps, if no entry is wrong and more than a nudge was asked for.
    pub steps: Vec<Step>,
    /// The entries to take back.
    pub wrong: Vec<Mark>,
    /// Where to look, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nudge: Option<Nudge>,
}

/// Where to look and with which technique. It names no digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Nudge {
    /// The technique.
    pub technique: Technique,
    /// The cells that get a digit or lose a candidate.
    pub cells: Vec<Cell>,
    /// The cells that the reasoning looks at.
    pub because: Vec<Cell>,
    /// The same in words.
    pub text: String,
}

impl Step {
    /// Where to look for this step, without what it finds.
    pub fn nudge(&self, language: Language) -> Nudge {
        let (technique, cells) = (self.technique, self.subjects());
        let text = language.wording().message(Message::Nudge {
            cells: &cells,
            places: !self.place.is_empty(),
            technique: language.technique(technique),
        });
        Nudge { technique, cells, because: self.because.clone(), text }
    }
}

impl ResultKeys for Hint {
    const LISTS: &'static [&'static str] = &["missing", "steps", "wrong"];
}

impl Hint {
    /// The digit that the steps lead to.
    pub fn next_digit(&self) -> Option<Mark> {
        self.steps.last()?.place.first().copied()
    }

    /// The sentences to stand above the steps, a paragraph each. They give no right digit away.
    pub fn sentences(&self, language: Language, legend: Option<Legend>) -> Vec<String> {
        let say = |message| language.wording().message(message);
        let marked = legend.map(|legend| legend.subject);
        let main = match (&self.nudge, self.next_digit()) {
            _ if !self.wrong.is_empty() => say(Message::Wrong { entries: &self.wrong, marked }),
            (Some(nudge), _) => nudge.text.clone(),
            (None, Some(next)) => say(Message::LookAt(next.cell)),
            (None, None) if self.steps.is_empty() => say(Message::FinishedAndRight),
            (None, None) => say(Message::NoDigitYet),
        };
        let legend = legend.filter(|_| self.nudge.is_some() || !self.steps.is_empty());
        let legend = legend.map(|legend| format!(" {}", say(Message::Marks(legend))));
        let warning = Message::ignored_marks(&self.missing).map(say);
        warning.into_iter().chain([main + &legend.unwrap_or_default()]).collect()
    }
}

/// Hints start from the entries and pencil marks: a cell with marks has just those candidates, and
/// one without has all. They need exactly one solution, and otherwise give [`Failure::NotUnique`].
/// Of `options`, only the time limit and cancelling count.
impl Game {
    /// The wrong entries, or else the steps up to the next digit.
    ///
    /// ```
    /// use str8ts_sat::{Game, Language, Options};
    ///
    /// let mut game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// let hint = game.hint(&Options::default(), Language::German)?;
    /// assert_eq!(hint.sentences(Language::German, None), ["Sehen Sie sich r3c4 an."]);
    /// assert_eq!(hint.steps[1].text, "In r3c4 passt nur noch die 1.");
    ///
    /// while !game.is_solved() {
    ///     game = game.with_hint(&game.hint_step(&Options::default(), Language::English)?)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, options: &Options, language: Language) -> Result<Hint, Failure> {
        self.hint_up_to(WalkLimit::Digit, options, language)
    }

    /// The same with only the first of those steps, which can be much quicker.
    pub fn hint_step(&self, options: &Options, language: Language) -> Result<Hint, Failure> {
        self.hint_up_to(WalkLimit::Step, options, language)
    }

    /// The wrong entries, or else a [`Nudge`] to the first of those steps that is more than
    /// [elimination](Technique::Elimination).
    pub fn nudge(&self, options: &Options, language: Language) -> Result<Hint, Failure> {
        Ok(Hint { steps: Vec::new(), ..self.hint_in_stages(options, language)? })
    }

    /// A hint for a front end that first tells where to look, and then shows why. It has the
    /// [nudge](Game::nudge), and the steps of [`Game::hint`] up to the one that the nudge is about.
    /// If that step leaves a cell with one candidate, the step that writes the digit in comes too.
    pub fn hint_in_stages(&self, options: &Options, language: Language) -> Result<Hint, Failure> {
        let mut hint = self.hint_up_to(WalkLimit::Deduction, options, language)?;
        let step = hint.steps.iter().find(|step| step.technique != Technique::Elimination);
        hint.nudge = step.map(|step| step.nudge(language));
        Ok(hint)
    }

    /// A position to practise a technique in: the plain candidates replace all pencil marks, and
    /// hints are applied until the next step uses the technique. It is `None` if an entry is wrong,
    /// or if the hints never use the technique. That can happen even if the puzzle's grade lists
    /// it, since grading takes other steps than hints do.
    pub fn practice_position(
        &self,
        technique: Technique,
        options: &Options,
    ) -> Result<Option<Game>, Failure> {
        let deadline = options.deadline();
        let solution = Query::fastest(&self.puzzle, deadline).unique()?;
        let pencil = self.without_pencil(&self.empty_cells()).all_candidates();
        let mut game = Game { pencil, ..self.clone() };
        let next_step = |game: &Game| {
            game.steps_towards(solution.clone(), WalkLimit::Step, deadline, Language::default())
                .map(|mut way| way.steps.pop())
        };
        while let Some(step) = next_step(&game)? {
            if step.technique == technique {
                return Ok(Some(game));
            }
            game = game.after_own_step(&step);
        }
        Ok(None)
    }

    fn hint_up_to(
        &self,
        limit: WalkLimit,
        options: &Options,
        language: Language,
    ) -> Result<Hint, Failure> {
        let Explanation { missing, steps, wrong, .. } =
            self.steps_up_to(limit, options.deadline(), language)?;
        Ok(Hint { missing, steps, wrong, nudge: None })
    }
}

impl Game {
    /// The game with a hint's steps written in, and without the pencil marks that the hint ignored.
    /// A hint without steps changes nothing.
    pub fn with_hint(&self, hint: &Hint) -> Result<Game, GameError> {
        let ignored = if hint.steps.is_empty() { &[][..] } else { &hint.missing };
        let start = self.without_pencil(ignored);
        hint.steps.iter().try_fold(start, |game, step| game.with_step(step))
    }
}
