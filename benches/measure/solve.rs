//! Solving speed of each engine, beside other programs.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Args;
use itertools::Itertools;
use str8ts_sat::{Engine, Format, Game, Language, Options, Puzzle, Rules};

use crate::harness::{self, Result, process_time, time, timed};

/// Time `solve` on the unique puzzles of a list, each in its 16 forms
#[derive(Args)]
pub struct Solve {
    list: PathBuf,
    /// The engines to run
    #[arg(long, value_delimiter = ',', default_value = "sat,native,hybrid")]
    engines: Vec<Engine>,
    /// Hanspe-3019/Str8ts, with its clock stopped before it prints
    #[arg(long)]
    peer: Option<PathBuf>,
    /// ss-opt of Grace-H/bit-sudoku
    #[arg(long)]
    ss_opt: Option<PathBuf>,
    /// The example solver of t-dillon/tdoku
    #[arg(long)]
    tdoku: Option<PathBuf>,
    /// Any other solver, as 'NAME=COMMAND'. In the command, {} is the file of puzzles
    #[arg(long)]
    program: Vec<String>,
    /// Only find one solution, and take every puzzle of the list
    #[arg(long)]
    first: bool,
    /// How many forms of each puzzle are solved
    #[arg(long, default_value_t = 16)]
    forms: usize,
    /// Another build of the program, such as a release, which runs each engine too
    #[arg(long)]
    release: Option<PathBuf>,
    /// Also run `sat` without presolving
    #[arg(long)]
    no_presolve: bool,
    /// How often everything is run in turn; the best time counts
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Also run the last engine on this many puzzles and on a tenth, on one thread and on two
    #[arg(long)]
    batch: Option<usize>,
}

/// Ends the name of the other build's contestant. It gets no row, and is shown beside the next one.
const OF_RELEASE: &str = " of the release";

/// One row of the table.
struct Contestant<'a> {
    name: String,
    /// Runs once, and gives the total time and each puzzle's.
    run: Box<dyn Fn() -> Result<(f64, Vec<f64>)> + 'a>,
}

fn write_list<'a>(
    path: &Path,
    puzzles: impl Iterator<Item = &'a Puzzle>,
    format: Format,
) -> Result {
    let mut file = BufWriter::new(fs::File::create(path)?);
    for puzzle in puzzles {
        file.write_all(&harness::text(puzzle, format)?)?;
    }
    Ok(file.flush()?)
}

fn solve_command(list: &Path, format: Format, engine: Engine, jobs: &str) -> Command {
    let mut command = harness::program();
    command
        .args(["solve", "--jobs", jobs, "--to", format.name(), "--engine", engine.name()])
        .arg(list);
    command
}

/// The times that the peer reports for itself.
fn peer_times(peer: &Path, folder: &Path, files: &[String]) -> Result<(f64, Vec<f64>)> {
    let mut times = Vec::new();
    for files in files.chunks(10_000) {
        let output = Command::new(peer).current_dir(folder).arg("-a").args(files).output()?.stdout;
        for line in String::from_utf8_lossy(&output).lines() {
            let seconds =
                line.strip_prefix("Solved in ").and_then(|rest| rest.strip_suffix(" sec."));
            times.extend(seconds.map(str::parse::<f64>).transpose()?);
        }
    }
    if times.len() == files.len() {
        Ok((times.iter().sum(), times))
    } else {
        Err("the peer missed some puzzles".into())
    }
}

