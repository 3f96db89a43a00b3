//! The `window` encoding: one selector for each possible lowest digit.

use super::straight::Straight;
use crate::cnf::{AtMostOne, Cnf, Term};

pub fn add(cnf: &mut Cnf, straight: &Straight) {
    let Straight { length, starts, holds } = *straight;
    let mut starts_at = vec![Term::FALSE; holds.len()];
    for start in starts.iter() {
        starts_at[start.index()] = cnf.fresh();
    }
    cnf.add(starts_at.iter().copied());
    cnf.at_most_one(&starts_at, AtMostOne::BySize);
    for (digit, &held) in holds.iter().enumerate() {
        if !starts.in_every_straight(length).iter().any(|sure| sure.index() == digit) {
            cnf.equate_or(held, &starts_at[(digit + 1).saturating_sub(length)..=digit]);
        }
    }
}
