//! The literals that are true, in the order in which they became so.

use crate::cnf::{Lit, Model, Var};

/// Why a literal is true: the clause whose other literals are false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// It was decided, or it always holds.
    None,
    /// A clause of two, with this other literal.
    Pair(Lit),
    /// A clause in the store, which has this literal first.
    Clause(u32),
}

pub struct Trail {
    pub literals: Vec<Lit>,
    /// For each literal, 1 if it is true, -1 if it is false, and otherwise 0.
    values: Vec<i8>,
    /// For each variable that has a value, its level and its reason.
    origins: Vec<(u32, Reason)>,
    /// Where each level above 0 starts in `literals`.
    pub starts: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Trail {
        Trail {
            literals: Vec::with_capacity(variables),
            values: vec![0; 2 * variables],
            origins: vec![(0, Reason::None); variables],
            starts: Vec::new(),
        }
    }

    pub fn variable_count(&self) -> usize {
        self.origins.len()
    }

    pub fn model(&self) -> Model {
        self.values.iter().step_by(2).map(|&value| value > 0).collect()
    }

    #[inline]
    pub fn value(&self, literal: Lit) -> i8 {
        self.values[literal.code()]
    }

    #[inline]
    pub fn level(&self, variable: Var) -> usize {
        self.origins[variable.index()].0 as usize
    }

    #[inline]
    pub fn reason(&self, variable: Var) -> Reason {
        self.origins[variable.index()].1
    }

    /// The one false literal that has made this one false, if a single one has.
    #[inline]
    pub fn cause(&self, literal: Lit) -> Option<Lit> {
        if let Reason::Pair(cause) = self.reason(literal.var()) { Some(cause) } else { None }
    }

    #[inline]
    pub fn assign(&mut self, literal: Lit, reason: Reason) {
        (self.values[literal.code()], self.values[(!literal).code()]) = (1, -1);
        self.origins[literal.var().index()] = (self.starts.len() as u32, reason);
        self.literals.push(literal);
    }

    pub fn open_level(&mut self) {
        self.starts.push(self.literals.len());
    }

    /// Takes back the levels above this one, and calls `undone` with each of their literals.
    pub fn backtrack(&mut self, level: usize, mut undone: impl FnMut(Lit)) {
        let Some(&start) = self.starts.get(level) else { return };
        for literal in self.literals.drain(start..) {
            (self.values[literal.code()], self.values[(!literal).code()]) = (0, 0);
            undone(literal);
        }
        self.starts.truncate(level);
    }
}
