//! What a formula's variables and clauses mean, for people who read it.

use super::{Cnf, Notes, Term};

impl Cnf {
    /// A formula that keeps its notes. Any other never makes their text.
    pub fn annotated() -> Cnf {
        Cnf { notes: Some(Notes::default()), ..Cnf::default() }
    }

    /// Starts a group of clauses.
    #[inline]
    pub fn group(&mut self, heading: impl FnOnce() -> String) {
        if let Some(notes) = &mut self.notes {
            notes.groups.insert(self.ends.len(), heading());
        }
    }

    /// Says what a term's variable means, unless that has been said.
    #[inline]
    pub fn name(&mut self, term: Term, meaning: impl FnOnce() -> String) -> Term {
        if let (Some(notes), Term::Lit(literal)) = (&mut self.notes, term) {
            notes.variables.entry(literal.var().index()).or_insert_with(meaning);
        }
        term
    }

    /// [`Cnf::or`], for a term that only serves the present group.
    pub(super) fn helper_or(&mut self, role: &str, inputs: &[Term]) -> Term {
        let term = self.or(inputs);
        self.name_helper(term, role, " | ", inputs)
    }

    /// Names a variable that only serves the present group: by its role, and by the terms that define
    /// it, with `operator` between them.
    pub(super) fn name_helper(
        &mut self,
        term: Term,
        role: &str,
        operator: &str,
        of: &[Term],
    ) -> Term {
        let Some(notes) = &self.notes else { return term };
        let group = notes.groups.values().next_back().map_or("", String::as_str);
        let inputs: Vec<String> = of.iter().map(Term::to_string).collect();
        let meaning = format!("{} ({role}, in: {group})", inputs.join(operator));
        self.name(term, || meaning)
    }
}
