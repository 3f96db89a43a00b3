//! Files for SAT tools: a puzzle's CNF, the way back from a model, and DRAT proofs.

use std::io::Write;

use super::{End, Options, Outcome, Query, Stats};
use crate::backend::SolverError;
use crate::cnf::{self, Answer};
use crate::deadline::Deadline;
use crate::encode::{CellVars, Encoded, Numbering, Style};
use crate::failure::Failure;
use crate::format::{CnfComments, CnfError};
use crate::native::Board;
use crate::puzzle::{Cell, Digit, Mark, Puzzle, Verdict};

/// Writes a puzzle as DIMACS CNF, with itself and its name in the comments.
pub fn export(
    puzzle: &Puzzle,
    name: Option<&str>,
    options: &Options,
    out: impl Write,
) -> Result<Stats, Failure> {
    let condition = &options.condition;
    let style = Style { annotates: options.annotate, ..options.style() };
    options.validate_cnf(puzzle)?;
    let candidates = options.presolve.unwrap_or(false).then(|| {
        let mut board = Board::new(puzzle, options.simd);
        board.propagate().ok().map(|()| board.candidates())
    });
    // A contradiction leaves nothing to encode, so the solver gets the whole puzzle to find it in.
    let (mut encoded, presolved) = match candidates.flatten() {
        Some(left) => (Encoded::presolved(puzzle, left, style, Numbering::Standard), true),
        None => (Encoded::whole(puzzle, style), false),
    };
    condition.iter().for_each(|condition| encoded.require(condition));
    // The work is bounded, so it has no time limit.
    Deadline::new(None, options.cancel.as_ref()).check()?;
    let comments = CnfComments {
        puzzle: puzzle.clone(),
        name: name.map(String::from),
        condition: condition.clone(),
    };
    cnf::dimacs::write(&encoded.cnf, &comments.lines(style, presolved), out)?;
    Ok(size_of(&encoded.cnf))
}

fn size_of(cnf: &cnf::Cnf) -> Stats {
    Stats { variables: cnf.variable_count(), clauses: cnf.clause_count(), ..Stats::default() }
}

/// Turns a solver's answer to an exported CNF into a verified grid, and gives what the CNF stands for.
pub fn decode(
    cnf: &str,
    result: &str,
    options: &Options,
) -> Result<(CnfComments, Outcome), Failure> {
    let (cnf, comments) = cnf::dimacs::parse(cnf).map_err(CnfError::Syntax)?;
    let comments = CnfComments::parse(&comments)?;
    let CnfComments { puzzle, condition, .. } = &comments;
    condition.iter().try_for_each(|condition| condition.validate(puzzle))?;
    let answer = Answer::parse(result, &cnf).map_err(SolverError::BadResult)?;
    let outcome = match answer {
        Answer::Interrupted => Outcome::new(Vec::new(), End::GaveUp, size_of(&cnf)),
        Answer::Satisfiable(model) => {
            let grid = CellVars::standard_grid(&model, puzzle.size());
            puzzle.verify(&grid)?;
            if condition.as_ref().is_some_and(|condition| !condition.holds(&grid)) {
                return Err(SolverError::ConditionBroken.into());
            }
            Outcome::new(vec![grid], End::Limit, size_of(&cnf))
        }
        Answer::Unsatisfiable => {
            let whole = Options { condition: condition.clone(), ..Options::unpresolved() };
            let outcome = Query::new(puzzle, &whole).until(options.deadline()).collect(1)?;
            if !outcome.solutions.is_empty() {
                return Err(SolverError::FalselyUnsatisfiable.into());
            }
            outcome
        }
    };
    Ok((comments, outcome))
}

/// An unsatisfiable CNF and its refutation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// DIMACS: the whole puzzle, any condition, and a last clause against the solution if there is one.
    pub cnf: Vec<u8>,
    /// The refutation, in text DRAT.
    pub drat: Vec<u8>,
}

/// Proves that a puzzle has no solution, or none but one.
pub fn prove(puzzle: &Puzzle, options: &Options) -> Result<(Outcome, Option<Proof>), Failure> {
    options.validate_cnf(puzzle)?;
    let deadline = options.deadline();
    let outcome = Query::new(puzzle, options).until(deadline).list(1)?;
    if !matches!(outcome.verdict, Verdict::Unique | Verdict::None) {
        return Ok((outcome, None));
    }
    let mut encoded = Encoded::whole(puzzle, options.style());
    options.condition.iter().for_each(|condition| encoded.require(condition));
    let mut comments =
        CnfComments { puzzle: puzzle.clone(), name: None, condition: options.condition.clone() }
            .lines(options.style(), false);
    if let Some(solution) = outcome.solutions.first() {
        comments.push("claim: the last clause blocks one solution, and there is no other".into());
        if puzzle.white_cells().next().is_some() {
            encoded.block(puzzle, solution);
        } else {
            // With no white cell, the blocking clause would be empty. Require the first variable to
            // differ from the solution instead.
            let first = Mark { cell: Cell::new(0, 0), digit: Digit::from_index(0) };
            let term = CellVars::standard(first, puzzle.size());
            encoded.cnf.add([if solution[first.cell] == Some(first.digit) { !term } else { term }]);
        }
    } else {
        comments.push("claim: there is no solution".into());
    }
    if options.condition.is_some() {
        comments.push("claim: only solutions that meet the condition count".into());
    }
    let (answer, drat, counts) =
        options.prover.refute(&encoded.cnf, &options.solver_args, deadline)?;
    let mut stats = Stats { sat_calls: outcome.stats.sat_calls, ..size_of(&encoded.cnf) };
    stats.add_call(counts);
    match answer {
        Answer::Interrupted => {
            return Ok((Outcome::new(outcome.solutions, End::interrupted(deadline), stats), None));
        }
        Answer::Satisfiable(_) => {
            return Err(SolverError::ClaimRefuted.into());
        }
        Answer::Unsatisfiable => {}
    }
    let mut proof = Proof { cnf: Vec::new(), drat };
    cnf::dimacs::write(&encoded.cnf, &comments, &mut proof.cnf)?;
    Ok((Outcome { stats, ..outcome }, Some(proof)))
}
