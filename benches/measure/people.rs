//! `explain` and `grade`: speed, how far the techniques reach, and agreement with a publisher.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use str8ts_sat::{Level, Options, Technique, explain, grade};

use crate::harness::{self, Result, mean, time, timed};

/// Time `explain` on lists, and count the puzzles that need no trial
#[derive(Args)]
pub struct Explain {
    #[arg(required = true)]
    lists: Vec<PathBuf>,
}

impl Explain {
    pub fn run(self) -> Result {
        harness::table(&["Set", "Puzzles", "No trial", "Nor a chain", "Mean", "Worst"]);
        for list in &self.lists {
            let records = harness::read(list)?;
            let runs =
                records.iter().map(|record| timed(|| explain(&record.puzzle, &Options::default())));
            let hardest =
                |steps: Vec<str8ts_sat::Step>| steps.iter().map(|step| step.technique).max();
            let (hardest, times): (Vec<_>, Vec<f64>) =
                runs.filter_map(|(steps, time)| Some((hardest(steps.ok()?), time))).unzip();
            let below = |limit| {
                100.0 * hardest.iter().filter(|&&used| used < Some(limit)).count() as f64
                    / times.len() as f64
            };
            let (name, [no_trial, no_chain]) = (
                list.file_name().unwrap_or_default().display(),
                [Technique::Trial, Technique::AlternatingChain].map(below),
            );
            println!(
                "| `{name}` | {} | {no_trial:.0}% | {no_chain:.0}% | {} | {} |",
                times.len(),
                time(mean(&times)),
                time(harness::worst(&times))
            );
        }
        Ok(())
    }
}

/// Compare `grade` with a publisher's levels, on the half of a list that calibrated it and on the rest
#[derive(Args)]
pub struct Grade {
    /// A list whose NAME.answers.tsv has the levels in its third column
    list: PathBuf,
    /// A list that should come out extreme
    #[arg(long)]
    extreme: Option<PathBuf>,
}

/// Each value's rank, with the mean rank for ties.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values.iter().map(|other| if other == value { 0.5 } else { f64::from(other < value) }).sum()
    };
    values.iter().map(rank).collect()
}

fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let [a, b] = [a, b].map(|values| {
        ranks(values).into_iter().map(|rank| rank - values.len() as f64 / 2.0).collect_vec()
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

impl Grade {
    pub fn run(self) -> Result {
        let grades = |list| -> Result<Vec<str8ts_sat::Grade>> {
            Ok(harness::read(list)?
                .iter()
                .map(|record| grade(&record.puzzle, &Options::default()))
                .try_collect()?)
        };
        let answers = std::fs::read_to_string(self.list.with_extension("answers.tsv"))?;
        let levels: Vec<Level> = answers
            .lines()
            .skip(1)
            .map(|line| line.split('\t').nth(2).unwrap_or_default().parse())
            .try_collect()?;
        let pairs = grades(&self.list)?.into_iter().zip(levels).collect_vec();
        harness::table(&[
            "Puzzles",
            "Rank correlation",
            "Same level",
            "Within one level",
            "Graded extreme",
        ]);
        // The levels come round every four days, and drift over the years.
        for (parity, name) in ["Calibration", "Held out"].into_iter().enumerate() {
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
        Ok(())
    }
}
