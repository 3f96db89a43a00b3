//! A question about a puzzle's solutions, before any engine is asked.

use super::Options;
use crate::deadline::Deadline;
use crate::native::Board;
use crate::puzzle::{Cell, DigitSet, Grid, Puzzle};

/// A puzzle to solve, with the options and limits of the search.
pub struct Query<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) options: &'a Options,
    pub(super) deadline: Deadline<'a>,
    /// White cells, and the digits that each is limited to.
    pub(super) restrictions: Vec<(Cell, DigitSet)>,
    /// A bound on the learner's conflicts in a race. Unlike time, it is the same on every machine.
    pub(super) work: Option<u64>,
    /// A grid whose digits a SAT solver tries first.
    pub(super) guess: Option<&'a Grid>,
}

impl<'a> Query<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a Options) -> Query<'a> {
        let deadline = options.deadline();
        Query { puzzle, options, deadline, restrictions: Vec::new(), work: None, guess: None }
    }

    /// A question on the fastest engine, as part of work that has a deadline already.
    pub fn fastest(puzzle: &'a Puzzle, deadline: Deadline<'a>) -> Query<'a> {
        Query::new(puzzle, Options::FASTEST).until(deadline)
    }

    pub fn until(self, deadline: Deadline<'a>) -> Query<'a> {
        Query { deadline, ..self }
    }

    /// Makes a verdict on the fastest engine give up after this many conflicts.
    pub fn within_work(self, work: Option<u64>) -> Query<'a> {
        Query { work, ..self }
    }

    pub fn guessing(self, guess: &'a Grid) -> Query<'a> {
        Query { guess: Some(guess), ..self }
    }

    /// Allows a white cell only these digits.
    pub fn restrict(mut self, cell: Cell, digits: DigitSet) -> Query<'a> {
        self.restrictions.push((cell, digits));
        self
    }

    /// Allows a white cell any digit but the one it has in `grid`.
    pub fn differing(self, cell: Cell, grid: &Grid) -> Query<'a> {
        let others = DigitSet::up_to(grid.size()) - grid[cell].into();
        self.restrict(cell, others)
    }

    /// A board with all the query's restrictions, not yet propagated.
    pub(super) fn restricted_board(&self) -> Board {
        self.board(&self.restrictions)
    }

    /// A board with some restrictions, not yet propagated.
    pub(super) fn board(&self, restrictions: &[(Cell, DigitSet)]) -> Board {
        let mut board = Board::new(self.puzzle, self.options.simd);
        restrictions.iter().for_each(|&(cell, digits)| board.restrict(cell, digits));
        board
    }
}
