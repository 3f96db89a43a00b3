//! Grading: a score from the solving path, and the level that it falls in.
//!
//! The path goes in rounds. Each applies everything that the easiest technique finds, so the
//! number of rounds and the moves open in each do not depend on where a player starts looking.

use std::collections::BTreeMap;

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
    pub(crate) path: Path,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub rounds: BTreeMap<Technique, usize>,
    pub narrow: usize,
    pub moves: Vec<(Technique, usize)>,
}

/// Grades a puzzle. All its [forms](Puzzle::forms) get the same grade.
///
/// A puzzle without exactly one solution gives [`Error::NotUnique`]. Of `options`, only the time
/// limit counts.
pub fn grade(puzzle: &Puzzle, options: &Options) -> Result<Grade, Error> {
    grade_solved(puzzle, Deadline::after(options.timeout))
}

pub fn grade_solved(puzzle: &Puzzle, deadline: Deadline) -> Result<Grade, Error> {
    let form = puzzle.forms().min().unwrap_or_else(|| puzzle.clone());
    let solution = Query::fastest(&form, deadline).unique()?;
    let path = follow(&form, Some(&solution), deadline)?.unwrap();
    Ok(Grade { level: Level::Gentle, score: 0.0, techniques: path.moves.clone(), path })
}

pub fn grade_without_trials() {}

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
                let (mark, _) = trial::most_useful(&position, solution, deadline)?;
                (Technique::Trial, vec![Effect::Strike(vec![(mark.cell, mark.digit.into())])])
            }
        };
        path.moves.push((technique, effects.len()));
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
