//! Split compartments: where the candidates fall into separate groups, the straight lies in one,
//! so each group can be worked on as if the others were gone.

use super::singles::with_one_place;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::explain::words;
use crate::puzzle::{DigitSet, Mark};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for run in position.runs().filter(|run| run.cells.len() > 1) {
        let (cells, union) = (run.cells, position.union(run.cells));
        for group in words::blocks(union).filter(|&group| group != union) {
            let opening = move || {
                let groups = crate::text::list(words::blocks(union).map(words::straight), "or");
                format!(
                    "{} lies within {groups}. Within {},",
                    words::run(cells),
                    words::straight(group)
                )
            };
            if let Some(&cell) = cells.iter().find(|&&cell| !position.at(cell).meets(group)) {
                let reason = move || format!("{} {cell} would have no digit.", opening());
                found.strike(position.removals(cells.iter().copied(), group), cells, reason);
                continue;
            }
            for &cell in cells {
                if let Some(digit) = (position.at(cell) & group).only() {
                    let others = cells.iter().copied().filter(|&other| other != cell);
                    let reason = move || format!("{} {cell} would be the {digit}.", opening());
                    found.strike(position.removals(others, digit.into()), cells, reason);
                }
            }
            let sure = group.starts_within(cells.len()).in_every_straight(cells.len());
            for Mark { cell, digit } in with_one_place(position, cells, sure) {
                let reason = move || {
                    format!("{} it would need {digit}, which only {cell} can take.", opening())
                };
                found.strike(
                    position.removals([cell], group - DigitSet::from(digit)),
                    cells,
                    reason,
                );
            }
        }
    }
}
