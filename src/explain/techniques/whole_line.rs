//! Whole-line combinations: candidates in no way of giving all compartments of a line straights
//! that do not overlap.

use itertools::Itertools;

use crate::explain::combinations::{Combinations, Way};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::words;
use crate::text::list;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for (number, house) in position.houses().iter().enumerate() {
        let line = position.combinations(number);
        let Some(removals) =
            line.all_ways().map(|ways| line.unsupported(position.candidates(), &ways))
        else {
            continue;
        };
        found.strike(removals, position.cells(house), move || {
            let unit = house.unit;
            match line.all_ways().filter(|ways| !ways.is_empty()) {
                Some(ways) => format!(
                    "The straights of {unit} fit side by side only {}.",
                    describe(&line, &ways)
                ),
                None => format!("The straights of {unit} cannot all fit side by side."),
            }
        });
    }
}

/// "as 1-2, 3-5, 9 or as 8-9, 3-5, 1", or for many ways what each compartment can be in them.
pub fn describe(line: &Combinations, ways: &[&Way]) -> String {
    if ways.len() <= 4 {
        let straights = |way: &&Way| {
            line.runs
                .iter()
                .zip(&way.picks)
                .map(|(run, &pick)| words::straight(run.straights[usize::from(pick)].digits))
                .join(" + ")
        };
        return format!("as {}", list(ways.iter().map(straights), "or"));
    }
    let choices = line.runs.iter().enumerate().map(|(index, run)| {
        let straights =
            line.straights_in(index, ways).map(|straight| words::straight(straight.digits));
        format!("{} as {}", words::run(&run.cells), list(straights, "or"))
    });
    format!("with {}", choices.format("; "))
}
