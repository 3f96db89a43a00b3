//! Grading: solves a puzzle and counts what the score is computed from.
//!
//! The puzzle is solved in rounds. Each applies everything that the easiest applicable technique
//! finds, so the number of rounds and of available moves in each do not depend on where a player
//! starts looking.

use super::chains::ChainSearch;
use super::deduction::Effect;
use super::level::Level;
use super::position::{Geometry, Position};
use super::score::{PathStats, Rating};
use super::technique::Technique;
use super::techniques::{self, elimination};
use super::trial;
use crate::deadline::{Deadline, Halt};
use crate::failure::Failure;
use crate::puzzle::{Grid, Puzzle};
use crate::solve::Query;

/// A round with at most this many available moves is called narrow, and adds to the score.
const MAX_NARROW_MOVES: usize = 2;

/// Rates a puzzle, which must have exactly one solution. All its symmetric forms (rotated, mirrored
/// or with the digits reversed) get the same rating.
pub fn rate(puzzle: &Puzzle, deadline: Deadline) -> Result<Rating, Failure> {
    rate_solved(puzzle, &Query::fastest(puzzle, deadline).unique()?, deadline)
}

/// The same if the only solution is known already.
pub fn rate_solved(
    puzzle: &Puzzle,
    solution: &Grid,
    deadline: Deadline,
) -> Result<Rating, Failure> {
    rate_up_to(None, puzzle, solution, deadline)
}

/// The level that `rate` gives. A score only grows, so it is known once that is the highest level,
/// which spares the slowest rounds.
pub fn level_of(puzzle: &Puzzle, deadline: Deadline) -> Result<Level, Failure> {
    let solution = Query::fastest(puzzle, deadline).unique()?;
    Ok(rate_up_to(Some(Level::Extreme), puzzle, &solution, deadline)?.level)
}

fn rate_up_to(
    enough: Option<Level>,
    puzzle: &Puzzle,
    solution: &Grid,
    deadline: Deadline,
) -> Result<Rating, Failure> {
    // The hardest techniques make one move at a time, and which one they pick depends on the form.
    // So the smallest form is the one that is graded.
    let full = puzzle.with_clues(solution.clone());
    let (form, solved) =
        puzzle.forms().zip(full.forms()).min().expect("a puzzle is one of its forms");
    let stats = solve_in_rounds(&form, Some(solved.clues()), enough, deadline)?;
    Ok(stats.expect("trials finish any path").rating(puzzle))
}

/// The grade of a solvable puzzle if the techniques finish it without chains, which also shows that
/// it is unique. It may differ a little from the grade of the puzzle's standard form.
pub fn rate_without_chains(puzzle: &Puzzle, deadline: Deadline) -> Result<Option<Rating>, Halt> {
    Ok(solve_in_rounds(puzzle, None, None, deadline)?.map(|stats| stats.rating(puzzle)))
}

/// Solves the puzzle to the end, or until its level is `enough`. If no `solution` is given, chains
/// and trials are not tried, and the result is `None` for a puzzle that needs them.
fn solve_in_rounds(
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    enough: Option<Level>,
    deadline: Deadline,
) -> Result<Option<PathStats>, Halt> {
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry);
    elimination::apply(&mut position);
    let (mut stats, mut chains) = (PathStats::default(), ChainSearch::default());
    while position.open_count() > 0 {
        deadline.check()?;
        let (technique, effects): (_, Vec<Effect>) =
            match (techniques::easiest(&position), solution) {
                (Some((technique, found)), _) => {
                    (technique, found.into_iter().map(|deduction| deduction.effect).collect())
                }
                (None, None) => return Ok(None),
                (None, _) if enough.is_some_and(|level| stats.rating(puzzle).level >= level) => {
                    break;
                }
                (None, Some(solution)) => {
                    match chains.easiest(&position, stats.highest_price, deadline)? {
                        Some(round) => {
                            (stats.links, stats.highest_price) =
                                (stats.links + round.links, stats.highest_price.max(round.price));
                            (round.technique, vec![Effect::Strike(round.removals)])
                        }
                        None => {
                            let mark = trial::most_useful(&position, solution, deadline)?;
                            (
                                Technique::Trial,
                                vec![Effect::Strike(vec![(mark.cell, mark.digit.into())])],
                            )
                        }
                    }
                }
            };
        *stats.rounds.entry(technique).or_default() += 1;
        stats.narrow_rounds += usize::from(effects.len() <= MAX_NARROW_MOVES);
        for effect in effects {
            match effect {
                Effect::Place(mark) if position.is_open(mark.cell) => _ = position.place(mark),
                Effect::Strike(mut removals) => position.strike(&mut removals),
                _ => {}
            }
        }
    }
    Ok(Some(stats))
}
