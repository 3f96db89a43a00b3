//! Answering a query, on whichever engine its options name.

use super::sink::Sink;
use super::{Count, End, Engine, Outcome, Query, Stats, race, sat};
use crate::failure::Failure;
use crate::native::{Search, Stop};
use crate::puzzle::{Grid, Puzzle, Verdict};

/// Once the hybrid engine has two solutions, it searches at least this many nodes for each further one
/// before it turns to SAT.
const HYBRID_NODES: u64 = 600;
/// A SAT solver takes about as long for a solution as the search for this many nodes. The search may
/// spend what it has so saved.
const NODES_PER_SOLUTION: u64 = 100;

fn hybrid_budget(puzzle: &Puzzle, found: u64) -> u64 {
    let head_start = race::shares(puzzle.size()).0;
    if found < 2 { head_start } else { head_start.max(HYBRID_NODES) + NODES_PER_SOLUTION * found }
}

impl Query<'_> {
    /// Any solution, or `None` if there is none. Running out of time or work is an error.
    pub fn any(&self) -> Result<Option<Grid>, Failure> {
        Ok(self.decide(1)?.solutions.pop())
    }

    /// The only solution. Anything else is an error.
    pub fn unique(&self) -> Result<Grid, Failure> {
        let mut outcome = self.decide(2)?;
        let solution = outcome.solutions.pop().filter(|_| outcome.verdict == Verdict::Unique);
        solution.ok_or(Failure::NotUnique(outcome.verdict))
    }

    /// Up to `limit` solutions. Running out of time or work is an error.
    pub fn decide(&self, limit: u64) -> Result<Outcome, Failure> {
        let outcome = self.collect(limit)?;
        outcome.end.decided().map(|()| outcome)
    }

    /// Lists up to `limit` solutions. It looks for one more, to tell whether these are all.
    pub fn list(&self, limit: usize) -> Result<Outcome, Failure> {
        let mut outcome = self.collect((limit as u64).saturating_add(1))?;
        outcome.solutions.truncate(limit);
        Ok(outcome)
    }

    /// Counts solutions up to `limit`. It looks for one more, to tell whether the count is exact.
    pub fn count(&self, limit: u64) -> Result<Count, Failure> {
        self.count_each(limit, |_| {})
    }

    /// Counts, and calls `visit` with each solution that is counted.
    pub fn count_each(&self, limit: u64, mut visit: impl FnMut(&Grid)) -> Result<Count, Failure> {
        let mut numbers = 0..limit;
        let visit = &mut |grid: &Grid| numbers.next().into_iter().for_each(|_| visit(grid));
        let count = self.run(limit.saturating_add(1), visit)?;
        Ok(Count { found: count.found.min(limit), ..count })
    }

    pub fn collect(&self, limit: u64) -> Result<Outcome, Failure> {
        let mut solutions = Vec::new();
        let count = self.run(limit, &mut |grid| solutions.push(grid.clone()))?;
        Ok(Outcome::new(solutions, count.end, count.stats))
    }

    /// Calls `visit` with each of up to `limit` different solutions.
    pub fn run(&self, limit: u64, visit: &mut dyn FnMut(&Grid)) -> Result<Count, Failure> {
        let Query { puzzle, options, .. } = *self;
        if options.engine != Engine::Native {
            options.validate_cnf(puzzle)?;
        } else if options.condition.is_some() {
            return Err(Failure::ConditionInNativeEngine);
        }
        if let Err(halt) = self.deadline.check() {
            return Ok(Count { found: 0, end: halt.into(), stats: Stats::default() });
        }
        let mut sink = Sink::new(self, limit, visit);
        let end = match options.engine {
            Engine::Native => self.search(|_| u64::MAX, &mut sink)?,
            Engine::Hybrid if options.condition.is_some() => sat::enumerate(self, &[], &mut sink)?,
            Engine::Hybrid
                if limit <= race::MAX_SOLUTIONS
                    && options.uses_learner()
                    && options.presolves() =>
            {
                race::run(self, race::shares(puzzle.size()), &mut sink)?
            }
            Engine::Hybrid => self.search(|found| hybrid_budget(puzzle, found), &mut sink)?,
            Engine::Sat => sat::enumerate(self, &[], &mut sink)?,
        };
        Ok(Count { found: sink.found, end, stats: sink.stats })
    }

    /// Native search. If it spends its budget of nodes without finding a new solution, SAT takes
    /// over.
    fn search(&self, budget: impl Fn(u64) -> u64, sink: &mut Sink) -> Result<End, Failure> {
        let mut search = Search::new(self.restricted_board());
        let mut grid = self.puzzle.clues().clone();
        loop {
            let stop = search.next(&mut grid, budget(sink.found), self.deadline);
            sink.stats.nodes = search.nodes;
            match stop {
                Stop::Solution if sink.offer(&grid)? => {}
                Stop::Solution => return Ok(End::Limit),
                Stop::Exhausted => return Ok(End::Exhausted),
                Stop::Halted(halt) => return Ok(halt.into()),
                Stop::OutOfNodes => {
                    log::debug!("native search hands over to SAT after {} nodes", search.nodes);
                    // If the search has found nothing, the part that it covered is too small to
                    // help. Telling the solver of it would only change its path, for the worse as
                    // often as for the better.
                    let covered = if sink.found > 0 { search.covered() } else { Vec::new() };
                    return sat::enumerate(self, &covered, sink);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Options;

    #[test]
    fn handing_over_to_sat_neither_loses_nor_repeats_a_solution() {
        let latin_squares: Puzzle = "0".repeat(32).parse().unwrap();
        for (engine, presolve, by_search) in itertools::iproduct!(
            [Engine::Sat, Engine::Hybrid],
            [false, true],
            [0, 1, 2, 7, 100, 333, 500]
        ) {
            let options = Options { engine, presolve: Some(presolve), ..Options::default() };
            let (query, mut grids) = (Query::new(&latin_squares, &options), HashSet::new());
            let visit = &mut |grid: &Grid| assert!(grids.insert(grid.clone()));
            let mut sink = Sink::new(&query, u64::MAX, visit);
            let end = query.search(|found| if found < by_search { u64::MAX } else { 0 }, &mut sink);
            assert_eq!((end.unwrap(), sink.found), (End::Exhausted, 576));
            assert!(sink.stats.sat_calls > 0 && sink.stats.nodes >= by_search);
        }
    }
}
