//! The solving path that is shown: at each point, the easiest technique that applies.

use std::cmp::Reverse;

use super::deduction::{Deduction, Effect};
use super::log::{self, Entry, Goal};
use super::position::{Geometry, Position};
use super::reasoning::{self, Reasoning};
use super::technique::{Technique, Tier};
use super::techniques::{self, elimination};
use super::trial;
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Grid, Puzzle};
use crate::solve::Failure;

/// The steps to the end, or with `Goal::Last` to the first placement.
pub fn walk(
    puzzle: &Puzzle,
    solution: &Grid,
    goal: Goal,
    deadline: Deadline,
) -> Result<Vec<Reasoning>, Failure> {
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry);
    let last = if goal == Goal::Last { position.open_count().saturating_sub(1) } else { 0 };
    let mut entries = vec![Entry {
        struck: elimination::apply(&mut position),
        ..Entry::bare(Technique::Elimination)
    }];
    if position.open_count() == 0 {
        return Ok(Vec::new());
    }
    while position.open_count() > last {
        deadline.check()?;
        for entry in next_entries(&position, solution, goal, deadline)? {
            entries.extend(entry.apply(&mut position));
        }
    }
    // Steps are held to the verified solution, as any printed grid is.
    if let Some(cell) =
        puzzle.white_cells().find(|&cell| !position.at(cell).meets(solution[cell].into()))
    {
        return Err(Failure::WrongStep(cell));
    }
    log::prune(&mut entries, goal, puzzle.size());
    Ok(reasoning::fold(entries, &geometry))
}

/// All singles at once, or the one deduction that brings a digit nearest.
fn next_entries(
    position: &Position,
    solution: &Grid,
    goal: Goal,
    deadline: Deadline,
) -> Result<Vec<Entry>, Halt> {
    let Some((technique, mut found)) = techniques::easiest(position, Tier::Trial) else {
        return Ok(vec![trial::shortest(position, solution, deadline)?]);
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
    Ok(found.into_iter().map(|deduction| Entry::new(technique, deduction, true)).collect())
}
