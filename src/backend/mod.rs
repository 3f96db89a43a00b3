//! SAT solvers behind one trait: varisat and the learner in process, and external programs.

mod child;
mod confirmed;
pub mod counts;
mod error;
mod external;
mod in_process;
mod interface;
pub mod learner;

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

pub use child::kill_external_solvers;
use confirmed::Confirmed;
pub use counts::SolverCounts;
pub use error::{ExternalSolverError, MAX_OUTPUT, MAX_PROOF, SolverError};
use external::External;
pub use in_process::Varisat;
pub use interface::Backend;
pub use learner::Learner;

use crate::cnf::{Answer, Cnf, drat};
use crate::deadline::Deadline;

/// Which SAT solver to use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// varisat, in process.
    #[default]
    Varisat,
    /// A program, by name or path: MiniSat, or any that speaks the SAT competition's protocol.
    External(PathBuf),
}

impl Solver {
    /// varisat under that name, and otherwise the program with this name or path.
    pub fn named(name: impl Into<PathBuf>) -> Solver {
        let program = name.into();
        if program.as_os_str() == "varisat" { Solver::Varisat } else { Solver::External(program) }
    }

    /// `arguments` are for an external program.
    pub(crate) fn start<'a>(
        &'a self,
        arguments: &'a [OsString],
        is_trusted: bool,
        deadline: Deadline<'a>,
    ) -> Box<dyn Backend + 'a> {
        match self {
            Solver::Varisat => Box::new(Varisat::new(deadline)),
            Solver::External(program) => match External::new(program, arguments, deadline) {
                external if is_trusted => Box::new(external),
                external => Box::new(Confirmed::new(external)),
            },
        }
    }

    /// Solves, and returns a proof in text DRAT. It is valid only if the answer is `Unsatisfiable`.
    pub(crate) fn refute(
        &self,
        cnf: &Cnf,
        arguments: &[OsString],
        deadline: Deadline,
    ) -> Result<(Answer, Vec<u8>, SolverCounts), SolverError> {
        let mut proof = Vec::new();
        match self {
            Solver::Varisat => {
                let answer = in_process::refute(cnf, deadline, &mut proof)?;
                Ok((answer, drat::with_empty_clause(proof), SolverCounts::default()))
            }
            Solver::External(program) => {
                let mut external = External::new(program, arguments, deadline);
                let answer = external.call(cnf, Some(&mut proof))?;
                if answer == Answer::Unsatisfiable {
                    proof = external.as_drat(proof)?;
                }
                Ok((answer, proof, external.counts()))
            }
        }
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Solver::Varisat => f.write_str("varisat"),
            Solver::External(program) => {
                f.write_str(&crate::text::printable(&program.to_string_lossy()))
            }
        }
    }
}
