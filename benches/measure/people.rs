//! `explain` and `grade`: speed, how far the techniques reach, and agreement with a publisher.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use str8ts_sat::{Explanation, Game, Language, Level, Options, Technique};

use crate::harness::{self, Result, mean, time, timed};
use crate::ranks::rank_correlation;

/// Time `explain` and `hint --step` on lists, and count the puzzles that need chains and trials
#[derive(Args)]
pub struct Explain {
    #[arg(required = true)]
    lists: Vec<PathBuf>,
}

impl Explain {
    pub fn run(self) -> Result {
        let columns = [
            "Set",
            "Puzzles",
            "Need a chain",
            "Need a trial",
            "Nested",
            "Mean",
            "Worst",
            "Slowest step",
        ];
        harness::table(&columns);
        for list in &self.lists {
            let (mut times, mut counts, mut slowest) = (Vec::new(), [0; 3], 0.0f64);
            for game in harness::read(list)? {
                let (Ok(Explanation { steps, .. }), time) =
                    timed(|| game.explain(&Options::default(), Language::English))
                else {
                    continue;
                };
                let inner = steps.iter().flat_map(|step| &step.steps);
                let needs = [
                    steps.iter().any(|step| step.technique >= Technique::AlternatingChain),
                    inner.clone().next().is_some(),
                    inner.flat_map(|step| &step.steps).next().is_some(),
                ];
                counts
                    .iter_mut()
                    .zip(needs)
                    .for_each(|(count, needs)| *count += usize::from(needs));
                times.push(time);
                slowest = slowest.max(slowest_step(Game::new(game.puzzle().clone()))?);
            }
            println!(
                "| `{}` | {} | {} | {} | {} | {} |",
                list.file_name().unwrap_or_default().display(),
                times.len(),
                counts.iter().format(" | "),
                time(mean(&times)),
                time(harness::worst(&times)),
                time(slowest)
            );
        }
        Ok(())
    }
}

/// Follows hints a step at a time to the end, and returns the longest time that one took.
fn slowest_step(mut game: Game) -> Result<f64> {
    let mut slowest = 0.0f64;
    while !game.is_solved() {
        let (hint, time) = timed(|| game.hint_step(&Options::default(), Language::English));
        let next = game.with_hint(&hint?)?;
        assert_ne!(next, game, "every step changes the position");
        (game, slowest) = (next, slowest.max(time));
    }
    Ok(slowest)
}

/// Compare `grade` with a publisher's levels, on the half of a list that calibrated it and on the rest
#[derive(Args)]
pub struct Grade {
    /// A list whose NAME.answers.tsv has the levels in its third column
    list: PathBuf,
    /// A list that should come out extreme
    #[arg(long)]
    extreme: Option<PathBuf>,
    /// A list with a rating at the end of each line
    #[arg(long)]
    rated: Option<PathBuf>,
}

const HALVES: [&str; 2] = ["Calibration", "Held out"];

impl Grade {
    pub fn run(self) -> Result {
        let grades = |list| -> Result<Vec<str8ts_sat::Grade>> {
            Ok(harness::read(list)?
                .iter()
                .map(|game| game.grade(&Options::default(), Language::English))
                .try_collect()?)
        };
        let levels = harness::levels(&self.list)?;
        let pairs = grades(&self.list)?.into_iter().zip(levels).collect_vec();
        harness::table(&[
            "Puzzles",
            "Rank correlation",
            "Same level",
            "Within one level",
            "Graded extreme",
        ]);
        // The levels come round every four days, and drift over the years.
        for (parity, name) in HALVES.into_iter().enumerate() {
            let half = pairs.chunks(4).skip(parity).step_by(2).flatten().collect_vec();
            let percent = |test: fn(Level, Level) -> bool| {
                100.0
                    * half.iter().filter(|(ours, theirs)| test(ours.level, *theirs)).count() as f64
                    / half.len() as f64
            };
            let (scores, levels): (Vec<f64>, Vec<f64>) =
                half.iter().map(|(ours, theirs)| (ours.score, f64::from(*theirs as u8))).unzip();
            println!(
                "| {name}, {} | {:.3} | {:.1}% | {:.1}% | {:.1}% |",
                half.len(),
                rank_correlation(&scores, &levels),
                percent(|ours, theirs| ours == theirs),
                percent(|ours, theirs| (ours as u8).abs_diff(theirs as u8) <= 1),
                percent(|ours, _| ours == Level::Extreme),
            );
        }
        if let Some(list) = &self.extreme {
            let grades = grades(list)?;
            println!(
                "\n{} of {} come out extreme",
                grades.iter().filter(|grade| grade.level == Level::Extreme).count(),
                grades.len()
            );
        }
        if let Some(list) = &self.rated {
            let text = std::fs::read_to_string(list)?;
            let ratings =
                text.lines().map(|line| line.rsplit(' ').next().unwrap_or_default().parse());
            let ratings: Vec<f64> = ratings.try_collect()?;
            let scores = grades(list)?.iter().map(|grade| grade.score).collect_vec();
            for (parity, name) in HALVES.into_iter().enumerate() {
                let [scores, ratings] = [&scores, &ratings]
                    .map(|all| all.iter().copied().skip(parity).step_by(2).collect_vec());
                println!(
                    "{name}, {} rated: rank correlation {:.3}",
                    scores.len(),
                    rank_correlation(&scores, &ratings)
                );
            }
        }
        Ok(())
    }
}
