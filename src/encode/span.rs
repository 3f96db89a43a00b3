//! The `span` encoding: no two cells of a compartment hold digits too far apart.

use itertools::Itertools;

use super::{CellRange, CellVars};
use crate::cnf::{Cnf, Term};
use crate::puzzle::Cell;

pub fn add(cnf: &mut Cnf, cells: &CellVars, compartment: &[Cell]) {
    cnf.group(|| {
        format!(
            "no two digits in {} are {} or more apart",
            CellRange(compartment),
            compartment.len()
        )
    });
    for [&a, &b] in compartment.iter().array_combinations() {
        let (a, b) = (cells.of(a), cells.of(b));
        for (digit, &in_a) in a.iter().enumerate().filter(|&(_, &term)| term != Term::FALSE) {
            for (other, &in_b) in b.iter().enumerate() {
                if digit.abs_diff(other) >= compartment.len() {
                    cnf.add([!in_a, !in_b]);
                }
            }
        }
    }
}
