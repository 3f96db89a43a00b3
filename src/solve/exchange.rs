//! The exchange with SAT tools: a puzzle's CNF, and the way back from a model.

use super::{End, Options, Outcome, Query, Stats, claim};
use crate::backend::SolverError;
use crate::cnf::{self, Answer, Cnf};
use crate::deadline::Deadline;
use crate::encode::{CellVars, Encoded, Numbering, Style};
use crate::failure::Failure;
use crate::format::{CnfComments, CnfError};
use crate::native::Board;
use crate::puzzle::{Grid, Puzzle};

/// A puzzle's CNF, and the comments that carry the puzzle and its name.
pub fn export(
    puzzle: &Puzzle,
    name: Option<&str>,
    options: &Options,
) -> Result<(Cnf, Vec<String>), Failure> {
    let condition = &options.condition;
    let style = Style { annotates: options.annotate, ..options.style() };
    options.validate_cnf(puzzle)?;
    if options.claims_unique {
        let solution = Query::new(puzzle, options).any()?;
        return Ok(claim::claim(puzzle, solution.as_ref(), options, style));
    }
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
    Ok((encoded.cnf, comments.lines(style, presolved)))
}

/// Turns a solver's answer to an exported CNF into a verified grid, and gives what the CNF stands for.
pub fn decode(
    cnf: &str,
    result: &str,
    options: &Options,
) -> Result<(CnfComments, Outcome), Failure> {
    let (cnf, lines) = cnf::dimacs::parse(cnf).map_err(CnfError::Syntax)?;
    let comments = CnfComments::parse(&lines)?;
    // A claim that a solution is the only one comes with that solution.
    let known = Vec::from_iter(claim::blocked_solution(&cnf, &comments, &lines).ok().flatten());
    let CnfComments { puzzle, condition, .. } = &comments;
    condition.iter().try_for_each(|condition| condition.validate(puzzle))?;
    let answer = Answer::parse(result, &cnf).map_err(SolverError::BadResult)?;
    let options = &Options { condition: condition.clone(), ..options.clone() };
    let outcome = judge(puzzle, answer, known, Stats::of(&cnf), options)?;
    Ok((comments, outcome))
}

/// The same for the literals of a model, of which only the cell variables count. `None` stands for
/// "unsatisfiable".
pub fn decode_model(
    puzzle: &Puzzle,
    literals: Option<&[i64]>,
    options: &Options,
) -> Result<Outcome, Failure> {
    options.condition.iter().try_for_each(|condition| condition.validate(puzzle))?;
    let model = literals.map(|literals| CellVars::standard_model(literals, puzzle.size()));
    let model = model.transpose().map_err(SolverError::BadResult)?;
    let answer = model.map_or(Answer::Unsatisfiable, Answer::Satisfiable);
    let blocked = options.claims_unique.then(|| Query::new(puzzle, options).any()).transpose()?;
    judge(puzzle, answer, Vec::from_iter(blocked.flatten()), Stats::default(), options)
}

/// Checks the answer to a CNF that blocks the `known` solutions.
fn judge(
    puzzle: &Puzzle,
    answer: Answer,
    mut known: Vec<Grid>,
    stats: Stats,
    options: &Options,
) -> Result<Outcome, Failure> {
    let condition = &options.condition;
    Ok(match answer {
        Answer::Interrupted => Outcome::new(known, End::GaveUp, stats),
        Answer::Satisfiable(model) => {
            let grid = CellVars::standard_grid(&model, puzzle.size());
            puzzle.verify(&grid)?;
            if condition.as_ref().is_some_and(|condition| !condition.holds(&grid)) {
                return Err(SolverError::ConditionBroken.into());
            }
            known.retain(|other| *other != grid);
            known.push(grid);
            Outcome::new(known, End::Limit, stats)
        }
        Answer::Unsatisfiable if options.trusts_solver => {
            Outcome::new(known, End::Exhausted, stats)
        }
        Answer::Unsatisfiable => {
            let whole = Options { condition: condition.clone(), ..Options::unpresolved() };
            let outcome = Query::new(puzzle, &whole)
                .until(options.deadline())
                .collect(known.len() as u64 + 1)?;
            if outcome.solutions.len() > known.len() {
                return Err(SolverError::FalselyUnsatisfiable.into());
            }
            outcome
        }
    })
}
