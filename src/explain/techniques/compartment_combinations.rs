//! Compartment combinations: candidates with which no straight of their compartment can be
//! completed.

use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::words;
use crate::text::list;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        for (run, cells) in line.runs.iter().zip(position.geometry.layout.compartments(house)) {
            let fitting = run.straights.iter().map(|straight| straight.digits).collect::<Vec<_>>();
            found.strike(run.unsupported(position.candidates(), run.straights.iter()), cells, move || {
                let run = words::run(cells);
                if fitting.is_empty() {
                    return format!("No straight can be shared out among the cells of {run}.");
                }
                let straights = list(fitting.iter().copied().map(words::straight), "or");
                format!("Only {straights} can be shared out among the cells of {run}, and some candidates are in no such filling.")
            });
        }
    }
}
