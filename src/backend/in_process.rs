//! The varisat back end. varisat is no longer maintained, so no other file names its types.
//!
//! varisat has no time limit and cannot be interrupted, but it stops when its proof writer fails.
//! So both a deadline and a work budget are implemented by a writer that fails at the deadline, or
//! after a number of bytes.
//!
//! Neither of its proof formats works in every case. With DRAT it panics on assumptions, and when a
//! clause is added after solving. Its native format shifts an `isize` by 32, which on a 32-bit
//! target panics or changes the number of bytes written.

use std::io::{self, Write};

use varisat::config::SolverConfigUpdate;
use varisat::solver::SolverError::ProofIoError;
use varisat::{ExtendFormula, ProofFormat};

use super::{Backend, SolverError};
use crate::cnf::{Answer, Cnf, Lit, Reduction, Term};
use crate::deadline::Deadline;

/// How many clauses are loaded between two checks of the deadline.
const CLAUSES_PER_CLOCK_CHECK: usize = 1 << 14;
/// The factor by which variable activities decay at each conflict. On large Str8ts this value needs
/// 5% fewer conflicts than varisat's default of 0.95.
const VSIDS_DECAY: f32 = 0.9;

pub struct Varisat<'a> {
    solver: varisat::Solver<'a>,
    deadline: Deadline<'a>,
    max_proof_bytes: Option<u64>,
    /// Whether the solver writes DRAT, so that further clauses need a fresh one.
    is_single_use: bool,
    /// Maps the formula's variables to the solver's. It is `None` until the first formula is
    /// loaded, and is computed from that formula.
    reduction: Option<Reduction>,
    /// How many variables the solver has, and how many clauses it has been given.
    variables: usize,
    clauses: usize,
}

/// Forwards a proof to `target`, and fails at the deadline or once the byte budget is used up.
struct LimitedWriter<'a, W> {
    target: W,
    deadline: Deadline<'a>,
    bytes_left: u64,
}

impl<W: Write> Write for LimitedWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.deadline.has_passed() || self.bytes_left == 0 {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.bytes_left = self.bytes_left.saturating_sub(bytes.len() as u64);
        self.target.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.target.flush()
    }
}

impl<'a> Varisat<'a> {
    /// `max_proof_bytes` limits each search by the size of its proof. Unlike time, that measure of
    /// work is the same on every machine.
    pub fn new(deadline: Deadline<'a>, max_proof_bytes: Option<u64>) -> Varisat<'a> {
        let (mut solver, mut config) = (varisat::Solver::new(), SolverConfigUpdate::new());
        config.vsids_decay = Some(VSIDS_DECAY);
        solver.config(&config).expect("the decay is in range");
        let is_single_use = max_proof_bytes.is_some() || (deadline.is_set() && usize::BITS < 64);
        if deadline.is_set() || max_proof_bytes.is_some() {
            let writer = LimitedWriter {
                target: io::sink(),
                deadline,
                bytes_left: max_proof_bytes.unwrap_or(u64::MAX),
            };
            let format = if is_single_use { ProofFormat::BinaryDrat } else { ProofFormat::Varisat };
            solver.write_proof(writer, format);
        }
        Varisat {
            solver,
            deadline,
            max_proof_bytes,
            is_single_use,
            reduction: None,
            variables: 0,
            clauses: 0,
        }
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

    /// As [`Backend::solve`], with terms that must be true for this call alone.
    pub fn solve_assuming(&mut self, cnf: &Cnf, assumed: &[Term]) -> Result<Answer, SolverError> {
        if self.is_single_use && self.clauses > 0 {
            *self = Varisat::new(self.deadline, self.max_proof_bytes);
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
        let mut open = Vec::new();
        for &term in assumed {
            match if let Term::Lit(literal) = term { reduction.term(literal) } else { term } {
                Term::Const(true) => {}
                Term::Const(false) => return Ok(Answer::Unsatisfiable),
                Term::Lit(literal) => open.push(to_varisat(literal)),
            }
        }
        if self.is_single_use {
            open.into_iter().for_each(|literal| self.solver.add_clause(&[literal]));
        } else {
            self.solver.assume(&open);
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

impl Backend for Varisat<'_> {
    fn solve(&mut self, cnf: &Cnf) -> Result<Answer, SolverError> {
        self.solve_assuming(cnf, &[])
    }
}

fn to_varisat(literal: Lit) -> varisat::Lit {
    varisat::Lit::from_index(literal.var().index(), literal.is_positive())
}

/// Solves with a fresh solver that writes a text DRAT proof. The proof is valid only if the answer
/// is `Unsatisfiable`.
pub fn refute(cnf: &Cnf, deadline: Deadline, proof: impl Write) -> Result<Answer, SolverError> {
    let mut solver = varisat::Solver::new();
    solver.write_proof(
        LimitedWriter { target: proof, deadline, bytes_left: u64::MAX },
        ProofFormat::Drat,
    );
    // The proof must refer to the original formula, so nothing is reduced.
    let reduction = Some(Reduction::default());
    Varisat {
        solver,
        deadline,
        max_proof_bytes: None,
        is_single_use: true,
        reduction,
        variables: 0,
        clauses: 0,
    }
    .solve(cnf)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::cnf::AtMostOne;

    /// This test also runs as 32-bit WebAssembly. If the budget ran out at another point there, the
    /// same seed could generate a different puzzle.
    #[test]
    fn a_budget_of_work_runs_out_at_the_same_point_everywhere() {
        const HOLES: usize = 7;
        let mut cnf = Cnf::default();
        let pigeons = [(); HOLES + 1].map(|()| [(); HOLES].map(|()| cnf.fresh()));
        pigeons.iter().for_each(|&holes| cnf.add(holes));
        (0..HOLES).for_each(|hole| {
            cnf.at_most_one(&pigeons.map(|holes| holes[hole]), AtMostOne::Pairwise)
        });
        let budgets = (0..1 << 20).collect_vec();
        let least = budgets.partition_point(|&max_proof_bytes| {
            Varisat::new(Deadline::default(), Some(max_proof_bytes)).solve(&cnf).unwrap()
                == Answer::Interrupted
        });
        assert_eq!(least, 294_913);
    }
}
