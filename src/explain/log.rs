//! The log of the steps of a solving path, and the pruning of steps that no conclusion depends on.

use super::argument::Argument;
use super::deduction::{Deduction, Effect};
use super::link::Inference;
use super::position::Position;
use super::technique::Technique;
use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Mark, Removals};

/// A deduction that has been applied.
pub struct LoggedStep {
    pub technique: Technique,
    /// `None` if the step will not be shown.
    pub argument: Option<Argument>,
    pub because: Vec<Cell>,
    /// The candidates whose absence the step may rely on. It depends on the earlier steps that
    /// struck any of them.
    pub reads: Removals,
    pub place: Option<Mark>,
    pub struck: Removals,
    /// The links of a chain, or of each case of a split.
    pub chains: Vec<Vec<Inference>>,
    /// The steps of a trial.
    pub steps: Vec<LoggedStep>,
}

impl LoggedStep {
    /// A step for a deduction, not yet applied. Its argument is built only if it `is_shown`.
    pub fn new(technique: Technique, deduction: Deduction, is_shown: bool) -> LoggedStep {
        let argument = is_shown.then(deduction.argument);
        let cells = deduction.because.iter().chain(&deduction.unmarked);
        let reads = cells.map(|&cell| (cell, deduction.digits)).collect();
        let step = LoggedStep {
            argument,
            because: deduction.because.into_owned(),
            reads,
            ..LoggedStep::empty(technique)
        };
        match deduction.effect {
            Effect::Place(mark) => LoggedStep { place: Some(mark), ..step },
            Effect::Strike(struck) => LoggedStep { struck, ..step },
            Effect::Contradiction => step,
        }
    }

    pub fn empty(technique: Technique) -> LoggedStep {
        LoggedStep {
            technique,
            argument: None,
            because: Vec::new(),
            reads: Vec::new(),
            place: None,
            struck: Vec::new(),
            chains: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Applies the step to the position. Returns `None` if it changes nothing, which happens when
    /// other steps of the same round have already done its work.
    pub fn apply(mut self, position: &mut Position) -> Option<LoggedStep> {
        match self.place {
            Some(mark)
                if position.is_open(mark.cell) && position.at(mark.cell).contains(mark.digit) =>
            {
                self.struck = position.place(mark)
            }
            Some(_) => return None,
            None => position.strike(&mut self.struck),
        }
        (self.place.is_some() || !self.struck.is_empty()).then_some(self)
    }

    /// The number of steps and links, including those inside trials.
    pub fn length(steps: &[LoggedStep]) -> usize {
        steps
            .iter()
            .map(|step| {
                step.chains.iter().map(Vec::len).sum::<usize>()
                    + 1
                    + LoggedStep::length(&step.steps)
            })
            .sum()
    }
}

/// Which steps are the conclusions that pruning keeps, along with the steps that they depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PruneTarget {
    AllPlacements,
    /// Only the last step.
    LastStep,
}

/// Drops the steps that no conclusion depends on. Returns the candidates whose absence the
/// remaining steps rely on.
///
/// In a cell without pencil marks, the player has nothing to update. So a step's removals from such
/// a cell are kept only if that step or a later one reads the cell.
pub fn prune(
    steps: &mut Vec<LoggedStep>,
    target: PruneTarget,
    has_pencil_marks: &CellMap<bool>,
) -> Candidates {
    let mut needed = CellMap::filled(has_pencil_marks.size(), DigitSet::EMPTY);
    let mut kept = Vec::with_capacity(steps.len());
    while let Some(mut step) = steps.pop() {
        let is_conclusion =
            if target == PruneTarget::LastStep { kept.is_empty() } else { step.place.is_some() };
        let is_needed = |&(cell, digits): &(Cell, DigitSet)| needed[cell].meets(digits);
        if is_conclusion
            || step.technique == Technique::Assumption
            || step.struck.iter().any(is_needed)
        {
            step.reads.iter().for_each(|&(cell, digits)| needed[cell] |= digits);
            step.struck.retain(|&(cell, _)| has_pencil_marks[cell] || !needed[cell].is_empty());
            kept.push(step);
        }
    }
    steps.extend(kept.into_iter().rev());
    needed
}
