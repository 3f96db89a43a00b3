//! What results have to say, apart from the arguments of steps.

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
    /// From its two phrases.
    pub fn new(subject: &'a str, reason: &'a str) -> Legend<'a> {
        Legend { subject, reason }
    }
}

/// A sentence, or a heading. `marked` is a phrase of a [`Legend`], if there is one.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    /// What follows holds only under a condition.
    Conditional,
    /// How a search ended that has so many solutions to show.
    Outcome {
        verdict: Verdict,
        end: End,
        shown: usize,
    },
    Count(&'a Count, Rules),
    /// No answer, and the rule that the clues break, if that is why.
    Setback(&'a Failure, Option<Violation>),

    Has(Verdict),
    BrokenRule(Violation),
    ImpossibleLayout,
    Conflict(&'a [Mark]),
    Suspects {
        clues: &'a [Mark],
        marked: Option<&'a str>,
    },
    NoSuspect,
    /// The line above so many fixes.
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
    NoFix,
    Ambiguous {
        cells: &'a [Cell],
        marked: Option<&'a str>,
    },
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
    /// The line above the rules that so many entries break.
    Clashes(usize),
    Incompatible,
    /// Every entry is right, and so many cells are empty.
    Right(usize),
    CheckCutShort(End),

    /// The pencil marks of these cells lack their digit.
    Missing {
        cells: &'a [Cell],
        marked: Option<&'a str>,
        are_passed_over: bool,
    },
    MarksRight,

    LookAt(Cell),
    /// The step writes a digit into the cells if it `places`, and else strikes candidates.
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

    /// The heading of a page of mixed rule sets.
    #[cfg(feature = "print")]
    Puzzles,
    /// The heading of a page of solutions.
    #[cfg(feature = "print")]
    Answers,
    /// The heading of the puzzles of a level, and of those that have none.
    #[cfg(feature = "print")]
    Chapter(&'a str),
    #[cfg(feature = "print")]
    MorePuzzles,
    /// What a book holds, under its title.
    #[cfg(feature = "print")]
    Collection {
        puzzles: usize,
        has_answers: bool,
    },
    #[cfg(feature = "print")]
    Contents,
    /// The first and the last puzzle of a chapter.
    #[cfg(feature = "print")]
    Numbers(u64, u64),
    #[cfg(feature = "print")]
    HowToPlay,
    /// What a newcomer needs to know before the rules, with the size if all grids share it.
    #[cfg(feature = "print")]
    Task {
        size: Option<usize>,
        has_black: bool,
    },
}

impl Message<'_> {
    /// That steps do without the pencil marks of these cells, if there are any.
    pub fn passed_over(cells: &[Cell]) -> Option<Message<'_>> {
        (!cells.is_empty()).then_some(Message::Missing {
            cells,
            marked: None,
            are_passed_over: true,
        })
    }
}
