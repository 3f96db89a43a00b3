//! The messages about results, as data. The arguments of steps are in `explain/`.

use crate::explain::Level;
use crate::failure::Failure;
use crate::puzzle::{Cell, Digit, Mark, Rules, Verdict, Violation};
use crate::solve::{Count, End};

/// How a front end marks cells on its board, so that sentences can refer to them.
///
/// Each phrase goes with "marked" in the language of the sentences: "in red" or "with *" in
/// English, and "rot" or "mit *" in German.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Legend<'a> {
    /// For the cells that a sentence is about.
    pub subject: &'a str,
    /// For the cells that are part of the reason.
    pub reason: &'a str,
}

impl<'a> Legend<'a> {
    /// Creates a legend from its two phrases.
    pub fn new(subject: &'a str, reason: &'a str) -> Legend<'a> {
        Legend { subject, reason }
    }
}

/// A sentence, or a heading. `marked` is a phrase of a [`Legend`], if there is one.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    /// The result counts only the grids that meet the user's condition.
    Conditional,
    /// How a search ended. `shown` is the number of solutions that are shown.
    Outcome {
        verdict: Verdict,
        end: End,
        shown: usize,
    },
    Count(&'a Count, Rules),
    /// Why there is no answer, with the rule that the clues break if that is the cause.
    Setback(&'a Failure, Option<Violation>),

    /// How many solutions the puzzle has.
    SolutionCount(Verdict),
    BrokenRule(Violation),
    ImpossibleLayout,
    /// Clues that cannot all be true together.
    Conflict(&'a [Mark]),
    /// Removing any one of these clues makes the puzzle solvable.
    Suspects {
        clues: &'a [Mark],
        marked: Option<&'a str>,
    },
    NoSuspect,
    /// The line that introduces a list of this many fixes.
    Fixes(usize),
    OtherDigit {
        cell: Cell,
        new: Digit,
        old: Digit,
    },
    OtherColour {
        cell: Cell,
        black: bool,
    },
    /// A clue belongs one cell aside.
    OtherCell {
        from: Cell,
        to: Cell,
    },
    /// A black cell belongs one cell aside.
    OtherBlackCell {
        from: Cell,
        to: Cell,
    },
    NoFix,
    /// The cells in which solutions differ.
    Ambiguous {
        cells: &'a [Cell],
        marked: Option<&'a str>,
    },
    /// Adding these clues would make the solution unique.
    Suggested(&'a [Mark]),
    Minimal,
    Redundant {
        clues: &'a [Mark],
        marked: Option<&'a str>,
    },
    Wrong {
        entries: &'a [Mark],
        marked: Option<&'a str>,
    },
    /// The line that introduces the rules that the player's entries break. The number counts those
    /// entries.
    Clashes(usize),
    /// Each entry fits some solution, but no solution has them all.
    Incompatible,
    /// Every entry is right, and this many cells are still empty.
    EntriesRight(usize),
    /// These cells of a picture hold writing that could not be read.
    Unchecked(&'a [Cell]),
    CheckCutShort(End),

    /// How many solutions a draft has. Unless that is exact, it has more.
    DraftCount {
        count: u64,
        is_exact: bool,
    },
    /// The level and the score of a draft with one solution.
    GradeNow(Level, f64),
    /// How many digits are in some solution, of those that the clues plainly allow.
    Possible {
        possible: usize,
        plain: usize,
    },
    /// The line that introduces the best clues to add. This many of all leave one solution.
    Additions(usize),
    Addition {
        clue: Mark,
        is_black: bool,
        count: u64,
        is_exact: bool,
        level: Option<Level>,
    },
    /// The line that introduces the best of this many clues that could go.
    Removals(usize),
    Removal(Mark, Level, f64),
    AdviceCutShort(End),
    /// The steps for a draft end, with this many cells filled and this many still open.
    LogicEnds {
        filled: usize,
        open: usize,
    },

    /// The pencil marks of these cells lack the right digit.
    MarksLackDigit {
        cells: &'a [Cell],
        marked: Option<&'a str>,
    },
    /// The same, and so the steps use no pencil marks.
    MarksUnused(&'a [Cell]),
    MarksRight,

    LookAt(Cell),
    /// Points to the cells of the next step. If `places` is true, the step writes in a digit, and
    /// otherwise it strikes candidates.
    Nudge {
        cells: &'a [Cell],
        places: bool,
        technique: &'a str,
    },
    NoDigitYet,
    /// How a step's cells are marked.
    Marks(Legend<'a>),
    FinishedAndRight,
    AlreadyFinished,
    Solved,
}
