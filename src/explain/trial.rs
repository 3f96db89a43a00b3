//! Trials: a chain of plain steps from a candidate to a contradiction.
//!
//! Native propagation tells cheaply which candidates fail; the techniques then spell out why.

use std::cmp::Reverse;

use itertools::Itertools;

use super::argument::Argument;
use super::deduction::Findings;
use super::log::{self, Entry, Goal};
use super::position::Position;
use super::technique::{Technique, Tier};
use super::techniques::{self, contradiction};
use crate::deadline::{Deadline, Halt};
use crate::native::Board;
use crate::puzzle::{Cell, DigitSet, Grid, Mark};

/// How many failing candidates compete for the shortest chain.
const MAX_COMPARED: usize = 48;
/// How many rounds a chain may take beyond the best so far, since pruning can empty some.
const SPARE_ROUNDS: usize = 2;
/// How many compete where only progress counts: in a nested trial, and in grading.
const MAX_WEIGHED: usize = 24;
/// How many candidates compete to start a nested trial.
const MAX_SPLITS: usize = 400;
/// How many candidates are tested for a chain that needs no deeper nesting.
const MAX_NESTED_TESTS: usize = 8;

fn candidates(position: &Position) -> Vec<Mark> {
    let cells = position.open_cells().sorted_by_key(|&cell| position.at(cell).len());
    cells.flat_map(|cell| position.at(cell).iter().map(move |digit| Mark { cell, digit })).collect()
}

/// The candidates whose propagation ends in a conflict, those of the tightest cells first.
fn failing<'a>(
    position: &Position,
    board: &'a mut Board,
    deadline: Deadline<'a>,
) -> impl Iterator<Item = Mark> + use<'a> {
    candidates(position)
        .into_iter()
        .take_while(move |_| !deadline.has_passed())
        .filter(|mark| board.refutes(mark.cell, mark.digit.into()))
}

fn propagated(position: &Position) -> Board {
    let mut board = position.board();
    let result = board.propagate();
    debug_assert!(
        result.is_ok(),
        "the basic techniques find every conflict that propagation finds"
    );
    board
}

/// The candidate to rule out next for the quickest way on. Without a `solution`, the position
/// must have none.
pub fn most_useful(
    position: &Position,
    solution: Option<&Grid>,
    deadline: Deadline,
) -> Result<Mark, Halt> {
    let mut board = propagated(position);
    let failing = failing(position, &mut board, deadline).take(MAX_WEIGHED).collect_vec();
    let others = |mark: Mark| position.at(mark.cell) - mark.digit.into();
    match failing.into_iter().min_by_key(|&mark| left_after(&mut board, mark.cell, others(mark))) {
        Some(mark) => Ok(mark),
        None => best_split(position, &mut board, solution, deadline),
    }
}

/// How many candidates remain once a cell is limited to some digits.
fn left_after(board: &mut Board, cell: Cell, digits: DigitSet) -> usize {
    board.suppose(cell, digits, |board| board.candidate_count()).unwrap_or(0)
}

/// The candidate for a nested trial, where none fails at once. A good one narrows the position
/// both if it holds and if it does not.
fn best_split(
    position: &Position,
    board: &mut Board,
    solution: Option<&Grid>,
    deadline: Deadline,
) -> Result<Mark, Halt> {
    let now = board.candidate_count();
    let is_wrong = |mark: &Mark| solution.is_none_or(|grid| grid[mark.cell] != Some(mark.digit));
    let wrong = candidates(position).into_iter().filter(is_wrong).take(MAX_SPLITS);
    let ranked = wrong.sorted_by_cached_key(|mark| {
        let sides = [mark.digit.into(), position.at(mark.cell) - mark.digit.into()];
        Reverse(
            sides
                .map(|digits| now - left_after(board, mark.cell, digits))
                .iter()
                .product::<usize>(),
        )
    });
    let ranked = ranked.collect_vec();
    let tests = if position.geometry.puzzle.is_large() { 0 } else { MAX_NESTED_TESTS };
    let falls =
        |mark: &&Mark| board.suppose(mark.cell, mark.digit.into(), Board::probe) != Ok(Ok(()));
    let choice = ranked.iter().take(tests).find(falls).or(ranked.first());
    deadline.check()?;
    Ok(*choice.expect("a stuck position has a cell with several candidates"))
}

