//! The puzzle model: a grid of clues, black cells and a rule set.

mod cell;
mod digit;
mod error;
mod game;
mod grid;
mod json;
mod layout;
mod notation;
mod rules;
mod symmetry;
mod verdict;
mod verify;
mod verify_fast;
mod violation;

pub use cell::{Cell, CellMap, Mark};
pub use digit::{Digit, DigitSet, MAX_SIZE};
pub use error::PuzzleError;
pub use game::{Game, GameError, SolverClaim};
pub use grid::Grid;
pub use layout::{Compartment, House, Layout};
pub use notation::Notation;
pub use rules::{Rules, Unit};
pub use verdict::Verdict;
pub use violation::Violation;

/// The size of published puzzles, for which the budgets and the grades are made.
pub const USUAL_SIZE: usize = 9;

/// The digits that each cell may still hold. Black cells have none.
pub type Candidates = CellMap<DigitSet>;

/// Candidates that are struck, by cell.
pub type Removals = Vec<(Cell, DigitSet)>;

/// A well-formed puzzle. Its clues may still contradict each other.
///
/// Text in any format parses into one: `"00000002040012030110000000000110".parse::<Puzzle>()`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    rules: Rules,
    clues: Grid,
    black: CellMap<bool>,
}

impl Puzzle {
    /// A puzzle from its clues, those on black cells included, and its black cells.
    pub fn new(
        rules: Rules,
        clues: Grid,
        black: impl IntoIterator<Item = Cell>,
    ) -> Result<Puzzle, PuzzleError> {
        let size = clues.size();
        let mut mask = CellMap::filled(size, false);
        for cell in black {
            if !cell.is_within(size) {
                return Err(PuzzleError::Outside(cell));
            }
            mask[cell] = true;
        }
        Puzzle::from_parts(rules, clues, mask)
    }

    pub(crate) fn from_parts(
        rules: Rules,
        clues: Grid,
        black: CellMap<bool>,
    ) -> Result<Puzzle, PuzzleError> {
        let size = clues.size();
        assert_eq!(size, black.size());
        let digits = clues.0.values().iter().map(|&digit| Digit::or_zero(digit));
        if usize::from(digits.fold(0, u8::max)) > size
            && let Some(Mark { cell, digit }) = clues.marks().find(|m| m.digit.index() >= size)
        {
            return Err(PuzzleError::DigitTooLarge { cell, value: digit.get(), size });
        }
        if rules == Rules::Sudoku
            && black.any()
            && let Some(index) = black.values().iter().position(|&black| black)
        {
            return Err(PuzzleError::BlackInSudoku(Cell::from_index(index, size)));
        }
        if !rules.fits(size) {
            return Err(PuzzleError::NoBoxes { rules, size });
        }
        Ok(Puzzle { rules, clues, black })
    }

    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.clues.size()
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues, on white and black cells.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The number of clues, on white and black cells.
    pub fn clue_count(&self) -> usize {
        self.clues.marks().count()
    }

    /// Whether a cell is black. A cell outside the grid is not.
    pub fn is_black(&self, cell: Cell) -> bool {
        cell.is_within(self.size()) && self.black[cell]
    }

    /// Whether the grid is larger than a newspaper's, so that searching it costs far more.
    pub(crate) fn is_large(&self) -> bool {
        self.size() > USUAL_SIZE
    }

    pub(crate) fn black(&self) -> &CellMap<bool> {
        &self.black
    }

    /// Whether any cell is black.
    pub fn has_black(&self) -> bool {
        self.black.any()
    }

    pub(crate) fn has_straights(&self) -> bool {
        self.rules != Rules::Sudoku
    }

    pub(crate) fn white_cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        Cell::all(self.size()).filter(|&cell| !self.black[cell])
    }

    pub(crate) fn black_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        Cell::all(self.size()).filter(|&cell| self.black[cell])
    }

    /// The white cells without a clue, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.white_cells().filter(|&cell| self.clues[cell].is_none())
    }

    /// What each cell may hold by its own clue alone.
    pub(crate) fn candidates(&self) -> Candidates {
        let all = DigitSet::up_to(self.size());
        let squares = self.clues.0.values().iter().zip(self.black.values());
        let candidates = squares.map(|(clue, &black)| match clue {
            _ if black => DigitSet::EMPTY,
            Some(digit) => (*digit).into(),
            None => all,
        });
        CellMap::from_values(self.size(), candidates.collect())
    }

    pub(crate) fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(usize::from(Digit::or_zero(digit)) <= self.size());
        self.clues[cell] = digit;
    }

    pub(crate) fn with_clue(&self, cell: Cell, digit: Option<Digit>) -> Puzzle {
        let mut puzzle = self.clone();
        puzzle.set_clue(cell, digit);
        puzzle
    }

    /// The same rules and black cells with other clues, such as the digits of a solution.
    pub fn with_grid(&self, clues: Grid) -> Result<Puzzle, PuzzleError> {
        if clues.size() != self.size() {
            return Err(PuzzleError::OtherSize { found: clues.size(), size: self.size() });
        }
        Puzzle::from_parts(self.rules, clues, self.black.clone())
    }

    /// The same layout with other clues, which must be in range.
    pub(crate) fn with_clues(&self, clues: Grid) -> Puzzle {
        assert_eq!(clues.size(), self.size());
        Puzzle { rules: self.rules, clues, black: self.black.clone() }
    }
}
