//! Compartment combinations: candidates with which no straight of their compartment can be
//! completed.

use itertools::Itertools;

use super::unfilled::{MAX_TOLD, explained};
use crate::explain::argument::Argument;
use crate::explain::combinations::Choices;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::shapes::Choice;
use crate::explain::shortage::Fillings;
use crate::puzzle::{DigitSet, Mark};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        for (index, cells) in position.geometry.layout.compartments(house).enumerate() {
            let run = &line.runs[index];
            let removals = run.unsupported(position.candidates(), run.straights.iter());
            if removals.is_empty() {
                continue;
            }
            if let Some(fillings) = few_fillings(position, run) {
                found.strike(removals, cells, move || Argument::Fillings(fillings.clone()));
                continue;
            }
            let marks = removals.iter().flat_map(|&(cell, digits)| Mark::each(cell, digits));
            for marks in marks.collect_vec().chunks(MAX_TOLD) {
                let removals = Mark::removals(marks.iter().copied());
                found.strike(removals.clone(), cells, move || {
                    let straights = position
                        .starts(cells)
                        .iter()
                        .map(|start| DigitSet::straight(start, cells.len()));
                    let all = Choice { run: cells.into(), straights: straights.collect() };
                    explained(Argument::Straights(all.clone()), position, &[all], &removals)
                });
            }
        }
    }
}

fn few_fillings(position: &Position, run: &Choices) -> Option<Fillings> {
    let open = run.cells.iter().positions(|&cell| position.is_open(cell)).collect_vec();
    let allowed = run.straights.iter().map(|own| open.iter().map(|&index| own.allowed(index)));
    Fillings::few(&open.iter().map(|&index| run.cells[index]).collect_vec(), allowed)
}
