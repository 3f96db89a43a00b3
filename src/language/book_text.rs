//! The texts on the pages of a book, as data.

use crate::puzzle::Rules;

/// A heading or a sentence of a book.
#[derive(Clone, Copy)]
pub enum BookText<'a> {
    /// The heading of a page of mixed rule sets.
    Puzzles,
    /// The heading of a page of solutions.
    Answers,
    /// The heading of the puzzles of one level.
    Chapter(&'a str),
    /// The heading of the puzzles that have no level.
    MorePuzzles,
    /// What a book holds, under its title.
    Collection {
        puzzles: usize,
        has_answers: bool,
    },
    Contents,
    /// The numbers of the first and the last puzzle of a chapter.
    Numbers(u64, u64),
    HowToPlay,
    /// What a newcomer needs to know before the rules, with the size if all grids share it.
    Task {
        size: Option<usize>,
        has_black: bool,
    },
    /// The heading of the worked example.
    Example,
    /// What its puzzle is, and how to read its boards.
    ExampleStart {
        rules: Rules,
        size: usize,
    },
    /// The name of its step with this number.
    ExampleStep(usize),
    /// What stands beside its solution.
    ExampleEnd(Rules),
}
