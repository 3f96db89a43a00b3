//! Comparing engines with each other, and judging another program's answer.

use itertools::Itertools;

use super::{Engine, Options, Outcome, Query};
use crate::Error;
use crate::backend::Solver;
use crate::format::Record;
use crate::puzzle::{Digit, Grid, Mark, Puzzle, Verdict};

/// What the engines said about a puzzle.
pub struct Comparison {
    /// Each engine's name and outcome.
    pub outcomes: Vec<(String, Outcome)>,
    /// A sentence for each disagreement.
    pub disagreements: Vec<String>,
    /// Whether a question was left open.
    undecided: bool,
}

/// The least and the most solutions that a verdict allows, where 2 stands for any more.
fn bounds(verdict: Verdict) -> (u8, u8) {
    match verdict {
        Verdict::None => (0, 0),
        Verdict::Unique => (1, 1),
        Verdict::Multiple => (2, 2),
        Verdict::Solved => (1, 2),
        Verdict::Unknown => (0, 2),
    }
}

fn contradicts(a: Verdict, b: Verdict) -> bool {
    bounds(a).0 > bounds(b).1 || bounds(b).0 > bounds(a).1
}

impl Comparison {
    /// Runs the native engine, and unpresolved SAT on varisat and on each of `solvers`. Each gets
    /// the whole time limit of `options`.
    pub fn run(
        puzzle: &Puzzle,
        solvers: &[Solver],
        options: &Options,
    ) -> Result<Comparison, Error> {
        let native = ("native".to_string(), Options { engine: Engine::Native, ..options.clone() });
        let sat = std::iter::once(&Solver::Varisat).chain(solvers).unique().map(|solver| {
            let presolve = Some(false);
            (
                solver.to_string(),
                Options {
                    engine: Engine::Sat,
                    solver: solver.clone(),
                    presolve,
                    ..options.clone()
                },
            )
        });
        let mut outcomes = Vec::new();
        for (name, options) in std::iter::once(native).chain(sat) {
            outcomes.push((name, Query::new(puzzle, &options).collect(2)?));
        }
        let pairs = outcomes.iter().array_combinations();
        let disagreements = pairs.filter_map(|[a, b]| disagreement(a, b)).collect();
        let is_open =
            |outcome: &Outcome| matches!(outcome.verdict, Verdict::Solved | Verdict::Unknown);
        let undecided = outcomes.iter().any(|(_, outcome)| is_open(outcome));
        Ok(Comparison { outcomes, disagreements, undecided })
    }

    /// Whether all agree, unless that is undecided.
    pub fn agree(&self) -> Option<bool> {
        let agree = self.disagreements.is_empty();
        (!agree || !self.undecided).then_some(agree)
    }

    /// The most that any engine found out.
    pub fn verdict(&self) -> Verdict {
        let verdicts = self.outcomes.iter().map(|(_, outcome)| outcome.verdict);
        verdicts
            .min_by_key(|&verdict| bounds(verdict).1 - bounds(verdict).0)
            .unwrap_or(Verdict::Unknown)
    }

    /// Judges another program's answer: a filled grid, the puzzle unchanged for "no solution", or
    /// an object as `solve --json` writes it.
    pub fn judge(&mut self, puzzle: &Puzzle, answer: &Record) {
        let truth = self.verdict();
        let claim = answer.claim.as_deref();
        let grids = claim.map_or(&[][..], |claim| &claim.solutions);
        let verdict = claim.and_then(|claim| claim.verdict.as_ref()?.parse::<Verdict>().ok());
        let mut faults = Vec::new();
        if let Some(verdict) = verdict.filter(|&verdict| contradicts(verdict, truth)) {
            faults.push(format!(
                "the answer says {verdict}, but the puzzle has {}",
                truth.in_words()
            ));
        }
        let filled = answer.filled();
        if grids.is_empty() && verdict == Some(Verdict::Unknown) {
            self.undecided = true;
        } else if grids.is_empty() && &filled == puzzle.clues() && puzzle.verify(&filled).is_err() {
            if contradicts(Verdict::None, truth) && faults.is_empty() {
                let cell =
                    puzzle.open_cells().next().map_or("a cell".into(), |cell| cell.to_string());
                faults.push(format!(
                    "the answer leaves {cell} empty, but the puzzle has {}",
                    truth.in_words()
                ));
            }
        } else {
            let grids = if grids.is_empty() { std::slice::from_ref(&filled) } else { grids };
            faults.extend(grids.iter().filter_map(|grid| self.fault_in(puzzle, grid, answer)));
        }
        self.disagreements.extend(faults);
    }

    fn fault_in(&self, puzzle: &Puzzle, grid: &Grid, answer: &Record) -> Option<String> {
        let solution = self.outcomes.iter().find(|(_, outcome)| outcome.verdict == Verdict::Unique);
        let solution = solution.and_then(|(_, outcome)| outcome.solutions.first());
        if let Err(violation) = puzzle.verify(grid) {
            let should_be =
                solution.filter(|solution| solution.size() == grid.size()).and_then(|solution| {
                    let cell = solution.differences(grid).next()?;
                    Some(format!(" (the solution has {})", Mark { cell, digit: solution[cell]? }))
                });
            return Some(format!(
                "the answer is wrong: {violation}{}",
                should_be.unwrap_or_default()
            ));
        }
        if let Some(cell) = answer.recoloured_cell(puzzle) {
            return Some(format!(
                "the answer is wrong: {cell} has another colour than in the puzzle"
            ));
        }
        let missed =
            self.verdict() == Verdict::None || solution.is_some_and(|solution| solution != grid);
        missed.then(|| "the answer is a valid solution that the engines missed".into())
    }
}

fn disagreement(
    (name_a, a): &(String, Outcome),
    (name_b, b): &(String, Outcome),
) -> Option<String> {
    if contradicts(a.verdict, b.verdict) {
        return Some(format!(
            "{name_a} finds {}, but {name_b} finds {}",
            a.verdict.in_words(),
            b.verdict.in_words()
        ));
    }
    let (grid_a, grid_b) = (a.solutions.first()?, b.solutions.first()?);
    let claims_unique = a.verdict == Verdict::Unique || b.verdict == Verdict::Unique;
    let cell = grid_a.differences(grid_b).next().filter(|_| claims_unique)?;
    let [digit_a, digit_b] = [grid_a, grid_b].map(|grid| Digit::or_zero(grid[cell]));
    Some(format!(
        "the solution should be unique, but {name_a} has {cell}={digit_a} and {name_b} has {cell}={digit_b}"
    ))
}
