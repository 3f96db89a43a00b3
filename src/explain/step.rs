//! The steps that a player reads, with routine ones folded together.

use itertools::Itertools;

use super::log::Entry;
use super::position::Geometry;
use super::techniques::{Technique, elimination};
use super::words;
use crate::puzzle::{Cell, Mark};
use crate::text::list;

/// The most routine eliminations in one step.
const MAX_FOLDED: usize = 3;

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// The reasoning, in sentences. Its wording may change between releases.
    pub text: String,
    /// The cells that the reasoning looks at.
    pub because: Vec<Cell>,
    /// The digits that it writes in.
    pub place: Vec<Mark>,
    /// The candidates that it strikes, those that a placement takes from its units included.
    pub remove: Vec<Mark>,
    /// A trial's chain, which holds only under its assumption.
    pub steps: Vec<Step>,
}

impl Step {
    pub(super) fn fold(entries: Vec<Entry>, geometry: &Geometry) -> Vec<Step> {
        let mut groups: Vec<Vec<Entry>> = Vec::new();
        for entry in entries {
            match groups.last_mut() {
                Some(group) if belongs(&entry, group) => group.push(entry),
                _ => groups.push(vec![entry]),
            }
        }
        groups.into_iter().map(|group| Step::of(group, geometry)).collect()
    }

    fn of(mut group: Vec<Entry>, geometry: &Geometry) -> Step {
        let technique = group[0].technique;
        let place = group.iter().filter_map(|entry| entry.place).collect_vec();
        let sentences = |entry: &Entry| match technique {
            Technique::Elimination => elimination::text(geometry, &entry.struck),
            Technique::Trial | Technique::Contradiction => entry.reason.clone(),
            _ if entry.place.is_some() => entry.reason.clone(),
            _ => format!("{} {}", entry.reason, words::strike(&entry.struck)),
        };
        let text = match technique {
            Technique::Single if place.len() > 1 => {
                format!("These cells have only one candidate left: {}.", list(&place, "and"))
            }
            _ => group.iter().map(sentences).join(" "),
        };
        let because = match technique {
            Technique::Elimination => elimination::causes(geometry, &group[0].struck),
            _ => group.iter().flat_map(|entry| &entry.because).copied().sorted().dedup().collect(),
        };
        let struck = group.iter().flat_map(|entry| &entry.struck);
        let remove = struck
            .flat_map(|&(cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }))
            .collect();
        Step {
            technique,
            text,
            because,
            place,
            remove,
            steps: Step::fold(std::mem::take(&mut group[0].chain), geometry),
        }
    }
}

/// Whether an entry can join the step before it: it is routine, of the same kind, and does not
/// rest on that step, so that the whole step can be checked on one state of the board.
fn belongs(entry: &Entry, group: &[Entry]) -> bool {
    let has_room = match entry.technique {
        Technique::Single => true,
        Technique::CompartmentRange | Technique::StrandedDigits | Technique::SureCandidates => {
            group.len() < MAX_FOLDED
        }
        _ => false,
    };
    let rests_on =
        |earlier: &Entry| earlier.struck.iter().any(|(cell, _)| entry.because.contains(cell));
    has_room && group[0].technique == entry.technique && !group.iter().any(rests_on)
}
