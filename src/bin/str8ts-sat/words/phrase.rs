//! What the program has to say.

use std::fmt::Display;

use str8ts_sat::{Cell, Format, Grade, Reason, Rules, Technique, Verdict};

/// `item` names a puzzle.
#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    /// The heading above one of several solutions.
    Solution(usize),
    Verdict {
        verdict: Verdict,
        is_conditional: bool,
    },
    ListMore,
    CheckForTypo,
    CheckForClash,
    AdviseForDraft,
    /// The library's message for a puzzle without exactly one solution, followed by advice.
    NotUnique(&'a str),
    /// The library's message for work that was cut short.
    CutShort(&'a str),
    /// The library's message for a puzzle that was not made.
    NotMade(&'a str),
    /// The phrases of a legend, on a terminal with colour and without.
    Red,
    Yellow,
    WithSign(char),

    /// The heading above the links of one case of a split.
    Case(usize),
    /// How many steps of a hint are left out, and the cell that they lead to.
    MoreSteps(usize, &'a str),
    /// A run of routine steps in a brief explanation, with the digits that it places.
    Routine(&'a [String]),
    /// Advice after the warning that pencil marks lack their digit.
    MayBeNotes,
    MarksReplaced {
        item: &'a dyn Display,
    },
    /// With `--notes`, a step that places no digit was applied.
    StepComesAgain {
        item: &'a dyn Display,
    },
    PositionNow,
    FromTheClues {
        item: &'a dyn Display,
    },

    Score(&'a Grade),
    Points(&'a Reason),
    RoundsLabel,
    Rounds(Technique, usize),
    Disagreement,
    Undecided,
    /// How many puzzles agree, disagree, are undecided and failed.
    Compared([u64; 4]),
    Proved {
        cnf: &'a str,
        drat: &'a str,
        is_unique: bool,
        is_conditional: bool,
    },
    /// With the library's message.
    NoProof(&'a str),
    Verified {
        is_unique: bool,
        is_conditional: bool,
    },
    NotVerified(&'a str),
    EarlierProof {
        folder: &'a str,
    },
    NotWritten {
        path: &'a str,
    },
    /// Beside the progress bar.
    Puzzles(u64),
    Working {
        solutions: Option<u64>,
    },

    /// `--pattern` was given a puzzle with clues.
    CluesDropped {
        item: &'a dyn Display,
    },
    /// `--complete` was given a game with entries or pencil marks.
    WorkIsNoClue {
        item: &'a dyn Display,
    },
    NoCode {
        item: &'a dyn Display,
    },
    RulesLost {
        item: &'a dyn Display,
        format: Format,
        rules: Rules,
    },
    WorkLost {
        item: &'a dyn Display,
        format: Format,
    },
    StateIgnored {
        item: &'a dyn Display,
    },
    /// A name has lost characters, since its file is in another encoding.
    NameNotUtf8 {
        item: &'a dyn Display,
    },
    /// The puzzle of a picture was not found to have exactly one solution.
    ScanNotUnique {
        item: &'a dyn Display,
        verdict: Verdict,
    },
    ScanDoubtful {
        item: &'a dyn Display,
        cells: &'a [String],
    },
    /// A puzzle to be drawn was not found to have exactly one solution.
    DrawnNotUnique {
        item: &'a dyn Display,
        verdict: Verdict,
    },
    OneOfSeveralDrawn {
        item: &'a dyn Display,
    },
    /// A puzzle has no level to be ordered by.
    NoChapter {
        item: &'a dyn Display,
    },
    Undrawable {
        text: &'a str,
        characters: &'a str,
    },
    MoreUndrawable(usize),
    NativeUsesNoSolver,

    WaitingForPuzzle,
    WaitingForResult,
    HowToType,
    /// The words that take a row back, separated by spaces.
    Back,
    /// The words that end the entries, separated by spaces.
    Done,
    HowToEnter,
    DiffersFromPuzzle(Cell),
    RowPrompt {
        number: usize,
        size: Option<usize>,
    },
    TypeAgain,
    NextTime,
    NextTimeWithEntries,
    YourPuzzle,
}
