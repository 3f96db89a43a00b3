//! The solving path that is shown: at each point, the easiest technique that applies.

use std::cmp::Reverse;

use super::chains::ChainSearch;
use super::deduction::{Deduction, Effect};
use super::log::{self, Entry, Goal};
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
pub enum Distance {
    /// The first of the steps to the next digit.
    Step,
    /// Those steps up to the first that is more than elimination, and a single that follows it.
    Deduction,
    /// All steps to the next digit.
    Digit,
    End,
}

impl Distance {
    /// Whether the walk has enough entries to stop, where the next would take a search for chains.
    fn is_reached_by(self, entries: &[Entry]) -> bool {
        match self {
            Distance::Step => !entries.is_empty(),
            Distance::Deduction => {
                entries.iter().any(|own| own.technique != Technique::Elimination)
            }
            Distance::Digit | Distance::End => false,
        }
    }

    /// How many of the steps that were found are given out.
    fn length_of(self, steps: &[Reasoning]) -> usize {
        let is = |index, technique| {
            steps.get(index).is_some_and(|own: &Reasoning| own.technique == technique)
        };
        match self {
            Distance::Step => 1,
            Distance::Deduction => {
                let up_to_deduction = usize::from(is(0, Technique::Elimination)) + 1;
                up_to_deduction + usize::from(is(up_to_deduction, Technique::Single))
            }
            Distance::Digit | Distance::End => steps.len(),
        }
    }
}

/// The steps from a puzzle's clues. A cell with `pencil` marks starts with just those, which must
/// include its digit.
pub fn walk(
    puzzle: &Puzzle,
    pencil: &[Mark],
    solution: &Grid,
    distance: Distance,
    deadline: Deadline,
) -> Result<Vec<Reasoning>, Failure> {
    let geometry = Geometry::new(puzzle);
    let start = Position::pencilled(&geometry, pencil);
    if start.open_count() == 0 {
        return Ok(Vec::new());
    }
    let (mut position, mut chains) = (start.clone(), ChainSearch::default());
    let (goal, last) = match distance {
        Distance::End => (Goal::Placements, 0),
        Distance::Step | Distance::Deduction | Distance::Digit => {
            (Goal::Last, start.open_count() - 1)
        }
    };
    let struck = elimination::apply(&mut position);
    let mut entries = Vec::from_iter(
        (!struck.is_empty()).then(|| Entry { struck, ..Entry::bare(Technique::Elimination) }),
    );
    // If the next digit takes a chain, a hint keeps every step up to that: a player needs all the
    // pencil marks then, and its first step does not wait for the search beyond.
    let mut kept = None;
    while position.open_count() > last {
        deadline.check()?;
        let mut found = plain_entries(&position, goal);
        if found.is_empty() {
            kept = kept.or(Some(entries.len() + 1).filter(|_| goal == Goal::Last));
            if distance.is_reached_by(&entries) {
                break;
            }
            found.push(match chains.best(&position, deadline)? {
                Some(entry) => entry,
                None => trial::best(&position, &mut chains, solution, deadline)?,
            });
        }
        entries.extend(found.into_iter().filter_map(|entry| entry.apply(&mut position)));
    }
    // Steps are held to the verified solution, as any printed grid is.
    if let Some(cell) =
        puzzle.white_cells().find(|&cell| !position.at(cell).meets(solution[cell].into()))
    {
        return Err(Failure::WrongStep(cell));
    }
    let mut marked = CellMap::filled(puzzle.size(), goal == Goal::Placements || kept.is_some());
    pencil.iter().for_each(|mark| marked[mark.cell] = true);
    let mut rest = entries.split_off(kept.unwrap_or(0).min(entries.len()));
    log::prune(&mut rest, goal, &marked);
    entries.append(&mut rest);
    let mut steps = reasoning::fold(entries, &start);
    steps.truncate(distance.length_of(&steps));
    Ok(steps)
}

/// Short of chains: all singles at once, or the one deduction that brings a digit nearest.
fn plain_entries(position: &Position, goal: Goal) -> Vec<Entry> {
    let Some((technique, mut found)) = techniques::easiest(position) else {
        return Vec::new();
    };
    if technique != Technique::Single || goal == Goal::Last {
        let promise = |deduction: &Deduction| match &deduction.effect {
            Effect::Strike(removals) => {
                let fewest_left =
                    removals.iter().map(|&(cell, digits)| (position.at(cell) - digits).len()).min();
                (fewest_left, Reverse(removals.iter().map(|(_, digits)| digits.len()).sum()))
            }
            _ => (None, Reverse(0usize)),
        };
        found = found.into_iter().min_by_key(promise).into_iter().collect();
    }
    found.into_iter().map(|deduction| Entry::new(technique, deduction, true)).collect()
}
