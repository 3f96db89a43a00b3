//! The CNF that says "this puzzle has no other solution", its proof, and the check of both.

use super::{End, Options, Outcome, Query, Stats};
use crate::backend::SolverError;
use crate::checker::{self, CheckError, ProofError};
use crate::cnf::{self, Answer, Cnf, Term};
use crate::deadline::{Deadline, Halt, Instant};
use crate::encode::{CellVars, Encoded, Style};
use crate::failure::Failure;
use crate::format::{CnfComments, CnfError};
use crate::puzzle::{Cell, Digit, Grid, Mark, Puzzle, Verdict};

const NO_OTHER: &str = "claim: the last clause blocks one solution, and there is no other";
const NONE: &str = "claim: there is no solution";
const CONDITIONAL: &str = "claim: only solutions that meet the condition count";

/// An unsatisfiable CNF and its refutation, which has been checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// DIMACS: the whole puzzle, any condition, and a last clause against the solution if there is one.
    pub cnf: Vec<u8>,
    /// The refutation, in text DRAT.
    pub drat: Vec<u8>,
    /// The same in text LRAT, if [`Options::lrat`] asks for it.
    pub lrat: Option<Vec<u8>>,
}

impl Proof {
    /// The names that the CNF, the DRAT and the LRAT have in a proof's folder.
    pub const FILES: [&str; 3] = ["claim.cnf", "claim.drat", "claim.lrat"];
}

/// Why the files of a proof do not prove what they claim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Flaw {
    /// The text tells where and why, in English.
    #[error("the CNF cannot be read: {0}")]
    Unreadable(String),
    #[error("the CNF's comments state no claim")]
    NoClaim,
    #[error("the CNF's last clause does not block a solution of its puzzle")]
    NoSolutionBlocked,
    /// With the number of the first clause that differs, from 1.
    #[error("the CNF is not the encoding of the puzzle in its comments: it differs at clause {0}")]
    OtherClauses(usize),
    #[error("the DRAT proof does not refute the CNF: {0}")]
    Drat(ProofError),
    #[error("the LRAT proof does not refute the CNF: {0}")]
    Lrat(ProofError),
}

/// The whole puzzle and any condition, with a last clause against `solution`.
fn encode(about: &CnfComments, style: Style, solution: Option<&Grid>) -> Cnf {
    let puzzle = &about.puzzle;
    let mut encoded = Encoded::whole(puzzle, style);
    about.condition.iter().for_each(|condition| encoded.require(condition));
    let Some(solution) = solution else { return encoded.cnf };
    encoded.cnf.group(|| "not the solution that was found".into());
    if puzzle.white_cells().next().is_some() {
        encoded.block(puzzle, solution);
    } else {
        // With no white cell, the blocking clause would be empty. Require the first variable to
        // differ from the solution instead.
        let first = Mark { cell: Cell::new(0, 0), digit: Digit::from_index(0) };
        let term = CellVars::standard(first, puzzle.size());
        encoded.cnf.add([if solution[first.cell] == Some(first.digit) { !term } else { term }]);
    }
    encoded.cnf
}

/// The claim that a puzzle has no solution but `solution`, and its comments.
pub fn claim(
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    options: &Options,
    style: Style,
) -> (Cnf, Vec<String>) {
    let about =
        CnfComments { puzzle: puzzle.clone(), name: None, condition: options.condition.clone() };
    let mut comments = about.lines(style, false);
    comments.push(if solution.is_some() { NO_OTHER } else { NONE }.into());
    comments.extend(options.condition.as_ref().map(|_| CONDITIONAL.into()));
    (encode(&about, style, solution), comments)
}

/// Proves that a puzzle has no solution, or none but one.
pub fn prove(puzzle: &Puzzle, options: &Options) -> Result<(Outcome, Option<Proof>), Failure> {
    options.validate_cnf(puzzle)?;
    let deadline = options.deadline();
    let outcome = Query::new(puzzle, options).until(deadline).list(1)?;
    if !matches!(outcome.verdict, Verdict::Unique | Verdict::None) {
        return Ok((outcome, None));
    }
    let (cnf, comments) = claim(puzzle, outcome.solutions.first(), options, options.style());
    let (answer, drat, counts) = options.prover.refute(&cnf, &options.solver_args, deadline)?;
    let mut stats = Stats { sat_calls: outcome.stats.sat_calls, ..Stats::of(&cnf) };
    stats.add_call(counts);
    let (start, mut lrat) = (Instant::now(), options.lrat.then(Vec::new));
    let checked = match answer {
        Answer::Satisfiable(_) => return Err(SolverError::ClaimRefuted.into()),
        Answer::Interrupted => Err(End::interrupted(deadline)),
        Answer::Unsatisfiable => match checker::check(&cnf, &drat, lrat.as_mut(), deadline) {
            Ok(()) => Ok(()),
            Err(CheckError::Halt(halt)) => Err(halt.into()),
            Err(CheckError::Proof(cause)) => {
                return Err(
                    SolverError::BadProof { solver: options.prover.to_string(), cause }.into()
                );
            }
        },
    };
    stats.confirming = start.elapsed();
    if let Err(end) = checked {
        return Ok((Outcome::new(outcome.solutions, end, stats), None));
    }
    let mut proof = Proof { cnf: Vec::new(), drat, lrat };
    cnf::dimacs::write(&cnf, &comments, &mut proof.cnf)?;
    Ok((Outcome { stats, ..outcome }, Some(proof)))
}

