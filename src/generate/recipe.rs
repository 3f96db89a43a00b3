//! What to generate.

use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;

use super::Symmetry;
use super::error::{MAX_BLACK, RecipeError};
use super::goal::Goal;
use crate::deadline::{Cancel, Deadline};
use crate::explain::{Level, Technique, level_range};
use crate::format::{self, Format, FormatError, LinkBase, LinkError};
use crate::puzzle::{Grid, MAX_SIZE, Puzzle, PuzzleError, Rules, USUAL_SIZE};

/// The fewest and the most black cells in percent, for each level. Published puzzles have fewer as
/// they get harder.
const BLACK: [(f64, f64); 5] =
    [(27.0, 33.0), (24.5, 31.5), (23.0, 31.0), (22.0, 30.0), (18.0, 26.0)];
/// A large grid takes the lower part of that range. That leaves some lines all white, which helps
/// to fill it.
const BLACK_IF_LARGE: (f64, f64) = (23.0, 27.0);
/// A gentle puzzle with no spare clue needs few white cells, since each empty one scores a point.
const BLACK_IF_SPARSE: (f64, f64) = (30.0, 33.0);

/// No 9x9 Sudoku with fewer clues is unique, as McGuire, Tugemann and Civario showed in 2012.
const FEWEST_SUDOKU_CLUES: usize = 17;

/// What to generate. Start from [`Recipe::default`], a 9x9 Str8ts, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of rows.
    pub size: usize,
    /// The rule set.
    pub rules: Rules,
    /// The levels that [`Game::grade`](crate::Game::grade) must give, which the puzzles take in
    /// turn. With none, clues are removed for as long as the basic techniques solve the puzzle,
    /// unless another field asks for few clues or a score.
    pub levels: Vec<Level>,
    /// A technique that the grade must list. With no level, it is also the hardest one that a
    /// puzzle needs, unless that is `minimal` or such puzzles are too rare.
    pub technique: Option<Technique>,
    /// Whether no puzzle may need a trial.
    pub no_trials: bool,
    /// Puzzles whose solutions are not to be given, in any of their [forms](Puzzle::forms).
    pub exclude: Vec<Puzzle>,
    /// The symmetry of the black cells, or of a Sudoku's clues.
    pub symmetry: Symmetry,
    /// The share of black cells in percent. Unset, it varies as in published puzzles.
    pub black_percent: Option<f64>,
    /// A puzzle whose black cells are kept. It must have this recipe's size.
    pub pattern: Option<Puzzle>,
    /// A puzzle whose black cells and clues are kept, and which gets few further clues. It must have
    /// this recipe's size.
    pub draft: Option<Puzzle>,
    /// Whether every clue, white or black, must be needed. Those of a draft stay in any case.
    pub minimal: bool,
    /// The most clues that a puzzle may have, white and black. With a `timeout`, the search for
    /// such a puzzle goes on for all that time.
    pub max_clues: Option<usize>,
    /// The lowest [score](crate::Grade::score) that a puzzle may have. The search goes on in the
    /// same way.
    pub min_score: Option<f64>,
    /// The same release, recipe and seed give the same puzzles on any machine. Another recipe gives
    /// unrelated ones.
    pub seed: String,
    /// The time allowed for each puzzle, and once more for its redraws if it is a repeat.
    pub timeout: Option<Duration>,
    /// A way to stop the work from outside.
    pub cancel: Option<Cancel>,
}

impl Default for Recipe {
    fn default() -> Recipe {
        Recipe {
            size: 9,
            rules: Rules::default(),
            levels: Vec::new(),
            technique: None,
            no_trials: false,
            exclude: Vec::new(),
            symmetry: Symmetry::default(),
            black_percent: None,
            pattern: None,
            draft: None,
            minimal: false,
            max_clues: None,
            min_score: None,
            seed: String::new(),
            timeout: None,
            cancel: None,
        }
    }
}

impl Recipe {
    /// Refuses a format that cannot hold this recipe's puzzles, before any is made.
    pub fn fits(&self, format: Format) -> Result<(), FormatError> {
        format.validate_shape(self.size, self.size <= MAX_SIZE && self.has_black())
    }

    /// The same for the links of [`Game::to_link`](crate::Game::to_link).
    pub fn fits_link(&self, base: Option<&LinkBase>) -> Result<(), LinkError> {
        format::validate_link(self.size, self.rules, base)
    }

