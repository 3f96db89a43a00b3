//! At most one of several terms.

use itertools::Itertools;

use super::{Cnf, Term};

/// The largest group that `BySize` writes pair by pair.
const MAX_PAIRWISE: usize = 12;

/// How to write "at most one".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtMostOne {
    /// A clause for each pair, and no new variable.
    Pairwise,
    /// Pairwise for small groups, and the product encoding for large ones.
    BySize,
}

impl Cnf {
    /// Allows at most one of `terms`. New variables are defined by them, so models are kept.
    pub fn at_most_one(&mut self, terms: &[Term], style: AtMostOne) {
        let open = terms.iter().copied().filter(|&term| term != Term::FALSE);
        if style == AtMostOne::BySize && open.clone().count() > MAX_PAIRWISE {
            return self.product(&open.collect_vec());
        }
        for (index, &a) in terms.iter().enumerate().filter(|&(_, &a)| a != Term::FALSE) {
            for &b in &terms[index + 1..] {
                self.add([!a, !b]);
            }
        }
    }

    /// Lays the terms out in a square. Two true terms would differ in their row or their column.
    fn product(&mut self, terms: &[Term]) {
        let width = (terms.len() - 1).isqrt() + 1;
        let rows = terms.chunks(width).map(|row| self.or(row)).collect_vec();
        let column = |first: usize| terms[first..].iter().copied().step_by(width).collect_vec();
        let columns = (0..width).map(|first| self.or(&column(first))).collect_vec();
        self.at_most_one(&rows, AtMostOne::Pairwise);
        self.at_most_one(&columns, AtMostOne::Pairwise);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_has_one_model_for_none_and_for_each_term() {
        for count in 1..=10 {
            let mut pairwise = Cnf::default();
            let terms = (0..count).map(|_| pairwise.fresh()).collect_vec();
            let mut product = pairwise.clone();
            pairwise.at_most_one(&terms, AtMostOne::Pairwise);
            product.product(&terms);
            for cnf in [pairwise, product] {
                let chosen = cnf.models().map(|m| terms.iter().filter(|&&t| m.value(t)).count());
                assert_eq!(chosen.sorted().collect_vec(), [vec![0], vec![1; count]].concat());
            }
        }
    }
}
