//! Backtracking search, shared by every rule set and kernel.

use super::Board;
use super::kernel::Effort;
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Cell, DigitSet, Grid};

/// How many nodes may pass between two looks at the clock.
const NODES_A_TICK: u64 = 32;

/// A search that yields solutions one by one. It allocates once, before its first branch.
pub struct Search {
    board: Board,
    path: Vec<Decision>,
    /// Whether the board as it stands has been dealt with.
    spent: bool,
    /// Most puzzles need only the basic rules, so the others wait until those are stuck.
    effort: Effort,
    /// The number of branches taken.
    pub nodes: u64,
}

/// A cell's candidates, split in two.
#[derive(Clone, Copy)]
struct Decision {
    cell: Cell,
    first: DigitSet,
    second: DigitSet,
    /// Whether the first half is done with.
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
        Search { board, path: Vec::new(), spent: false, effort: Effort::Basic, nodes: 0 }
    }

    /// Searches on for at most `budget` nodes. A solution's digits go into `grid`, which starts
    /// as a copy of the clues.
    pub fn next(&mut self, grid: &mut Grid, budget: u64, deadline: Deadline) -> Stop {
        let last_node = self.nodes.saturating_add(budget);
        let kernel = &mut *self.board.kernel;
        loop {
            if std::mem::take(&mut self.spent) || kernel.propagate(self.effort).is_err() {
                while self.path.pop_if(|decision| decision.on_second).is_some() {}
                let Some(decision) = self.path.last_mut() else {
                    self.spent = true;
                    return Stop::Exhausted;
                };
                decision.on_second = true;
                kernel.restore();
                kernel.restrict(decision.cell, decision.second);
                continue;
            }
            let Some(cell) = kernel.branch_cell() else {
                kernel.write_solution(grid);
                self.spent = true;
                return Stop::Solution;
            };
            if std::mem::replace(&mut self.effort, Effort::Thorough) == Effort::Basic {
                continue;
            }
            if self.nodes >= last_node {
                return Stop::OutOfNodes;
            }
            if self.nodes.is_multiple_of(NODES_A_TICK)
                && let Err(halt) = deadline.check()
            {
                return Stop::Halted(halt);
            }
            if self.nodes == 0 {
                self.path.reserve(kernel.reserve());
            }
            self.nodes += 1;
            let digits = kernel.get(cell);
            let first = digits.lower_half();
            self.path.push(Decision { cell, first, second: digits - first, on_second: false });
            kernel.save();
            kernel.restrict(cell, first);
        }
    }

    /// What has been searched, after `OutOfNodes`. Each item lists cells with digits, and says
    /// that no solution yet to be found keeps all of these cells within these digits.
    pub fn covered(&self) -> Vec<Vec<(Cell, DigitSet)>> {
        let mut covered = Vec::new();
        let mut above = Vec::new();
        for decision in &self.path {
            above.push((decision.cell, decision.first));
            if decision.on_second {
                covered.push(above.clone());
                above.pop();
            }
        }
        covered
    }
}
