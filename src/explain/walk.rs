//! The solving path that is shown: at each point, the easiest technique that applies.

use std::cmp::Reverse;

use super::chains::ChainSearch;
use super::deduction::{Deduction, Effect};
use super::key_steps;
use super::log::{self, LoggedStep, PruneTarget};
use super::position::{Geometry, Position};
use super::reasoning::{self, Reasoning};
use super::technique::Technique;
use super::techniques::{self, elimination};
use super::trial;
use crate::deadline::Deadline;
use crate::failure::Failure;
use crate::puzzle::{CellMap, Grid, Mark, Puzzle};

/// How far a walk goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WalkLimit {
    /// Only the first of the steps that lead to the next digit.
    Step,
    /// The steps towards the next digit, up to the first one that is not the elimination step. A
    /// naked single directly after it is included.
    Deduction,
    /// All steps to the next digit.
    Digit,
    End,
    /// All steps until only a trial would get further. The puzzle may have several solutions.
    Trial,
}

impl WalkLimit {
    /// Whether the path is already long enough. It is asked when the next step would need a search
    /// for chains.
    fn is_reached_by(self, path: &[LoggedStep]) -> bool {
        match self {
            WalkLimit::Step => !path.is_empty(),
            WalkLimit::Deduction => {
                path.iter().any(|step| step.technique != Technique::Elimination)
            }
            WalkLimit::Digit | WalkLimit::End | WalkLimit::Trial => false,
        }
    }

    /// How many of the steps that were found are returned.
    fn length_of(self, steps: &[Reasoning]) -> usize {
        let is = |index, technique| {
            steps.get(index).is_some_and(|step: &Reasoning| step.technique == technique)
        };
        match self {
            WalkLimit::Step => 1,
            WalkLimit::Deduction => {
                let up_to_deduction = usize::from(is(0, Technique::Elimination)) + 1;
                up_to_deduction + usize::from(is(up_to_deduction, Technique::Single))
            }
            WalkLimit::Digit | WalkLimit::End | WalkLimit::Trial => steps.len(),
        }
    }
}

/// The steps that solve a puzzle from its clues, as far as `limit`. A cell with `pencil` marks
/// starts with only those as candidates, and they must include its digit in the solution.
///
/// The clues of `puzzle` include the player's entries. Arguments from uniqueness are used only if
/// `unique` is given, which is the puzzle without those entries.
pub fn walk(
    puzzle: &Puzzle,
    pencil: &[Mark],
    unique: Option<&Puzzle>,
    solution: &Grid,
    limit: WalkLimit,
    deadline: Deadline,
) -> Result<Vec<Reasoning>, Failure> {
    let geometry = Geometry::new(puzzle);
    let mut start = Position::with_pencil_marks(&geometry, pencil);
    start.unique = unique;
    if start.open_count() == 0 {
        return Ok(Vec::new());
    }
    let (mut position, mut chains) = (start.clone(), ChainSearch::default());
    let (target, open_at_end) = match limit {
        WalkLimit::End | WalkLimit::Trial => (PruneTarget::AllPlacements, 0),
        WalkLimit::Step | WalkLimit::Deduction | WalkLimit::Digit => {
            (PruneTarget::LastStep, start.open_count() - 1)
        }
    };
    let struck = elimination::apply(&mut position);
    let mut path = Vec::from_iter(
        (!struck.is_empty())
            .then(|| LoggedStep { struck, ..LoggedStep::empty(Technique::Elimination) }),
    );
    // How many steps at the start of the path are exempt from pruning. If the next digit needs a
    // chain, a hint keeps every step up to the first chain. The player needs complete pencil marks
    // by then, and the hint's first step can be returned without waiting for the chain search.
    let mut unpruned = None;
    while position.open_count() > open_at_end {
        deadline.check()?;
        let mut found = steps_without_chains(&position, target);
        if found.is_empty() {
            unpruned =
                unpruned.or(Some(path.len() + 1).filter(|_| target == PruneTarget::LastStep));
            if limit.is_reached_by(&path) {
                break;
            }
            found.push(match chains.best(&position, deadline)? {
                Some(logged) => logged,
                None if limit == WalkLimit::Trial => break,
                None => trial::best(&position, &mut chains, solution, deadline)?,
            });
        }
        path.extend(found.into_iter().filter_map(|logged| logged.apply(&mut position)));
    }
    // The steps are checked against the verified solution, as every printed grid is checked.
    if let Some(cell) =
        puzzle.white_cells().find(|&cell| !position.at(cell).meets(solution[cell].into()))
    {
        return Err(Failure::WrongStep(cell));
    }
    let mut has_pencil_marks =
        CellMap::filled(puzzle.size(), target == PruneTarget::AllPlacements || unpruned.is_some());
    pencil.iter().for_each(|mark| has_pencil_marks[mark.cell] = true);
    // In a draft, the candidates that are left are the result, so every step is kept.
    unpruned = unpruned.or((limit == WalkLimit::Trial).then_some(path.len()));
    let mut rest = path.split_off(unpruned.unwrap_or(0).min(path.len()));
    log::prune(&mut rest, target, &has_pencil_marks);
    path.append(&mut rest);
    let mut steps = reasoning::fold(path, &start);
    steps.truncate(limit.length_of(&steps));
    if target == PruneTarget::AllPlacements {
        key_steps::raise_hardest(&mut steps);
    }
    Ok(steps)
}

/// The next steps by the easiest technique on the ladder, or none if it takes a chain or a trial.
/// In a full explanation, all naked singles are returned at once. Otherwise one deduction is
/// chosen: the one that leaves a cell with the fewest candidates, and then the one that strikes the
/// most.
fn steps_without_chains(position: &Position, target: PruneTarget) -> Vec<LoggedStep> {
    let Some((technique, mut found)) = techniques::easiest(position) else {
        return Vec::new();
    };
    if technique != Technique::Single || target == PruneTarget::LastStep {
        let rank = |deduction: &Deduction| match &deduction.effect {
            Effect::Strike(removals) => {
                let fewest_left =
                    removals.iter().map(|&(cell, digits)| (position.at(cell) - digits).len()).min();
                (fewest_left, Reverse(removals.iter().map(|(_, digits)| digits.len()).sum()))
            }
            _ => (None, Reverse(0usize)),
        };
        found = found.into_iter().min_by_key(rank).into_iter().collect();
    }
    found.into_iter().map(|deduction| LoggedStep::new(technique, deduction, true)).collect()
}
