//! The parts that the arguments of several techniques are made of.

use crate::puzzle::{Cell, DigitSet, Unit};

/// What is sure to hold a digit.
pub enum Needer {
    Unit(Unit),
    Run(Vec<Cell>),
}

/// What is sure to hold a digit, and what shows that.
pub enum Need {
    /// It has only as many digits left as cells.
    Full(Unit),
    /// The digit is in all these straights.
    Run(Choice),
    /// It is in all these ways.
    Ways(Unit, Ways),
    /// Without it the compartments have these straights, which do not fit side by side.
    Crowded(Unit, Vec<Choice>),
}

/// A compartment, and some straights for it.
#[derive(Clone)]
pub struct Choice {
    pub run: Vec<Cell>,
    pub straights: Vec<DigitSet>,
}

/// How the straights of a line can lie side by side.
pub enum Ways {
    /// Each way, with a straight for each compartment.
    Few(Vec<Vec<DigitSet>>),
    /// For each compartment, its straights in any way.
    Many(Vec<Choice>),
}

/// Some rows, or some columns.
#[derive(Clone, PartialEq)]
pub struct Parallels {
    pub are_rows: bool,
    /// Counted from 1.
    pub numbers: Vec<usize>,
}
