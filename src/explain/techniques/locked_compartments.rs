//! Locked compartments: a straight is out if it overlaps every straight of another compartment in
//! the line.

use itertools::Itertools;

use super::unfilled::explained;
use crate::explain::argument::Argument;
use crate::explain::combinations::Straight;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        for (run, other) in
            line.runs.iter().array_combinations().flat_map(|[a, b]| [(a, b), (b, a)])
        {
            let leaves_room = |straight: &&Straight| {
                other.straights.iter().any(|beside| !beside.digits.meets(straight.digits))
            };
            if run.straights.iter().all(|straight| leaves_room(&straight)) {
                continue;
            }
            let out = run.choice(run.straights.iter().filter(|straight| !leaves_room(straight)));
            let beside = other.choice(other.straights.iter());
            let removals =
                run.unsupported(position.candidates(), run.straights.iter().filter(leaves_room));
            let left = run.choice(run.straights.iter().filter(leaves_room));
            found.strike(removals.clone(), [&run.cells[..], &other.cells].concat(), move || {
                let main =
                    Argument::Locked { unit: house.unit, out: out.clone(), beside: beside.clone() };
                explained(main, position, std::slice::from_ref(&left), &removals)
            });
        }
    }
}
