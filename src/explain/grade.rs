//! Grading: a score from the solving path, and the level that it falls in.
//!
//! The path goes in rounds. Each applies everything that the easiest technique finds, so the
//! number of rounds and the moves open in each do not depend on where a player starts looking.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::deduction::Effect;
use super::position::{Geometry, Position};
use super::techniques::{self, LADDER, Technique, elimination};
use super::trial;
use crate::deadline::{Deadline, TimedOut};
use crate::puzzle::{Grid, Puzzle};
use crate::solve::Query;
use crate::text::named;
use crate::{Error, Options};

/// A level of difficulty, from the easiest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the description")]
pub enum Level {
    Gentle,
    Moderate,
    Tough,
    Diabolical,
    Extreme,
}

named!(Level { Gentle => "gentle", Moderate => "moderate", Tough => "tough", Diabolical => "diabolical", Extreme => "extreme" });

impl Level {
    /// The scores of this level.
    pub(crate) fn scores(self) -> Range<f64> {
        const BOUNDS: [f64; 6] = [0.0, 44.0, 58.0, 66.5, 76.0, f64::INFINITY];
        BOUNDS[self as usize]..BOUNDS[self as usize + 1]
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: Level,
    /// Higher is harder.
    pub score: f64,
    /// How many rounds each technique took, easiest first.
    pub techniques: Vec<(Technique, usize)>,
    pub(crate) reasons: [Reason; 6],
}

/// A part of the score.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Reason {
    pub what: &'static str,
    pub count: usize,
    pub points: f64,
}

/// A round with at most this many moves open is narrow.
const NARROW: usize = 2;

/// Points for a cell to fill, a narrow round, and the square root of the rounds in each group of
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
    let ratio = 9.0 / puzzle.size() as f64;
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
    fn grade(self, puzzle: &Puzzle) -> Grade {
        use Technique::*;
        // A round in a small grid is no harder than in a 9x9.
        let (weights, scale) = (weights(puzzle), scale(puzzle).min(1.0));
        let group = |what, weight: f64, scale: f64, techniques: RangeInclusive<Technique>| {
            let count: usize = self.rounds.range(techniques).map(|(_, rounds)| rounds).sum();
            Reason { what, count, points: weight * (scale * count as f64).sqrt() }
        };
        let cells = puzzle.open_cells().count();
        let mut reasons = [
            Reason { what: "cells to fill", count: cells, points: points_for_cells(puzzle, cells) },
            Reason {
                what: "rounds with at most two moves open",
                count: self.narrow,
                points: weights.narrow * scale * self.narrow as f64,
            },
            match puzzle.has_straights() {
                true => group(
                    "rounds of close looks at a compartment",
                    weights.close_looks,
                    scale,
                    StrandedDigits..=SureCandidates,
                ),
                false => group(
                    "rounds of hidden singles",
                    weights.close_looks,
                    scale,
                    HiddenSingle..=HiddenSingle,
                ),
            },
            group(
                "rounds of sets and combinations",
                weights.sets,
                scale,
                BoxLine..=CompartmentCombinations,
            ),
            group(
                "rounds of reasoning across lines",
                weights.wide,
                scale,
                LockedCompartments..=AlternatingChain,
            ),
            group("trials", weights.trials, 1.0, Trial..=Trial),
        ];
        let tenths = reasons.map(|reason| (reason.points * 10.0).round());
        reasons.iter_mut().zip(tenths).for_each(|(reason, tenths)| reason.points = tenths / 10.0);
        let score = tenths.iter().sum::<f64>() / 10.0;
        let level = Level::ALL
            .iter()
            .copied()
            .find(|level| level.scores().contains(&score))
            .unwrap_or(Level::Extreme);
        Grade { level, score, techniques: self.rounds.into_iter().collect(), reasons }
    }
}

/// Grades a puzzle. All its [forms](Puzzle::forms) get the same grade.
///
/// A puzzle without exactly one solution gives [`Error::NotUnique`]. Of `options`, only the time
/// limit counts.
pub fn grade(puzzle: &Puzzle, options: &Options) -> Result<Grade, Error> {
    grade_until(puzzle, Deadline::after(options.timeout))
}

pub fn grade_until(puzzle: &Puzzle, deadline: Deadline) -> Result<Grade, Error> {
    // The hardest techniques take one move at a time, so the form could change which.
    let form = puzzle.forms().min().unwrap_or_else(|| puzzle.clone());
    let solution = Query::fastest(&form, deadline).unique()?;
    Ok(follow(&form, Some(&solution), deadline)?.expect("trials finish any path").grade(puzzle))
}

/// The grade of a solvable puzzle if the techniques finish it without trials, which also shows
/// that it is unique. It may differ a little from the grade of the puzzle's standard form.
pub fn grade_without_trials(
    puzzle: &Puzzle,
    deadline: Deadline,
) -> Result<Option<Grade>, TimedOut> {
    Ok(follow(puzzle, None, deadline)?.map(|path| path.grade(puzzle)))
}

/// The rounds to the end. Without a solution to guide trials, a path that needs one is `None`.
fn follow(
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    deadline: Deadline,
) -> Result<Option<Path>, TimedOut> {
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry);
    elimination::apply(&mut position);
    let mut path = Path::default();
    while position.open_count() > 0 {
        deadline.check()?;
        let (technique, effects): (_, Vec<Effect>) = match techniques::easiest(&position, LADDER) {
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
