//! Which clues a unique puzzle can do without.
//!
//! Proving that a large puzzle stays unique without a clue takes about as long as solving it. But
//! if the clue is needed, another solution usually differs in only a dozen cells, and is found at
//! once when the other cells are held near the known solution. The clues that this leaves undecided
//! go to one solver, which keeps what it learns from each.

use itertools::Itertools;

use super::{End, Options, Query};
use crate::backend::Varisat;
use crate::cnf::Answer;
use crate::deadline::Deadline;
use crate::encode::{Encoded, Numbering};
use crate::failure::Failure;
use crate::native::Board;
use crate::puzzle::{Cell, DigitSet, Grid, Layout, Mark, Puzzle, Verdict};

/// How far the search for another solution may move from the known one.
#[derive(Clone, Copy)]
enum Neighbourhood {
    /// Only cells whose digit is within this much of the clue's may change.
    Digits(usize),
    /// Every straight of several cells may shift by at most this much, except those through the
    /// clue.
    Straights(usize),
}

/// The order of trying. Of those measured on minimal 25x25 puzzles, it was the quickest.
const NEIGHBOURHOODS: [Neighbourhood; 4] = [
    Neighbourhood::Digits(3),
    Neighbourhood::Straights(0),
    Neighbourhood::Digits(6),
    Neighbourhood::Straights(1),
];
/// The most clues that share a solver. All of them are taken out of the puzzle, so more would leave
/// less for presolving to settle.
const MAX_GROUP: usize = 32;

/// These digits, and those up to `reach` above and below.
fn widened(digits: DigitSet, reach: usize) -> DigitSet {
    digits.in_any_straight(reach + 1) | digits.starts_touching(reach + 1)
}

/// A unique puzzle's solution, and the limits on the work.
#[derive(Clone, Copy)]
pub struct RedundancyCheck<'a> {
    pub solution: &'a Grid,
    pub deadline: Deadline<'a>,
}

impl RedundancyCheck<'_> {
    /// Removes each of these clues that the puzzle can do without, in order. One pass is enough,
    /// since a clue that is needed stays needed when others are removed.
    pub fn without_redundant(self, mut puzzle: Puzzle, cells: &[Cell]) -> Result<Puzzle, Failure> {
        for &cell in cells {
            let without = puzzle.with_clue(cell, None);
            let quick_is_unique = self.quick_is_unique(&without, cell)?;
            if quick_is_unique.map_or_else(|| self.is_unique(&without, cell), Ok)? {
                puzzle = without;
            }
        }
        Ok(puzzle)
    }

    /// The clues of which any one could go, in reading order.
    pub fn redundant(self, puzzle: &Puzzle) -> Result<Vec<Mark>, Failure> {
        let (mut redundant, mut open) = (Vec::new(), Vec::new());
        for clue in puzzle.clues().marks() {
            let without = puzzle.with_clue(clue.cell, None);
            match self.quick_is_unique(&without, clue.cell)? {
                Some(false) => {}
                None if puzzle.is_large() => open.push(clue),
                None if !self.is_unique(&without, clue.cell)? => {}
                _ => redundant.push(clue),
            }
        }
        open.sort_by_key(|clue| (puzzle.is_black(clue.cell), clue.digit));
        for group in open.chunks(open.len().div_ceil(open.len().div_ceil(MAX_GROUP).max(1)).max(1))
        {
            redundant.extend(self.redundant_among(puzzle, group)?);
        }
        redundant.sort();
        Ok(redundant)
    }

    /// Whether the puzzle is still unique, now that the clue in `cell` is gone.
    fn is_unique(self, without: &Puzzle, cell: Cell) -> Result<bool, Failure> {
        let query = Query::fastest(without, self.deadline);
        Ok(match without.is_black(cell) {
            true => query.decide(2)?.verdict == Verdict::Unique,
            false => query.differing(cell, self.solution).any()?.is_none(),
        })
    }

    /// The same for a white cell of a large grid, if propagation or a search near the solution
    /// tells.
    fn quick_is_unique(self, without: &Puzzle, cell: Cell) -> Result<Option<bool>, Failure> {
        if !without.is_large() || without.is_black(cell) {
            return Ok(None);
        }
        self.deadline.check()?;
        let mut board = Board::new(without, true);
        board.restrict(cell, DigitSet::ANY - self.solution[cell].into());
        if board.propagate().is_err() {
            return Ok(Some(true));
        }
        let options = Options::default();
        for restrictions in
            NEIGHBOURHOODS.into_iter().map(|reach| self.restrictions(without, cell, reach))
        {
            let query = Query::new(without, &options).until(self.deadline).guessing(self.solution);
            let query = restrictions
                .iter()
                .fold(query, |query, &(cell, digits)| query.restrict(cell, digits));
            if !restrictions.is_empty() && query.differing(cell, self.solution).any()?.is_some() {
                return Ok(Some(false));
            }
        }
        Ok(None)
    }

    /// The cells that a neighbourhood of a clue restricts, and the digits that it leaves each.
    fn restrictions(
        self,
        puzzle: &Puzzle,
        clue: Cell,
        reach: Neighbourhood,
    ) -> Vec<(Cell, DigitSet)> {
        let digit = |cell: Cell| DigitSet::from(self.solution[cell]);
        match reach {
            Neighbourhood::Digits(reach) => {
                let near = widened(digit(clue), reach);
                let cells = puzzle.open_cells().map(|cell| (cell, digit(cell)));
                cells.filter(|&(_, digit)| !near.meets(digit)).collect()
            }
            Neighbourhood::Straights(reach) => {
                let layout = Layout::new(puzzle);
                let runs = layout.houses.iter().flat_map(|house| layout.compartments(house));
                let runs = runs.filter(|run| run.len() > 1 && !run.contains(&clue));
                let restrictions = runs.flat_map(|run| {
                    let digits = widened(run.iter().map(|&cell| digit(cell)).collect(), reach);
                    run.iter().map(move |&cell| (cell, digits))
                });
                restrictions.collect()
            }
        }
    }

    /// For each clue, asks one solver for a grid that breaks that clue and keeps all others.
    fn redundant_among(self, puzzle: &Puzzle, clues: &[Mark]) -> Result<Vec<Mark>, Failure> {
        let mut bare = puzzle.clone();
        clues.iter().for_each(|clue| bare.set_clue(clue.cell, None));
        let mut board = Board::new(&bare, true);
        board.propagate().expect("the solution is left");
        let numbering = Numbering::Compact(Some(self.solution));
        let mut encoded =
            Encoded::presolved(&bare, board.candidates(), Default::default(), numbering);
        let kept = clues.iter().map(|&clue| encoded.keeps(&bare, clue)).collect_vec();
        let (mut solver, mut redundant) = (Varisat::new(self.deadline, None), Vec::new());
        for (index, &clue) in clues.iter().enumerate() {
            let mut assumed = kept.clone();
            assumed[index] = !assumed[index];
            match solver.solve_assuming(&encoded.cnf, &assumed)? {
                Answer::Satisfiable(model) => {
                    let mut grid = encoded.cells.grid(&model);
                    let others = clues.iter().filter(|&&other| other != clue);
                    let black = others.filter(|other| puzzle.is_black(other.cell));
                    black.for_each(|other| grid[other.cell] = Some(other.digit));
                    puzzle.with_clue(clue.cell, None).verify_fast(&grid)?;
                }
                Answer::Unsatisfiable => redundant.push(clue),
                Answer::Interrupted => End::interrupted(self.deadline).decided()?,
            }
        }
        Ok(redundant)
    }
}