/// The solution that a CNF blocks, if it is the claim that its comments state.
pub fn blocked_solution(
    cnf: &Cnf,
    about: &CnfComments,
    comments: &[&str],
) -> Result<Option<Grid>, Flaw> {
    let CnfComments { puzzle, condition, .. } = about;
    let solution = match (comments.contains(&NO_OTHER), comments.contains(&NONE)) {
        (true, false) => {
            let last = cnf.clauses().last().unwrap_or_default();
            let mut grid = puzzle.clues().clone();
            for cell in puzzle.white_cells() {
                let is_blocked = |&digit: &Digit| {
                    let term = !CellVars::standard(Mark { cell, digit }, puzzle.size());
                    last.iter().any(|&literal| Term::Lit(literal) == term)
                };
                grid[cell] = (0..puzzle.size()).map(Digit::from_index).find(is_blocked);
            }
            let holds =
                puzzle.verify(&grid).is_ok() && condition.iter().all(|own| own.holds(&grid));
            Some(holds.then_some(grid).ok_or(Flaw::NoSolutionBlocked)?)
        }
        (false, true) => None,
        _ => return Err(Flaw::NoClaim),
    };
    let unreadable = |cause: &dyn std::fmt::Display| Flaw::Unreadable(cause.to_string());
    let Style { encoding, at_most_one, .. } =
        CnfComments::style(comments).map_err(|e| unreadable(&e))?;
    let options =
        Options { encoding, at_most_one, condition: condition.clone(), ..Options::default() };
    options.validate_cnf(puzzle).map_err(|error| unreadable(&error))?;
    let right = encode(about, options.style(), solution.as_ref());
    let alike = cnf.clauses().zip(right.clauses()).take_while(|(own, right)| own == right).count();
    match alike < cnf.clause_count().max(right.clause_count()) {
        true => Err(Flaw::OtherClauses(alike + 1)),
        false => Ok(solution),
    }
}

/// What the files of a proof are about, if they say so. Then, unless the check was stopped, the
/// solution that they prove to be the only one, or none.
type Verified = (Option<CnfComments>, Result<Result<Option<Grid>, Flaw>, Halt>);

pub fn verify(
    cnf: &str,
    drat: Vec<u8>,
    lrat: Option<&[u8]>,
    deadline: Deadline,
) -> Result<Verified, Failure> {
    let parsed = cnf::dimacs::parse(cnf).map_err(CnfError::Syntax);
    let parsed =
        parsed.and_then(|(cnf, comments)| Ok((CnfComments::parse(&comments)?, cnf, comments)));
    let (about, cnf, comments) = match parsed {
        Ok(parts) => parts,
        Err(error @ CnfError::Version(_)) => return Err(error.into()),
        Err(error) => return Ok((None, Ok(Err(Flaw::Unreadable(error.to_string()))))),
    };
    let solution = match blocked_solution(&cnf, &about, &comments) {
        Ok(solution) => solution,
        Err(flaw) => return Ok((Some(about), Ok(Err(flaw)))),
    };
    let checked = checker::check(&cnf, &cnf::drat::as_text(drat), None, deadline);
    let (checked, flaw): (_, fn(ProofError) -> Flaw) = match (checked, lrat) {
        (Ok(()), Some(lrat)) => (checker::lrat::check(&cnf, lrat, deadline), Flaw::Lrat),
        (checked, _) => (checked, Flaw::Drat),
    };
    let result = match checked {
        Ok(()) => Ok(Ok(solution)),
        Err(CheckError::Proof(error)) => Ok(Err(flaw(error))),
        Err(CheckError::Halt(halt)) => Err(halt),
    };
    Ok((Some(about), result))
}
