//! At most one of several terms.

use itertools::Itertools;

use super::{Cnf, Term};
use crate::text::named_enum;

/// The most terms for which `Auto` uses the pairwise encoding.
const MAX_PAIRWISE: usize = 12;

named_enum! {
    /// How to encode "at most one of these". With each choice, the CNF has one model per solution.
    #[derive(Default)]
    pub enum AtMostOne {
        /// Pairwise for up to 12 terms and in the `span` encoding, and otherwise the product.
        #[default]
        Auto = "auto",
        /// A clause for each pair, and no new variable.
        Pairwise = "pairwise",
        /// A chain of variables that say "one of the terms so far is true".
        Sequential = "sequential",
        /// The terms in a square, with a variable for each row and each column.
        Product = "product",
    }
}

impl Cnf {
    /// Allows at most one of `terms` to be true. The terms determine every new variable, so the
    /// number of models is unchanged.
    pub fn at_most_one(&mut self, terms: &[Term], style: AtMostOne) {
        let mut open = std::mem::take(&mut self.scratch);
        open.clear();
        open.extend(terms.iter().filter(|&&term| term != Term::FALSE));
        match style {
            // For two terms, every encoding gives the same single clause.
            _ if open.len() <= 2 => self.pairwise(&open),
            AtMostOne::Auto if self.groups.is_some() => self.keep_group(&open),
            AtMostOne::Auto if open.len() <= MAX_PAIRWISE => self.pairwise(&open),
            AtMostOne::Pairwise => self.pairwise(&open),
            AtMostOne::Sequential => self.sequential(&open),
            AtMostOne::Auto | AtMostOne::Product => self.product(&open),
        }
        self.scratch = open;
    }

    fn keep_group(&mut self, terms: &[Term]) {
        match (terms.iter().position(|&term| term == Term::TRUE), &mut self.groups) {
            (None, Some(groups)) => groups.add(terms.iter().copied()),
            (chosen, _) => {
                let others = (0..terms.len()).filter(|&at| Some(at) != chosen);
                others.for_each(|at| self.add([!terms[at]]));
            }
        }
    }

    fn sequential(&mut self, terms: &[Term]) {
        let mut so_far = terms[0];
        for two in terms[1..].windows(2) {
            self.add([!so_far, !two[0]]);
            so_far = self.helper_or("one so far", &[so_far, two[0]]);
        }
        self.add([!so_far, !terms[terms.len() - 1]]);
    }

    fn pairwise(&mut self, terms: &[Term]) {
        for (index, &a) in terms.iter().enumerate() {
            for &b in &terms[index + 1..] {
                self.add([!a, !b]);
            }
        }
    }

    /// Lays the terms out in a square. Two true terms would differ in their row or their column.
    fn product(&mut self, terms: &[Term]) {
        let width = (terms.len() - 1).isqrt() + 1;
        let rows = terms.chunks(width).map(|row| self.helper_or("product row", row)).collect_vec();
        let column = |first: usize| terms[first..].iter().copied().step_by(width).collect_vec();
        let columns =
            (0..width).map(|first| self.helper_or("product column", &column(first))).collect_vec();
        self.pairwise(&rows);
        self.pairwise(&columns);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_has_one_model_for_none_and_for_each_term() {
        for (count, &style) in (1..=9).cartesian_product(AtMostOne::ALL) {
            let mut cnf = Cnf::default();
            let terms = (0..count).map(|_| cnf.fresh()).collect_vec();
            cnf.at_most_one(&terms, style);
            let chosen = cnf.models().map(|m| terms.iter().filter(|&&t| m.value(t)).count());
            assert_eq!(chosen.sorted().collect_vec(), [vec![0], vec![1; count]].concat());
        }
    }
}