/// The trial with the shortest chain to be found, in a position where no technique applies.
pub fn shortest(position: &Position, solution: &Grid, deadline: Deadline) -> Result<Entry, Halt> {
    let mut board = propagated(position);
    let mut best: Option<(usize, usize, Mark)> = None;
    for mark in failing(position, &mut board, deadline).take(MAX_COMPARED) {
        // Most rounds leave a step in the chain, so one with many more cannot be shorter.
        let most_rounds =
            best.map_or(usize::MAX, |(length, rounds, _)| length.max(rounds) + SPARE_ROUNDS);
        if let Some((trial, rounds)) =
            (Chain { is_shown: false, most_rounds, deadline }).refute(position, mark)?
        {
            best = best.into_iter().chain([(Entry::length(&trial.chain), rounds, mark)]).min();
        }
    }
    let mark = match best {
        Some((_, _, mark)) => mark,
        None => best_split(position, &mut board, Some(solution), deadline)?,
    };
    let trial =
        Chain { is_shown: true, most_rounds: usize::MAX, deadline }.refute(position, mark)?;
    Ok(trial.expect("a chain without a limit reaches its contradiction").0)
}

#[derive(Clone, Copy)]
struct Chain<'a> {
    is_shown: bool,
    most_rounds: usize,
    deadline: Deadline<'a>,
}

impl Chain<'_> {
    /// The trial that rules out a candidate which is in no solution, and the rounds it took.
    fn refute(self, before: &Position, mark: Mark) -> Result<Option<(Entry, usize)>, Halt> {
        let mut position = before.clone();
        let Mark { cell, digit } = mark;

        let assumption = Entry {
            argument: Some(Argument::Assumption(mark)),
            because: vec![cell],
            place: Some(mark),
            ..Entry::bare(Technique::Assumption)
        };
        let mut chain = Vec::from_iter(assumption.apply(&mut position));
        let mut rounds = 0;
        let dead_end = loop {
            if let Some(dead_end) = self.dead_end(before, &position) {
                break dead_end;
            }
            rounds += 1;
            if rounds > self.most_rounds {
                return Ok(None);
            }
            self.deadline.check()?;
            let entries = match techniques::easiest(&position, Tier::CloseLook) {
                Some((technique, found)) => found
                    .into_iter()
                    .map(|deduction| Entry::new(technique, deduction, self.is_shown))
                    .collect(),
                None => {
                    let inner = most_useful(&position, None, self.deadline)?;
                    let Some((trial, _)) = self.refute(&position, inner)? else { return Ok(None) };
                    vec![trial]
                }
            };
            chain.extend(entries.into_iter().filter_map(|entry: Entry| entry.apply(&mut position)));
        };
        let argument = match &dead_end.argument {
            Some(Argument::DeadEnd(dead_end)) => {
                Some(Argument::Trial { mark, dead_end: dead_end.clone() })
            }
            _ => None,
        };
        chain.push(dead_end);
        let needed = log::prune(&mut chain, Goal::Last, position.size());
        let reads = needed
            .iter()
            .map(|(cell, &digits)| (cell, digits - before.at(cell)))
            .filter(|(_, digits)| !digits.is_empty());
        let trial = Entry {
            technique: Technique::Trial,
            argument,
            because: chain.iter().flat_map(|entry| &entry.because).copied().unique().collect(),
            reads: reads.collect(),
            place: None,
            struck: vec![(cell, digit.into())],
            chain,
        };
        Ok(Some((trial, rounds)))
    }

    /// The contradiction in a position that the fewest removals have caused.
    fn dead_end(self, before: &Position, position: &Position) -> Option<Entry> {
        let mut found = Findings::default();
        contradiction::find(position, &mut found);
        let plainest = found.0.into_iter().min_by_key(|dead_end| {
            dead_end
                .because
                .iter()
                .map(|&cell| ((before.at(cell) - position.at(cell)) & dead_end.digits).len())
                .sum::<usize>()
        })?;
        Some(Entry::new(Technique::Contradiction, plainest, self.is_shown))
    }
}
