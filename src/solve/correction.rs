//! The slips that people make in typing a puzzle, each as the change that takes it back.

use crate::puzzle::{Cell, Digit, DigitSet, Mark, Puzzle, PuzzleError};

/// One change to a puzzle, as the cell is afterwards: a clue has another digit, or a cell the
/// other colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fix {
    /// The cell.
    pub cell: Cell,
    /// Its clue. JSON has 0 for none.
    #[serde(serialize_with = "or_zero")]
    #[cfg_attr(feature = "typescript", ts(as = "u8"))]
    pub digit: Option<Digit>,
    /// Whether it is black.
    pub black: bool,
}

fn or_zero<S: serde::Serializer>(digit: &Option<Digit>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(Digit::or_zero(*digit))
}

impl Fix {
    /// The puzzle with this change.
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
        let Fix { cell, digit, black } = self;
        if !cell.is_within(puzzle.size()) {
            return Err(PuzzleError::Outside(cell));
        }
        let (mut clues, mut colours) = (puzzle.clues().clone(), puzzle.black().clone());
        (clues[cell], colours[cell]) = (digit, black);
        Puzzle::from_parts(puzzle.rules(), clues, colours)
    }
}

/// A step from a cell to one above, below, left or right of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Move {
    /// Where the clue or the black cell was typed.
    pub from: Cell,
    /// Where it belongs.
    pub to: Cell,
}

/// What takes back one slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Correction {
    /// One cell gets another digit or the other colour.
    Fix(Fix),
    /// A clue moves to a cell that has none. Both cells keep their colours.
    Move(Move),
    /// A black cell changes places with a white one, and each takes its clue along.
    Swap(Move),
}

impl Correction {
    /// The cells that change, as they are afterwards. `puzzle` is the one that was checked.
    pub fn changes(self, puzzle: &Puzzle) -> Vec<Fix> {
        let clue = |cell: Cell| cell.is_within(puzzle.size()).then(|| puzzle.clues()[cell])?;
        let changed = |cell, digit_of, colour_of| Fix {
            cell,
            digit: clue(digit_of),
            black: puzzle.is_black(colour_of),
        };
        match self {
            Correction::Fix(fix) => vec![fix],
            Correction::Move(Move { from, to }) => {
                vec![changed(from, to, from), changed(to, from, to)]
            }
            Correction::Swap(Move { from, to }) => {
                vec![changed(from, to, to), changed(to, from, from)]
            }
        }
    }

    /// The puzzle with this correction.
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
        self.changes(puzzle).into_iter().try_fold(puzzle.clone(), |puzzle, fix| fix.apply(&puzzle))
    }

    /// Every other digit for these clues.
    pub(super) fn of_digits(puzzle: &Puzzle, clues: &[Mark]) -> Vec<Correction> {
        let fixes = clues.iter().flat_map(|&Mark { cell, digit }| {
            let others = (DigitSet::up_to(puzzle.size()) - digit.into()).iter();
            others.map(move |digit| Fix { cell, digit: Some(digit), black: puzzle.is_black(cell) })
        });
        fixes.map(Correction::Fix).collect()
    }

    /// Every move of these clues, and every change to the black cells.
    pub(super) fn of_places(puzzle: &Puzzle, clues: &[Mark]) -> Vec<Correction> {
        let size = puzzle.size();
        let steps = |from: Cell| from.neighbours(size).map(move |to| Move { from, to });
        let moves = clues.iter().flat_map(|clue| steps(clue.cell));
        let moves = moves.filter(|step| puzzle.clues()[step.to].is_none());
        // A black cell in a Sudoku makes no puzzle at all.
        let colours = Cell::all(size).filter(|_| puzzle.has_straights()).map(|cell| Fix {
            cell,
            digit: puzzle.clues()[cell],
            black: !puzzle.is_black(cell),
        });
        let swaps = puzzle.black_cells().flat_map(steps).filter(|step| !puzzle.is_black(step.to));
        let changes = colours.map(Correction::Fix).chain(swaps.map(Correction::Swap));
        moves.map(Correction::Move).chain(changes).collect()
    }
}
