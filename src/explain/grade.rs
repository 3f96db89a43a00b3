//! Grading: a score from the solving path, and the level that it falls in.
//!
//! The path goes in rounds. Each applies everything that the easiest technique finds, so the
//! number of rounds and the moves open in each do not depend on where a player starts looking.

use std::collections::BTreeMap;

use super::deduction::Effect;
use super::level::Level;
use super::position::{Geometry, Position};
use super::technique::{Technique, Tier};
use super::techniques::{self, elimination};
use super::trial;
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Grid, Puzzle, USUAL_SIZE};
use crate::solve::{Failure, Query};

/// A grade, before it is put into words.
pub struct Rating {
    pub level: Level,
    pub score: f64,
    /// How many rounds each technique took, easiest first.
    pub techniques: Vec<(Technique, usize)>,
    /// Each part of the score, with what it counted and its points.
    pub parts: [(ScorePart, usize, f64); 6],
}

/// What a part of a grade's score counts. `docs/grading.md` has the points for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScorePart {
    /// The cells to fill.
    Cells,
    /// The rounds with at most two moves open.
    NarrowRounds,
    /// The rounds of close looks at a compartment, in Str8ts.
    CloseLooks,
    /// The rounds of hidden singles, in Sudoku.
    HiddenSingles,
    /// The rounds of sets and combinations.
    Sets,
    /// The rounds of reasoning across lines.
    AcrossLines,
    /// The trials.
    Trials,
}

/// A round with at most this many moves open is narrow.
const NARROW: usize = 2;

/// Points for a cell to fill, a narrow round, and the square root of the rounds in each tier of
/// techniques. `docs/grading.md` tells how they were set.
struct Weights {
    cell: f64,
    narrow: f64,
    close_looks: f64,
    sets: f64,
    wide: f64,
    trials: f64,
}

const STR8TS: Weights =
    Weights { cell: 1.0, narrow: 0.15, close_looks: 2.5, sets: 1.0, wide: 15.0, trials: 30.0 };
const SUDOKU: Weights = Weights { cell: 0.75, sets: 6.0, ..STR8TS };

fn weights(puzzle: &Puzzle) -> Weights {
    if puzzle.has_straights() { STR8TS } else { SUDOKU }
}

/// Scales a count to a 9x9 grid. Small grids are scaled less than by area: they are easier.
/// Only exactly rounded operations are used, so every machine gets the same score.
fn scale(puzzle: &Puzzle) -> f64 {
    let ratio = USUAL_SIZE as f64 / puzzle.size() as f64;
    ratio * if ratio > 1.0 { ratio.sqrt() } else { ratio }
}

/// The points for so many cells to fill, which no grade is below.
pub fn points_for_cells(puzzle: &Puzzle, cells: usize) -> f64 {
    weights(puzzle).cell * scale(puzzle) * cells as f64
}

#[derive(Default)]
struct Path {
    rounds: BTreeMap<Technique, usize>,
    narrow: usize,
}

impl Path {
    fn rating(self, puzzle: &Puzzle) -> Rating {
        // A round in a small grid is no harder than in a 9x9.
        let (weights, scale) = (weights(puzzle), scale(puzzle).min(1.0));
        let group = |part, tier, weight: f64, scale: f64| {
            let rounds = self.rounds.iter().filter(|(technique, _)| technique.tier() == tier);
            let count: usize = rounds.map(|(_, rounds)| rounds).sum();
            (part, count, weight * (scale * count as f64).sqrt())
        };
        let cells = puzzle.open_cells().count();
        let parts = [
            (ScorePart::Cells, cells, points_for_cells(puzzle, cells)),
            (ScorePart::NarrowRounds, self.narrow, weights.narrow * scale * self.narrow as f64),
            match puzzle.has_straights() {
                true => group(ScorePart::CloseLooks, Tier::CloseLook, weights.close_looks, scale),
                false => {
                    group(ScorePart::HiddenSingles, Tier::HiddenSingle, weights.close_looks, scale)
                }
            },
            group(ScorePart::Sets, Tier::Sets, weights.sets, scale),
            group(ScorePart::AcrossLines, Tier::AcrossLines, weights.wide, scale),
            group(ScorePart::Trials, Tier::Trial, weights.trials, 1.0),
        ];
        // Each part is rounded to a tenth first, so that the parts add up to the score.
        let tenths = |points: f64| (points * 10.0).round();
        let score = parts.iter().map(|&(.., points)| tenths(points)).sum::<f64>() / 10.0;
        let parts = parts.map(|(part, count, points)| (part, count, tenths(points) / 10.0));
        let level = Level::ALL
            .iter()
            .copied()
            .find(|level| level.scores().contains(&score))
            .unwrap_or(Level::Extreme);
        Rating { level, score, techniques: self.rounds.into_iter().collect(), parts }
    }
}

/// The same rating for all forms of a puzzle, which must have exactly one solution.
pub fn rate(puzzle: &Puzzle, deadline: Deadline) -> Result<Rating, Failure> {
    // The hardest techniques take one move at a time, so the form could change which.
    let form = puzzle.forms().min().unwrap_or_else(|| puzzle.clone());
    let solution = Query::fastest(&form, deadline).unique()?;
    Ok(follow(&form, Some(&solution), deadline)?.expect("trials finish any path").rating(puzzle))
}

/// The grade of a solvable puzzle if the techniques finish it without trials, which also shows
/// that it is unique. It may differ a little from the grade of the puzzle's standard form.
pub fn rate_without_trials(puzzle: &Puzzle, deadline: Deadline) -> Result<Option<Rating>, Halt> {
    Ok(follow(puzzle, None, deadline)?.map(|path| path.rating(puzzle)))
}

/// The rounds to the end. Without a solution to guide trials, a path that needs one is `None`.
fn follow(
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    deadline: Deadline,
) -> Result<Option<Path>, Halt> {
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry);
    elimination::apply(&mut position);
    let mut path = Path::default();
    while position.open_count() > 0 {
        deadline.check()?;
        let (technique, effects): (_, Vec<Effect>) =
            match techniques::easiest(&position, Tier::Trial) {
                Some((technique, found)) => {
                    (technique, found.into_iter().map(|deduction| deduction.effect).collect())
                }
                None if solution.is_none() => return Ok(None),
                None => {
                    let mark = trial::most_useful(&position, solution, deadline)?;
                    (Technique::Trial, vec![Effect::Strike(vec![(mark.cell, mark.digit.into())])])
                }
            };
        *path.rounds.entry(technique).or_default() += 1;
        path.narrow += usize::from(effects.len() <= NARROW);
        for effect in effects {
            match effect {
                Effect::Place(mark) if position.is_open(mark.cell) => _ = position.place(mark),
                Effect::Strike(mut removals) => position.strike(&mut removals),
                _ => {}
            }
        }
    }
    Ok(Some(path))
}
