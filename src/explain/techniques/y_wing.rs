//! Y-wing: a cell with two candidates, each of which forces the same digit into a cell it sees.

use itertools::Itertools;

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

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
            let (Some(if_a), Some(if_b)) = ((at_a & own).only(), (at_b & own).only()) else {
                continue;
            };
            let targets = geometry.peers(a).filter(|&cell| geometry.sees(b, cell));
            found.strike(position.removals(targets, digit.into()), vec![pivot, a, b], move || {
                Argument::YWing { pivot, wings: [(if_a, a), (if_b, b)], digit }
            });
        }
    }
}
