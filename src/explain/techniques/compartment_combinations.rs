//! Compartment combinations: candidates with which no straight of their compartment can be
//! completed.

use crate::explain::argument::Argument;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        for (index, cells) in position.geometry.layout.compartments(house).enumerate() {
            let (run, line) = (&line.runs[index], line.clone());
            let removals = run.unsupported(position.candidates(), run.straights.iter());
            found.strike(removals, cells, move || {
                let run = &line.runs[index];
                Argument::Fillings(run.choice(run.straights.iter()))
            });
        }
    }
}
