//! The parts that the arguments of several techniques are made of.

use crate::puzzle::{Cell, DigitSet, Unit};

/// What is sure to hold a digit.
pub enum NeededBy {
    Unit(Unit),
    Compartment(Vec<Cell>),
}

/// What is sure to hold a digit, and what shows that.
pub enum NeedReason {
    /// It has only as many digits left as cells.
    Full(Unit),
    /// The digit is in all these straights.
    Compartment(StraightList),
    /// It is in all these ways.
    Arrangements(Unit, ArrangementSummary),
    /// Without it the compartments have these straights, which do not fit side by side.
    NoRoomWithout(Unit, Vec<StraightList>),
}

/// A compartment, and some straights for it.
#[derive(Clone)]
pub struct StraightList {
    pub compartment: Vec<Cell>,
    pub straights: Vec<DigitSet>,
}

/// How the straights of a line can lie side by side.
pub enum ArrangementSummary {
    /// Each way, with a straight for each compartment.
    Few(Vec<Vec<DigitSet>>),
    /// For each compartment, its straights in any way.
    Many(Vec<StraightList>),
}

/// Some rows, or some columns.
#[derive(Clone, PartialEq)]
pub struct ParallelLines {
    pub are_rows: bool,
    /// Counted from 1.
    pub numbers: Vec<usize>,
}
