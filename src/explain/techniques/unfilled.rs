//! Explains why a candidate is struck although one of the remaining straights contains its digit.

use itertools::Itertools;

use crate::explain::argument::Argument;
use crate::explain::argument_parts::StraightList;
use crate::explain::position::Position;
use crate::explain::shortage::{FailedStraight, ShortageMasks};
use crate::puzzle::{Cell, DigitSet, Mark, Removals};

/// The most candidates in a step that each get a reason of their own.
pub const MAX_DETAILED: usize = 3;

/// Extends `main`, an argument that narrows compartments to the straights in `left`. For removals
/// whose digit is still in one of those straights, it adds why the straight cannot be filled with
/// that candidate.
pub fn with_failed_straights(
    main: Argument,
    position: &Position,
    left: &[StraightList],
    removals: &Removals,
) -> Argument {
    let marks = removals.iter().flat_map(|&(cell, digits)| Mark::each(cell, digits));
    let mut reasons = marks.filter_map(|mark| {
        let list =
            left.iter().find(|straight_list| straight_list.compartment.contains(&mark.cell))?;
        Some((mark, failed_straights(position, list, mark)))
            .filter(|(_, straights)| !straights.is_empty())
    });
    let failed_straights = reasons.by_ref().take(MAX_DETAILED).collect_vec();
    Argument::Unfilled {
        main: Box::new(main),
        failed_straights,
        has_more: reasons.next().is_some(),
    }
}

/// Each straight that has a candidate's digit, and why it cannot be filled with the candidate.
fn failed_straights(
    position: &Position,
    StraightList { compartment, straights }: &StraightList,
    Mark { cell, digit }: Mark,
) -> Vec<FailedStraight> {
    let is_other = |&other: &Cell| other != cell && position.is_open(other);
    let (others, used) = (
        compartment.iter().copied().filter(is_other).collect_vec(),
        position.placed(compartment) | digit.into(),
    );
    let failed_straights =
        straights.iter().filter(|straight| straight.contains(digit)).filter_map(|&straight| {
            let left: DigitSet = straight - used;
            let masks = others.iter().map(|&other| (position.at(other) & left).0).collect_vec();
            Some((straight, ShortageMasks::find(&masks, left.0)?.to_shortage(&others)))
        });
    failed_straights.collect()
}
