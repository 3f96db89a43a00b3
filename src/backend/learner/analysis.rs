//! From a conflict to a learned clause, at the first unique implication point.

use super::clauses::Clauses;
use super::order::Order;
use super::trail::{Reason, Trail};
use crate::cnf::{Lit, Var};

/// How far back reasons are followed to show that a literal of the clause is redundant.
const MAX_DEPTH: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It is in the clause, or has been resolved away.
    Seen,
    /// Its value follows from the literals of the clause, or does not.
    Implied,
    NotImplied,
}

pub struct Analysis {
    /// The learned clause. Its first literal is of the conflict's level, and the second is of the
    /// highest level below.
    pub clause: Vec<Lit>,
    marks: Vec<Mark>,
    marked: Vec<Var>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
    /// For each cause, where the clause last had a literal that is false for it.
    places: Vec<usize>,
}

impl Analysis {
    pub fn new(variables: usize) -> Analysis {
        let marks = vec![Mark::None; variables];
        Analysis {
            clause: Vec::new(),
            marks,
            marked: Vec::new(),
            has_level: Vec::new(),
            places: vec![0; variables],
        }
    }

    fn mark(&mut self, variable: Var, mark: Mark) {
        self.marks[variable.index()] = mark;
        self.marked.push(variable);
    }

    /// Takes in a false literal. Returns 1 if it is new and of the conflict's level.
    #[inline]
    fn see(&mut self, literal: Lit, trail: &Trail, order: &mut Order) -> usize {
        let (variable, level) = (literal.var(), trail.level(literal.var()));
        if level == 0 || self.marks[variable.index()] != Mark::None {
            return 0;
        }
        self.mark(variable, Mark::Seen);
        order.bump(variable);
        if level < trail.starts.len() {
            self.clause.push(literal);
            self.has_level[level] = true;
        }
        usize::from(level == trail.starts.len())
    }

    /// Learns from a literal that is false although it has a reason. Returns the number of lower levels
    /// in the clause.
    pub fn learn(
        &mut self,
        (literal, mut reason): (Lit, Reason),
        trail: &Trail,
        clauses: &mut Clauses,
        order: &mut Order,
    ) -> usize {
        self.clause.clear();
        self.clause.push(literal);
        self.has_level.clear();
        self.has_level.resize(trail.starts.len() + 1, false);
        let (mut unresolved, mut earlier) =
            (self.see(literal, trail, order), trail.literals.iter().rev());
        self.clause[0] = loop {
            match reason {
                Reason::Pair(other) => unresolved += self.see(other, trail, order),
                Reason::Clause(clause) => {
                    clauses.note_use(clause);
                    for &other in &clauses.get(clause)[1..] {
                        unresolved += self.see(other, trail, order);
                    }
                }
                Reason::None => {
                    unreachable!("a level's decision is its last literal to be resolved")
                }
            }
            let is_seen = |literal: &&Lit| self.marks[literal.var().index()] == Mark::Seen;
            let &last = earlier.find(is_seen).expect("a conflict has a literal of its level");
            (unresolved, reason) = (unresolved - 1, trail.reason(last.var()));
            if unresolved == 0 {
                break !last;
            }
        };

        let (mut clause, mut is_first) = (std::mem::take(&mut self.clause), true);
        clause.retain(|literal| {
            std::mem::take(&mut is_first) || !self.is_implied(literal.var(), 0, trail, clauses)
        });
        self.shorten(&mut clause, trail);
        // Most literals only say that a cell lacks a digit. The placement that caused it is the
        // better variable to decide.
        for cause in clause[1..].iter().filter_map(|&literal| trail.cause(literal)) {
            if self.marks[cause.var().index()] != Mark::Seen {
                self.mark(cause.var(), Mark::Seen);
                order.bump(cause.var());
            }
        }
        self.marked.drain(..).for_each(|variable| self.marks[variable.index()] = Mark::None);
        order.decay();
        let level = |at: usize| trail.level(clause[at].var());
        let glue =
            (1..clause.len()).filter(|&at| std::mem::take(&mut self.has_level[level(at)])).count();
        if let Some(highest) = (1..clause.len()).max_by_key(|&at| level(at)) {
            clause.swap(1, highest);
        }
        self.clause = clause;
        glue
    }

    /// Replaces literals that are false for the same cause by that cause, such as the candidates that
    /// one placement has removed. That about halves a clause.
    fn shorten(&mut self, clause: &mut Vec<Lit>, trail: &Trail) {
        let mut kept = 1;
        for at in 1..clause.len() {
            let cause = trail.cause(clause[at]).unwrap_or(clause[at]);
            let place = &mut self.places[cause.var().index()];
            let shares = |other: Lit| other == cause || trail.cause(other) == Some(cause);
            if (1..kept).contains(place) && shares(clause[*place]) {
                clause[*place] = cause;
            } else {
                (clause[kept], *place) = (clause[at], kept);
                kept += 1;
            }
        }
        let is_shorter = kept < clause.len();
        clause.truncate(kept);
        if is_shorter {
            self.shorten(clause, trail);
        }
    }

    /// Whether a variable's value follows from the other literals of the clause.
    fn is_implied(
        &mut self,
        variable: Var,
        depth: usize,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let mut follows =
            |literal: &Lit| match (self.marks[literal.var().index()], trail.level(literal.var())) {
                (Mark::Seen | Mark::Implied, _) | (_, 0) => true,
                (Mark::None, level) if self.has_level[level] && depth < MAX_DEPTH => {
                    let is_implied = self.is_implied(literal.var(), depth + 1, trail, clauses);
                    self.mark(
                        literal.var(),
                        if is_implied { Mark::Implied } else { Mark::NotImplied },
                    );
                    is_implied
                }
                _ => false,
            };
        match trail.reason(variable) {
            Reason::None => false,
            Reason::Pair(other) => follows(&other),
            Reason::Clause(clause) => clauses.get(clause)[1..].iter().all(follows),
        }
    }
}
