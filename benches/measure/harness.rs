//! What the benchmarks share: reading lists, timing, and printing tables.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use str8ts_sat::{Format, Game, Language, Level, Options, Outcome, Puzzle, Reader};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn read(path: &Path) -> Result<Vec<Game>> {
    let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(Reader::new(file).collect::<std::result::Result<_, _>>()?)
}

/// The publisher's levels of a list, from the third column of its `NAME.answers.tsv`.
pub fn levels(list: &Path) -> Result<Vec<Level>> {
    let answers = std::fs::read_to_string(list.with_extension("answers.tsv"))?;
    let names = answers.lines().skip(1).map(|line| line.split('\t').nth(2).unwrap_or_default());
    Ok(names.map(str::parse).collect::<std::result::Result<_, _>>()?)
}

pub fn text(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    Game::new(puzzle.clone()).write(format, &Options::default(), &mut text)?;
    Ok(text)
}

pub fn solve(game: &Game, options: &Options) -> Result<Outcome> {
    Ok(game.solve(options, Language::English)?.outcome)
}

/// The program, as built for this benchmark.
pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_str8ts-sat"))
}

/// The result of `work`, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The seconds that a whole process takes. Its output is discarded, and it must succeed.
pub fn process_time(command: &mut Command) -> Result<f64> {
    let (status, seconds) = timed(|| command.stdout(Stdio::null()).stderr(Stdio::null()).status());
    if status?.success() {
        Ok(seconds)
    } else {
        Err(format!("{:?} failed", command.get_program()).into())
    }
}

/// A time with three significant digits.
pub fn time(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.0$} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn worst(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

/// Starts a Markdown table.
pub fn table(columns: &[&str]) {
    println!("| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}
