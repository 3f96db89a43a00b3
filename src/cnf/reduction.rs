//! Simplifies a formula by unit propagation and by merging equivalent variables, so that a solver
//! has less to load and search.

use super::{Cnf, Lit, Model, Term, Var};

/// The most passes of unit propagation. Longer chains of implications are left to the solver.
const MAX_PASSES: usize = 6;

/// The values of a literal. They are bits, so that a clause can OR them together without branching.
const FALSE: u8 = 0;
const OPEN: u8 = 1;
const TRUE: u8 = 2;

/// One pass of unit propagation. It removes false literals, satisfied clauses and unit clauses, and
/// records the units in `values`. A falsified clause stays as an empty clause. Returns whether any
/// variable was fixed.
fn fix_units(cnf: &mut Cnf, values: &mut [u8]) -> bool {
    let (mut from, mut to, mut kept, mut has_fixed) = (0, 0, 0, false);
    let (literals, ends) = (&mut cnf.literals[..], &mut cnf.ends[..]);
    for clause in 0..ends.len() {
        let (start, mut seen) = (to, FALSE);
        for at in std::mem::replace(&mut from, ends[clause])..from {
            let (literal, value) = (literals[at], values[literals[at].code()]);
            literals[to] = literal;
            to += usize::from(value == OPEN);
            seen |= value;
        }
        if seen == OPEN && to == start + 1 {
            (values[literals[start].code()], values[(!literals[start]).code()]) = (TRUE, FALSE);
            (seen, has_fixed) = (TRUE, true);
        }
        ends[kept] = to;
        (to, kept) = if seen < TRUE { (to, kept + 1) } else { (start, kept) };
    }
    cnf.literals.truncate(to);
    cnf.ends.truncate(kept);
    has_fixed
}

/// Maps each variable of a formula to a constant, or to a literal of a smaller formula, that has
/// the same value in every model. The mapping stays valid when clauses are added later.
#[derive(Default)]
pub struct Reduction {
    terms: Vec<Term>,
    /// The number of variables in the smaller formula.
    variables: usize,
}

impl Reduction {
    /// Fixes the variables of unit clauses, and merges those that two binary clauses make equal.
    /// Also returns the remaining clauses, which still use the original variables.
    pub fn of(cnf: &Cnf) -> (Reduction, Cnf) {
        let mut reduction = Reduction::default();
        reduction.extend(cnf.variable_count());
        let (mut remaining, mut values) = (cnf.clone(), vec![OPEN; 2 * cnf.variable_count()]);
        for _ in 0..MAX_PASSES {
            if !fix_units(&mut remaining, &mut values) {
                break;
            }
        }
        for (term, &[positive, _]) in reduction.terms.iter_mut().zip(values.as_chunks().0) {
            if positive != OPEN {
                *term = Term::Const(positive == TRUE);
            }
        }
        reduction.merge_equals(&remaining);
        reduction.renumber();
        (reduction, remaining)
    }

    /// Extends the mapping to this many variables. Each new one gets a new variable of the smaller
    /// formula.
    pub fn extend(&mut self, variables: usize) {
        while self.terms.len() < variables {
            self.terms.push(Var::from_index(self.variables).positive().into());
            self.variables += 1;
        }
    }

    pub fn variable_count(&self) -> usize {
        self.variables
    }

    #[inline]
    pub fn term(&self, literal: Lit) -> Term {
        let term = self.terms[literal.var().index()];
        if literal.is_positive() { term } else { !term }
    }

    /// Maps a clause to the smaller formula, and stores it in `remaining`, which may end up empty.
    /// Returns `None` if the clause is satisfied.
    #[inline]
    pub fn reduce(&self, clause: &[Lit], remaining: &mut Vec<Lit>) -> Option<()> {
        remaining.clear();
        for &literal in clause {
            match self.term(literal) {
                Term::Const(true) => return None,
                Term::Const(false) => {}
                Term::Lit(literal) => remaining.push(literal),
            }
        }
        Some(())
    }

