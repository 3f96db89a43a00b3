//! Backtracking search, shared by every rule set and kernel.

use super::Board;
use super::kernel::{SHALLOW, Strength};
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Cell, DigitSet, Grid};

/// How many nodes are searched between two checks of the deadline.
const NODES_PER_CLOCK_CHECK: u64 = 32;
/// A search without a solution so far starts afresh at this node, and then whenever it has grown by
/// half. It keeps the weights of its conflicts, so it then starts where the puzzle is hardest.
const FIRST_RESTART: u64 = 200;

/// A search that yields solutions one by one. It does not allocate as it goes.
pub struct Search {
    pub board: Board,
    path: Vec<Decision>,
    /// Whether the current state is finished: its solution was returned, or the search is over.
    must_backtrack: bool,
    /// Starts as `Basic`, which solves most puzzles, and rises once that makes no more progress.
    strength: Strength,
    /// The number of branches taken.
    pub nodes: u64,
    /// The node at which the search starts afresh, unless it has found a solution by then.
    next_restart: u64,
    restarts: u32,
}

/// A cell's candidates, split in two.
#[derive(Clone, Copy)]
struct Decision {
    cell: Cell,
    first: DigitSet,
    second: DigitSet,
    /// Whether the first half has been searched completely.
    on_second: bool,
}

/// Why the search paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Solution,
    Exhausted,
    OutOfNodes,
    Halted(Halt),
}

impl Search {
    pub fn new(board: Board) -> Search {
        Search {
            board,
            path: Vec::new(),
            must_backtrack: false,
            strength: Strength::Basic,
            nodes: 0,
            next_restart: FIRST_RESTART,
            restarts: 0,
        }
    }

    /// Continues the search for at most `budget` nodes. A solution's digits are written to `grid`,
    /// which must start as a copy of the clues.
    pub fn next(&mut self, grid: &mut Grid, budget: u64, deadline: Deadline) -> Stop {
        let last_node = self.nodes.saturating_add(budget);
        loop {
            let kernel = &mut *self.board.kernel;
            if std::mem::take(&mut self.must_backtrack) || kernel.propagate(self.strength).is_err()
            {
                while self.path.pop_if(|decision| decision.on_second).is_some() {}
                let Some(decision) = self.path.last_mut() else {
                    self.must_backtrack = true;
                    return Stop::Exhausted;
                };
                decision.on_second = true;
                kernel.restore();
                kernel.restrict(decision.cell, decision.second);
                continue;
            }
            let Some(cell) = kernel.branch_cell() else {
                kernel.write_solution(grid);
                (self.must_backtrack, self.next_restart) = (true, u64::MAX);
                return Stop::Solution;
            };
            if std::mem::replace(&mut self.strength, Strength::Thorough) == Strength::Basic {
                continue;
            }
            if self.nodes >= last_node {
                return Stop::OutOfNodes;
            }
            if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK)
                && let Err(halt) = deadline.check()
            {
                return Stop::Halted(halt);
            }
            if self.nodes >= self.next_restart {
                self.restart();
                continue;
            }
            if self.path.len() == SHALLOW + 1 {
                self.path.reserve_exact(4 * self.board.size.pow(2));
            }
            self.nodes += 1;
            let digits = kernel.get(cell);
            let low = digits.lower_half();
            let first = if self.restarts % 2 == 1 { digits - low } else { low };
            self.path.push(Decision { cell, first, second: digits - first, on_second: false });
            kernel.save();
            kernel.restrict(cell, first);
        }
    }

    /// Looks for one solution in which a cell of the propagated board has one of these digits. It
    /// then goes back to that board, but keeps the weights of its conflicts for the next such look.
    pub fn look_for(
        &mut self,
        (cell, digits): (Cell, DigitSet),
        grid: &mut Grid,
        budget: u64,
        deadline: Deadline,
    ) -> Stop {
        self.board.kernel.save();
        self.board.restrict(cell, digits);
        (self.must_backtrack, self.nodes, self.next_restart) = (false, 0, FIRST_RESTART);
        self.restarts += 1;
        let stop = self.next(grid, budget, deadline);
        let open = self.path.drain(..).filter(|decision| !decision.on_second).count();
        (0..=open).for_each(|_| self.board.kernel.restore());
        stop
    }

    /// Takes back all decisions. What was ruled out before the first open one stays so.
    fn restart(&mut self) {
        (self.next_restart, self.restarts) = (self.nodes + self.nodes / 2, self.restarts + 1);
        let open = self.path.drain(..).filter(|decision| !decision.on_second);
        open.for_each(|_| self.board.kernel.restore());
        self.must_backtrack = self.board.settle().is_err();
    }

    /// The parts of the search space that are finished, after `OutOfNodes`. Each part is a list of
    /// cells with a set of digits for each. Every solution that has all those cells within their
    /// sets has already been found.
    pub fn covered(&self) -> Vec<Vec<(Cell, DigitSet)>> {
        let mut covered = Vec::new();
        let mut prefix = Vec::new();
        for decision in &self.path {
            prefix.push((decision.cell, decision.first));
            if decision.on_second {
                covered.push(prefix.clone());
                prefix.pop();
            }
        }
        covered
    }
}
