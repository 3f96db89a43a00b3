//! SAT solvers behind one trait: varisat in process, and external programs.

mod child;
mod error;
mod external;
mod in_process;
mod interface;

use std::fmt;
use std::path::PathBuf;

pub use child::kill_external_solvers;
pub use error::{MAX_OUTPUT, ProgramFault, SolverError};
pub use in_process::{Varisat, refute};
pub use interface::Backend;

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
    pub(crate) fn start<'a>(&'a self, deadline: Deadline<'a>) -> Box<dyn Backend + 'a> {
        match self {
            Solver::Varisat => Box::new(Varisat::new(deadline, None)),
            Solver::External(program) => Box::new(external::External { program, deadline }),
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
