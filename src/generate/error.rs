//! Why no puzzle was made.

use crate::deadline::Halt;
use crate::explain::{Level, Technique};
use crate::failure::Failure;
use crate::puzzle::{PuzzleError, Rules};
use crate::text::{a_square, counted};

/// The most black cells that can be asked for, in percent.
pub const MAX_BLACK: f64 = 60.0;

/// Why a [`Series`](crate::Series) made no puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum GenerateError {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error("the pattern cannot be filled: its black cells allow no solution")]
    Unfillable,
    #[error("the draft has no solution, so no further clue can finish it")]
    UnsolvableDraft,
    #[error(
        "the draft has exactly one solution already, and is {level} with a score of {score:.1}{}: \
         further clues seldom make a puzzle harder, so take some out",
         unneeded.map_or(String::new(), |technique| format!(", without {technique}"))
    )]
    DraftTooEasy { level: Level, score: f64, unneeded: Option<Technique> },
    /// A draft was not finished as asked, or no puzzle had so few clues or such a score.
    #[error(
        "found no such puzzle{}: {closest}",
        if *timed_out { " within the time limit" } else { "" }
    )]
    NotReached { closest: Shortfall, timed_out: bool },
    #[error(
        "none of {grids} grids gave {} {rules} that is {level}: \
         this size may be too small for it, so try another size or level", a_square(*size)
    )]
    LevelMissed { grids: usize, size: usize, rules: Rules, level: Level },
    #[error(
        "none of {grids} grids gave {} {rules} that {}needs {technique}: \
         this technique may be too rare here, so try another size, level or seed",
        a_square(*size), level.map_or(String::new(), |level| format!("is {level} and "))
    )]
    TechniqueMissed {
        grids: usize,
        size: usize,
        rules: Rules,
        level: Option<Level>,
        technique: Technique,
    },
    #[error("each of {grids} grids gave a puzzle that needs a trial: try a level")]
    TrialsNeeded { grids: usize },
    #[error(
        "found no {size}x{size} {rules} layout that can be filled: try another share of black cells"
    )]
    NoLayout { size: usize, rules: Rules },
    #[error("found {} of this kind, and no other", counted(*.0, "puzzle"))]
    NoMorePuzzles(u64),
    /// Time ran out, the work was cancelled, or a solver failed.
    #[error(transparent)]
    Solving(#[from] Failure),
}

impl GenerateError {
    /// Whether the time limit ended the work.
    pub fn is_time_out(&self) -> bool {
        matches!(
            self,
            GenerateError::Solving(Failure::TimedOut)
                | GenerateError::NotReached { timed_out: true, .. }
        )
    }
}

/// How the closest puzzle of a search fell short of its recipe.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Shortfall {
    #[error("the sparsest had {0} clues")]
    Clues(usize),
    #[error("the closest was {level}, with a score of {score:.1}")]
    Grade { level: Level, score: f64 },
    #[error("the hardest was {level}, with a score of {score:.1}, so try a draft with fewer clues")]
    EasyDraft { level: Level, score: f64 },
    #[error("none needed {0}")]
    Technique(Technique),
}

/// Why a [`Recipe`](crate::Recipe) makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum RecipeError {
    /// There is no such grid.
    #[error(transparent)]
    Grid(#[from] PuzzleError),
    #[error("the share of black cells goes from 0 to {MAX_BLACK} percent")]
    BlackOutOfRange,
    #[error("a pattern or a draft sets its own share of black cells")]
    BlackWithPattern,
    #[error("a draft has its own black cells, and takes no pattern")]
    DraftWithPattern,
    #[error("the draft has {kept} clues already, and the limit is {most}")]
    DraftOverLimit { kept: usize, most: usize },
    #[error("such a grid needs at least {} to have only one solution", counted(*fewest, "clue"))]
    TooFewClues { fewest: usize },
    #[error("a score is a number from 0 on")]
    ScoreOutOfRange,
    #[error("the score of a puzzle that is {0} is below {bound}", bound = .0.scores().end)]
    ScoreAboveLevel(Level),
    #[error("sudoku has no black cells")]
    BlackInSudoku,
    #[error("the given grid is {found}x{found}, not {size}x{size}")]
    PatternSize { found: usize, size: usize },
    #[error("the grade of a {rules} never lists {technique}")]
    TechniqueUnused { technique: Technique, rules: Rules },
    #[error("a puzzle that needs {technique} is at least {lowest}, and never {level}")]
    TechniqueTooHard { technique: Technique, level: Level, lowest: Level },
    #[error("a puzzle cannot both need a trial and do without")]
    TrialAndNone,
    #[error("the share of digits to keep goes from 0 to 100 percent")]
    KeepOutOfRange,
    #[error(
        "a grid that keeps digits at random cannot have a level, a technique, a score or a limit on clues, be minimal, finish a draft, or avoid other solutions"
    )]
    KeepWithGoal,
}

impl From<Halt> for GenerateError {
    fn from(halt: Halt) -> GenerateError {
        GenerateError::Solving(halt.into())
    }
}
