//! The `order` encoding: a ladder of variables "the lowest digit is at least s", one rung for each
//! possible s.

use super::straight::StraightInput;
use crate::cnf::{Cnf, Term};

pub fn add(cnf: &mut Cnf, straight: &StraightInput) {
    let StraightInput { compartment, starts, holds, .. } = *straight;
    let length = compartment.0.len();
    cnf.group(|| format!("each bound on the lowest digit of {compartment} implies the one below"));
    // Indexed by digit from 0. A digit at which the straight cannot start shares the rung of the
    // next digit at which it can.
    let mut at_least = Vec::with_capacity(holds.len() + 1);
    for start in starts.iter() {
        let rung = match at_least.last() {
            None => Term::TRUE,
            Some(&below) => {
                let rung = cnf.fresh();
                cnf.name(rung, || format!("the lowest digit of {compartment} is at least {start}"));
                cnf.add([!rung, below]);
                rung
            }
        };
        at_least.resize(start.index() + 1, rung);
    }
    at_least.resize(holds.len() + 1, Term::FALSE);

    cnf.group(|| format!("{compartment} holds just the {length} digits from its lowest on"));
    for (digit, &held) in holds.iter().enumerate() {
        let reaches = at_least[(digit + 1).saturating_sub(length)];
        let starts_above = at_least[digit + 1];
        if reaches == starts_above {
            cnf.add([!held]);
        } else {
            cnf.equate_or(!held, &[!reaches, starts_above]);
        }
    }
}
