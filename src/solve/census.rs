//! What the solutions of a draft have in each cell, and how many of them one more clue would leave.

use std::collections::HashSet;

use itertools::Itertools;

use super::tally::Tally;
use super::{Count, End, Query, possible};
use crate::deadline::Deadline;
use crate::failure::Failure;
use crate::native::Board;
use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Mark, Puzzle};

/// If a draft has more solutions than the limit, those with each added clue are counted apart, up to
/// this many. There are hundreds of such clues, and a setter wants those that leave few.
const MAX_COUNTED_APART: u64 = 1000;

/// A clue that leaves fewer solutions but some, with their number and whether that is exact.
pub type Narrowing = (Mark, u64, bool);

/// A draft's solutions, counted up to a limit.
pub struct Census<'a> {
    puzzle: &'a Puzzle,
    deadline: Deadline<'a>,
    pub count: Count,
    tally: Tally,
}

impl<'a> Census<'a> {
    pub fn take(puzzle: &'a Puzzle, limit: u64, deadline: Deadline<'a>) -> Result<Self, Failure> {
        let mut tally = Tally::new(puzzle);
        let count = Query::fastest(puzzle, deadline).count_each(limit, |grid| tally.add(grid))?;
        Ok(Census { puzzle, deadline, count, tally })
    }

    pub fn is_complete(&self) -> bool {
        self.count.end == End::Exhausted
    }

    /// For each open cell, the digits that some solution has there. It is exact, whatever the limit.
    pub fn possible(&self) -> Result<Candidates, Failure> {
        self.count.end.decided()?;
        let Census { puzzle, deadline, .. } = *self;
        let mut seen = CellMap::filled(puzzle.size(), DigitSet::EMPTY);
        let white = self.tally.clues().filter(|(clue, _)| !puzzle.is_black(clue.cell));
        white.for_each(|(clue, _)| seen[clue.cell] |= clue.digit.into());
        if self.is_complete() { Ok(seen) } else { possible::complete(puzzle, seen, deadline) }
    }

    /// The clues that leave fewer of the counted solutions but some, in no order.
    pub fn counted_narrowings(&self) -> impl Iterator<Item = (Mark, u64)> + '_ {
        self.tally.clues().filter(|&(_, count)| count < self.count.found)
    }

    /// Every clue that leaves fewer solutions but some, fewest first.
    pub fn narrowings(&self, possible: &Candidates) -> Result<Vec<Narrowing>, Failure> {
        if self.is_complete() {
            let exact = self.counted_narrowings().map(|(clue, count)| (clue, count, true));
            return Ok(exact.sorted_by_key(|&(clue, count, _)| (count, clue)).collect());
        }
        let limit = self.count.found.min(MAX_COUNTED_APART);
        let over_limit = |tally: &Tally| {
            tally.clues().filter(|&(_, count)| count > limit).map(|(clue, _)| clue).collect_vec()
        };
        // Solutions that follow each other share most digits, so one count settles many clues.
        let mut leave_more: HashSet<Mark> = over_limit(&self.tally).into_iter().collect();
        let mut found = Vec::new();
        for clue in self.restricting_clues(possible) {
            let fuller = self.puzzle.with_clue(clue.cell, Some(clue.digit));
            let mut count = limit + 1;
            if !leave_more.contains(&clue) {
                let mut tally = Tally::new(self.puzzle);
                let query = Query::fastest(&fuller, self.deadline);
                let own = query.run(limit + 1, &mut |grid| tally.add(grid))?;
                count = own.end.decided().map(|()| own.found)?;
                leave_more.extend(over_limit(&tally));
            }
            // Among clues that are not counted out, propagation guesses which leave the fewest.
            found.extend((count > 0).then(|| (count, candidates_left(&fuller), clue)));
        }
        let narrowing = |(count, _, clue): (u64, _, _)| (clue, count.min(limit), count <= limit);
        Ok(found.into_iter().sorted().map(narrowing).collect())
    }

    /// The clues that some solution breaks. A black one may leave no solution.
    fn restricting_clues(&self, possible: &Candidates) -> Vec<Mark> {
        let puzzle = self.puzzle;
        let mut in_sight = CellMap::filled(puzzle.size(), DigitSet::EMPTY);
        for (_, cells) in puzzle.units() {
            let digits = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | possible[cell]);
            cells.into_iter().for_each(|cell| in_sight[cell] |= digits);
        }
        let digits = |cell: Cell| match puzzle.is_black(cell) {
            true if puzzle.clues()[cell].is_none() => in_sight[cell],
            false if possible[cell].has_several() => possible[cell],
            _ => DigitSet::EMPTY,
        };
        Cell::all(puzzle.size()).flat_map(|cell| Mark::each(cell, digits(cell))).collect()
    }
}

/// How many candidates propagation leaves a puzzle that has a solution.
pub fn candidates_left(puzzle: &Puzzle) -> usize {
    let mut board = Board::new(puzzle, true);
    board.propagate().map_or(0, |()| board.candidate_count())
}
