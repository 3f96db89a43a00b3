//! The `window` encoding: one selector for each possible lowest digit.

use super::straight::StraightInput;
use crate::cnf::{Cnf, Term};

pub fn add(cnf: &mut Cnf, straight: &StraightInput) {
    let StraightInput { compartment, starts, holds, at_most_one } = *straight;
    let length = compartment.0.len();
    cnf.group(|| format!("{compartment} has exactly one lowest digit"));
    let mut starts_at = vec![Term::FALSE; holds.len()];
    for start in starts.iter() {
        let selector = cnf.fresh();
        starts_at[start.index()] =
            cnf.name(selector, || format!("the lowest digit of {compartment} is {start}"));
    }
    cnf.add(starts_at.iter().copied());
    cnf.at_most_one(&starts_at, at_most_one);
    cnf.group(|| format!("{compartment} holds just the {length} digits from its lowest on"));
    for (digit, &held) in holds.iter().enumerate() {
        if !starts.in_every_straight(length).iter().any(|sure| sure.index() == digit) {
            cnf.equate_or(held, &starts_at[(digit + 1).saturating_sub(length)..=digit]);
        }
    }
}
