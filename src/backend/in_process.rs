//! The varisat back end. varisat is no longer maintained, so no other file names its types.
//!
//! varisat has no time limit and cannot be interrupted, but it stops when its proof writer fails.
//! So the deadline is a writer that fails once it has passed.
//!
//! Neither of its proof formats works in every case. With DRAT it panics when a clause is added
//! after solving. Its native format shifts an `isize` by 32, which on a 32-bit target panics.

use std::io::{self, Write};

use varisat::config::SolverConfigUpdate;
use varisat::solver::SolverError::ProofIoError;
use varisat::{ExtendFormula, ProofFormat};

use super::{Backend, SolverError};
use crate::cnf::{Answer, Cnf, Lit, Reduction};
use crate::deadline::Deadline;

/// How many clauses are loaded between two checks of the deadline.
const CLAUSES_PER_CLOCK_CHECK: usize = 1 << 14;
/// The factor by which variable activities decay at each conflict. On large Str8ts this value needs
/// 5% fewer conflicts than varisat's default of 0.95.
const VSIDS_DECAY: f32 = 0.9;

pub struct Varisat<'a> {
    solver: varisat::Solver<'a>,
    deadline: Deadline<'a>,
    /// Whether the solver writes DRAT, so that further clauses need a fresh one.
    is_single_use: bool,
    /// Maps the formula's variables to the solver's. It is `None` until the first formula is
    /// loaded, and is computed from that formula.
    reduction: Option<Reduction>,
    /// How many variables the solver has, and how many clauses it has been given.
    variables: usize,
    clauses: usize,
}

/// Forwards a proof to `target`, and fails at the deadline.
struct LimitedWriter<'a, W> {
    target: W,
    deadline: Deadline<'a>,
}

impl<W: Write> Write for LimitedWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.deadline.has_passed() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.target.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.target.flush()
    }
}

impl<'a> Varisat<'a> {
    pub fn new(deadline: Deadline<'a>) -> Varisat<'a> {
        let (mut solver, mut config) = (varisat::Solver::new(), SolverConfigUpdate::new());
        config.vsids_decay = Some(VSIDS_DECAY);
        solver.config(&config).expect("the decay is in range");
        let is_single_use = deadline.is_set() && usize::BITS < 64;
        if deadline.is_set() {
            let format = if is_single_use { ProofFormat::BinaryDrat } else { ProofFormat::Varisat };
            solver.write_proof(LimitedWriter { target: io::sink(), deadline }, format);
        }
        Varisat { solver, deadline, is_single_use, reduction: None, variables: 0, clauses: 0 }
    }

    /// Loads the clauses into the solver. Returns false if the deadline passes first.
    fn load<'c>(
        &mut self,
        clauses: impl Iterator<Item = &'c [Lit]>,
        reduction: &Reduction,
    ) -> bool {
        // Declare the variables in order, so that they keep their numbers in a proof.
        for _ in std::mem::replace(&mut self.variables, reduction.variable_count())..self.variables
        {
            self.solver.new_var();
        }
        let (mut remaining, mut literals) = (Vec::new(), Vec::new());
        for (count, clause) in clauses.enumerate() {
            if count.is_multiple_of(CLAUSES_PER_CLOCK_CHECK) && self.deadline.has_passed() {
                return false;
            }
            if reduction.reduce(clause, &mut remaining).is_some() {
                literals.clear();
                literals.extend(remaining.iter().copied().map(to_varisat));
                self.solver.add_clause(&literals);
            }
        }
        true
    }
}

impl Backend for Varisat<'_> {
    fn solve(&mut self, cnf: &Cnf) -> Result<Answer, SolverError> {
        if self.is_single_use && self.clauses > 0 {
            *self = Varisat::new(self.deadline);
        }
        let first = std::mem::replace(&mut self.clauses, cnf.clause_count());
        let (is_loaded, reduction) = match self.reduction.take() {
            Some(mut reduction) => {
                reduction.extend(cnf.variable_count());
                (self.load(cnf.clauses_from(first), &reduction), reduction)
            }
            None => {
                let (reduction, remaining) = Reduction::of(cnf);
                (self.load(remaining.clauses(), &reduction), reduction)
            }
        };
        let reduction = self.reduction.insert(reduction);
        if !is_loaded {
            return Ok(Answer::Interrupted);
        }
        match self.solver.solve() {
            Ok(true) => {
                let mut values = vec![false; self.variables];
                for literal in self.solver.model().unwrap_or_default() {
                    values[literal.index()] = literal.is_positive();
                }
                Ok(Answer::Satisfiable(reduction.restore(&values.into_iter().collect())))
            }
            Ok(false) => Ok(Answer::Unsatisfiable),
            Err(ProofIoError { cause }) if cause.kind() == io::ErrorKind::TimedOut => {
                Ok(Answer::Interrupted)
            }
            Err(error) => Err(SolverError::Varisat(error.to_string())),
        }
    }
}

fn to_varisat(literal: Lit) -> varisat::Lit {
    varisat::Lit::from_index(literal.var().index(), literal.is_positive())
}

/// Solves with a fresh solver that writes a text DRAT proof. The proof is valid only if the answer
/// is `Unsatisfiable`.
pub fn refute(cnf: &Cnf, deadline: Deadline, proof: impl Write) -> Result<Answer, SolverError> {
    let mut solver = varisat::Solver::new();
    solver.write_proof(LimitedWriter { target: proof, deadline }, ProofFormat::Drat);
    // The proof must refer to the original formula, so nothing is reduced.
    let reduction = Some(Reduction::default());
    Varisat { solver, deadline, is_single_use: true, reduction, variables: 0, clauses: 0 }
        .solve(cnf)
}
