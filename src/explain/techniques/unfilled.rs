//! Why a candidate goes although a straight that is left has its digit.

use itertools::Itertools;

use crate::explain::argument::Argument;
use crate::explain::position::Position;
use crate::explain::shapes::Choice;
use crate::explain::shortage::{Failing, Lack};
use crate::puzzle::{Cell, DigitSet, Mark, Removals};

/// The most candidates in a step that each get a reason of their own.
pub const MAX_TOLD: usize = 3;

/// An argument that leaves compartments some straights, with the reasons for any of its removals
/// that those do not show at a glance.
pub fn explained(
    main: Argument,
    position: &Position,
    left: &[Choice],
    removals: &Removals,
) -> Argument {
    let marks = removals.iter().flat_map(|&(cell, digits)| Mark::each(cell, digits));
    let mut reasons = marks.filter_map(|mark| {
        let own = left.iter().find(|choice| choice.run.contains(&mark.cell))?;
        Some((mark, failing(position, own, mark))).filter(|(_, straights)| !straights.is_empty())
    });
    let failing = reasons.by_ref().take(MAX_TOLD).collect_vec();
    Argument::Unfilled { main: Box::new(main), failing, has_more: reasons.next().is_some() }
}

/// Each straight that has a candidate's digit, and why it cannot be filled with the candidate.
fn failing(
    position: &Position,
    Choice { run, straights }: &Choice,
    Mark { cell, digit }: Mark,
) -> Vec<Failing> {
    let is_other = |&other: &Cell| other != cell && position.is_open(other);
    let (others, used) =
        (run.iter().copied().filter(is_other).collect_vec(), position.placed(run) | digit.into());
    let failing =
        straights.iter().filter(|straight| straight.contains(digit)).filter_map(|&straight| {
            let left: DigitSet = straight - used;
            let wishes = others.iter().map(|&other| (position.at(other) & left).0).collect_vec();
            Some((straight, Lack::find(&wishes, left.0)?.told(&others)))
        });
    failing.collect()
}
