//! Y-wing: a cell with two candidates, each of which forces the same digit into a cell it sees.

use itertools::Itertools;

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    let geometry = position.geometry;
    for pivot in position.open_cells().filter(|&cell| position.at(cell).len() == 2) {
        let at_pivot = position.at(pivot);
        let wings = geometry.peers(pivot).filter(|&cell| {
            position.at(cell).len() == 2 && (position.at(cell) & at_pivot).len() == 1
        });
        for [a, b] in wings.collect_vec().into_iter().array_combinations() {
            let (at_a, at_b) = (position.at(a), position.at(b));
            let Some(digit) = (at_a - at_pivot)
                .only()
                .filter(|_| at_a != at_b && at_a - at_pivot == at_b - at_pivot)
            else {
                continue;
            };
            let (Some(if_a), Some(if_b)) = ((at_a & at_pivot).only(), (at_b & at_pivot).only())
            else {
                continue;
            };
            let targets = geometry.peers(a).filter(|&cell| geometry.sees(b, cell));
            found.strike(position.removals(targets, digit.into()), vec![pivot, a, b], move || {
                Argument::YWing { pivot, wings: [(if_a, a), (if_b, b)], digit }
            });
        }
    }
}
