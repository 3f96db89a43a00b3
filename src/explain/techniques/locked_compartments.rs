//! Locked compartments: a straight is out if it overlaps every straight of another compartment in
//! the line.

use itertools::Itertools;

use crate::explain::combinations::Straight;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::words;
use crate::text::list;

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
            let out = run
                .straights
                .iter()
                .filter(|straight| !leaves_room(straight))
                .map(|straight| straight.digits)
                .collect_vec();
            let beside = other.straights.iter().map(|straight| straight.digits).collect_vec();
            let (cells, other_cells) = (run.cells.clone(), other.cells.clone());
            let removals =
                run.unsupported(position.candidates(), run.straights.iter().filter(leaves_room));
            found.strike(removals, [&cells[..], &other_cells].concat(), move || {
                let [out, beside] = [&out, &beside].map(|straights| list(straights.iter().copied().map(words::straight), "or"));
                let (run, other) = (words::run(&cells), words::run(&other_cells));
                format!("In {}, {other} must be {beside}. So {run} cannot be {out}, which would leave it no room.", house.unit)
            });
        }
    }
}
