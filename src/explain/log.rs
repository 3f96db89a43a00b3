//! The record of a solving path, and how to cut it down to what a conclusion needs.

use super::argument::Argument;
use super::deduction::{Deduction, Effect};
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
    /// The chain of a trial.
    pub chain: Vec<Entry>,
}

impl Entry {
    /// An entry that is yet to be applied.
    pub fn new(technique: Technique, deduction: Deduction, is_shown: bool) -> Entry {
        let argument = is_shown.then(deduction.argument);
        let reads = deduction.because.iter().map(|&cell| (cell, deduction.digits)).collect();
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
            chain: Vec::new(),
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

    /// The number of entries, those of nested chains included.
    pub fn length(entries: &[Entry]) -> usize {
        entries.iter().map(|entry| 1 + Entry::length(&entry.chain)).sum()
    }
}

/// Which entries count as conclusions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every placement. The entries that stay are kept whole.
    Placements,
    /// The last entry. The others keep only the removals that lead to it.
    Last,
}

/// Drops the entries that no conclusion rests on, and returns the absences that the rest read.
pub fn prune(entries: &mut Vec<Entry>, goal: Goal, size: usize) -> Candidates {
    let mut needed = CellMap::filled(size, DigitSet::EMPTY);
    let mut kept = Vec::with_capacity(entries.len());
    while let Some(mut entry) = entries.pop() {
        let is_conclusion =
            if goal == Goal::Last { kept.is_empty() } else { entry.place.is_some() };
        let is_start = entry.technique == Technique::Assumption;
        if !is_conclusion
            && !is_start
            && !entry.struck.iter().any(|&(cell, digits)| needed[cell].meets(digits))
        {
            continue;
        }
        if goal == Goal::Last && entry.place.is_none() && !is_conclusion {
            // Elimination tells what each cell keeps, so it stays whole for the cells that count.
            let whole = if entry.technique == Technique::Elimination {
                DigitSet::ANY
            } else {
                DigitSet::EMPTY
            };
            entry.struck.retain(|&(cell, digits)| needed[cell].meets(digits));
            entry.struck.iter_mut().for_each(|(cell, digits)| *digits &= needed[*cell] | whole);
        }
        entry.reads.iter().for_each(|&(cell, digits)| needed[cell] |= digits);
        kept.push(entry);
    }
    entries.extend(kept.into_iter().rev());
    needed
}
