//! Which value a variable is given when it is decided.

use crate::cnf::{Lit, Var};

pub struct Phases {
    /// Each variable's value when it last had one.
    saved: Vec<bool>,
    /// Its value in the longest assignment without a conflict. Returning to that assignment again
    /// and again repairs it bit by bit, as a local search would.
    target: Vec<Option<bool>>,
    target_length: usize,
}

impl Phases {
    pub fn new(variables: usize) -> Phases {
        Phases { saved: vec![false; variables], target: vec![None; variables], target_length: 0 }
    }

    pub fn literal(&self, variable: Var) -> Lit {
        let value = self.target[variable.index()].unwrap_or(self.saved[variable.index()]);
        if value { variable.positive() } else { !variable.positive() }
    }

    #[inline]
    pub fn save(&mut self, literal: Lit) {
        self.saved[literal.var().index()] = literal.is_positive();
    }

    /// Makes an assignment without a conflict the target, if it is the longest so far.
    pub fn offer(&mut self, assignment: &[Lit]) {
        if assignment.len() > self.target_length {
            self.target_length = assignment.len();
            for literal in assignment {
                self.target[literal.var().index()] = Some(literal.is_positive());
            }
        }
    }
}
