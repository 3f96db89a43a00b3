//! Trials: assume a candidate and solve on until there is a contradiction. They are used when no
//! chain or case split rules out a candidate.
//!
//! The native engine's propagation finds out cheaply which candidates fail. The techniques then
//! produce the steps that show why.

use std::cmp::Reverse;

use itertools::Itertools;

use super::argument::Argument;
use super::chains::ChainSearch;
use super::deduction::Findings;
use super::log::{self, LoggedStep, PruneTarget};
use super::position::Position;
use super::technique::Technique;
use super::techniques::{self, contradiction};
use crate::deadline::{Deadline, Halt};
use crate::native::{Board, Search};
use crate::puzzle::{Cell, CellMap, DigitSet, Grid, Mark};

/// How many of the candidates that propagation refutes have their progress measured.
const MAX_WEIGHED: usize = 64;
/// For how many of those with the most progress a trial is built, to compare the lengths.
const MAX_COMPARED: usize = 4;
/// If propagation refutes no candidate, how many wrong candidates are ranked.
const MAX_RANKED: usize = 400;
/// How many of the best ranked are given to the native search, to see how hard each is to refute.
const MAX_SEARCHED: usize = 24;
/// The same limit above 9x9, where a node costs far more.
const MAX_SEARCHED_IF_LARGE: usize = 4;
/// Candidates that take more nodes than this count as equally hard.
const MAX_NODES: u64 = 64;
/// A length is shifted left by this many bits before it is divided by the progress, so that the
/// integer quotient keeps its fraction.
const FRACTION_BITS: u32 = 16;

/// All candidates of the open cells, starting with the cells that have the fewest.
fn candidates(position: &Position) -> Vec<Mark> {
    let cells = position.open_cells().sorted_by_key(|&cell| position.at(cell).len());
    cells.flat_map(|cell| Mark::each(cell, position.at(cell))).collect()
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

/// How many candidates propagation removes if a cell keeps only these digits. A contradiction counts
/// as removing all.
fn progress(board: &mut Board, cell: Cell, digits: DigitSet) -> usize {
    board.candidate_count()
        - board.suppose(cell, digits, |board| board.candidate_count()).unwrap_or(0)
}

fn progress_without(board: &mut Board, Mark { cell, digit }: Mark) -> usize {
    progress(board, cell, DigitSet::ANY - digit.into())
}

/// The candidates that propagation alone refutes, each with the progress from striking it. The one
/// with the most progress comes first.
fn refuted_by_propagation(
    position: &Position,
    deadline: Deadline,
) -> Result<Vec<(Mark, usize)>, Halt> {
    let board = &mut propagated(position);
    let in_time = candidates(position).into_iter().take_while(|_| !deadline.has_passed());
    let refuted = in_time.filter(|mark| board.refutes(mark.cell, mark.digit.into()));
    let refuted = refuted.take(MAX_WEIGHED).collect_vec();
    deadline.check()?;
    let weighed = refuted.into_iter().map(|mark| (mark, progress_without(board, mark)));
    Ok(weighed.sorted_by_key(|&(_, progress)| Reverse(progress)).collect())
}

/// Some candidates that are in no solution, for use when propagation refutes none, each with the
/// progress from striking it. The best comes first: it removes many candidates both if it is true and
/// if it is false. `solution` is `None` if the position has no solution, so that every candidate is
/// wrong.
fn promising_wrong_candidates(position: &Position, solution: Option<&Grid>) -> Vec<(Mark, usize)> {
    let board = &mut propagated(position);
    let is_wrong = |mark: &Mark| solution.is_none_or(|grid| grid[mark.cell] != Some(mark.digit));
    let wrong = candidates(position).into_iter().filter(is_wrong).take(MAX_RANKED);
    let mut wrong = wrong.map(|mark| (mark, progress_without(board, mark))).collect_vec();
    wrong.sort_by_cached_key(|&(mark, without)| {
        Reverse(without * progress(board, mark.cell, mark.digit.into()))
    });
    wrong
}

/// The wrong candidate whose removal promises the most progress, in a position where no other
/// technique applies.
pub fn most_useful(position: &Position, solution: &Grid, deadline: Deadline) -> Result<Mark, Halt> {
    let first = refuted_by_propagation(position, deadline)?.first().copied();
    Ok(first.unwrap_or_else(|| promising_wrong_candidates(position, Some(solution))[0]).0)
}

/// A promising wrong candidate whose trial is likely to be short, when propagation refutes none. The
/// nodes that the native search takes tell that far sooner than building the trial would.
fn easiest_to_refute(position: &Position, solution: Option<&Grid>) -> Mark {
    let puzzle = position.geometry.puzzle;
    let searched = if puzzle.is_large() { MAX_SEARCHED_IF_LARGE } else { MAX_SEARCHED };
    let promising = promising_wrong_candidates(position, solution);
    let (mut best, mut least) = (promising[0].0, usize::MAX);
    for &(mark, progress) in promising.iter().take(searched) {
        let mut board = position.board();
        board.restrict(mark.cell, mark.digit.into());
        // The cost is the square of the nodes for the progress. A search stops once it cannot win.
        let nodes = (least.saturating_mul(progress) >> FRACTION_BITS).isqrt() as u64;
        let mut search = Search::new(board);
        search.next(&mut puzzle.clues().clone(), nodes.min(MAX_NODES), Deadline::default());
        let cost = ((search.nodes as usize + 1).pow(2) << FRACTION_BITS) / progress.max(1);
        if cost < least {
            (best, least) = (mark, cost);
        }
    }
    best
}

/// The trial with the most progress for its length, in a position where no other technique applies.
pub fn best(
    position: &Position,
    chains: &mut ChainSearch,
    solution: &Grid,
    deadline: Deadline,
) -> Result<LoggedStep, Halt> {
    let mut trial = TrialBuilder { is_shown: false, chains, deadline };
    let mut weighed = Vec::new();
    for (mark, progress) in
        refuted_by_propagation(position, deadline)?.into_iter().take(MAX_COMPARED)
    {
        let length = LoggedStep::length(&trial.refute(position, mark)?.steps);
        weighed.push(((length << FRACTION_BITS) / progress.max(1), mark));
    }
    let shortest = weighed.into_iter().min().map(|(_, mark)| mark);
    trial.is_shown = true;
    trial.refute(position, shortest.unwrap_or_else(|| easiest_to_refute(position, Some(solution))))
}

struct TrialBuilder<'a> {
    is_shown: bool,
    chains: &'a mut ChainSearch,
    deadline: Deadline<'a>,
}

