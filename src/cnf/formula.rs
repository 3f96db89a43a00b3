//! Propositional formulas, and their translation into clauses.

use super::{Cnf, Term};

/// A formula over atoms of any type. Nodes refer to earlier nodes and the last is the root, so
/// nothing that walks a formula recurses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula<A> {
    pub(super) nodes: Vec<FormulaNode<A>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum FormulaNode<A> {
    Atom(A),
    Not(usize),
    Binary(Operator, usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    And,
    Or,
    Implies,
    Iff,
}

impl<A> Formula<A> {
    pub fn atoms(&self) -> impl Iterator<Item = &A> {
        self.nodes
            .iter()
            .filter_map(|node| if let FormulaNode::Atom(atom) = node { Some(atom) } else { None })
    }

    pub fn evaluate(&self, value: impl Fn(&A) -> bool) -> bool {
        self.fold(value, |operator, a, b| match operator {
            Operator::And => a && b,
            Operator::Or => a || b,
            Operator::Implies => !a || b,
            Operator::Iff => a == b,
        })
    }

    /// Adds clauses that hold exactly when the formula does (the Tseitin transformation): at most
    /// one variable and four clauses per operator. Each variable is equivalent to its subformula,
    /// so the number of models is unchanged.
    pub fn assert(&self, cnf: &mut Cnf, term: impl Fn(&A) -> Term) {
        let root = self.fold(term, |operator, a, b| match operator {
            Operator::And => !cnf.helper_or("part", &[!a, !b]),
            Operator::Or => cnf.helper_or("part", &[a, b]),
            Operator::Implies => cnf.helper_or("part", &[!a, b]),
            Operator::Iff => {
                let same = cnf.fresh();
                for clause in [[!same, !a, b], [!same, a, !b], [same, a, b], [same, !a, !b]] {
                    cnf.add(clause);
                }
                cnf.name_helper(same, "part", " <-> ", &[a, b])
            }
        });
        cnf.add([root]);
    }

    fn fold<T: Copy + std::ops::Not<Output = T>>(
        &self,
        atom: impl Fn(&A) -> T,
        mut binary: impl FnMut(Operator, T, T) -> T,
    ) -> T {
        let mut values: Vec<T> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            values.push(match *node {
                FormulaNode::Atom(ref name) => atom(name),
                FormulaNode::Not(operand) => !values[operand],
                FormulaNode::Binary(operator, left, right) => {
                    binary(operator, values[left], values[right])
                }
            });
        }
        values.pop().expect("a formula has a root")
    }
}
