//! German, as a puzzle magazine writes it: the reader is "Sie", a compartment is a "Straße", the
//! digits that fill it are a "Folge", and a clue is a "Vorgabe".

mod arguments;
mod errors;
mod grammar;
mod messages;

use super::Message;
use super::wording::Wording;
use crate::explain::argument::Argument;
use crate::explain::{Level, ScorePart, Technique};
use crate::format::RowError;
use crate::generate::GenerateError;
use crate::puzzle::{Breach, Removals, Rules, Verdict};
use crate::solve::Failure;
use crate::solve::crosscheck::Disagreement;

pub struct German;

impl Wording for German {
    fn verdict(&self, verdict: Verdict) -> &'static str {
        grammar::verdict(verdict)
    }

    fn level(&self, level: Level) -> &'static str {
        grammar::level(level)
    }

    fn technique(&self, technique: Technique) -> &'static str {
        match technique {
            Technique::Elimination => "Ausschluss",
            Technique::Single => "Nackter Einer",
            Technique::HiddenSingle => "Versteckter Einer",
            Technique::CompartmentRange => "Reichweite der Straße",
            Technique::StrandedDigits => "Gestrandete Ziffern",
            Technique::SplitCompartment => "Geteilte Straße",
            Technique::MindTheGap => "Große Lücke",
            Technique::SureCandidates => "Sichere Ziffern",
            Technique::BoxLine => "Eingesperrte Ziffer",
            Technique::NakedSet => "Nackte Gruppe",
            Technique::HiddenSet => "Versteckte Gruppe",
            Technique::CompartmentCombinations => "Belegungen einer Straße",
            Technique::LockedCompartments => "Blockierte Straßen",
            Technique::WholeLine => "Belegungen einer Reihe",
            Technique::RequiredDigit => "Notwendige Ziffer",
            Technique::ForbiddenDigit => "Verbotene Ziffer",
            Technique::Fish => "Fisch",
            Technique::Setti => "Setti-Regel",
            Technique::YWing => "Y-Wing",
            Technique::AlternatingChain => "Wechselkette",
            Technique::Trial => "Probe",
            Technique::Assumption => "Annahme",
            Technique::Contradiction => "Widerspruch",
        }
    }

    fn score_part(&self, part: ScorePart) -> &'static str {
        match part {
            ScorePart::Cells => "leere Felder",
            ScorePart::NarrowRounds => "Runden mit höchstens zwei möglichen Zügen",
            ScorePart::CloseLooks => "Runden mit genauem Blick auf eine Straße",
            ScorePart::HiddenSingles => "Runden mit versteckten Einern",
            ScorePart::Sets => "Runden mit Gruppen und Belegungen",
            ScorePart::AcrossLines => "Runden mit Schlüssen über ganze Reihen",
            ScorePart::Trials => "Proben",
        }
    }

    fn argument(&self, argument: &Argument) -> String {
        arguments::argument(argument)
    }

    fn strike(&self, removals: &Removals) -> String {
        arguments::strike(removals)
    }

    fn message(&self, message: Message) -> String {
        messages::message(message)
    }

    fn instructions(&self, rules: Rules) -> Vec<String> {
        let units = match rules {
            Rules::Str8ts => "Zeile und Spalte",
            Rules::Str8tsX => "Zeile, Spalte und grauer Diagonale",
            Rules::Str8tsB => "Zeile, Spalte und Block",
            Rules::Str8tsBx => "Zeile, Spalte, Block und grauer Diagonale",
            Rules::Sudoku => {
                let rule = "Jede Ziffer steht pro Zeile, Spalte und Block genau einmal.";
                return vec!["Füllen Sie alle leeren Felder aus.".into(), rule.into()];
            }
        };
        vec![
            format!("Jede Ziffer steht pro {units} höchstens einmal."),
            "Ziffern auf schwarzen Feldern zählen dabei mit.".into(),
            "Zusammenhängende weiße Felder bilden eine Straße: \
             lückenlose Ziffern in beliebiger Reihenfolge."
                .into(),
        ]
    }

    fn breach(&self, breach: Breach) -> String {
        errors::breach(breach)
    }

    fn disagreement(&self, disagreement: &Disagreement) -> String {
        messages::disagreement(disagreement)
    }

    fn row_error(&self, error: RowError) -> String {
        errors::row_error(error)
    }

    fn failure(&self, failure: &Failure) -> String {
        errors::failure(failure)
    }

    fn generate_error(&self, error: &GenerateError) -> String {
        errors::generate_error(error)
    }
}
