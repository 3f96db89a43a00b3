//! Split compartments: where the candidates fall into separate groups, the straight lies in one,
//! so each group can be worked on as if the others were gone.

use super::singles::with_one_place;
use crate::explain::argument::{Argument, InGroup};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{DigitSet, Mark};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for run in position.runs().filter(|run| run.cells.len() > 1) {
        let (cells, union) = (run.cells, position.union(run.cells));
        for group in union.blocks().filter(|&group| group != union) {
            let argument =
                move |then| move || Argument::Split { run: cells.into(), all: union, group, then };
            if let Some(&cell) = cells.iter().find(|&&cell| !position.at(cell).meets(group)) {
                let removals = position.removals(cells.iter().copied(), group);
                found.strike(removals, cells, argument(InGroup::NoDigit(cell)));
                continue;
            }
            for &cell in cells {
                if let Some(digit) = (position.at(cell) & group).only() {
                    let others = cells.iter().copied().filter(|&other| other != cell);
                    let then = InGroup::OnlyDigit(Mark { cell, digit });
                    found.strike(position.removals(others, digit.into()), cells, argument(then));
                }
            }
            let sure = group.starts_within(cells.len()).in_every_straight(cells.len());
            for mark in with_one_place(position, cells, sure) {
                let removals = position.removals([mark.cell], group - DigitSet::from(mark.digit));
                found.strike(removals, cells, argument(InGroup::OnlyPlace(mark)));
            }
        }
    }
}
