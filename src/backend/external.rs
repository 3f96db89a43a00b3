//! External solvers, run as child processes on a DIMACS file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use super::Backend;
use super::child::Workspace;
use super::error::{MAX_OUTPUT, ProgramFault, SolverError};
use crate::cnf::{Answer, Cnf, dimacs};
use crate::deadline::Deadline;
use crate::text::excerpt;

/// The exit codes of the SAT competition, and one that a solver may give at a limit of its own.
const SATISFIABLE: i32 = 10;
const UNSATISFIABLE: i32 = 20;
const UNDECIDED: i32 = 15;
/// How many characters of what a failing solver said are passed on.
const MAX_COMPLAINT: usize = 200;

pub struct External<'a> {
    pub program: &'a Path,
    pub deadline: Deadline<'a>,
}

impl Backend for External<'_> {
    fn solve(&mut self, cnf: &Cnf) -> Result<Answer, SolverError> {
        self.run(cnf).map_err(|fault| SolverError::External { program: self.program.into(), fault })
    }
}

impl External<'_> {
    /// MiniSat puts its model in a file named by a second argument. Other solvers would take that
    /// for a proof file, so only MiniSat gets one.
    fn is_minisat(&self) -> bool {
        let name = self.program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.contains("minisat") && !name.contains("cryptominisat")
    }

    fn run(&self, cnf: &Cnf) -> Result<Answer, ProgramFault> {
        if self.deadline.has_passed() {
            return Ok(Answer::Interrupted);
        }
        // There, even asking for the temporary folder panics.
        if cfg!(target_family = "wasm") {
            return Err(ProgramFault::Start(io::ErrorKind::Unsupported.into()));
        }
        let workspace = Workspace::new()?;
        let (input, file) = workspace.create("puzzle.cnf")?;
        dimacs::write(cnf, &[], file)?;
        let (stdout_path, stdout) = workspace.create("stdout")?;
        let (stderr_path, stderr) = workspace.create("stderr")?;
        let (result_path, _) = workspace.create("result")?;
        let mut command = Command::new(self.program);
        command.arg(input).args(self.is_minisat().then_some(&result_path));
        command.stdin(Stdio::null()).stdout(stdout).stderr(stderr);
        log::debug!("running {command:?}");

        let length = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
        let floods =
            || length(&stdout_path) + length(&stderr_path) + length(&result_path) > MAX_OUTPUT;
        let status = match workspace.run(&mut command, || self.deadline.has_passed() || floods()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(ProgramFault::Missing);
            }
            Err(error) => return Err(ProgramFault::Start(error)),
            Ok(_) if floods() => return Err(ProgramFault::Flood),
            Ok(None) => return Ok(Answer::Interrupted),
            Ok(Some(status)) => status,
        };
        let said = read_lossy(&stderr_path)?;
        let complaint = said.lines().map(str::trim).rfind(|line| !line.is_empty());
        let complaint = complaint.map(|line| excerpt(line, MAX_COMPLAINT));
        let output =
            read_lossy(if length(&result_path) > 0 { &result_path } else { &stdout_path })?;
        match (Answer::parse(&output, cnf), status.code()) {
            (Ok(answer @ Answer::Satisfiable(_)), Some(0 | SATISFIABLE))
            | (Ok(answer @ Answer::Unsatisfiable), Some(0 | UNSATISFIABLE))
            | (Ok(answer @ Answer::Interrupted), Some(0 | UNDECIDED)) => Ok(answer),
            (Ok(_), Some(code @ (SATISFIABLE | UNSATISFIABLE))) => {
                let cause = format!("its exit code {code} contradicts its verdict");
                Err(ProgramFault::BadAnswer { cause, complaint })
            }
            (Err(cause), Some(0 | SATISFIABLE | UNSATISFIABLE)) => {
                Err(ProgramFault::BadAnswer { cause, complaint })
            }
            _ => Err(ProgramFault::Crash { status, complaint }),
        }
    }
}

fn read_lossy(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
