//! Reading pictures whose puzzles are known, for the benchmark and the tests alike.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use str8ts_sat::{Format, Puzzle, Reader, Rules, Scan, ScanError};

/// A line of a folder's `expected.jsonl`.
#[derive(Deserialize)]
struct Truth {
    file: String,
    rules: String,
    /// The clues, with a slash between the rows.
    letters: String,
    played: bool,
}

/// A picture is right if its rules, every black cell and every clue are.
#[derive(Debug, Default)]
pub struct Score {
    pub pictures: usize,
    pub right: usize,
    /// The doubtful cells of those that are right.
    pub doubtful: usize,
    /// The names of those that are wrong and have a doubtful cell, or were refused.
    pub warned: Vec<String>,
    pub silent: Vec<String>,
}

impl Score {
    pub fn add(&mut self, name: &str, truth: &Puzzle, result: &Result<Scan, ScanError>) {
        self.pictures += 1;
        match result {
            Ok(scan) if scan.game.puzzle() == truth => {
                self.right += 1;
                self.doubtful += scan.doubtful.len();
            }
            Ok(scan) if scan.doubtful.is_empty() => self.silent.push(name.into()),
            _ => self.warned.push(name.into()),
        }
    }

    pub fn share(&self) -> f64 {
        self.right as f64 / self.pictures as f64
    }
}

/// Three scores: unplayed Str8ts, unplayed Sudoku, and half-played pictures.
pub fn scores(folder: &Path) -> Result<[Score; 3], Box<dyn Error>> {
    let mut scores: [Score; 3] = Default::default();
    for line in fs::read_to_string(folder.join("expected.jsonl"))?.lines() {
        let Truth { file, rules, letters, played } = serde_json::from_str(line)?;
        let (rows, rules) = (letters.replace('/', "\n"), rules.parse()?);
        let mut reader = Reader::new(rows.as_bytes()).format(Format::Letters).rules(rules);
        let truth = reader.next().ok_or("no puzzle")??.puzzle().clone();
        let set = if played { 2 } else { usize::from(rules == Rules::Sudoku) };
        scores[set].add(&file, &truth, &Scan::read(&fs::read(folder.join(&file))?, None));
    }
    Ok(scores)
}
