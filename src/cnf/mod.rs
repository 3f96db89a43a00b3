//! Clauses, DIMACS and propositional formulas. Nothing here knows about puzzles.

mod annotations;
mod answer;
mod cardinality;
pub mod dimacs;
pub mod drat;
mod formula;
mod literal;
mod model;
mod parser;
mod reduction;

use std::collections::BTreeMap;

pub use answer::Answer;
pub use cardinality::AtMostOne;
pub use formula::Formula;
pub use literal::{Lit, Term, Var};
pub use model::Model;
pub use parser::{Lexer, SyntaxError};
pub use reduction::Reduction;

/// A conjunction of clauses.
#[derive(Clone, Debug, Default)]
pub struct Cnf {
    variables: usize,
    literals: Vec<Lit>,
    /// Where each clause ends in `literals`.
    ends: Vec<usize>,
    /// A buffer for the terms of one constraint that are not false, reused to avoid allocations.
    scratch: Vec<Term>,
    annotations: Option<Annotations>,
    /// The sets of literals of which at most one is true, if they are not written as clauses.
    groups: Option<Box<Cnf>>,
}

#[derive(Clone, Debug, Default)]
struct Annotations {
    /// The meaning of each variable, by its index.
    variables: BTreeMap<usize, String>,
    /// The heading of each group of clauses, by the index of its first clause.
    groups: BTreeMap<usize, String>,
}

impl Cnf {
    pub fn with_variables(variables: usize) -> Cnf {
        Cnf { variables, ..Cnf::default() }
    }

    /// A formula for a solver that knows "at most one" as a constraint of its own.
    pub fn with_groups() -> Cnf {
        Cnf { groups: Some(Box::default()), ..Cnf::default() }
    }

    /// The sets of literals of which at most one is true, beyond what the clauses say.
    pub fn groups(&self) -> impl Iterator<Item = &[Lit]> {
        self.groups.iter().flat_map(|groups| groups.clauses())
    }

    pub fn variable_count(&self) -> usize {
        self.variables
    }

    pub fn clause_count(&self) -> usize {
        self.ends.len()
    }

    /// A new variable.
    pub fn fresh(&mut self) -> Term {
        self.variables += 1;
        Var::from_index(self.variables - 1).positive().into()
    }

    /// Adds a clause without its false terms, or nothing if a term is true. Some solvers mishandle
    /// an empty clause, so it is replaced by two unit clauses: a new variable and its negation.
    #[inline]
    pub fn add(&mut self, terms: impl IntoIterator<Item = Term>) {
        let start = self.literals.len();
        for term in terms {
            match term {
                Term::Const(true) => return self.literals.truncate(start),
                Term::Const(false) => {}
                Term::Lit(literal) => self.literals.push(literal),
            }
        }
        if self.literals.len() == start {
            return self.contradict();
        }
        self.ends.push(self.literals.len());
    }

    /// Makes the formula unsatisfiable.
    pub fn contradict(&mut self) {
        let variable = self.fresh();
        self.name(variable, || "true and false, in place of a clause that cannot hold".into());
        self.add([variable]);
        self.add([!variable]);
    }

    /// Adds the clauses for `output ↔ inputs[0] ∨ inputs[1] ∨ …`.
    pub fn equate_or(&mut self, output: Term, inputs: &[Term]) {
        self.add(std::iter::once(!output).chain(inputs.iter().copied()));
        for &input in inputs {
            self.add([!input, output]);
        }
    }

    /// A term that is true exactly when any of `inputs` is. It adds a variable only if necessary.
    pub fn or(&mut self, inputs: &[Term]) -> Term {
        if inputs.contains(&Term::TRUE) {
            return Term::TRUE;
        }
        let mut open = inputs.iter().filter(|&&input| input != Term::FALSE);
        match (open.next(), open.next()) {
            (None, _) => Term::FALSE,
            (Some(&only), None) => only,
            _ => {
                let output = self.fresh();
                self.equate_or(output, inputs);
                output
            }
        }
    }

    /// The clauses from number `first` on.
    pub fn clauses_from(&self, first: usize) -> impl Iterator<Item = &[Lit]> {
        let mut start = first.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.ends[first..]
            .iter()
            .map(move |&end| &self.literals[std::mem::replace(&mut start, end)..end])
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        self.clauses_from(0)
    }

    /// The number, from 1, of the first clause that a model leaves false.
    pub fn first_false_clause(&self, model: &Model) -> Option<usize> {
        let holds = |clause: &[Lit]| clause.iter().any(|&literal| model.value(literal.into()));
        self.clauses().position(|clause| !holds(clause)).map(|index| index + 1)
    }

    /// Every model, by trying them all.
    #[cfg(test)]
    pub fn models(&self) -> impl Iterator<Item = Model> + '_ {
        let model = |bits: u64| (0..self.variables).map(|index| bits >> index & 1 == 1).collect();
        (0..1 << self.variables).map(model).filter(|model| self.first_false_clause(model).is_none())
    }
}
