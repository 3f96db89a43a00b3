//! Whole-line combinations: candidates in no way of giving all compartments of a line straights
//! that do not overlap.

use std::rc::Rc;

use itertools::Itertools;

use super::unfilled::explained;
use crate::explain::argument::Argument;
use crate::explain::combinations::{Combinations, MAX_LISTED};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::House;

/// The most straights in a step that each get a reason of their own.
const MAX_TOLD: usize = 2;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        let Some(ways) = line.all_ways() else { continue };
        if ways.len() > MAX_LISTED {
            (0..line.runs.len()).for_each(|run| without_room(position, house, &line, run, found));
            continue;
        }
        let (removals, line) = (line.unsupported(position.candidates(), &ways), line.clone());
        found.strike(removals.clone(), position.cells(house), move || {
            let ways = line.all_ways().unwrap_or_default();
            let told = (!ways.is_empty()).then(|| line.told(&ways));
            explained(
                Argument::WholeLine { unit: house.unit, ways: told },
                position,
                &line.choices(&ways),
                &removals,
            )
        });
    }
}

/// With many ways, it is shorter to tell why some straights of one compartment are in none.
fn without_room<'a>(
    position: &'a Position,
    house: &'a House,
    line: &Rc<Combinations>,
    run: usize,
    found: &mut Findings<'a>,
) {
    let (own, ways) = (&line.runs[run], line.all_ways().unwrap_or_default());
    let left = line.straights_in(run, &ways);
    let removals = own.unsupported(position.candidates(), left.clone());
    if removals.is_empty() {
        return;
    }
    let (left, line) = (own.choice(left), line.clone());
    found.strike(removals.clone(), position.cells(house), move || {
        let straights = line.runs[run].straights.iter().map(|straight| straight.digits);
        let mut out = straights.filter(|own| {
            !left.straights.contains(own) && removals.iter().any(|(_, digits)| digits.meets(*own))
        });
        let told = out
            .by_ref()
            .take(MAX_TOLD)
            .map(|own| (own, line.avoiding(own, Some(run))))
            .collect_vec();
        let main = Argument::NoRoom {
            unit: house.unit,
            run: left.run.clone(),
            told,
            likewise: out.collect(),
        };
        explained(main, position, std::slice::from_ref(&left), &removals)
    });
}
