//! One step of an explanation, with the links of its chains.

use itertools::Itertools;
use serde::Serialize;

use crate::explain::link::{Assertion, Inference, LinkKind, Place};
use crate::explain::{Reasoning, Technique};
use crate::language::Language;
use crate::puzzle::{Cell, Digit, Mark};

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    /// The candidates that it strikes, those that a placement takes from its units included. A hint
    /// leaves out the cells that have no pencil marks and play no further part in it.
    pub remove: Vec<Mark>,
    /// What a board should show for it: the candidates, before the step, of the empty cells that
    /// it rests on or changes, in reading order.
    #[serde(skip)]
    pub candidates: Vec<Mark>,
    /// The links of an alternating chain, or of each case of a case split. Each link's `then` is
    /// the next one's `given`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chains: Vec<Vec<Link>>,
    /// A trial's steps, which hold only under its assumption.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
}

/// That one statement follows from another, on the board as it stands before the step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Link {
    /// What is supposed. In JSON it is `if`.
    #[serde(rename = "if")]
    pub given: Statement,
    /// What follows.
    pub then: Statement,
    /// What it follows from.
    pub by: LinkKind,
    /// The cells that it looks at.
    pub because: Vec<Cell>,
    /// The link in words.
    pub text: String,
}

/// That one of some cells holds a digit, or that none does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statement {
    /// One cell, a compartment, or a whole unit with its black cells.
    pub cells: Vec<Cell>,
    /// The digit.
    pub digit: Digit,
    /// Whether one of them holds it.
    pub holds: bool,
}

impl Step {
    /// The cells that it is about: those that get a digit, or else those that lose candidates.
    pub fn subjects(&self) -> Vec<Cell> {
        let marks = if self.place.is_empty() { &self.remove } else { &self.place };
        marks.iter().map(|mark| mark.cell).sorted().dedup().collect()
    }
}

/// The steps of a puzzle of this size, in words.
pub fn worded(reasonings: Vec<Reasoning>, size: usize, language: Language) -> Vec<Step> {
    let wording = language.wording();
    let statement = |Assertion { place, digit, holds }| {
        let cells = match place {
            Place::Cell(cell) => vec![cell],
            Place::Compartment(cells) => cells,
            Place::Line(unit) => unit.cells(size),
        };
        Statement { cells, digit, holds }
    };
    let link = |link: Inference| {
        let text = wording.link(&link);
        let Inference { given, then, by, because, .. } = link;
        Link { given: statement(given), then: statement(then), by, because, text }
    };
    let step =
        |Reasoning { technique, arguments, because, place, remove, candidates, chains, steps }| {
            let sentences = arguments.iter().flat_map(|(argument, struck)| {
                [
                    Some(wording.argument(argument)),
                    (!struck.is_empty()).then(|| wording.strike(struck)),
                ]
            });
            Step {
                technique,
                text: sentences.flatten().join(" "),
                because,
                place,
                remove,
                candidates,
                chains: chains
                    .into_iter()
                    .map(|chain| chain.into_iter().map(link).collect())
                    .collect(),
                steps: worded(steps, size, language),
            }
        };
    reasonings.into_iter().map(step).collect()
}
