//! An assignment of truth values.

use super::Term;

/// A value for each variable. Those left out are false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model(Vec<bool>);

impl Model {
    pub fn value(&self, term: Term) -> bool {
        match term {
            Term::Const(value) => value,
            Term::Lit(literal) => {
                self.0.get(literal.var().index()).copied().unwrap_or(false) == literal.is_positive()
            }
        }
    }
}

impl FromIterator<bool> for Model {
    fn from_iter<I: IntoIterator<Item = bool>>(values: I) -> Model {
        Model(values.into_iter().collect())
    }
}
