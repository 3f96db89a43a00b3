//! What to generate.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Symmetry;
use super::error::{MAX_BLACK, RecipeError};
use crate::deadline::{Cancel, Deadline};
use crate::explain::Level;
use crate::format::{Format, FormatError};
use crate::puzzle::{Grid, MAX_SIZE, Puzzle, PuzzleError, Rules, USUAL_SIZE};

/// The fewest and the most black cells in percent, as in published dailies.
const BLACK: (f64, f64) = (22.0, 32.0);
/// Published dailies have fewer as they get harder.
const BLACK_IF_HARD: (f64, f64) = (20.0, 26.0);
/// The lighter part of that range, so that a large grid keeps long compartments.
const BLACK_IF_LARGE: (f64, f64) = (22.0, 26.0);
/// The sizes that fill well with so few, and can mostly do with clues in half their white cells.
pub(super) const LARGE: RangeInclusive<usize> = USUAL_SIZE + 1..=30;
/// A yet larger grid needs more: with a quarter black, under one 36x36 in five fills.
const BLACK_IF_HUGE: (f64, f64) = (29.0, 32.0);
/// A gentle puzzle with no spare clue needs few white cells, since each empty one scores a point.
const BLACK_IF_SPARSE: (f64, f64) = (30.0, 33.0);

/// What to generate. Start from [`Recipe::default`], a 9x9 Str8ts, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of rows.
    pub size: usize,
    /// The rule set.
    pub rules: Rules,
    /// The level that [`grade`](crate::grade) must give. Unset, it is whatever comes of removing
    /// clues for as long as the basic techniques solve the puzzle.
    pub level: Option<Level>,
    /// The symmetry of the black cells, or of a Sudoku's clues.
    pub symmetry: Symmetry,
    /// The share of black cells in percent. Unset, it varies as in published puzzles.
    pub black_percent: Option<f64>,
    /// A puzzle whose black cells are kept. It must have this recipe's size.
    pub pattern: Option<Puzzle>,
    /// Whether every clue, white or black, must be needed.
    pub minimal: bool,
    /// The same release, recipe and seed give the same puzzles on any machine.
    pub seed: String,
    /// The time allowed for each puzzle.
    pub timeout: Option<Duration>,
    /// A way to stop the work from outside.
    pub cancel: Option<Cancel>,
}

impl Default for Recipe {
    fn default() -> Recipe {
        Recipe {
            size: 9,
            rules: Rules::default(),
            level: None,
            symmetry: Symmetry::default(),
            black_percent: None,
            pattern: None,
            minimal: false,
            seed: String::new(),
            timeout: None,
            cancel: None,
        }
    }
}

impl Recipe {
    /// Refuses a format that cannot hold this recipe's puzzles, before any is made.
    pub fn fits(&self, format: Format) -> Result<(), FormatError> {
        format.admit_shape(self.size, self.size <= MAX_SIZE && self.has_black())
    }

    /// The limits on a puzzle that is begun now.
    pub(super) fn deadline(&self) -> Deadline<'_> {
        Deadline::new(self.timeout, self.cancel.as_ref())
    }

    /// The grid to start from: the pattern without its digits, or an empty one.
    pub(super) fn blank(&self) -> Result<Puzzle, RecipeError> {
        let size = self.size;
        match (self.black_percent, &self.pattern) {
            _ if !(1..=MAX_SIZE).contains(&size) => Err(PuzzleError::Size(size).into()),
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
                let black = self.pattern.iter().flat_map(Puzzle::black_cells);
                Ok(Puzzle::new(self.rules, Grid::blank(size), black)?)
            }
        }
    }

    /// Whether this asks for a large Str8ts and no more. At most half its white cells are given.
    pub(super) fn is_plain_and_large(&self) -> bool {
        let is_plain =
            self.level.is_none() && self.black_percent.is_none() && self.pattern.is_none();
        is_plain && LARGE.contains(&self.size) && self.rules == Rules::Str8ts
    }

    fn has_black(&self) -> bool {
        self.pattern.as_ref().map_or_else(|| *self.black_cells().end() > 0, Puzzle::has_black)
    }

    /// How many black cells a layout may have.
    pub(super) fn black_cells(&self) -> RangeInclusive<usize> {
        let (fewest, most) = match (self.black_percent, self.level) {
            _ if self.rules == Rules::Sudoku => (0.0, 0.0),
            (Some(percent), _) => (percent, percent),
            (None, Some(Level::Gentle)) if self.minimal => BLACK_IF_SPARSE,
            (None, Some(Level::Diabolical | Level::Extreme)) if self.size <= USUAL_SIZE => {
                BLACK_IF_HARD
            }
            (None, _) if LARGE.contains(&self.size) => BLACK_IF_LARGE,
            (None, _) if self.size > USUAL_SIZE => BLACK_IF_HUGE,
            (None, _) => BLACK,
        };
        let count =
            |percent: f64| (percent * (self.size * self.size) as f64 / 100.0).round() as usize;
        count(fewest)..=count(most)
    }
}
