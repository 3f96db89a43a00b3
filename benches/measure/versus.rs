//! This build beside another one, such as a release.

use std::path::PathBuf;
use std::process::Command;

use clap::Args;
use itertools::Itertools;

use crate::harness::{self, Result, process_time, time};

/// Time whole commands on one thread, in turn on another build of the program and on this one
#[derive(Args)]
pub struct Versus {
    /// The other build
    program: PathBuf,
    /// Arguments of the program, each set in quotes. 'FILE*20' gives a file 20 times
    #[arg(required = true)]
    commands: Vec<String>,
    /// The folder that the commands run in
    #[arg(long, default_value = ".")]
    folder: PathBuf,
    /// How often the two are run in turn. The median of their ratios counts, which a busy machine
    /// disturbs least
    #[arg(long, default_value_t = 101)]
    rounds: usize,
}

impl Versus {
    pub fn run(self) -> Result {
        let other = std::fs::canonicalize(&self.program)?;
        harness::table(&["Command", "Other build", "This build", "Speed"]);
        for line in &self.commands {
            let mut arguments = vec!["--jobs", "1"];
            for word in line.split_whitespace() {
                let (word, copies) = word.split_once('*').unwrap_or((word, "1"));
                arguments.extend(std::iter::repeat_n(word, copies.parse()?));
            }
            let run = |mut program: Command| {
                process_time(program.args(&arguments).current_dir(&self.folder))
            };
            let pair =
                |_| -> Result<_> { Ok((run(Command::new(&other))?, run(harness::program())?)) };
            let pairs: Vec<(f64, f64)> = (0..self.rounds.max(1)).map(pair).try_collect()?;
            let median = |value: fn(&(f64, f64)) -> f64| {
                pairs.iter().map(value).sorted_by(f64::total_cmp).collect_vec()[pairs.len() / 2]
            };
            let (theirs, ours) = (time(median(|pair| pair.0)), time(median(|pair| pair.1)));
            println!("| `{line}` | {theirs} | {ours} | {:.2}x |", median(|pair| pair.0 / pair.1));
        }
        Ok(())
    }
}
