//! Broken rules and other errors, in German. Each text is a sentence without its full stop.

use super::grammar::{self, compartment_noun, counted, end_reason, in_unit, solutions};
use crate::checker::ProofError;
use crate::failure::Failure;
use crate::format::RowError;
use crate::generate::{GenerateError, Shortfall};
use crate::language::punctuation::capitalize;
use crate::puzzle::{Mark, Violation};
use crate::solve::End;
use crate::solve::Flaw;
use crate::text::printable;

pub fn violation(violation: Violation) -> String {
    match violation {
        Violation::OtherSize { found, size } => {
            format!("Das Gitter hat {found}x{found} Felder statt {size}x{size}")
        }
        Violation::ClueChanged { found: Mark { cell, digit }, clue } => {
            format!("In {cell} steht die {digit}, vorgegeben ist aber die {clue}")
        }
        Violation::ClueMissing(Mark { cell, digit }) => {
            format!("In {cell} fehlt die vorgegebene {digit}")
        }
        Violation::BlackFilled(Mark { cell, digit }) => {
            format!("In {cell} steht die {digit}, doch dieses schwarze Feld bleibt leer")
        }
        Violation::Empty(cell) => format!("Das weiße Feld {cell} ist leer geblieben"),
        Violation::OutOfRange { found: Mark { cell, digit }, size } => {
            format!("In {cell} steht die {digit}, doch die Ziffern reichen nur bis {size}")
        }
        Violation::Repeat { unit, digit, cells: [a, b] } => {
            format!(
                "{} steht die {digit} doppelt, nämlich in {a} und {b}",
                capitalize(in_unit(unit))
            )
        }
        Violation::TooFarApart { unit, low, high, length } => format!(
            "Die {} in {} und die {} in {} liegen für eine {} {} zu weit auseinander",
            low.digit,
            low.cell,
            high.digit,
            high.cell,
            compartment_noun(length),
            in_unit(unit)
        ),
    }
}

pub fn flaw(flaw: &Flaw) -> String {
    let proof = |format, error: &ProofError| {
        let cause = match error {
            ProofError::Syntax(line) => format!("Zeile {line} ist kein Beweisschritt"),
            ProofError::Lemma(line) => {
                format!("Die Klausel in Zeile {line} folgt nicht aus den vorigen")
            }
            ProofError::Unfinished => "Er endet ohne Widerspruch".into(),
        };
        format!("Der {format}-Beweis widerlegt die CNF nicht: {cause}")
    };
    match flaw {
        Flaw::Unreadable(detail) => format!("Die CNF lässt sich nicht lesen: {detail}"),
        Flaw::NoClaim => "Die Kommentare der CNF nennen keine Behauptung".into(),
        Flaw::NoSolutionBlocked => {
            "Die letzte Klausel der CNF schließt keine Lösung ihres Rätsels aus".into()
        }
        Flaw::OtherClauses(number) => format!(
            "Die CNF ist nicht die Kodierung des Rätsels in ihren Kommentaren: Sie weicht bei \
             Klausel {number} ab"
        ),
        Flaw::Drat(error) => proof("DRAT", error),
        Flaw::Lrat(error) => proof("LRAT", error),
    }
}

pub fn row_error(error: RowError) -> String {
    match error {
        RowError::Stray { column, found } => format!(
            "Das {column}. Zeichen, „{}“, ist nicht erlaubt. Möglich sind „.“ für Weiß, „#“ für \
             Schwarz, 1–9 für Vorgaben auf Weiß und a–i für Vorgaben auf Schwarz",
            printable(&found.to_string())
        ),
        RowError::Size { found, least, most } => {
            format!("Eine Zeile hat {least} bis {most} Felder, nicht {found}")
        }
        RowError::Length { column: _, found, size } => {
            format!("Diese Zeile hat {} statt {size}", counted(found, "Feld", "Felder"))
        }
        RowError::TooLarge { column, found, size } => format!(
            "Das {column}. Zeichen, „{found}“, ist zu groß: \
             In einem {size}x{size}-Gitter reichen die Ziffern nur bis {size}"
        ),
        RowError::Complete => "Das Gitter hat schon alle Zeilen".into(),
    }
}

