//! What a formula plainly says of its variables, so that a solver need not load or search it.

use super::{Cnf, Lit, Model, Term, Var};

/// Unit clauses are followed through at most this many passes. Longer chains are left to the solver.
const MAX_PASSES: usize = 6;

/// What is known of a literal, as bits that a clause gathers with no branch.
const FALSE: u8 = 0;
const OPEN: u8 = 1;
const TRUE: u8 = 2;

/// One pass that takes false literals, true clauses and units out of a formula, and notes the units
/// in `values`. A false clause stays, with no literal. It tells whether it fixed a variable.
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

/// For each variable of a formula, a constant or a literal of a smaller one that equals it in every
/// model. That holds for any clause that is added later, too.
#[derive(Default)]
pub struct Reduction {
    terms: Vec<Term>,
    /// The variables of the smaller formula.
    variables: usize,
}

impl Reduction {
    /// Fixes the variables of unit clauses, and merges those that two binary clauses make equal.
    /// The clauses that are left come with it, in the old variables.
    pub fn of(cnf: &Cnf) -> (Reduction, Cnf) {
        let mut own = Reduction::default();
        own.extend(cnf.variable_count());
        let (mut left, mut values) = (cnf.clone(), vec![OPEN; 2 * cnf.variable_count()]);
        for _ in 0..MAX_PASSES {
            if !fix_units(&mut left, &mut values) {
                break;
            }
        }
        for (term, &[positive, _]) in own.terms.iter_mut().zip(values.as_chunks().0) {
            if positive != OPEN {
                *term = Term::Const(positive == TRUE);
            }
        }
        own.merge_equals(&left);
        own.renumber();
        (own, left)
    }

    /// Gives each further variable one of its own.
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

    /// Puts what is left of a clause in `left`, which may be nothing. A satisfied clause gives `None`.
    #[inline]
    pub fn reduce(&self, clause: &[Lit], left: &mut Vec<Lit>) -> Option<()> {
        left.clear();
        for &literal in clause {
            match self.term(literal) {
                Term::Const(true) => return None,
                Term::Const(false) => {}
                Term::Lit(literal) => left.push(literal),
            }
        }
        Some(())
    }

    /// The model that one of the smaller formula stands for.
    pub fn restore(&self, model: &Model) -> Model {
        self.terms.iter().map(|&term| model.value(term)).collect()
    }

    /// Points each variable at an earlier one that `a ∨ b` and `¬a ∨ ¬b` tie it to.
    fn merge_equals(&mut self, cnf: &Cnf) {
        let binary = || cnf.clauses().filter_map(|clause| <[Lit; 2]>::try_from(clause).ok());
        let binary = || binary().map(|[a, b]| if a.var() < b.var() { [a, b] } else { [b, a] });
        // Most binary clauses are wholly negative, so the others are the ones to keep for looking up.
        let mut partners = vec![Vec::new(); self.terms.len()];
        binary()
            .filter(|[_, b]| b.is_positive())
            .for_each(|[a, b]| partners[b.var().index()].push(a));
        let is_tie =
            |&[a, b]: &[Lit; 2]| !b.is_positive() && partners[b.var().index()].contains(&!a);
        for [a, b] in binary().filter(is_tie) {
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

    /// Numbers the variables that stand for themselves from 0. The others point only backwards.
    fn renumber(&mut self) {
        self.variables = 0;
        for index in 0..self.terms.len() {
            self.terms[index] = match self.terms[index] {
                Term::Lit(own) if own.var().index() == index => {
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
            let (reduction, left) = Reduction::of(&cnf);
            let (mut smaller, mut rest) = (Cnf::with_variables(reduction.variables), Vec::new());
            for clause in left.clauses() {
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
