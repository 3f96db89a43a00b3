//! The steps that a player reads, with routine ones folded together.

use itertools::Itertools;

use super::argument::Argument;
use super::log::Entry;
use super::position::Geometry;
use super::technique::Technique;
use super::techniques::elimination;
use crate::puzzle::{Cell, Mark, Removals};

/// The most routine eliminations in one step.
const MAX_FOLDED: usize = 3;

/// A step of an explanation, before it is put into words.
pub struct Reasoning {
    pub technique: Technique,
    /// Each argument, with the candidates that it strikes if it does not name them itself.
    pub points: Vec<(Argument, Removals)>,
    pub because: Vec<Cell>,
    pub place: Vec<Mark>,
    pub remove: Vec<Mark>,
    /// The chain of a trial.
    pub chain: Vec<Reasoning>,
}

pub fn fold(entries: Vec<Entry>, geometry: &Geometry) -> Vec<Reasoning> {
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for entry in entries {
        match groups.last_mut() {
            Some(group) if belongs(&entry, group) => group.push(entry),
            _ => groups.push(vec![entry]),
        }
    }
    groups.into_iter().map(|group| joined(group, geometry)).collect()
}

fn joined(mut group: Vec<Entry>, geometry: &Geometry) -> Reasoning {
    let technique = group[0].technique;
    let place = group.iter().filter_map(|entry| entry.place).collect_vec();
    let because = match technique {
        Technique::Elimination => elimination::causes(geometry, &group[0].struck),
        _ => group.iter().flat_map(|entry| &entry.because).copied().sorted().dedup().collect(),
    };
    let struck = group.iter().flat_map(|entry| &entry.struck);
    let remove = struck
        .flat_map(|&(cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }))
        .collect();
    let chain = fold(std::mem::take(&mut group[0].chain), geometry);
    let point = |entry: Entry| {
        let is_told = entry.place.is_none() && technique != Technique::Trial;
        let argument = entry.argument.expect("an entry that is shown has its argument");
        (argument, if is_told { entry.struck } else { Vec::new() })
    };
    let points = match technique {
        Technique::Elimination => {
            vec![(elimination::argument(geometry, &group[0].struck), Vec::new())]
        }
        Technique::Single => vec![(Argument::Singles(place.clone()), Vec::new())],
        _ => group.into_iter().map(point).collect(),
    };
    Reasoning { technique, points, because, place, remove, chain }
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
