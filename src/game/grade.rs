//! A grade with its reasons.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::report::ResultKeys;
use crate::explain::{Level, Rating, ScorePart, Technique, rate};
use crate::failure::Failure;
use crate::language::Language;
use crate::puzzle::Game;
use crate::solve::Options;

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: Level,
    /// Higher is harder.
    pub score: f64,
    /// The parts of the score, which add up to it.
    pub reasons: Vec<Reason>,
    /// How many rounds each technique took, easiest first.
    #[serde(serialize_with = "by_name")]
    pub techniques: Vec<(Technique, usize)>,
}

/// A part of a grade's score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// What it counts.
    #[serde(skip)]
    pub part: ScorePart,
    /// The same in words, such as "cells to fill".
    pub what: String,
    /// How many there are.
    pub count: usize,
    /// What that adds to the score.
    pub points: f64,
}

impl ResultKeys for Grade {
    const HAS_LEVEL: bool = true;
}

fn by_name<S: Serializer>(rounds: &[(Technique, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    let names = rounds.iter().map(|(technique, rounds)| (technique.name(), rounds));
    names.collect::<BTreeMap<_, _>>().serialize(serializer)
}

impl Game {
    /// Grades the puzzle. All its [forms](crate::Puzzle::forms) get the same grade.
    ///
    /// A puzzle without exactly one solution gives [`Failure::NotUnique`]. Of `options`, only the
    /// time limit and cancelling count.
    ///
    /// ```
    /// use str8ts_sat::{Game, Language, Level, Options};
    ///
    /// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
    /// let grade = game.grade(&Options::default(), Language::English)?;
    /// assert_eq!(grade.level, Level::Gentle);
    /// assert_eq!((&*grade.reasons[0].what, grade.reasons[0].count), ("cells to fill", 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self, options: &Options, language: Language) -> Result<Grade, Failure> {
        let Rating { level, score, techniques, parts } = rate(self.puzzle(), options.deadline())?;
        let reasons = parts.into_iter().map(|(part, count, points)| Reason {
            part,
            what: language.wording().score_part(part).into(),
            count,
            points,
        });
        Ok(Grade { level, score, reasons: reasons.collect(), techniques })
    }
}
