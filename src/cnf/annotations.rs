//! What a formula's variables and clauses mean, for people who read it.

use super::{Annotations, Cnf, Term};

impl Cnf {
    /// An empty formula that records annotations. For any other, their text is never even built.
    pub fn annotated() -> Cnf {
        Cnf { annotations: Some(Annotations::default()), ..Cnf::default() }
    }

    /// Starts a group of clauses.
    #[inline]
    pub fn group(&mut self, heading: impl FnOnce() -> String) {
        if let Some(annotations) = &mut self.annotations {
            annotations.groups.insert(self.ends.len(), heading());
        }
    }

    /// Records the meaning of a term's variable, unless it already has one.
    #[inline]
    pub fn name(&mut self, term: Term, meaning: impl FnOnce() -> String) -> Term {
        if let (Some(annotations), Term::Lit(literal)) = (&mut self.annotations, term) {
            annotations.variables.entry(literal.var().index()).or_insert_with(meaning);
        }
        term
    }

    /// Like [`Cnf::or`], for an auxiliary variable of the current group of clauses.
    pub(super) fn helper_or(&mut self, role: &str, inputs: &[Term]) -> Term {
        let term = self.or(inputs);
        self.name_helper(term, role, " | ", inputs)
    }

    /// Describes an auxiliary variable of the current group: by its role, and by the terms that
    /// define it, joined by `operator`.
    pub(super) fn name_helper(
        &mut self,
        term: Term,
        role: &str,
        operator: &str,
        of: &[Term],
    ) -> Term {
        let Some(annotations) = &self.annotations else { return term };
        let group = annotations.groups.values().next_back().map_or("", String::as_str);
        let inputs: Vec<String> = of.iter().map(Term::to_string).collect();
        let meaning = format!("{} ({role}, in: {group})", inputs.join(operator));
        self.name(term, || meaning)
    }
}
