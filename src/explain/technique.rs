//! The names of the techniques, and how hard each is.

use crate::puzzle::Rules;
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
    XyzWing,
    AlternatingChain,
    CaseSplit,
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
    XyzWing => "xyz-wing",
    AlternatingChain => "alternating-chain",
    CaseSplit => "case-split",
    Trial => "trial",
    Assumption => "assumption",
    Contradiction => "contradiction",
});

/// How hard a technique is, from the easiest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// What a player does without looking for it.
    Routine,
    HiddenSingle,
    /// A close look at one compartment. Up to here, the techniques cover native propagation.
    CloseLook,
    /// Sets and combinations in one unit.
    Sets,
    AcrossLines,
    Chains,
    Trial,
}

impl Technique {
    /// Whether a [grade](crate::Grade) under these rules can list this technique, so that a
    /// [recipe](crate::Recipe::technique) can ask for it.
    ///
    /// ```
    /// use str8ts_sat::{Rules, Technique};
    ///
    /// assert!(Technique::Setti.is_graded_under(Rules::Str8ts));
    /// assert!(!Technique::Setti.is_graded_under(Rules::Sudoku));
    /// ```
    pub fn is_graded_under(self, rules: Rules) -> bool {
        match self {
            Technique::Elimination | Technique::Assumption | Technique::Contradiction => false,
            Technique::BoxLine | Technique::XyzWing => rules.has_boxes() || rules.has_diagonals(),
            Technique::CompartmentRange
            | Technique::StrandedDigits
            | Technique::SplitCompartment
            | Technique::MindTheGap
            | Technique::SureCandidates
            | Technique::CompartmentCombinations
            | Technique::LockedCompartments
            | Technique::WholeLine
            | Technique::RequiredDigit
            | Technique::ForbiddenDigit
            | Technique::Setti => rules != Rules::Sudoku,
            Technique::Single
            | Technique::HiddenSingle
            | Technique::NakedSet
            | Technique::HiddenSet
            | Technique::Fish
            | Technique::YWing
            | Technique::AlternatingChain
            | Technique::CaseSplit
            | Technique::Trial => true,
        }
    }

    pub(super) fn tier(self) -> Tier {
        match self {
            Technique::Elimination => Tier::Routine,
            Technique::Single => Tier::Routine,
            Technique::HiddenSingle => Tier::HiddenSingle,
            Technique::CompartmentRange => Tier::Routine,
            Technique::StrandedDigits => Tier::CloseLook,
            Technique::SplitCompartment => Tier::CloseLook,
            Technique::MindTheGap => Tier::CloseLook,
            Technique::SureCandidates => Tier::CloseLook,
            Technique::BoxLine => Tier::Sets,
            Technique::NakedSet => Tier::Sets,
            Technique::HiddenSet => Tier::Sets,
            Technique::CompartmentCombinations => Tier::Sets,
            Technique::LockedCompartments => Tier::AcrossLines,
            Technique::WholeLine => Tier::AcrossLines,
            Technique::RequiredDigit => Tier::AcrossLines,
            Technique::ForbiddenDigit => Tier::AcrossLines,
            Technique::Fish => Tier::AcrossLines,
            Technique::Setti => Tier::AcrossLines,
            Technique::YWing => Tier::AcrossLines,
            Technique::XyzWing => Tier::AcrossLines,
            Technique::AlternatingChain => Tier::Chains,
            Technique::CaseSplit => Tier::Chains,
            Technique::Trial => Tier::Trial,
            Technique::Assumption => Tier::Trial,
            Technique::Contradiction => Tier::Trial,
        }
    }
}
