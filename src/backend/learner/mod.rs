//! The learner: a clause-learning solver for the `hybrid` engine, made for puzzles.
//!
//! It differs from varisat in three ways. "At most one" is a constraint of its own, so it needs no
//! extra variables. It steers towards the longest assignment so far, which finds the solutions of
//! sparse grids. And it counts its work in conflicts, which are the same on every machine.

mod analysis;
mod clauses;
mod exclusions;
mod order;
mod phases;
#[cfg(test)]
mod tests;
mod trail;

use analysis::Analysis;
use clauses::Clauses;
use exclusions::{Exclusions, as_pair};
use order::Order;
use phases::Phases;
use trail::{Reason, Trail};

use crate::cnf::{Answer, Cnf, Lit, Term};
use crate::deadline::Deadline;

/// The conflicts of the shortest slice.
const SLICE_UNIT: u64 = 100;
/// How many conflicts and decisions there are between two checks of the deadline.
const STEPS_PER_CLOCK_CHECK: u64 = 64;
/// The conflicts between two clean-ups are this many, times the square root of their number.
const CLEAN_UP_INTERVAL: f64 = 1500.0;

/// A solver for one formula, which may gain clauses between calls.
pub struct Learner<'a> {
    trail: Trail,
    exclusions: Exclusions,
    clauses: Clauses,
    order: Order,
    analysis: Analysis,
    phases: Phases,
    /// How many literals of the trail have been propagated.
    propagated: usize,
    /// How many of the formula's clauses have been taken in.
    loaded: usize,
    is_refuted: bool,
    pub conflicts: u64,
    slices: u64,
    clean_ups: u32,
    next_clean_up: u64,
    deadline: Deadline<'a>,
}

impl<'a> Learner<'a> {
    pub fn new(cnf: &Cnf, deadline: Deadline<'a>) -> Learner<'a> {
        let variables = cnf.variable_count();
        let mut learner = Learner {
            trail: Trail::new(variables),
            exclusions: Exclusions::new(cnf),
            clauses: Clauses::new(variables),
            order: Order::new(variables),
            analysis: Analysis::new(variables),
            phases: Phases::new(variables),
            propagated: 0,
            loaded: cnf.clause_count(),
            is_refuted: false,
            conflicts: 0,
            slices: 0,
            clean_ups: 1,
            next_clean_up: CLEAN_UP_INTERVAL as u64,
            deadline,
        };
        learner.load(cnf.clauses().filter(|clause| as_pair(clause).is_none()));
        learner
    }

    /// Adds clauses at level 0.
    fn load<'c>(&mut self, clauses: impl Iterator<Item = &'c [Lit]>) {
        let mut open = Vec::new();
        for clause in clauses {
            // The literals are made false in turn, which shows those that occur twice or both ways.
            self.trail.open_level();
            open.clear();
            let is_true = clause.iter().any(|&literal| {
                if self.trail.value(literal) == 0 {
                    self.trail.assign(!literal, Reason::None);
                    open.push(literal);
                }
                self.trail.value(literal) > 0
            });
            self.trail.backtrack(0, |_| {});
            match open[..] {
                _ if is_true => {}
                [] => self.is_refuted = true,
                [only] => self.trail.assign(only, Reason::None),
                _ => _ = self.clauses.add(&open, 0),
            }
        }
    }

    /// The error is a literal that is false, with the reason why it should be true.
    fn propagate(&mut self) -> Result<(), (Lit, Reason)> {
        // Exclusions go first, since they are cheap and give the shortest reasons.
        let (trail, mut excluded) = (&mut self.trail, self.propagated);
        while let Some(&literal) = trail.literals.get(self.propagated) {
            while let Some(&own) = trail.literals.get(excluded) {
                self.exclusions.apply(own, trail).map_err(|other| (!other, Reason::Pair(!own)))?;
                excluded += 1;
            }
            let applied = self.clauses.apply(!literal, trail);
            applied.map_err(|clause| (self.clauses.get(clause)[0], Reason::Clause(clause)))?;
            self.propagated += 1;
        }
        Ok(())
    }

