//! What each technique saw, as data. `language/` puts it into words.
//!
//! A `compartment` is the cells of a compartment, in order. `starts` are the lowest digits of the
//! straights that fit it.

use super::argument_parts::{
    ArrangementSummary, NeedReason, NeededBy, ParallelLines, StraightList,
};
use super::link::{Assertion, Place};
use super::shortage::{FailedStraight, Fillings};
use crate::puzzle::{Cell, Digit, DigitSet, Mark, Removals, Rules, Unit};

pub enum Argument {
    /// The digits on the board leave their units.
    Elimination {
        rules: Rules,
        left: RemainingCandidates,
    },
    /// Cells with one candidate each.
    Singles(Vec<Mark>),
    /// The only place of a digit in a unit that holds every digit.
    OnlyPlaceInUnit {
        unit: Unit,
        mark: Mark,
    },
    /// The only place of a sure digit.
    OnlyPlaceInCompartment {
        compartment: Vec<Cell>,
        starts: DigitSet,
        mark: Mark,
    },
    /// The only place of a digit in a box with no more `digits` than white cells.
    OnlyPlaceInBox {
        unit: Unit,
        digits: DigitSet,
        mark: Mark,
    },
    /// The candidates of one or two cells keep a straight within reach of them.
    Range {
        compartment: Vec<Cell>,
        anchors: Vec<(Cell, DigitSet)>,
        bounds: DigitBounds,
    },
    /// No cell has the digits `gaps`, which cuts off `stranded`.
    Stranded {
        compartment: Vec<Cell>,
        gaps: DigitSet,
        stranded: DigitSet,
    },
    /// In a compartment of two, `cell` is next to the `digits` of `other`.
    Neighbour {
        cell: Cell,
        other: Cell,
        digits: DigitSet,
    },
    OnlyStraights {
        compartment: Vec<Cell>,
        starts: DigitSet,
    },
    /// The candidates, `all`, fall into blocks, and something follows within the block `block`.
    Split {
        compartment: Vec<Cell>,
        all: DigitSet,
        block: DigitSet,
        then: BlockConsequence,
    },
    /// The digits `too_far` are out of reach of every one of a cell's `own`.
    Gap {
        compartment: Vec<Cell>,
        cell: Cell,
        candidates: DigitSet,
        too_far: DigitSet,
    },
    Sure {
        compartment: Vec<Cell>,
        starts: DigitSet,
        sure: DigitSet,
        unit: Unit,
    },
    /// The places of a needed digit, and the unit that holds them and all struck cells, if any.
    BoxLine {
        needed_by: NeededBy,
        digit: Digit,
        places: Vec<Cell>,
        within: Option<Unit>,
    },
    NakedSet {
        unit: Unit,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    HiddenSet {
        needed_by: NeededBy,
        digits: DigitSet,
        cells: Vec<Cell>,
    },
    /// The few ways to fill a compartment.
    Fillings(Fillings),
    /// All straights of a compartment that give each cell a digit and each digit a cell.
    Straights(StraightList),
    /// Of the straights that `main` leaves, those with these candidates' digits cannot be filled
    /// with them.
    Unfilled {
        main: Box<Argument>,
        failed_straights: Vec<(Mark, Vec<FailedStraight>)>,
        has_more: bool,
    },
    /// Straights of a compartment, each with what it would leave the others: too little.
    NoRoom {
        unit: Unit,
        compartment: Vec<Cell>,
        detailed: Vec<(DigitSet, Vec<StraightList>)>,
        likewise: Vec<DigitSet>,
    },
    /// The straights of `out` each overlap all those of `beside`.
    Locked {
        unit: Unit,
        out: StraightList,
        beside: StraightList,
    },
    Required {
        need: NeedReason,
        mark: Mark,
    },
    Forbidden {
        unit: Unit,
        digits: DigitSet,
        arrangements: ArrangementSummary,
    },
    /// `arrangements` is `None` where there is none.
    WholeLine {
        unit: Unit,
        arrangements: Option<ArrangementSummary>,
    },
    Fish(FishLines),
    /// Counts and fish that build on each other, and what the last of them leads to.
    Setti(Vec<SettiFact>),
    /// Each of the pivot's two candidates, with the cell into which it forces `digit`.
    YWing {
        pivot: Cell,
        wings: [(Digit, Cell); 2],
        digit: Digit,
    },
    /// `tip` is `digit` or `shared`. Without `shared`, `cells` need all their other `digits`, and
    /// have `digit` in one of `places`.
    XyzWing {
        tip: Cell,
        shared: Digit,
        digit: Digit,
        cells: Vec<Cell>,
        digits: DigitSet,
        places: Vec<Cell>,
    },
    /// The step's links lead from `first` to `last`.
    Chain {
        first: Assertion,
        last: Assertion,
        struck: Removals,
    },
    Cases(CaseSplit, Removals),
    Assumption(Mark),
    DeadEnd(DeadEnd),
    Trial {
        mark: Mark,
        dead_end: DeadEnd,
    },
}

/// The lowest and highest digits that a straight can have, where they rule anything out.
#[derive(Clone, Copy)]
pub enum DigitBounds {
    Between(usize, usize),
    From(usize),
    UpTo(usize),
}

/// What would follow if a straight lay in one block of its candidates.
#[derive(Clone, Copy)]
pub enum BlockConsequence {
    NoDigit(Cell),
    OnlyDigit(Mark),
    OnlyPlace(Mark),
}

/// The lines of `base` need a digit, and have it only in as many lines of `cover`.
pub struct FishLines {
    pub digit: Digit,
    pub base: ParallelLines,
    pub cover: ParallelLines,
}

pub enum SettiFact {
    Count(DigitCount),
    Fish(FishLines),
    /// The ways that are left to fill a line, or `None`.
    Line(Unit, Option<ArrangementSummary>),
}

/// As many lines of one direction are sure of a digit as crossing ones can hold it. So it is in none
/// of the undecided lines of the first kind, and in all of the second.
pub struct DigitCount {
    pub digit: Digit,
    pub size: usize,
    /// Each has the lines that lack the digit, and the undecided ones.
    pub along: [ParallelLines; 2],
    pub crossing: [ParallelLines; 2],
}

impl DigitCount {
    /// The lines of the first direction that are not sure of the digit.
    pub fn unsure(&self) -> ParallelLines {
        let mut numbers = [&self.along[0].numbers[..], &self.along[1].numbers].concat();
        numbers.sort_unstable();
        ParallelLines { numbers, ..self.along[0] }
    }
}

/// The cells that an elimination changes.
pub enum RemainingCandidates {
    /// With what each keeps.
    Few(Vec<(Cell, DigitSet)>),
    /// So many, with the first and the last in reading order.
    Many(usize, Cell, Cell),
}

/// Cases of which one holds, and what each leads to.
pub struct CaseSplit {
    /// The cases are the places of a digit that is needed, or else the candidates of a cell.
    pub need: Option<NeedReason>,
    pub cases: Vec<Mark>,
    pub ends: Vec<Assertion>,
}

impl CaseSplit {
    /// The different ends, those that hold first, so that no "not" seems to cover the next one.
    /// It is empty if every case ends in the very candidate that the step strikes.
    pub fn outcomes(&self) -> Vec<&Assertion> {
        let mut ends: Vec<&Assertion> = Vec::new();
        for end in &self.ends {
            if !ends.contains(&end) {
                ends.push(end);
            }
        }
        ends.sort_by_key(|end| !end.holds);
        match ends[..] {
            [Assertion { place: Place::Cell(_), holds: false, .. }] => Vec::new(),
            _ => ends,
        }
    }
}

#[derive(Clone, Debug)]
pub enum DeadEnd {
    NoCandidate(Cell),
    /// Without the `missing` digits, a unit has fewer digits than cells.
    TooFewDigits {
        unit: Unit,
        missing: DigitSet,
    },
    NoStraight(Vec<Cell>),
}