    /// Converts a model of the smaller formula to a model of the original.
    pub fn restore(&self, model: &Model) -> Model {
        self.terms.iter().map(|&term| model.value(term)).collect()
    }

    /// Where `a ∨ b` and `¬a ∨ ¬b` make `a` equal to `¬b`, maps the later variable to the earlier.
    fn merge_equals(&mut self, cnf: &Cnf) {
        let binary = || cnf.clauses().filter_map(|clause| <[Lit; 2]>::try_from(clause).ok());
        let binary = || binary().map(|[a, b]| if a.var() < b.var() { [a, b] } else { [b, a] });
        // Most binary clauses have two negative literals, so index only those whose second literal
        // is positive.
        let mut partners = vec![Vec::new(); self.terms.len()];
        binary()
            .filter(|[_, b]| b.is_positive())
            .for_each(|[a, b]| partners[b.var().index()].push(a));
        let is_equivalence =
            |&[a, b]: &[Lit; 2]| !b.is_positive() && partners[b.var().index()].contains(&!a);
        for [a, b] in binary().filter(is_equivalence) {
            if let (Term::Lit(a), Term::Lit(b)) = (self.root(a), self.root(!b))
                && a.var() != b.var()
            {
                let (early, late) = if a.var() < b.var() { (a, b) } else { (b, a) };
                self.terms[late.var().index()] =
                    if late.is_positive() { early } else { !early }.into();
            }
        }
    }

    fn root(&self, mut literal: Lit) -> Term {
        loop {
            match self.term(literal) {
                Term::Lit(next) if next != literal => literal = next,
                root => return root,
            }
        }
    }

    /// Numbers the variables that map to themselves from 0. Every other variable maps to a constant
    /// or to an earlier variable, so one pass is enough.
    fn renumber(&mut self) {
        self.variables = 0;
        for index in 0..self.terms.len() {
            self.terms[index] = match self.terms[index] {
                Term::Lit(literal) if literal.var().index() == index => {
                    self.variables += 1;
                    Var::from_index(self.variables - 1).positive().into()
                }
                Term::Lit(earlier) => self.term(earlier),
                constant => constant,
            };
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use itertools::Itertools;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_smaller_formula_has_exactly_the_same_models() {
        let (mut random, mut saved, mut satisfiable) = (ChaCha8Rng::seed_from_u64(1), 0, 0);
        for _ in 0..5000 {
            let mut cnf = Cnf::default();
            let variables = [(); 7].map(|()| cnf.fresh());
            for _ in 0..random.random_range(0..9) {
                let length = [1, 2, 2, 2, 2, 2, 3, 3][random.random_range(0..8)];
                let mut literal = || match variables[random.random_range(0..7)] {
                    term if random.random() => term,
                    term => !term,
                };
                let clause = (0..length).map(|_| literal()).collect_vec();
                cnf.add(clause.iter().copied());
                if length == 2 && random.random() {
                    cnf.add(clause.iter().map(|&term| !term));
                }
            }
            let (reduction, remaining) = Reduction::of(&cnf);
            let (mut smaller, mut rest) = (Cnf::with_variables(reduction.variables), Vec::new());
            for clause in remaining.clauses() {
                if reduction.reduce(clause, &mut rest).is_some() {
                    smaller.literals.extend(&rest);
                    smaller.ends.push(smaller.literals.len());
                }
            }
            let bits = |model: Model| variables.map(|term| model.value(term));
            let restored = smaller.models().map(|model| bits(reduction.restore(&model)));
            let expected = cnf.models().map(bits).sorted().collect_vec();
            assert_eq!(restored.sorted().collect_vec(), expected, "{cnf:?}");
            saved += 7 - reduction.variables;
            satisfiable += usize::from(!expected.is_empty());
        }
        assert!(saved > 5000 && (1000..4500).contains(&satisfiable), "{saved} {satisfiable}");
    }
}
