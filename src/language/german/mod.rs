//! German, as a puzzle magazine writes it: the reader is "Sie", a compartment is a "Straße", the
//! digits that fill it are a "Folge", and a clue is a "Vorgabe".

mod across_lines;
mod arguments;
#[cfg(feature = "print")]
mod book;
mod chains;
mod errors;
mod grammar;
mod messages;
mod reading;
#[cfg(feature = "scan")]
mod scanning;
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

pub struct German;

impl Wording for German {
    fn row_words(&self) -> RowWords {
        RowWords { one: "Zeile", several: "Zeilen", and: grammar::DE.and }
    }

    fn verdict(&self, verdict: Verdict) -> &'static str {
        grammar::verdict(verdict)
    }

    fn level(&self, level: Level) -> &'static str {
        grammar::level(level)
    }

    fn technique(&self, technique: Technique) -> &'static str {
        grammar::technique(technique)
    }

    fn description(&self, technique: Technique) -> &'static str {
        techniques::description(technique)
    }

    fn score_part(&self, part: ScorePart) -> &'static str {
        match part {
            ScorePart::Cells => "leere Felder",
            ScorePart::NarrowRounds => "Runden mit höchstens zwei möglichen Zügen",
            ScorePart::CloseLooks => "Runden mit Schlüssen innerhalb einer Straße",
            ScorePart::HiddenSingles => "Runden mit versteckten Einern",
            ScorePart::Sets => "Runden mit Gruppen und Belegungen",
            ScorePart::AcrossLines => "Runden mit Schlüssen über ganze Zeilen und Spalten",
            ScorePart::Links => "Glieder von Ketten",
            ScorePart::HardestChain => "den Aufwand der schwersten Kette",
            ScorePart::HardestTechnique => {
                "Runden mit der schwersten Technik, die die Stufe eingrenzt"
            }
            ScorePart::Trials => "Widerspruchsbeweise",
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
        let (units, directions) = match rules {
            Rules::Str8ts => ("einer Zeile oder Spalte", "waagerecht wie senkrecht"),
            Rules::Str8tsX => {
                ("einer Zeile, Spalte oder getönten Diagonale", "auch auf den Diagonalen")
            }
            Rules::Str8tsB => {
                ("einer Zeile, einer Spalte oder einem Block", "waagerecht wie senkrecht")
            }
            Rules::Str8tsBx => (
                "einem Block, einer Zeile, Spalte oder getönten Diagonale",
                "auch auf den Diagonalen",
            ),
            Rules::Sudoku => {
                let rule = "Jede Ziffer steht pro Zeile, Spalte und Block genau einmal.";
                return vec!["Füllen Sie alle leeren Felder aus.".into(), rule.into()];
            }
        };
        vec![
            format!("Keine Ziffer, auch keine auf Schwarz, wiederholt sich in {units}."),
            format!("Die Felder bis zum nächsten schwarzen, {directions}, bilden eine Straße."),
            "Sie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge, etwa 4-2-3.".into(),
        ]
    }

    fn violation(&self, violation: Violation) -> String {
        errors::violation(violation)
    }

    fn disagreement(&self, disagreement: &Disagreement) -> String {
        messages::disagreement(disagreement)
    }

    fn read_error(&self, cause: &Cause) -> String {
        reading::read_error(cause)
    }

    fn row_error(&self, error: RowError) -> String {
        errors::row_error(error)
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        errors::flaw(flaw)
    }

    fn failure(&self, failure: &Failure) -> String {
        errors::failure(failure)
    }

    fn generate_error(&self, error: &GenerateError) -> String {
        errors::generate_error(error)
    }

    #[cfg(feature = "scan")]
    fn scan_error(&self, error: &crate::scan::ScanError) -> String {
        scanning::scan_error(error)
    }
}