pub fn failure(failure: &Failure) -> String {
    let undecided = |end| format!("Kein Ergebnis, denn {}", end_reason(end));
    match failure {
        Failure::NotUnique(verdict) => format!("Das Rätsel hat {}", solutions(*verdict)),
        Failure::TimedOut => undecided(End::TimedOut),
        Failure::Cancelled => undecided(End::Cancelled),
        Failure::GaveUp => undecided(End::GaveUp),
        Failure::Condition(_)
        | Failure::ConditionInNativeEngine
        | Failure::TooManyClauses { .. }
        | Failure::Format(_)
        | Failure::Cnf(_)
        | Failure::Solver(_)
        | Failure::WrongGrid(_)
        | Failure::WrongStep(_)
        | Failure::Io(_) => failure.to_string(),
    }
}

pub fn generate_error(error: &GenerateError) -> String {
    match *error {
        GenerateError::Unfillable => {
            "Das Muster lässt sich nicht füllen: Seine schwarzen Felder erlauben keine Lösung"
                .into()
        }
        GenerateError::UnsolvableDraft => {
            "Der Entwurf hat keine Lösung, und keine weitere Vorgabe ändert das".into()
        }
        GenerateError::DraftTooEasy { level, score, unneeded } => format!(
            "Der Entwurf ist schon eindeutig, und zwar {}{}. Weitere Vorgaben machen ein Rätsel selten schwerer; \
             nehmen Sie also welche heraus",
            grammar::grade(level, score),
            unneeded.map_or(String::new(), |own| format!(
                ", ohne die Technik „{}“",
                grammar::technique(own)
            ))
        ),
        GenerateError::NotReached { closest, timed_out } => format!(
            "Ein solches Rätsel fand sich {}nicht: {}",
            if timed_out { "innerhalb des Zeitlimits " } else { "" },
            match closest {
                Shortfall::Clues(count) => format!("Das sparsamste hatte {count} Vorgaben"),
                Shortfall::Grade { level, score } =>
                    format!("Das beste war {}", grammar::grade(level, score)),
                Shortfall::EasyDraft { level, score } => format!(
                    "Das schwerste war {}. Versuchen Sie einen Entwurf mit weniger Vorgaben",
                    grammar::grade(level, score)
                ),
                Shortfall::Technique(technique) =>
                    format!("Keines brauchte die Technik „{}“", grammar::technique(technique)),
            }
        ),
        GenerateError::LevelMissed { grids, size, rules, level } => format!(
            "In {} entstand kein {} mit {size}x{size} Feldern in der Stufe „{}“. \
             Vielleicht ist das Gitter dafür zu klein; versuchen Sie eine andere Größe oder Stufe",
            counted(grids, "Versuch", "Versuchen"),
            rules.title(),
            grammar::level(level)
        ),
        GenerateError::TechniqueMissed { grids, size, rules, level, technique } => format!(
            "In {} entstand kein {} mit {size}x{size} Feldern{}, das die Technik „{}“ braucht. \
             Vielleicht ist sie hier zu selten; versuchen Sie eine andere Größe oder Stufe",
            counted(grids, "Versuch", "Versuchen"),
            rules.title(),
            level.map_or(String::new(), |level| format!(
                " in der Stufe „{}“",
                grammar::level(level)
            )),
            grammar::technique(technique)
        ),
        GenerateError::TrialsNeeded { grids } => format!(
            "In {} entstand kein Rätsel, das ohne Widerspruchsbeweis auskommt. Geben Sie eine Stufe an",
            counted(grids, "Versuch", "Versuchen")
        ),
        GenerateError::NoLayout { size, rules } => format!(
            "Für ein {} mit {size}x{size} Feldern fand sich kein Muster, das sich füllen lässt. \
             Versuchen Sie einen anderen Anteil schwarzer Felder",
            rules.title()
        ),
        GenerateError::NoMorePuzzles(1) => "Es fand sich nur ein einziges Rätsel dieser Art".into(),
        GenerateError::NoMorePuzzles(found) => {
            format!("Es fanden sich nur {found} verschiedene Rätsel dieser Art")
        }
        GenerateError::Solving(ref cause) => failure(cause),
        GenerateError::Recipe(ref fault) => fault.to_string(),
    }
}
