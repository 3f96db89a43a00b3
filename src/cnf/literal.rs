//! Variables, literals, and terms that may be known already.

use std::fmt;
use std::ops::Not;

/// A variable, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Var(u32);

impl Var {
    pub fn from_index(index: usize) -> Var {
        Var(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn positive(self) -> Lit {
        Lit(self.0 << 1)
    }
}

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit(u32);

impl Lit {
    pub fn var(self) -> Var {
        Var(self.0 >> 1)
    }

    /// An index for tables of literals: twice the variable's index, plus 1 if it is negated.
    pub fn code(self) -> usize {
        self.0 as usize
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// The literal that DIMACS writes as this number, if it is one of the first `variables`.
    pub fn from_dimacs(number: i64, variables: usize) -> Option<Lit> {
        let index = usize::try_from(number.unsigned_abs()).ok()?.checked_sub(1)?;
        let positive = (index < variables).then(|| Var::from_index(index).positive())?;
        Some(if number > 0 { positive } else { !positive })
    }

    pub fn to_dimacs(self) -> i64 {
        let number = i64::from(self.var().0) + 1;
        if self.is_positive() { number } else { -number }
    }
}

impl Not for Lit {
    type Output = Lit;

    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}

/// A literal, or a truth value that is known before solving and so needs no variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Const(bool),
    Lit(Lit),
}

impl Term {
    pub const TRUE: Term = Term::Const(true);
    pub const FALSE: Term = Term::Const(false);
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Term::Const(value) => value.fmt(f),
            Term::Lit(literal) => literal.to_dimacs().fmt(f),
        }
    }
}

impl From<Lit> for Term {
    fn from(literal: Lit) -> Term {
        Term::Lit(literal)
    }
}

impl Not for Term {
    type Output = Term;

    fn not(self) -> Term {
        match self {
            Term::Const(value) => Term::Const(!value),
            Term::Lit(literal) => Term::Lit(!literal),
        }
    }
}
