//! English. The English text of an error is its `Display`, which is defined next to the error's
//! type.

mod across_lines;
mod arguments;
#[cfg(feature = "print")]
mod book;
mod chains;
mod grammar;
mod messages;
mod techniques;
mod uniqueness;

use super::Message;
use super::wording::{RowWords, Wording};
use crate::explain::argument::Argument;
use crate::explain::link::Inference;
use crate::explain::{Level, ScorePart, Technique};
use crate::failure::Failure;
use crate::format::{Cause, RowError};
use crate::generate::GenerateError;
use crate::puzzle::{Removals, Rules, Verdict, Violation};
use crate::solve::Flaw;
use crate::solve::crosscheck::Disagreement;

pub struct English;

impl Wording for English {
    fn row_words(&self) -> RowWords {
        RowWords { one: "row", several: "rows", and: grammar::EN.and }
    }

    fn verdict(&self, verdict: Verdict) -> &'static str {
        verdict.name()
    }

    fn level(&self, level: Level) -> &'static str {
        level.name()
    }

    fn technique(&self, technique: Technique) -> &'static str {
        match technique {
            Technique::Elimination => "Elimination",
            Technique::Single => "Single",
            Technique::HiddenSingle => "Hidden single",
            Technique::CompartmentRange => "Compartment range",
            Technique::StrandedDigits => "Stranded digits",
            Technique::SplitCompartment => "Split compartment",
            Technique::MindTheGap => "Mind the gap",
            Technique::SureCandidates => "Sure candidates",
            Technique::BoxLine => "Box-line reduction",
            Technique::NakedSet => "Naked set",
            Technique::HiddenSet => "Hidden set",
            Technique::CompartmentCombinations => "Compartment combinations",
            Technique::LockedCompartments => "Locked compartments",
            Technique::WholeLine => "Whole-line combinations",
            Technique::RequiredDigit => "Required digit",
            Technique::ForbiddenDigit => "Forbidden digit",
            Technique::Fish => "Fish",
            Technique::Setti => "Setti's rule",
            Technique::YWing => "Y-wing",
            Technique::XyzWing => "XYZ-wing",
            Technique::Uniqueness => "Uniqueness",
            Technique::AlternatingChain => "Alternating chain",
            Technique::CaseSplit => "Case split",
            Technique::Trial => "Trial",
            Technique::Assumption => "Assumption",
            Technique::Contradiction => "Contradiction",
        }
    }

    fn description(&self, technique: Technique) -> &'static str {
        techniques::description(technique)
    }

    fn score_part(&self, part: ScorePart) -> &'static str {
        match part {
            ScorePart::Cells => "cells to fill",
            ScorePart::NarrowRounds => "rounds with at most two moves open",
            ScorePart::CloseLooks => "rounds of close looks at a compartment",
            ScorePart::HiddenSingles => "rounds of hidden singles",
            ScorePart::Sets => "rounds of sets and combinations",
            ScorePart::AcrossLines => "rounds of reasoning across lines",
            ScorePart::Links => "links of chains",
            ScorePart::HardestChain => "the effort of the hardest chain",
            ScorePart::HardestTechnique => {
                "rounds of the hardest technique, which bounds the level"
            }
            ScorePart::Trials => "trials",
        }
    }

    fn argument(&self, argument: &Argument) -> String {
        arguments::argument(argument)
    }

    fn link(&self, link: &Inference) -> String {
        chains::link(link)
    }

    fn strike(&self, removals: &Removals) -> String {
        arguments::strike(removals)
    }

    fn message(&self, message: Message) -> String {
        messages::message(message)
    }

    #[cfg(feature = "print")]
    fn book_text(&self, text: super::BookText) -> String {
        book::text(text)
    }

    fn instructions(&self, rules: Rules) -> Vec<String> {
        let units = match rules {
            Rules::Str8ts => "row or column",
            Rules::Str8tsX => "row, column or shaded diagonal",
            Rules::Str8tsB => "row, column or box",
            Rules::Str8tsBx => "row, column, box or shaded diagonal",
            Rules::Sudoku => {
                return vec!["Fill the grid. No digit repeats in a row, column or box.".into()];
            }
        };
        let directions = match rules.has_diagonals() {
            true => "across, down or on a shaded diagonal",
            false => "across or down",
        };
        vec![
            format!("No digit repeats in a {units}, clues on black included."),
            format!("Between black cells, each run {directions} is a compartment."),
            "Fill it with a straight: consecutive digits in any order, such as 4-2-3.".into(),
        ]
    }

    fn violation(&self, violation: Violation) -> String {
        violation.to_string()
    }

    fn disagreement(&self, disagreement: &Disagreement) -> String {
        messages::disagreement(disagreement)
    }

    fn read_error(&self, cause: &Cause) -> String {
        cause.to_string()
    }

    fn row_error(&self, error: RowError) -> String {
        error.to_string()
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        flaw.to_string()
    }

    fn failure(&self, failure: &Failure) -> String {
        failure.to_string()
    }

    #[cfg(feature = "scan")]
    fn scan_error(&self, error: &crate::scan::ScanError) -> String {
        error.to_string()
    }

    fn generate_error(&self, error: &GenerateError) -> String {
        match error {
            GenerateError::LevelMissed { .. }
            | GenerateError::TechniqueMissed { .. }
            | GenerateError::TrialsNeeded { .. }
            | GenerateError::NotReached { .. }
            | GenerateError::NoLayout { .. }
            | GenerateError::NoMorePuzzles(_) => format!("undecided: {error}"),
            GenerateError::Recipe(_)
            | GenerateError::Unfillable
            | GenerateError::UnsolvableDraft
            | GenerateError::DraftTooEasy { .. }
            | GenerateError::Solving(_) => error.to_string(),
        }
    }
}
