//! The techniques, one file each, and the order in which they are tried.
//!
//! None assumes that the solution is unique: whatever a technique strikes is in no solution.

mod alternating_chain;
mod box_line;
mod compartment_combinations;
mod compartment_range;
pub mod contradiction;
pub mod elimination;
mod fish;
mod locked_compartments;
mod mind_the_gap;
mod required_forbidden;
mod sets;
mod setti;
mod singles;
mod split_compartment;
mod stranded_digits;
mod sure_candidates;
#[cfg(test)]
mod tests;
mod whole_line;
mod y_wing;

use super::deduction::{Deduction, Findings};
use super::position::Position;
use crate::text::named;

/// A way of reasoning, under the name that players use. `docs/techniques.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the description")]
pub enum Technique {
    Elimination,
    Single,
    HiddenSingle,
    CompartmentRange,
    StrandedDigits,
    SplitCompartment,
    MindTheGap,
    SureCandidates,
    BoxLine,
    NakedSet,
    HiddenSet,
    CompartmentCombinations,
    LockedCompartments,
    WholeLine,
    RequiredDigit,
    ForbiddenDigit,
    Fish,
    Setti,
    YWing,
    AlternatingChain,
    /// A candidate that leads to a contradiction.
    Trial,
    /// The first step of a trial's chain.
    Assumption,
    /// The last step of a trial's chain.
    Contradiction,
}

named!(Technique {
    Elimination => "elimination",
    Single => "single",
    HiddenSingle => "hidden-single",
    CompartmentRange => "compartment-range",
    StrandedDigits => "stranded-digits",
    SplitCompartment => "split-compartment",
    MindTheGap => "mind-the-gap",
    SureCandidates => "sure-candidates",
    BoxLine => "box-line",
    NakedSet => "naked-set",
    HiddenSet => "hidden-set",
    CompartmentCombinations => "compartment-combinations",
    LockedCompartments => "locked-compartments",
    WholeLine => "whole-line",
    RequiredDigit => "required-digit",
    ForbiddenDigit => "forbidden-digit",
    Fish => "fish",
    Setti => "setti",
    YWing => "y-wing",
    AlternatingChain => "alternating-chain",
    Trial => "trial",
    Assumption => "assumption",
    Contradiction => "contradiction",
});

impl Technique {
    /// The name in running text.
    pub(crate) fn title(self) -> String {
        match self {
            Technique::Setti => "Setti's rule".into(),
            Technique::YWing => "Y-wing".into(),
            Technique::BoxLine => "Box-line reduction".into(),
            Technique::WholeLine => "Whole-line combinations".into(),
            _ => super::words::capitalised(self.name().replace('-', " ")),
        }
    }
}

type Finder = for<'a> fn(&'a Position<'a>, &mut Findings<'a>);

/// A technique, or one form of it.
pub type Rung = (Technique, Finder);

/// Easiest first.
pub const LADDER: &[Rung] = &[
    (Technique::Single, singles::naked),
    (Technique::HiddenSingle, singles::in_full_house),
    (Technique::CompartmentRange, compartment_range::find),
    (Technique::StrandedDigits, stranded_digits::find),
    (Technique::SplitCompartment, split_compartment::find),
    (Technique::MindTheGap, mind_the_gap::find),
    (Technique::StrandedDigits, stranded_digits::between_straights),
    (Technique::SureCandidates, sure_candidates::find),
    (Technique::HiddenSingle, singles::in_compartment),
    (Technique::BoxLine, box_line::find),
    (Technique::NakedSet, sets::naked),
    (Technique::HiddenSet, sets::hidden),
    (Technique::CompartmentCombinations, compartment_combinations::find),
    (Technique::LockedCompartments, locked_compartments::find),
    (Technique::RequiredDigit, required_forbidden::required),
    (Technique::ForbiddenDigit, required_forbidden::forbidden),
    (Technique::WholeLine, whole_line::find),
    (Technique::Fish, fish::find),
    (Technique::Setti, setti::find),
    (Technique::YWing, y_wing::find),
    (Technique::Setti, setti::combined),
    (Technique::AlternatingChain, alternating_chain::find),
];

/// The rungs that cover all that native propagation does.
pub const BASICS: &[Rung] = LADDER.split_at(9).0;

/// All that the easiest technique that applies can find.
pub fn easiest<'a>(
    position: &'a Position<'a>,
    ladder: &[Rung],
) -> Option<(Technique, Vec<Deduction<'a>>)> {
    ladder.iter().find_map(|&(technique, find)| {
        let mut findings = Findings::default();
        find(position, &mut findings);
        (!findings.0.is_empty()).then_some((technique, findings.0))
    })
}