    /// The time limit and cancelling, for a puzzle that is begun now.
    pub(super) fn deadline(&self) -> Deadline<'_> {
        Deadline::new(self.timeout, self.cancel.as_ref())
    }

    /// The puzzle whose black cells are kept.
    pub(super) fn template(&self) -> Option<&Puzzle> {
        self.draft.as_ref().or(self.pattern.as_ref())
    }

    pub(super) fn chooses_layout(&self) -> bool {
        self.template().is_none() && self.has_black()
    }

    pub(super) fn seeks_record(&self) -> bool {
        self.max_clues.is_some() || self.min_score.is_some()
    }

    /// Whether puzzles come from a climb, and not from digging.
    pub(super) fn climbs(&self) -> bool {
        self.draft.is_some() || self.seeks_record()
    }

    /// What the puzzle with this number, from 0, is to be.
    pub(super) fn goal(&self, number: u64) -> Goal {
        let levels = &self.levels;
        let turn = number.checked_rem(levels.len() as u64);
        let level = turn.map(|turn| levels[turn as usize]);
        let hardest = match self.technique {
            Some(technique) if level.is_none() && !self.minimal && !self.seeks_record() => {
                technique
            }
            _ if self.no_trials => Technique::CaseSplit,
            _ => Technique::Trial,
        };
        Goal { level, technique: self.technique, hardest, min_score: self.min_score.unwrap_or(0.0) }
    }

    /// A text that differs between any two recipes that should give unrelated puzzles from one
    /// seed. The excluded puzzles are not in it: they only remove puzzles from the series.
    pub(super) fn summary(&self) -> String {
        let Recipe { size, rules, symmetry, minimal, no_trials, .. } = self;
        let (levels, black) = (self.levels.iter().join(","), self.black_percent);
        let technique = self.technique.map(Technique::name);
        let pattern = self.template().into_iter().flat_map(Puzzle::black_cells).join(",");
        let draft = self.draft.iter().flat_map(|draft| draft.clues().marks()).join(",");
        let climb =
            self.climbs().then(|| format!(" {draft} {:?} {:?}", self.max_clues, self.min_score));
        format!(
            "{size} {rules} {symmetry} {minimal} {no_trials} {levels} {black:?} {technique:?} {pattern}"
        ) + &climb.unwrap_or_default()
    }

    /// Refuses a technique that no grade of a puzzle on this grid could list.
    pub(super) fn validate_technique(&self, blank: &Puzzle) -> Result<(), RecipeError> {
        let (Some(technique), rules) = (self.technique, self.rules) else { return Ok(()) };
        let lowest = level_range(technique, blank).0;
        match self.levels.iter().find(|&&level| level < lowest) {
            _ if !technique.is_graded_under(rules) => {
                Err(RecipeError::TechniqueUnused { technique, rules })
            }
            _ if technique == Technique::Trial && self.no_trials => Err(RecipeError::TrialAndNone),
            Some(&level) => Err(RecipeError::TechniqueTooHard { technique, level, lowest }),
            None => Ok(()),
        }
    }

    /// Refuses a number of clues or a score that no puzzle made from `blank` can have.
    pub(super) fn validate_record(&self, blank: &Puzzle) -> Result<(), RecipeError> {
        let kept = blank.clue_count();
        let fewest = match (self.rules, self.size) {
            (Rules::Sudoku, USUAL_SIZE) => FEWEST_SUDOKU_CLUES,
            // Two digits that are no clue anywhere could change places.
            (Rules::Sudoku, size) => size - 1,
            // Without a clue, a solution with its digits reversed is another.
            (_, size) => usize::from(size > 1),
        };
        let score = self.min_score.unwrap_or(0.0);
        match (self.max_clues, self.levels.iter().find(|level| level.scores().end <= score)) {
            _ if !(0.0..f64::INFINITY).contains(&score) => Err(RecipeError::ScoreOutOfRange),
            (Some(most), _) if most < kept => Err(RecipeError::DraftOverLimit { kept, most }),
            (Some(most), _) if most < fewest => Err(RecipeError::TooFewClues { fewest }),
            (_, Some(&level)) => Err(RecipeError::ScoreAboveLevel(level)),
            _ => Ok(()),
        }
    }

    /// The grid to start from: the draft, the pattern without its digits, or an empty one.
    pub(super) fn blank(&self) -> Result<Puzzle, RecipeError> {
        let size = self.size;
        match (self.black_percent, self.template()) {
            _ if !(1..=MAX_SIZE).contains(&size) => Err(PuzzleError::Size(size).into()),
            _ if self.draft.is_some() && self.pattern.is_some() => {
                Err(RecipeError::DraftWithPattern)
            }
            (Some(_), Some(_)) => Err(RecipeError::BlackWithPattern),
            (Some(percent), _) if !(0.0..=MAX_BLACK).contains(&percent) => {
                Err(RecipeError::BlackOutOfRange)
            }
            (Some(percent), _) if percent > 0.0 && self.rules == Rules::Sudoku => {
                Err(RecipeError::BlackInSudoku)
            }
            (_, Some(pattern)) if pattern.size() != size => {
                Err(RecipeError::PatternSize { found: pattern.size(), size })
            }
            _ => {
                let black = self.template().into_iter().flat_map(Puzzle::black_cells);
                let clues = self
                    .draft
                    .as_ref()
                    .map_or_else(|| Grid::blank(size), |draft| draft.clues().clone());
                Ok(Puzzle::new(self.rules, clues, black)?)
            }
        }
    }

    pub(super) fn has_black(&self) -> bool {
        let may_have = || *self.black_cells(self.goal(0).level).end() > 0;
        self.template().map_or_else(may_have, Puzzle::has_black)
    }

    /// How many black cells a layout for this level may have.
    pub(super) fn black_cells(&self, level: Option<Level>) -> RangeInclusive<usize> {
        let (fewest, most) = match (self.black_percent, level) {
            _ if self.rules == Rules::Sudoku => (0.0, 0.0),
            (Some(percent), _) => (percent, percent),
            (None, Some(Level::Gentle)) if self.minimal => BLACK_IF_SPARSE,
            (None, _) if self.size > USUAL_SIZE => BLACK_IF_LARGE,
            (None, _) => BLACK[level.unwrap_or(Level::Moderate) as usize],
        };
        let count =
            |percent: f64| (percent * (self.size * self.size) as f64 / 100.0).round() as usize;
        count(fewest)..=count(most)
    }
}
