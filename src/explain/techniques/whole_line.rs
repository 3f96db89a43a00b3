//! Whole-line combinations: strikes the candidates that are in no arrangement of their line, that
//! is, in no way of giving all its compartments straights that do not overlap.

use std::rc::Rc;

use itertools::Itertools;

use super::unfilled::with_failed_straights;
use crate::explain::argument::Argument;
use crate::explain::combinations::{Combinations, MAX_LISTED};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::House;

/// The most straights in a step that each get a reason of their own.
const MAX_DETAILED: usize = 2;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        let Some(arrangements) = line.all_arrangements() else { continue };
        if arrangements.len() > MAX_LISTED {
            (0..line.compartments.len())
                .for_each(|compartment| without_room(position, house, &line, compartment, found));
            continue;
        }
        let (removals, line) =
            (line.unsupported(position.candidates(), &arrangements), line.clone());
        found.strike(removals.clone(), position.cells(house), move || {
            let arrangements = line.all_arrangements().unwrap_or_default();
            let summary = (!arrangements.is_empty()).then(|| line.summarize(&arrangements));
            with_failed_straights(
                Argument::WholeLine { unit: house.unit, arrangements: summary },
                position,
                &line.straight_lists(&arrangements),
                &removals,
            )
        });
    }
}

/// The deduction for one compartment of a line with many arrangements. It is shorter to explain why
/// some of its straights are in no arrangement than to list them all.
fn without_room<'a>(
    position: &'a Position,
    house: &'a House,
    line: &Rc<Combinations>,
    compartment: usize,
    found: &mut Findings<'a>,
) {
    let (options, arrangements) =
        (&line.compartments[compartment], line.all_arrangements().unwrap_or_default());
    let left = line.straights_in(compartment, &arrangements);
    let removals = options.unsupported(position.candidates(), left.clone());
    if removals.is_empty() {
        return;
    }
    let (left, line) = (options.straight_list(left), line.clone());
    found.strike(removals.clone(), position.cells(house), move || {
        let straights =
            line.compartments[compartment].straights.iter().map(|straight| straight.digits);
        let mut out = straights.filter(|straight| {
            !left.straights.contains(straight)
                && removals.iter().any(|(_, digits)| digits.meets(*straight))
        });
        let detailed = out
            .by_ref()
            .take(MAX_DETAILED)
            .map(|straight| (straight, line.avoiding(straight, Some(compartment))))
            .collect_vec();
        let main = Argument::NoRoom {
            unit: house.unit,
            compartment: left.compartment.clone(),
            detailed,
            likewise: out.collect(),
        };
        with_failed_straights(main, position, std::slice::from_ref(&left), &removals)
    });
}
