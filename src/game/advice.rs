//! What a setter can do next with a draft: the digits that are possible, and the clues to add or drop.

use std::ops::Not;

use serde::Serialize;

use super::report::ResultKeys;
use crate::deadline::Deadline;
use crate::explain::{Level, level_of, rate_solved};
use crate::failure::Failure;
use crate::puzzle::{Candidates, Cell, Digit, Game, Mark, Notation, Puzzle, Verdict};
use crate::solve::{Census, Options, Query, RedundancyCheck};

/// How many solutions [`Game::possible`] counts before it searches for each digit that they lack.
const FIRST_SOLUTIONS: u64 = 16;

/// What [`Game::advise`] finds. It is about the puzzle alone: entries are never taken for clues.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// How many solutions were counted.
    pub count: u64,
    /// Whether those are all.
    pub complete: bool,
    /// What the count says of the puzzle.
    #[serde(skip)]
    pub verdict: Verdict,
    /// The digits of open white cells that some solution has. This is exact, whatever the limit.
    pub possible: Vec<Mark>,
    /// Each clue, white or black, that leaves fewer solutions but some, the fewest first.
    pub additions: Vec<Addition>,
    /// With one solution: each clue that could go, in reading order.
    pub removals: Vec<Removal>,
    /// With one solution: the level and the score as it stands.
    #[serde(skip)]
    pub grade: Option<(Level, f64)>,
    /// Whether the time limit cut the work short. Each list is then whole or empty.
    #[serde(skip_serializing_if = "Not::not")]
    pub timed_out: bool,
    /// Whether cancelling cut it short, in the same way.
    #[serde(skip_serializing_if = "Not::not")]
    pub cancelled: bool,
    /// The number of digits in open cells that no clue in their units rules out.
    #[serde(skip)]
    pub(super) candidates: usize,
    #[serde(skip)]
    pub(super) notation: Notation,
}

/// A clue that a draft could get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Addition {
    /// Its cell, which keeps its colour.
    pub cell: Cell,
    /// Its digit.
    pub digit: Digit,
    #[serde(skip)]
    pub(super) is_black: bool,
    /// How many solutions it leaves. If the draft has more than the limit, these are counted up to
    /// 1,000 at most.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub count: u64,
    /// Whether that count is exact, and not "at least".
    pub complete: bool,
    /// If it leaves exactly one solution, the level of the puzzle then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

/// A clue that a puzzle can do without.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Removal {
    /// Its cell, which keeps its colour.
    pub cell: Cell,
    /// Its digit.
    #[serde(skip)]
    pub digit: Digit,
    /// The level without it.
    pub level: Level,
    /// The score without it.
    pub score: f64,
}

impl ResultKeys for Advice {}

fn marks(candidates: &Candidates) -> Vec<Mark> {
    candidates.iter().flat_map(|(cell, &digits)| Mark::each(cell, digits)).collect()
}

impl Advice {
    /// Whether the work ran to its end. The count may still have stopped at its limit.
    pub fn is_decided(&self) -> bool {
        !(self.timed_out || self.cancelled)
    }

    /// Adds the findings one by one, so that stopping short keeps what was finished.
    fn fill(
        &mut self,
        census: &Census,
        puzzle: &Puzzle,
        deadline: Deadline,
    ) -> Result<(), Failure> {
        let possible = census.possible()?;
        self.possible = marks(&possible);
        let addition = |(Mark { cell, digit }, count, complete)| {
            let level = || level_of(&puzzle.with_clue(cell, Some(digit)), deadline);
            let level = (count == 1 && complete).then(level).transpose()?;
            Ok(Addition { cell, digit, is_black: puzzle.is_black(cell), count, complete, level })
        };
        let narrowings = census.narrowings(&possible)?.into_iter();
        self.additions = narrowings.map(addition).collect::<Result<_, Failure>>()?;
        if self.verdict == Verdict::Unique {
            let solution = &Query::fastest(puzzle, deadline).unique()?;
            let grade = |puzzle: &Puzzle| {
                rate_solved(puzzle, solution, deadline).map(|own| (own.level, own.score))
            };
            self.grade = Some(grade(puzzle)?);
            let removal = |Mark { cell, digit }| {
                grade(&puzzle.with_clue(cell, None)).map(|(level, score)| Removal {
                    cell,
                    digit,
                    level,
                    score,
                })
            };
            let redundant = RedundancyCheck { solution, deadline }.redundant(puzzle)?;
            self.removals = redundant.into_iter().map(removal).collect::<Result<_, _>>()?;
        }
        Ok(())
    }
}

/// Of `options`, only `notation`, the time limit and cancelling count for these.
impl Game {
    /// Counts the solutions up to `limit`, which is at least 1, and tells what each clue more or
    /// less would do.
    ///
    /// ```
    /// use str8ts_sat::{Game, Level, Options};
    ///
    /// let draft: Game = ".##.\n....\n....\n.##.".parse()?;
    /// let advice = draft.advise(1000, &Options::default())?;
    /// assert!(advice.complete && advice.count > 1);
    /// assert!(advice.additions[0].count < advice.count);
    ///
    /// let finished: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// assert_eq!(finished.advise(1000, &Options::default())?.removals[0].level, Level::Gentle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, limit: u64, options: &Options) -> Result<Advice, Failure> {
        let (puzzle, deadline) = (self.puzzle(), options.deadline());
        let census = Census::take(puzzle, limit.max(1), deadline)?;
        let mut advice = Advice {
            count: census.count.found,
            complete: census.is_complete(),
            verdict: census.count.verdict(),
            possible: Vec::new(),
            additions: Vec::new(),
            removals: Vec::new(),
            grade: None,
            timed_out: false,
            cancelled: false,
            candidates: marks(&puzzle.plain_candidates(&[])).len(),
            notation: options.notation,
        };
        match advice.fill(&census, puzzle, deadline) {
            Err(Failure::TimedOut) => advice.timed_out = true,
            Err(Failure::Cancelled) => advice.cancelled = true,
            result => result?,
        }
        Ok(advice)
    }

    /// Only [`Advice::possible`], which is quick however many solutions there are.
    pub fn possible(&self, options: &Options) -> Result<Vec<Mark>, Failure> {
        let census = Census::take(self.puzzle(), FIRST_SOLUTIONS, options.deadline())?;
        Ok(marks(&census.possible()?))
    }
}
