//! The links of chains and case splits, as data. `language/` puts them into words.

use super::argument_parts::{ArrangementSummary, NeedReason, ParallelLines, StraightList};
use super::shortage::{FailedStraight, Fillings, Shortage};
use crate::puzzle::{Cell, Digit, Unit};
use crate::text::named_enum;

/// What a statement is about.
#[derive(Clone, PartialEq)]
pub enum Place {
    Cell(Cell),
    Compartment(Vec<Cell>),
    Line(Unit),
}

/// A statement that a place holds a digit, or that it does not.
#[derive(Clone, PartialEq)]
pub struct Assertion {
    pub place: Place,
    pub digit: Digit,
    pub holds: bool,
}

impl Assertion {
    pub fn opposite(&self) -> Assertion {
        Assertion { holds: !self.holds, ..self.clone() }
    }
}

/// A link: on the board as it stands before the step, if `given` is true, so is `then`.
pub struct Inference {
    pub given: Assertion,
    pub then: Assertion,
    pub by: LinkKind,
    pub reason: LinkReason,
    pub because: Vec<Cell>,
}

named_enum! {
    /// What a link follows from.
    pub enum LinkKind {
        /// The rules of one unit alone, whatever the candidates: a cell has one digit, and no digit
        /// repeats.
        Direct = "direct",
        /// A cell has two candidates.
        Cell = "cell",
        /// A digit that a compartment or a unit needs has two places.
        Place = "place",
        /// The candidates of one compartment.
        Compartment = "compartment",
        /// The candidates of one whole unit.
        Line = "line",
        /// Some lines need a digit, and each must have it in a crossing line of its own.
        Fish = "fish",
        /// A digit is in as many rows as columns.
        Setti = "setti",
    }
}

/// Why a link's `then` follows from its `given`. In the variants, *otherwise* means "if `given`
/// were true and `then` were false".
pub enum LinkReason {
    Direct,
    TwoCandidates,
    TwoPlaces(NeedReason),
    /// If `given` is true, the open cells of a compartment have only these fillings.
    Fillings(Fillings),
    /// If `given` is true, a compartment has only the straights `left`. The other straights whose
    /// digits agree with `given` cannot be filled.
    Straights {
        left: StraightList,
        failed_straights: Vec<FailedStraight>,
    },
    /// Otherwise no straight whose digits agree with the two statements could be filled.
    NoStraight {
        compartment: Vec<Cell>,
        failed_straights: Vec<FailedStraight>,
    },
    /// Otherwise a unit that needs all its digits could not be filled, because of `shortage`.
    Set {
        unit: Unit,
        shortage: Shortage,
    },
    /// If `given` is true, a line has only these arrangements, and `then` is true in each. With
    /// `is_contrapositive`, the reasoning goes from the negation of `then` to the negation of
    /// `given` instead. `failed_straights` explains those straights of the arrangements that the
    /// statements do not rule out by their digits alone.
    Arrangements {
        unit: Unit,
        arrangements: ArrangementSummary,
        is_contrapositive: bool,
        failed_straights: Vec<FailedStraight>,
    },
    /// Otherwise the lines of `base` would need the digit, and could have it only in the crossing
    /// lines of `cover`, which are fewer.
    Fish {
        base: ParallelLines,
        cover: ParallelLines,
    },
    /// Otherwise more lines of one direction would need the digit than crossing lines could hold
    /// it. `free` lists the lines that need not hold it, and `without` the crossing lines that
    /// could not.
    Setti {
        size: usize,
        free: ParallelLines,
        without: ParallelLines,
    },
}
