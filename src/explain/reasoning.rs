//! The steps that a player reads, with routine ones folded together.

use itertools::Itertools;

use super::argument::Argument;
use super::link::Inference;
use super::log::LoggedStep;
use super::position::{Geometry, Position};
use super::technique::{Technique, Tier};
use super::techniques::elimination;
use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Mark, Removals};

/// The largest number of routine eliminations that are folded into one step.
const MAX_FOLDED: usize = 3;

/// A step of an explanation, before it is put into words.
pub struct Reasoning {
    pub technique: Technique,
    /// Each argument, with the candidates that a sentence after it must list as struck. That list
    /// is empty if the argument's own text says what changes.
    pub arguments: Vec<(Argument, Removals)>,
    pub because: Vec<Cell>,
    pub place: Vec<Mark>,
    pub remove: Vec<Mark>,
    /// The candidates, before the step, of the cells that it reads or changes.
    pub candidates: Vec<Mark>,
    /// The links of a chain, or of each case of a split.
    pub chains: Vec<Vec<Inference>>,
    /// The steps of a trial.
    pub steps: Vec<Reasoning>,
}

/// Turns a path that begins at `start` into the steps that are shown.
pub fn fold(path: Vec<LoggedStep>, start: &Position) -> Vec<Reasoning> {
    let marks_at = |cell| if start.is_open(cell) { start.at(cell) } else { DigitSet::EMPTY };
    replay(path, start.geometry, CellMap::from_fn(start.size(), marks_at))
}

/// `marks` is updated only by the steps that are shown, as a reader's pencil marks would be.
fn replay(path: Vec<LoggedStep>, geometry: &Geometry, mut marks: Candidates) -> Vec<Reasoning> {
    let mut groups: Vec<Vec<LoggedStep>> = Vec::new();
    for logged in path {
        match groups.last_mut() {
            Some(group) if can_join(&logged, group) => group.push(logged),
            _ => groups.push(vec![logged]),
        }
    }
    let step = |group| {
        let step = merge_group(group, geometry, &marks);
        step.remove.iter().for_each(|mark| marks[mark.cell] -= mark.digit.into());
        step.place.iter().for_each(|mark| marks[mark.cell] = DigitSet::EMPTY);
        step
    };
    groups.into_iter().map(step).collect()
}

fn merge_group(mut group: Vec<LoggedStep>, geometry: &Geometry, marks: &Candidates) -> Reasoning {
    let technique = group[0].technique;
    let place = group.iter().filter_map(|logged| logged.place).collect_vec();
    let because = match technique {
        Technique::Elimination => elimination::causes(geometry, &group[0].struck),
        _ => group.iter().flat_map(|logged| &logged.because).copied().sorted().dedup().collect(),
    };
    let struck = group.iter().flat_map(|logged| &logged.struck);
    let remove = struck.flat_map(|&(cell, digits)| Mark::each(cell, digits)).collect();
    let touched = group.iter().flat_map(|logged| logged.reads.iter().chain(&logged.struck));
    let touched = touched.map(|&(cell, _)| cell).sorted_unstable().dedup();
    let candidates = touched.flat_map(|cell| Mark::each(cell, marks[cell])).collect();
    let chains = std::mem::take(&mut group[0].chains);
    let steps = match std::mem::take(&mut group[0].steps) {
        steps if steps.is_empty() => Vec::new(),
        steps => replay(steps, geometry, marks.clone()),
    };
    let point = |logged: LoggedStep| {
        let needs_strike_sentence = logged.place.is_none() && technique.tier() < Tier::Chains;
        let argument = logged.argument.expect("an entry that is shown has its argument");
        (argument, if needs_strike_sentence { logged.struck } else { Vec::new() })
    };
    let arguments = match technique {
        Technique::Elimination => {
            vec![(elimination::argument(geometry, &group[0].struck, marks), Vec::new())]
        }
        Technique::Single => vec![(Argument::Singles(place.clone()), Vec::new())],
        _ => group.into_iter().map(point).collect(),
    };
    Reasoning { technique, arguments, because, place, remove, candidates, chains, steps }
}

/// Whether a logged step can be folded into the group before it. It must be routine, use the same
/// technique, and not depend on the group, so that the folded step can be checked on one state of
/// the board.
fn can_join(logged: &LoggedStep, group: &[LoggedStep]) -> bool {
    let has_room = match logged.technique {
        Technique::Single => true,
        Technique::CompartmentRange | Technique::StrandedDigits | Technique::SureCandidates => {
            group.len() < MAX_FOLDED
        }
        _ => false,
    };
    let rests_on =
        |earlier: &LoggedStep| earlier.struck.iter().any(|(cell, _)| logged.because.contains(cell));
    has_room && group[0].technique == logged.technique && !group.iter().any(rests_on)
}
