//! The generator's speed, beside another program's.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::Args;
use str8ts_sat::{Cell, Level, Recipe, Rules, Series};

use crate::harness::{self, Result, mean, time, timed};

/// Time the generator on one thread, for each level, the variants and large sizes
#[derive(Args)]
pub struct Generate {
    /// jgke/str8ts-solver, which is asked for 3 to 7 stars beside the five levels
    #[arg(long)]
    peer: Option<PathBuf>,
    /// How many puzzles the peer makes of each level
    #[arg(long, default_value_t = 3)]
    peer_puzzles: usize,
    /// The seconds after which the peer is stopped
    #[arg(long, default_value_t = 10)]
    peer_timeout: u64,
}

impl Generate {
    /// The peer's time for one puzzle, unless it had to be stopped.
    fn peer_time(&self, peer: &Path, stars: u8) -> Result<Option<f64>> {
        let mut command = Command::new(peer);
        command
            .args(["--generate", "--target-difficulty", &stars.to_string()])
            .env("RAYON_NUM_THREADS", "1");
        let (start, mut child) = (Instant::now(), command.stdout(Stdio::null()).spawn()?);
        while start.elapsed() < Duration::from_secs(self.peer_timeout) {
            if let Some(status) = child.try_wait()? {
                return if status.success() {
                    Ok(Some(start.elapsed().as_secs_f64()))
                } else {
                    Err("the peer failed".into())
                };
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        child.kill()?;
        child.wait()?;
        Ok(None)
    }

    pub fn run(self) -> Result {
        harness::table(&[
            "Puzzle",
            "Made",
            "Mean",
            "Worst",
            "Black, at most",
            "Given, at most",
            "Peer",
            "Speed",
        ]);
        let levels = Level::ALL.iter().map(|&level| (9, Rules::Str8ts, Some(level), 200));
        let variants =
            [Rules::Str8tsX, Rules::Str8tsB, Rules::Str8tsBx].into_iter().flat_map(|rules| {
                [(9, rules, Some(Level::Tough), 50), (12, rules, Some(Level::Tough), 20)]
            });
        let large = [(16, 20), (25, 10), (30, 5), (36, 5)];
        let large = large.map(|(size, count)| (size, Rules::Str8ts, None, count));
        for (size, rules, level, count) in levels.chain(variants).chain(large) {
            let mut recipe = Recipe::default();
            (recipe.size, recipe.rules) = (size, rules);
            (recipe.levels, recipe.seed) = (Vec::from_iter(level), "benchmark".into());
            let mut series = Series::new(recipe)?;
            let (mut times, mut black, mut given) = (Vec::new(), Vec::new(), Vec::new());
            for _ in 0..count {
                let (made, seconds) = timed(|| series.next());
                let game = made.ok_or("the series ended")??.game;
                let puzzle = game.puzzle();
                let white = (0..size * size)
                    .filter(|index| !puzzle.is_black(Cell::new(index / size, index % size)))
                    .count() as f64;
                times.push(seconds);
                black.push(100.0 - 100.0 * white / (size * size) as f64);
                given.push(
                    100.0
                        * puzzle.clues().marks().filter(|clue| !puzzle.is_black(clue.cell)).count()
                            as f64
                        / white,
                );
            }
            let mut versus = "- | -".to_string();
            if let Some((peer, level)) =
                self.peer.as_ref().zip(level).filter(|_| rules == Rules::Str8ts)
            {
                let runs: Vec<_> = (0..self.peer_puzzles)
                    .map(|_| self.peer_time(peer, 3 + level as u8))
                    .collect::<Result<_>>()?;
                let bound = if runs.contains(&None) { "over " } else { "" };
                let theirs = mean(
                    &runs
                        .iter()
                        .map(|run| run.unwrap_or(self.peer_timeout as f64))
                        .collect::<Vec<_>>(),
                );
                versus = format!("{bound}{} | {bound}{:.0}x", time(theirs), theirs / mean(&times));
            }
            let (name, [worst, black, given]) = (
                level.map_or("", Level::name),
                [&times, &black, &given].map(|values| harness::worst(values)),
            );
            println!(
                "| {} | {count} | {} | {} | {black:.0}% | {given:.0}% | {versus} |",
                format!("{size}x{size} {} {name}", rules.title()).trim(),
                time(mean(&times)),
                time(worst)
            );
        }
        Ok(())
    }
}
