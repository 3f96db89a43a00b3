//! Y-wing: a cell with two candidates, each of which forces the same digit into a cell it sees.

use itertools::Itertools;

use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::words;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    let geometry = position.geometry;
    for pivot in position.open_cells().filter(|&cell| position.at(cell).len() == 2) {
        let own = position.at(pivot);
        let wings = geometry
            .peers(pivot)
            .filter(|&cell| position.at(cell).len() == 2 && (position.at(cell) & own).len() == 1);
        for [a, b] in wings.collect_vec().into_iter().array_combinations() {
            let (at_a, at_b) = (position.at(a), position.at(b));
            let Some(digit) =
                (at_a - own).only().filter(|_| at_a != at_b && at_a - own == at_b - own)
            else {
                continue;
            };
            let targets = geometry.peers(a).filter(|&cell| geometry.sees(b, cell));
            found.strike(position.removals(targets, digit.into()), vec![pivot, a, b], move || {
                let [if_a, if_b] = [at_a, at_b].map(|wing| words::digits(wing & own, "or"));
                format!("If {pivot} is {if_a}, {a} is {digit}; otherwise it is {if_b}, and {b} is {digit}. So no cell in line with both {a} and {b} is {digit}.")
            });
        }
    }
}
