//! This build beside another one, such as a release.

use std::path::PathBuf;
use std::process::Command;

use clap::Args;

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
    /// How often each is run; the best time counts
    #[arg(long, default_value_t = 7)]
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
            let mut best = [f64::MAX; 2];
            for _ in 0..self.rounds {
                for (least, mut program) in
                    best.iter_mut().zip([Command::new(&other), harness::program()])
                {
                    *least = least
                        .min(process_time(program.args(&arguments).current_dir(&self.folder))?);
                }
            }
            let [theirs, ours] = best;
            println!("| `{line}` | {} | {} | {:.2}x |", time(theirs), time(ours), theirs / ours);
        }
        Ok(())
    }
}