impl Solve {
    pub fn run(self) -> Result {
        let mut games = harness::read(&self.list)?;
        games.retain(|game| self.first || game.solution(&Options::default()).is_ok());
        let puzzles =
            games.iter().flat_map(|game| game.puzzle().forms().take(self.forms)).collect_vec();
        let games = &puzzles.iter().cloned().map(Game::new).collect_vec();
        let all_small =
            |rules| puzzles.iter().all(|puzzle| puzzle.size() <= 9 && puzzle.rules() == rules);
        let format = [(Rules::Str8ts, Format::Digits), (Rules::Sudoku, Format::Sudoku)]
            .into_iter()
            .find(|&(rules, _)| all_small(rules));
        let format = format.map_or(Format::Json, |(_, format)| format);

        let folder = tempfile::tempdir()?;
        let (folder, list) = (folder.path(), &folder.path().join("list"));
        write_list(list, puzzles.iter(), format)?;
        let files = &(0..puzzles.len()).map(|index| index.to_string()).collect_vec();
        if self.peer.is_some() || self.ss_opt.is_some() {
            for (file, puzzle) in files.iter().zip(&puzzles) {
                let rows = String::from_utf8(harness::text(puzzle, Format::Letters)?)?;
                fs::write(
                    folder.join(file),
                    if self.peer.is_some() { rows } else { rows.replace('.', "0") },
                )?;
            }
        }

        let mut contestants = Vec::new();
        let mut enter = |name: &str, run| contestants.push(Contestant { name: name.into(), run });
        if let Some(peer) = self.peer.as_ref().map(fs::canonicalize).transpose()? {
            enter("Hanspe-3019/Str8ts", Box::new(move || peer_times(&peer, folder, files)));
        }
        if let Some(peer) = self.ss_opt.as_ref().map(fs::canonicalize).transpose()? {
            enter(
                "ss-opt",
                Box::new(move || {
                    Ok((
                        process_time(Command::new(&peer).current_dir(folder).args(files))?,
                        Vec::new(),
                    ))
                }),
            );
        }
        if let Some(peer) = &self.tdoku {
            enter(
                "tdoku",
                Box::new(move || {
                    Ok((
                        process_time(Command::new(peer).arg("2").stdin(fs::File::open(list)?))?,
                        Vec::new(),
                    ))
                }),
            );
        }
        for program in &self.program {
            let (name, line) = program.split_once('=').ok_or("a program needs a name")?;
            let run = move || {
                let mut words =
                    line.split_whitespace().map(|word| word.replace("{}", &list.to_string_lossy()));
                let mut command = Command::new(words.next().ok_or("a program needs a command")?);
                Ok((process_time(command.args(words))?, Vec::new()))
            };
            enter(name, Box::new(run));
        }
        let has_vectors = puzzles.iter().all(|puzzle| puzzle.size() <= 16);
        let last = self.engines.last().filter(|_| has_vectors);
        let ways = self.engines.iter().map(|&engine| (engine, None));
        let ways = ways.chain(last.map(|&engine| (engine, Some("--no-simd"))));
        for (engine, flag) in
            ways.chain(self.no_presolve.then_some((Engine::Sat, Some("--no-presolve"))))
        {
            let name = format!("`{}`", [engine.name()].into_iter().chain(flag).join(" "));
            let first = self.first;
            let command = move || {
                let mut command = solve_command(list, format, engine, "1");
                command.args(flag).args(first.then_some("--first"));
                command
            };
            if let Some(release) = &self.release {
                let run = move || {
                    Ok((
                        process_time(Command::new(release).args(command().get_args()))?,
                        Vec::new(),
                    ))
                };
                enter(&format!("{name}{OF_RELEASE}"), Box::new(run));
            }
            let mut options = Options::default();
            (options.engine, options.simd) = (engine, flag != Some("--no-simd"));
            options.presolve = Some(flag != Some("--no-presolve"));
            let run = move || {
                let solve = if first { Game::solve_first } else { Game::solve };
                let each =
                    games.iter().map(|game| timed(|| solve(game, &options, Language::English)).1);
                Ok((process_time(&mut command())?, each.collect()))
            };
            enter(&name, Box::new(run));
        }
        println!("{}: {} puzzles, best of {}\n", self.list.display(), puzzles.len(), self.rounds);
        self.compare(&contestants, puzzles.len())?;
        self.batch.map_or(Ok(()), |count| self.scale(&puzzles, list, format, count))
    }

    fn compare(&self, contestants: &[Contestant], count: usize) -> Result {
        let mut best: Vec<(f64, Vec<f64>)> =
            contestants.iter().map(|contestant| (contestant.run)()).try_collect()?;
        for _ in 1..self.rounds {
            for (contestant, (least, each)) in contestants.iter().zip(&mut best) {
                let (total, times) = (contestant.run)()?;
                *least = least.min(total);
                each.iter_mut().zip(times).for_each(|(least, time)| *least = least.min(time));
            }
        }
        harness::table(&["Solver", "Mean", "Worst", "Speed", "Beside the release"]);
        let (mut first, mut release) = (None, None);
        for (Contestant { name, .. }, &(total, ref each)) in contestants.iter().zip(&best) {
            if name.ends_with(OF_RELEASE) {
                release = Some(total);
                continue;
            }
            let worst = if each.is_empty() { "-".into() } else { time(harness::worst(each)) };
            let gain =
                release.take().map_or("-".into(), |release| format!("{:.2}x", release / total));
            let (mean, speed) = (time(total / count as f64), *first.get_or_insert(total) / total);
            println!("| {name} | {mean} | {worst} | {speed:.2}x | {gain} |");
        }
        let times_of = |name: &str| {
            contestants
                .iter()
                .position(|contestant| contestant.name == name)
                .map(|index| &best[index].1)
        };
        if let Some((hybrid, sat)) = times_of("`hybrid`").zip(times_of("`sat`")) {
            let ratios = hybrid.iter().zip(sat).map(|(hybrid, sat)| hybrid / sat).collect_vec();
            let faster = ratios.iter().filter(|&&ratio| ratio < 1.0).count();
            println!(
                "\nhybrid is faster than sat on {faster} of {count}, and at worst takes {:.2}x as long",
                harness::worst(&ratios)
            );
        }
        Ok(())
    }

    fn scale(&self, puzzles: &[Puzzle], list: &Path, format: Format, count: usize) -> Result {
        let engine = self.engines.last().copied().unwrap_or_default();
        println!();
        harness::table(&["Puzzles", "One thread", "Two threads", "Gain", "Peak memory"]);
        for count in [count / 10, count] {
            write_list(list, puzzles.iter().cycle().take(count), format)?;
            let mut best = [f64::MAX; 2];
            for (index, jobs) in (0..self.rounds).flat_map(|_| ["1", "2"].into_iter().enumerate()) {
                best[index] =
                    best[index].min(process_time(&mut solve_command(list, format, engine, jobs))?);
            }
            let memory = peak_memory(&solve_command(list, format, engine, "2"))
                .map_or("-".into(), |kib| format!("{:.1} MiB", kib / 1024.0));
            println!(
                "| {count} | {} | {} | {:.2}x | {memory} |",
                time(best[0]),
                time(best[1]),
                best[0] / best[1]
            );
        }
        Ok(())
    }
}

/// The most resident memory of a command in KiB, where GNU time is there to tell.
fn peak_memory(command: &Command) -> Option<f64> {
    let report = tempfile::NamedTempFile::new().ok()?;
    let mut timed = Command::new("time");
    timed
        .args(["-f", "%M", "-o"])
        .arg(report.path())
        .arg(command.get_program())
        .args(command.get_args());
    process_time(&mut timed).ok()?;
    fs::read_to_string(report.path()).ok()?.trim().parse().ok()
}
