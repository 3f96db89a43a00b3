//! varisat. It is no longer maintained, so no other file names its types.
//!
//! It has no time limit or interrupt, but it stops when its proof writer fails. A writer that
//! fails at the deadline, or after so many bytes, supplies both.
//!
//! Neither of its proof formats serves every case. DRAT panics on assumptions, and once a clause follows a solve. Its
//! own format shifts an `isize` by 32, which on 32 bits panics or changes the number of bytes.

use std::io::{self, Write};

use varisat::config::SolverConfigUpdate;
use varisat::solver::SolverError::ProofIoError;
use varisat::{ExtendFormula, ProofFormat};

use super::{Backend, SolverError};
use crate::cnf::{Answer, Cnf, Lit, Reduction, Term};
use crate::deadline::Deadline;

/// How many clauses are loaded between two looks at the clock.
const CLAUSES_A_TICK: usize = 1 << 14;
/// How much of a variable's activity a conflict leaves. On large Str8ts this takes a twentieth fewer
/// conflicts than varisat's own 0.95.
const DECAY: f32 = 0.9;

pub struct Varisat<'a> {
    solver: varisat::Solver<'a>,
    deadline: Deadline<'a>,
    work: Option<u64>,
    /// Whether the solver writes DRAT, so that further clauses need a fresh one.
    is_single_use: bool,
    /// The solver's variables. With none yet, the first formula is reduced before it is loaded.
    reduction: Option<Reduction>,
    /// How many variables the solver has, and how many clauses it has been given.
    variables: usize,
    clauses: usize,
}

/// Passes a proof on until the deadline, or until it has grown too long.
struct Fuse<'a, W> {
    target: W,
    deadline: Deadline<'a>,
    bytes_left: u64,
}

impl<W: Write> Write for Fuse<'_, W> {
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
    /// `work` bounds each search by the bytes of its proof, which are the same on every machine.
    pub fn new(deadline: Deadline<'a>, work: Option<u64>) -> Varisat<'a> {
        let (mut solver, mut config) = (varisat::Solver::new(), SolverConfigUpdate::new());
        config.vsids_decay = Some(DECAY);
        solver.config(&config).expect("the decay is in range");
        let is_single_use = work.is_some() || (deadline.is_set() && usize::BITS < 64);
        if deadline.is_set() || work.is_some() {
            let fuse = Fuse { target: io::sink(), deadline, bytes_left: work.unwrap_or(u64::MAX) };
            let format = if is_single_use { ProofFormat::BinaryDrat } else { ProofFormat::Varisat };
            solver.write_proof(fuse, format);
        }
        Varisat { solver, deadline, work, is_single_use, reduction: None, variables: 0, clauses: 0 }
    }

    /// Tells whether all were loaded in time.
    fn load<'c>(
        &mut self,
        clauses: impl Iterator<Item = &'c [Lit]>,
        reduction: &Reduction,
    ) -> bool {
        // Declared in order, variables keep their numbers in a proof.
        for _ in std::mem::replace(&mut self.variables, reduction.variable_count())..self.variables
        {
            self.solver.new_var();
        }
        let (mut left, mut literals) = (Vec::new(), Vec::new());
        for (count, clause) in clauses.enumerate() {
            if count.is_multiple_of(CLAUSES_A_TICK) && self.deadline.has_passed() {
                return false;
            }
            if reduction.reduce(clause, &mut left).is_some() {
                literals.clear();
                literals.extend(left.iter().copied().map(to_varisat));
                self.solver.add_clause(&literals);
            }
        }
        true
    }

    /// As [`Backend::solve`], with terms that must be true for this call alone.
    pub fn solve_assuming(&mut self, cnf: &Cnf, assumed: &[Term]) -> Result<Answer, SolverError> {
        if self.is_single_use && self.clauses > 0 {
            *self = Varisat::new(self.deadline, self.work);
        }
        let first = std::mem::replace(&mut self.clauses, cnf.clause_count());
        let (is_loaded, reduction) = match self.reduction.take() {
            Some(mut reduction) => {
                reduction.extend(cnf.variable_count());
                (self.load(cnf.clauses_from(first), &reduction), reduction)
            }
            None => {
                let (reduction, left) = Reduction::of(cnf);
                (self.load(left.clauses(), &reduction), reduction)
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

/// Solves with a fresh solver that writes a text DRAT proof, which counts only if the answer is
/// `Unsatisfiable`.
pub fn refute(cnf: &Cnf, deadline: Deadline, proof: impl Write) -> Result<Answer, SolverError> {
    let mut solver = varisat::Solver::new();
    solver.write_proof(Fuse { target: proof, deadline, bytes_left: u64::MAX }, ProofFormat::Drat);
    // A proof is of the formula as it stands, so nothing is reduced.
    let reduction = Some(Reduction::default());
    Varisat {
        solver,
        deadline,
        work: None,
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

    /// This runs as WebAssembly, on 32 bits, too. Were the figure another there, a seed could be too.
    #[test]
    fn a_budget_of_work_runs_out_at_the_same_point_everywhere() {
        const HOLES: usize = 7;
        let mut cnf = Cnf::default();
        let pigeons = [(); HOLES + 1].map(|()| [(); HOLES].map(|()| cnf.fresh()));
        pigeons.iter().for_each(|&holes| cnf.add(holes));
        (0..HOLES)
            .for_each(|hole| cnf.at_most_one(&pigeons.map(|own| own[hole]), AtMostOne::Pairwise));
        let budgets = (0..1 << 20).collect_vec();
        let least = budgets.partition_point(|&work| {
            Varisat::new(Deadline::default(), Some(work)).solve(&cnf).unwrap()
                == Answer::Interrupted
        });
        assert_eq!(least, 294_913);
    }
}
