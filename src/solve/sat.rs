//! The SAT engine: presolve, encode, and then solve and block until there is no other grid.

use std::fmt::Display;

use super::sink::Sink;
use super::{End, Query};
use crate::backend::{Backend, Learner};
use crate::cnf::Answer;
use crate::encode::{Encoded, Numbering};
use crate::failure::Failure;
use crate::puzzle::{Cell, DigitSet, Grid};

/// Blocking clauses slow a solver down. After this many, the search splits in two.
const MAX_BLOCKED: usize = 128;

/// A part of the search space, and the solutions found in it so far.
struct Part {
    restrictions: Vec<(Cell, DigitSet)>,
    found: Vec<Grid>,
}

impl Part {
    /// Two parts, told apart by the cell and digit that split the solutions found most evenly.
    fn split(self) -> [Part; 2] {
        let sample = &self.found[self.found.len() / 2];
        let imbalance = |cell: &Cell| {
            let same = self.found.iter().filter(|grid| grid[*cell] == sample[*cell]).count();
            (2 * same).abs_diff(self.found.len())
        };
        let cell = Cell::all(sample.size()).min_by_key(imbalance).expect("a grid has cells");
        let digit = DigitSet::from(sample[cell]);
        [DigitSet::up_to(sample.size()) - digit, digit].map(|digits| Part {
            restrictions: [&self.restrictions[..], &[(cell, digits)]].concat(),
            found: self
                .found
                .iter()
                .filter(|grid| digits.meets(grid[cell].into()))
                .cloned()
                .collect(),
        })
    }
}

/// Finds the solutions outside `covered`, the parts of the search space that a native search has
/// finished.
pub fn enumerate(
    query: &Query,
    covered: &[Vec<(Cell, DigitSet)>],
    sink: &mut Sink,
) -> Result<End, Failure> {
    let Query { puzzle, options, deadline, .. } = *query;
    let mut parts = vec![Part { restrictions: query.restrictions.clone(), found: Vec::new() }];
    'parts: while let Some(mut part) = parts.pop() {
        let mut encoded = if options.presolves() {
            let mut board = query.board(&part.restrictions);
            if board.presolve().is_err() {
                log::debug!("presolving finds a contradiction");
                continue;
            }
            let nothing_else =
                covered.is_empty() && part.found.is_empty() && options.condition.is_none();
            if nothing_else && board.is_solved() {
                log::debug!("presolving leaves nothing to encode");
                if sink.offer(&board.solution(puzzle))? {
                    continue;
                }
                return Ok(End::Limit);
            }
            let numbering = Numbering::Compact(query.guess);
            Encoded::presolved(puzzle, board.candidates(), options.solving_style(), numbering)
        } else {
            let mut encoded = Encoded::whole(puzzle, options.solving_style());
            let all = DigitSet::up_to(puzzle.size());
            part.restrictions
                .iter()
                .for_each(|&(cell, digits)| encoded.forbid(&[(cell, all - digits)]));
            encoded
        };
        options.condition.iter().for_each(|condition| encoded.require(condition));
        covered.iter().for_each(|cells| encoded.forbid(cells));
        part.found.iter().for_each(|grid| encoded.block(puzzle, grid));
        let (variables, clauses) = (encoded.cnf.variable_count(), encoded.cnf.clause_count());
        let solver: &dyn Display =
            if options.uses_learner() { &"the learner" } else { &options.solver };
        log::debug!("{variables} variables and {clauses} clauses go to {solver}");
        if sink.stats.sat_calls == 0 {
            (sink.stats.variables, sink.stats.clauses) = (variables, clauses);
        }

        let mut backend: Box<dyn Backend> = match options.uses_learner() {
            true => Box::new(Learner::new(&encoded.cnf, deadline)),
            false => options.solver.start(&options.solver_args, options.trusts_solver, deadline),
        };
        while part.found.len() < MAX_BLOCKED {
            let answer = backend.solve(&encoded.cnf)?;
            sink.stats.add_call(backend.counts());
            sink.stats.confirming += backend.confirming();
            let grid = match answer {
                Answer::Satisfiable(model) => encoded.cells.grid(&model),
                Answer::Unsatisfiable => continue 'parts,
                Answer::Interrupted => return Ok(End::interrupted(deadline)),
            };
            if !sink.offer(&grid)? {
                return Ok(End::Limit);
            }
            encoded.block(puzzle, &grid);
            part.found.push(grid);
        }
        parts.extend(part.split());
    }
    Ok(End::Exhausted)
}
