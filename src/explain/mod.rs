//! Solving as a person would: explanations, hints and grades.

mod combinations;
mod deduction;
mod grade;
mod log;
mod position;
mod step;
mod techniques;
mod trial;
mod words;

pub use grade::{Grade, Level, grade, grade_until, grade_without_trials, points_for_cells};
pub use step::Step;
pub use techniques::Technique;

use std::cmp::Reverse;

use deduction::{Deduction, Effect};
use log::{Entry, Goal};
use position::{Geometry, Position};
use techniques::{LADDER, elimination};

use crate::deadline::{Deadline, TimedOut};
use crate::puzzle::{Grid, Mark, Puzzle};
use crate::solve::Query;
use crate::solve::diagnose::wrong_entries;
use crate::{Error, Options};

/// Solves a puzzle step by step, with the easiest technique that applies at each point.
///
/// A puzzle without exactly one solution gives [`Error::NotUnique`]. Of `options`, only the time
/// limit counts.
pub fn explain(puzzle: &Puzzle, options: &Options) -> Result<Vec<Step>, Error> {
    let deadline = Deadline::after(options.timeout);
    let solution = Query::fastest(puzzle, deadline).unique()?;
    walk(puzzle, &solution, Goal::Placements, deadline)
}

/// What a player should do next.
pub enum Hint {
    /// Take these entries back.
    Wrong(Vec<Mark>),
    /// The steps up to the next digit; none if the grid is finished.
    Steps(Vec<Step>),
}

pub fn hint(puzzle: &Puzzle, entries: &[Mark], deadline: Deadline) -> Result<Hint, Error> {
    let solution = Query::fastest(puzzle, deadline).unique()?;
    let wrong = wrong_entries(entries, &solution);
    if !wrong.is_empty() {
        return Ok(Hint::Wrong(wrong));
    }
    let mut so_far = puzzle.clone();
    entries.iter().for_each(|entry| so_far.set_clue(entry.cell, Some(entry.digit)));
    walk(&so_far, &solution, Goal::Last, deadline).map(Hint::Steps)
}

/// The steps to the end, or with `Goal::Last` to the first placement.
fn walk(
    puzzle: &Puzzle,
    solution: &Grid,
    goal: Goal,
    deadline: Deadline,
) -> Result<Vec<Step>, Error> {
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
        return Err(Error::Solver(format!("a step strikes the solution's digit from {cell}")));
    }
    log::prune(&mut entries, goal, puzzle.size());
    Ok(Step::fold(entries, &geometry))
}

/// All singles at once, or the one deduction that brings a digit nearest.
fn next_entries(
    position: &Position,
    solution: &Grid,
    goal: Goal,
    deadline: Deadline,
) -> Result<Vec<Entry>, TimedOut> {
    let Some((technique, mut found)) = techniques::easiest(position, LADDER) else {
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