impl TrialBuilder<'_> {
    /// Builds the trial that rules out `mark`, which must be in no solution.
    fn refute(&mut self, before: &Position, mark: Mark) -> Result<LoggedStep, Halt> {
        let mut position = before.clone();
        // A player who follows a trial should need nothing but the rules to check it.
        position.unique = None;
        let assumption = LoggedStep {
            argument: Some(Argument::Assumption(mark)),
            because: vec![mark.cell],
            reads: vec![(mark.cell, DigitSet::ANY)],
            place: Some(mark),
            ..LoggedStep::empty(Technique::Assumption)
        };
        let mut steps = Vec::from_iter(assumption.apply(&mut position));
        let dead_end = loop {
            if let Some(dead_end) = self.dead_end(before, &position) {
                break dead_end;
            }
            self.deadline.check()?;
            let new_steps = self.round(&position)?;
            // A step's argument describes the board at the start of the round. If the round has
            // changed its cells since, the step waits for the next one.
            let start = position.clone();
            for step in new_steps {
                if step.reads.iter().all(|&(cell, _)| position.at(cell) == start.at(cell)) {
                    steps.extend(step.apply(&mut position));
                }
            }
        };
        let argument = match &dead_end.argument {
            Some(Argument::DeadEnd(dead_end)) => {
                Some(Argument::Trial { mark, dead_end: dead_end.clone() })
            }
            _ => None,
        };
        let because = [mark.cell].iter().chain(&dead_end.because).copied().unique().collect();
        steps.push(dead_end);
        let needed =
            log::prune(&mut steps, PruneTarget::LastStep, &CellMap::filled(position.size(), false));
        let read = needed.iter().filter(|(_, digits)| !digits.is_empty());
        Ok(LoggedStep {
            argument,
            because,
            reads: read.map(|(cell, _)| (cell, DigitSet::ANY)).collect(),
            struck: vec![(mark.cell, mark.digit.into())],
            steps,
            ..LoggedStep::empty(Technique::Trial)
        })
    }

    /// The steps of one round: all that the easiest technique finds, or else one chain or nested
    /// trial.
    fn round(&mut self, position: &Position) -> Result<Vec<LoggedStep>, Halt> {
        if let Some((technique, found)) = techniques::easiest(position) {
            let step = |deduction| LoggedStep::new(technique, deduction, self.is_shown);
            return Ok(found.into_iter().map(step).collect());
        }
        if let Some(chain) = self.chains.best(position, self.deadline)? {
            return Ok(vec![chain]);
        }
        let refuted =
            refuted_by_propagation(position, self.deadline)?.first().map(|&(mark, _)| mark);
        Ok(vec![
            self.refute(position, refuted.unwrap_or_else(|| easiest_to_refute(position, None)))?,
        ])
    }

    /// A contradiction in `position`, if it has any. Of several, it is the one that depends on the
    /// fewest removals since `before`.
    fn dead_end(&self, before: &Position, position: &Position) -> Option<LoggedStep> {
        let mut found = Findings::default();
        contradiction::find(position, &mut found);
        let simplest = found.0.into_iter().min_by_key(|dead_end| {
            dead_end
                .because
                .iter()
                .map(|&cell| ((before.at(cell) - position.at(cell)) & dead_end.digits).len())
                .sum::<usize>()
        })?;
        Some(LoggedStep::new(Technique::Contradiction, simplest, self.is_shown))
    }
}
