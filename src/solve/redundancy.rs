//! Which clues a unique puzzle can do without.
//!
//! Proving that a large puzzle stays unique without a clue takes about as long as solving it. But
//! if the clue is needed, another solution usually differs in only a dozen cells, and is found at
//! once when the other cells are held near the known solution. The clues that such short searches
//! leave undecided take turns on one learner, which keeps what it learns from each.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Options, Query};
use crate::backend::Learner;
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
/// The conflicts that each short search may take.
const QUICK_WORK: u64 = 100;
/// The conflicts of a clue's first turn on the shared learner. They double in each round.
const FIRST_TURN: u64 = 400;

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
    /// Removes each of these clues that the puzzle can do without. One pass is enough, since a clue
    /// that is needed stays needed when others are removed.
    pub fn without_redundant(self, mut puzzle: Puzzle, cells: &[Cell]) -> Result<Puzzle, Failure> {
        self.find(&mut puzzle, cells, true)?;
        Ok(puzzle)
    }

    /// The clues of which any one could go, in reading order.
    pub fn redundant(self, puzzle: &Puzzle) -> Result<Vec<Mark>, Failure> {
        let cells = puzzle.clues().marks().map(|clue| clue.cell);
        let (white, black): (Vec<Cell>, Vec<Cell>) =
            cells.partition(|&cell| !puzzle.is_black(cell));
        let redundant = self.find(&mut puzzle.clone(), &[white, black].concat(), false)?;
        Ok(puzzle.clues().marks().filter(|clue| redundant.contains(&clue.cell)).collect())
    }

    /// The redundant ones among these clues. If it `removes` them, each is gone before the next is
    /// decided. A hard clue waits for the following clues of its colour. By then it is often plainly
    /// needed, so the hardest proofs are never made.
    fn find(
        self,
        puzzle: &mut Puzzle,
        cells: &[Cell],
        removes: bool,
    ) -> Result<Vec<Cell>, Failure> {
        let (black, mut redundant) = (puzzle.black().clone(), Vec::new());
        for cells in cells.chunk_by(|&a, &b| black[a] == black[b]) {
            let mut hard = Vec::new();
            for &cell in cells {
                let without = puzzle.with_clue(cell, None);
                match self.is_unique(&without, cell) {
                    Ok(true) if removes => *puzzle = without,
                    Ok(true) => redundant.push(cell),
                    Ok(false) => {}
                    Err(Failure::GaveUp) => hard.push(cell),
                    Err(failure) => return Err(failure),
                }
            }
            if !hard.is_empty() {
                redundant.extend(self.find_hard(puzzle, &hard, removes)?);
            }
        }
        Ok(redundant)
    }

    /// Whether the puzzle is still unique, now that the clue in `cell` is gone. In a large grid it
    /// soon gives up.
    fn is_unique(self, without: &Puzzle, cell: Cell) -> Result<bool, Failure> {
        let work = without.is_large().then_some(QUICK_WORK);
        let query =
            || Query::fastest(without, self.deadline).within_work(work).guessing(self.solution);
        if without.is_black(cell) {
            return Ok(query().decide(2)?.verdict == Verdict::Unique);
        }
        let differing = || query().differing(cell, self.solution);
        if without.is_large() {
            self.deadline.check()?;
            if differing().restricted_board().propagate().is_err() {
                return Ok(true);
            }
            let neighbourhoods =
                NEIGHBOURHOODS.iter().map(|&reach| self.restrictions(without, cell, reach));
            for held in neighbourhoods.filter(|held| !held.is_empty()) {
                match held
                    .iter()
                    .fold(differing(), |query, &(cell, digits)| query.restrict(cell, digits))
                    .any()
                {
                    Ok(Some(_)) => return Ok(false),
                    Ok(None) | Err(Failure::GaveUp) => {}
                    Err(failure) => return Err(failure),
                }
            }
        }
        Ok(differing().any()?.is_none())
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

    /// As `find`. For each clue, it asks for a grid that breaks that clue and keeps all others.
    fn find_hard(
        self,
        puzzle: &mut Puzzle,
        cells: &[Cell],
        removes: bool,
    ) -> Result<Vec<Cell>, Failure> {
        let (mut bare, mut redundant) = (puzzle.clone(), Vec::new());
        cells.iter().for_each(|&cell| bare.set_clue(cell, None));
        let mut board = Board::new(&bare, true);
        board.propagate().expect("the solution is left");
        let (style, numbering) =
            (Options::FASTEST.solving_style(), Numbering::Compact(Some(self.solution)));
        let mut encoded = Encoded::presolved(&bare, board.candidates(), style, numbering);
        let clues = puzzle.clues().marks().filter(|clue| cells.contains(&clue.cell));
        let mut waiting: VecDeque<_> =
            clues.map(|clue| (clue.cell, encoded.keeps(&bare, clue), FIRST_TURN)).collect();
        let mut learner = Learner::new(&encoded.cnf, self.deadline);
        while let Some((cell, is_kept, work)) = waiting.pop_front() {
            let assumed =
                waiting.iter().map(|&(_, is_kept, _)| is_kept).chain([!is_kept]).collect_vec();
            let without = puzzle.with_clue(cell, None);
            match learner.solve_afresh(&encoded.cnf, &assumed, work) {
                Answer::Satisfiable(model) => {
                    let mut grid = encoded.cells.grid(&model);
                    without.black_cells().for_each(|cell| grid[cell] = without.clues()[cell]);
                    without.verify_fast(&grid)?;
                    encoded.cnf.add([is_kept]);
                }
                Answer::Unsatisfiable if removes => *puzzle = without,
                Answer::Unsatisfiable => {
                    redundant.push(cell);
                    encoded.cnf.add([is_kept]);
                }
                Answer::Interrupted => {
                    self.deadline.check()?;
                    waiting.push_back((cell, is_kept, 2 * work));
                }
            }
        }
        Ok(redundant)
    }
}