    fn backtrack(&mut self, level: usize) {
        self.trail.backtrack(level, |literal| {
            self.phases.save(literal);
            self.order.insert(literal.var());
        });
        self.propagated = self.propagated.min(self.trail.literals.len());
    }

    /// Learns a clause, and jumps back to the level at which it forces a literal.
    fn learn(&mut self, conflict: (Lit, Reason)) {
        let Some(&start) = self.trail.starts.last() else { return self.is_refuted = true };
        self.conflicts += 1;
        let glue = self.analysis.learn(conflict, &self.trail, &mut self.clauses, &mut self.order);
        self.phases.offer(&self.trail.literals[..start]);
        self.backtrack(
            self.analysis.clause.get(1).map_or(0, |second| self.trail.level(second.var())),
        );
        let (clause, glue) = (&self.analysis.clause, glue.try_into().unwrap_or(u16::MAX));
        let reason = if clause.len() > 1 {
            Reason::Clause(self.clauses.add(clause, glue))
        } else {
            Reason::None
        };
        self.trail.assign(clause[0], reason);
    }

    /// Makes a term true, and returns whether that is possible.
    fn assume(&mut self, term: Term) -> bool {
        let Term::Lit(literal) = term else { return term == Term::TRUE };
        if self.trail.value(literal) == 0 {
            self.trail.assign(literal, Reason::None);
        }
        self.trail.value(literal) > 0
    }

    /// Searches from a restart to the next, with terms that must be true for this call alone. It
    /// returns `None` if the answer is still open.
    pub fn slice(&mut self, cnf: &Cnf, assumed: &[Term]) -> Option<Answer> {
        if cnf.variable_count() > self.trail.variable_count() {
            *self = Learner::new(cnf, self.deadline);
        }
        self.backtrack(0);
        let first = std::mem::replace(&mut self.loaded, cnf.clause_count());
        self.load(cnf.clauses_from(first));
        self.slices += 1;
        let (end, mut steps) = (self.conflicts + SLICE_UNIT * luby(self.slices), 0u64);
        while !self.is_refuted {
            if steps.is_multiple_of(STEPS_PER_CLOCK_CHECK) && self.deadline.has_passed() {
                return Some(Answer::Interrupted);
            }
            steps += 1;
            if let Err(conflict) = self.propagate() {
                if self.trail.starts.len() == 1 && !assumed.is_empty() {
                    break;
                }
                self.learn(conflict);
                continue;
            } else if self.conflicts >= end {
                return None;
            } else if self.conflicts >= self.next_clean_up {
                self.backtrack(0);
                self.clauses.clean_up(&self.trail);
                self.clean_ups += 1;
                self.next_clean_up += (CLEAN_UP_INTERVAL * f64::from(self.clean_ups).sqrt()) as u64;
            }
            self.trail.open_level();
            if self.trail.starts.len() == 1 && !assumed.is_empty() {
                if !assumed.iter().all(|&term| self.assume(term)) {
                    break;
                }
            } else if let Some(variable) =
                self.order.first(|variable| self.trail.value(variable.positive()) == 0)
            {
                self.trail.assign(self.phases.literal(variable), Reason::None);
            } else {
                return Some(Answer::Satisfiable(self.trail.model()));
            }
        }
        Some(Answer::Unsatisfiable)
    }

    /// Searches for about `work` conflicts. It keeps the learned clauses, but forgets which values
    /// suited the last question.
    pub fn solve_afresh(&mut self, cnf: &Cnf, assumed: &[Term], work: u64) -> Answer {
        self.backtrack(0);
        (self.phases, self.slices) = (Phases::new(self.trail.variable_count()), 0);
        let end = self.conflicts + work;
        while self.conflicts < end {
            if let Some(answer) = self.slice(cnf, assumed) {
                return answer;
            }
        }
        Answer::Interrupted
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, …, which spends equal work on runs of each length.
fn luby(number: u64) -> u64 {
    let half = 1 << number.ilog2();
    if number + 1 == 2 * half { half } else { luby(number + 1 - half) }
}
