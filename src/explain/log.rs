//! The record of a solving path, and how to cut it down to what a conclusion needs.

use super::argument::Argument;
use super::deduction::{Deduction, Effect};
use super::link::Inference;
use super::position::Position;
use super::technique::Technique;
use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Mark, Removals};

/// A deduction that has been applied.
pub struct Entry {
    pub technique: Technique,
    /// `None` where none was asked for.
    pub argument: Option<Argument>,
    pub because: Vec<Cell>,
    /// The absences of candidates that it may rest on.
    pub reads: Removals,
    pub place: Option<Mark>,
    pub struck: Removals,
    /// The links of a chain, or of each case of a split.
    pub chains: Vec<Vec<Inference>>,
    /// The steps of a trial.
    pub steps: Vec<Entry>,
}

impl Entry {
    /// An entry that is yet to be applied.
    pub fn new(technique: Technique, deduction: Deduction, is_shown: bool) -> Entry {
        let argument = is_shown.then(deduction.argument);
        let cells = deduction.because.iter().chain(&deduction.unmarked);
        let reads = cells.map(|&cell| (cell, deduction.digits)).collect();
        let entry = Entry {
            argument,
            because: deduction.because.into_owned(),
            reads,
            ..Entry::bare(technique)
        };
        match deduction.effect {
            Effect::Place(mark) => Entry { place: Some(mark), ..entry },
            Effect::Strike(struck) => Entry { struck, ..entry },
            Effect::Contradiction => entry,
        }
    }

    pub fn bare(technique: Technique) -> Entry {
        Entry {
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

    /// Applies the entry, unless others found at the same time have left it nothing to do.
    pub fn apply(mut self, position: &mut Position) -> Option<Entry> {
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

    /// The number of entries and links, those of trials included.
    pub fn length(entries: &[Entry]) -> usize {
        entries
            .iter()
            .map(|entry| {
                entry.chains.iter().map(Vec::len).sum::<usize>() + 1 + Entry::length(&entry.steps)
            })
            .sum()
    }
}

/// Which entries count as conclusions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Placements,
    /// The last entry.
    Last,
}

/// Drops the entries that no conclusion rests on, and returns the absences that the rest read.
///
/// A cell that is not `marked` has no pencil marks to keep up, so it loses its candidates only if
/// that entry or a later one reads it.
pub fn prune(entries: &mut Vec<Entry>, goal: Goal, marked: &CellMap<bool>) -> Candidates {
    let mut needed = CellMap::filled(marked.size(), DigitSet::EMPTY);
    let mut kept = Vec::with_capacity(entries.len());
    while let Some(mut entry) = entries.pop() {
        let is_conclusion =
            if goal == Goal::Last { kept.is_empty() } else { entry.place.is_some() };
        let is_needed = |&(cell, digits): &(Cell, DigitSet)| needed[cell].meets(digits);
        if is_conclusion
            || entry.technique == Technique::Assumption
            || entry.struck.iter().any(is_needed)
        {
            entry.reads.iter().for_each(|&(cell, digits)| needed[cell] |= digits);
            entry.struck.retain(|&(cell, _)| marked[cell] || !needed[cell].is_empty());
            kept.push(entry);
        }
    }
    entries.extend(kept.into_iter().rev());
    needed
}
