//! The digits that some solution of a draft has, found without listing the solutions.
//!
//! Each question asks for a digit that its cell has not had so far. A solution settles digits of many
//! cells, and a refutation narrows all later questions.

use super::Query;
use crate::deadline::Deadline;
use crate::failure::Failure;
use crate::native::{Board, Search, Stop};
use crate::puzzle::{Candidates, Grid, Puzzle};

/// Up to 9x9, one native search asks about every digit first, in rounds with these many nodes for each.
/// Hard digits so wait until the easy ones have narrowed the board and taught the search where to branch.
const ROUNDS: [u64; 4] = [1000, 4000, 16_000, 64_000];

/// `seen` has the digits of at least one solution in the open cells, and gets those of all others.
pub fn complete(
    puzzle: &Puzzle,
    mut seen: Candidates,
    deadline: Deadline,
) -> Result<Candidates, Failure> {
    const SOLVABLE: &str = "only digits that no solution has are struck";
    let note = |solution: &Grid, seen: &mut Candidates| {
        puzzle.open_cells().for_each(|cell| seen[cell] |= solution[cell].into())
    };
    let (mut search, mut grid) = (Search::new(Board::new(puzzle, true)), puzzle.clues().clone());
    search.board.presolve().expect(SOLVABLE);
    for nodes in ROUNDS.into_iter().filter(|_| !puzzle.is_large()) {
        for cell in puzzle.open_cells() {
            for digit in search.board.get(cell).iter().map(Into::into) {
                if !(search.board.get(cell) - seen[cell]).meets(digit) {
                    continue;
                }
                match search.look_for((cell, digit), &mut grid, nodes, deadline) {
                    Stop::Solution => puzzle.verify_fast(&grid).map(|()| note(&grid, &mut seen))?,
                    Stop::Exhausted => {
                        search.board.restrict(cell, search.board.get(cell) - digit);
                        search.board.settle().expect(SOLVABLE);
                    }
                    Stop::OutOfNodes => {}
                    Stop::Halted(halt) => return Err(halt.into()),
                }
            }
        }
        if puzzle.open_cells().all(|cell| search.board.get(cell) == seen[cell]) {
            return Ok(seen);
        }
        search.board.presolve().expect(SOLVABLE);
    }
    let mut left = search.board.candidates();
    for cell in puzzle.open_cells() {
        while left[cell] != seen[cell] {
            let query = Query::fastest(puzzle, deadline);
            let query =
                puzzle.open_cells().fold(query, |query, own| query.restrict(own, left[own]));
            match query.restrict(cell, left[cell] - seen[cell]).any()? {
                Some(solution) => note(&solution, &mut seen),
                None => left[cell] = seen[cell],
            }
        }
    }
    Ok(seen)
}
