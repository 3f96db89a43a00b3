//! The links of chains and case splits, as data. `language/` puts them into words.

use super::argument_parts::{ArrangementSummary, NeedReason, ParallelLines, StraightList};
use super::shortage::{FailedStraight, Fillings, Shortage};
use crate::puzzle::{Cell, Digit, Unit};
use crate::text::named_enum;

/// What a statement is about.
#[derive(Clone, PartialEq)]
pub enum Place {
    Cell(Cell),
    Run(Vec<Cell>),
    Line(Unit),
}

/// That a place holds a digit, or that it does not.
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

/// If `given` is true, so is `then`, on the board as it stands.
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
        /// One unit's rules, with no look at candidates: a cell has one digit, and no digit repeats.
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

/// Why `then` follows. *Otherwise* means that `given` is true and `then` is not.
pub enum LinkReason {
    Direct,
    TwoCandidates,
    TwoPlaces(NeedReason),
    /// With `given`, the open cells of a compartment can be filled only in these ways.
    Fillings(Fillings),
    /// `given` leaves a compartment these straights, since any others with the right digits fail.
    Straights {
        left: StraightList,
        failed_straights: Vec<FailedStraight>,
    },
    /// Otherwise all straights of a compartment that have the right digits would fail.
    NoStraight {
        compartment: Vec<Cell>,
        failed_straights: Vec<FailedStraight>,
    },
    /// Otherwise a unit that needs all its digits would be short of some.
    Set {
        unit: Unit,
        shortage: Shortage,
    },
    /// `given` leaves a line these ways, or with `is_contrapositive`, the opposite of `then` does. Any
    /// of their straights that the statements do not plainly rule out would fail.
    Arrangements {
        unit: Unit,
        arrangements: ArrangementSummary,
        is_contrapositive: bool,
        failed_straights: Vec<FailedStraight>,
    },
    /// Otherwise the lines of `base` would need the digit, and have it in fewer crossing lines.
    Fish {
        base: ParallelLines,
        cover: ParallelLines,
    },
    /// Otherwise the digit would be in more lines of one direction than can have it in the other.
    /// These are the lines that need not hold it, and the crossing ones that could not.
    Setti {
        size: usize,
        free: ParallelLines,
        without: ParallelLines,
    },
}
