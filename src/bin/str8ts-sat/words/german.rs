//! The program's own sentences in German.

use itertools::Itertools;
use str8ts_sat::{Language, Reason, Verdict};

use super::Phrase;

/// The keys that end the input on a terminal.
const END_KEYS: &str = if cfg!(windows) { "Strg+Z und dann Enter" } else { "Strg+D" };

const HOW_TO_TYPE: &str = "\
Geben Sie das Rätsel Zeile für Zeile ein, ein Zeichen pro Feld, etwa „#..4c..7.“.
  .  leeres weißes Feld       1-9  Ziffer auf weißem Feld
  #  leeres schwarzes Feld    a-i  Ziffer auf schwarzem Feld (a ist 1, i ist 9)";

const HOW_TO_ENTER: &str = "\
Nun Ihre eigenen Ziffern: Geben Sie jede Zeile noch einmal ein, jetzt mit Ihren Einträgen.
Für Vorgaben und schwarze Felder genügt ein Punkt. Die Eingabetaste überspringt eine Zeile,
und „fertig“ beendet die Eingabe.";

/// A number of points, with a decimal comma.
fn points(value: f64) -> String {
    format!("{value:.1}").replace('.', ",")
}

pub fn say(phrase: Phrase) -> String {
    let german = Language::German;
    match phrase {
        Phrase::Solution(number) => format!("Lösung {number}:"),
        Phrase::Verdict { verdict, is_conditional } => {
            let condition = if is_conditional { " unter dieser Bedingung" } else { "" };
            format!("Ergebnis{condition}: {}.", german.verdict(verdict))
        }
        Phrase::ListMore => "Mit --all sehen Sie weitere.".into(),
        Phrase::CheckForTypo => "„str8ts-sat check“ hilft, einen Tippfehler zu finden.".into(),
        Phrase::CheckForClash => {
            "„str8ts-sat check“ zeigt, welche Vorgaben einander widersprechen.".into()
        }
        Phrase::AdviseForDraft => {
            "Ist es Ihr Entwurf, zeigt „str8ts-sat advise“ die besten nächsten Vorgaben.".into()
        }
        Phrase::NotUnique(message) => format!("{message}. Näheres zeigt „str8ts-sat check“."),
        Phrase::CutShort(message) | Phrase::NotMade(message) => format!("{message}."),
        Phrase::Red => "rot".into(),
        Phrase::Yellow => "gelb".into(),
        Phrase::WithSign(sign) => format!("mit {sign}"),

        Phrase::Case(number) => format!("Fall {number}:"),
        Phrase::MoreSteps(count, cell) => format!(
            "Bis zur Ziffer in {cell} {}. Mit --all sehen Sie alles. Um Schritt für Schritt vorzugehen, \
             speichern Sie den Spielstand mit --step --apply --json -o DATEI und holen dazu den nächsten Tipp.",
            if count == 1 {
                "fehlt noch ein Schritt".into()
            } else {
                format!("fehlen noch {count} Schritte")
            }
        ),
        Phrase::Routine([]) => "Routinestreichungen.".into(),
        Phrase::Routine(digits) => format!("Routine: {}.", digits.iter().format(", ")),
        Phrase::MayBeNotes => "Sind es nur Merkhilfen, geben Sie --notes an.".into(),
        Phrase::MarksReplaced { item } => format!(
            "Hinweis: {item}: In Ihren Notizen fehlte eine richtige Ziffer, deshalb wurden sie \
             entfernt. Mit --notes bleiben sie erhalten."
        ),
        Phrase::StepComesAgain { item } => format!(
            "Hinweis: {item}: Merkhilfen halten nicht fest, was dieser Schritt streicht; er kommt \
             also wieder. Ohne --step geht es bis zur nächsten Ziffer."
        ),
        Phrase::PositionNow => "Der Spielstand ist jetzt:".into(),
        Phrase::FromTheClues { item } => format!(
            "Hinweis: {item}: Ihre Einträge und Notizen wurden übergangen. Mit --resume geht es dort weiter."
        ),

        Phrase::Score(grade) => {
            format!("{}, {} Punkte", german.level(grade.level), points(grade.score))
        }
        Phrase::Points(Reason { points: value, what, count, .. }) => {
            format!("{:>7} Punkte für {what} ({count})", points(*value))
        }
        Phrase::RoundsLabel => "Runden".into(),
        Phrase::Rounds(technique, rounds) => format!("{rounds}× {}", german.technique(technique)),
        Phrase::Disagreement => "Abweichung".into(),
        Phrase::Undecided => "nicht entschieden".into(),
        Phrase::Compared(counts @ [agree, disagree, undecided, failed]) => format!(
            "{}: {agree} übereinstimmend, {disagree} abweichend, {undecided} offen, \
             {failed} fehlgeschlagen",
            say(Phrase::Puzzles(counts.iter().sum()))
        ),
        Phrase::Proved { cnf, drat, is_unique, is_conditional } => {
            let claim = if is_unique { "keine andere Lösung" } else { "keine Lösung" };
            let under = if is_conditional { " unter dieser Bedingung" } else { "" };
            format!(
                "{cnf} und {drat} beweisen, dass es{under} {claim} gibt. Der Beweis wurde geprüft."
            )
        }
        Phrase::Verified { is_unique, is_conditional } => {
            let claim = if is_unique { "genau eine Lösung" } else { "keine Lösung" };
            let under = if is_conditional { " unter der Bedingung in claim.cnf" } else { "" };
            format!("Bestätigt: Dieses Rätsel hat{under} {claim}.")
        }
        Phrase::NotVerified(message) => format!("Nicht bestätigt: {message}."),
        Phrase::NoProof(message) => format!("Es wurde kein Beweis geschrieben: {message}."),
        Phrase::EarlierProof { folder } => {
            format!("Die Dateien in {folder} stammen aus einem früheren Lauf.")
        }
        Phrase::NotWritten { path } => format!("{path} wurde nicht geschrieben."),
        Phrase::Working { solutions: None } => "in Arbeit".into(),
        Phrase::Working { solutions: Some(count) } => format!("bisher {count} Lösungen"),
        Phrase::Puzzles(count) => format!("{count} Rätsel"),

        Phrase::CluesDropped { item } => {
            format!("Hinweis: {item}: --pattern verwirft die Vorgaben. Mit --complete bleiben sie.")
        }
        Phrase::WorkIsNoClue { item } => format!(
            "Hinweis: {item}: Einträge und Notizen sind keine Vorgaben und wurden übergangen."
        ),
        Phrase::NoCode { item } => format!(
            "Hinweis: {item}: Das Format code braucht eine Lösung, daher wird nichts geschrieben."
        ),
        Phrase::RulesLost { item, format, rules } => format!(
            "Hinweis: {item}: Das Format {format} speichert die Regeln nicht. \
             Lesen Sie es mit --rules {rules} ein."
        ),
        Phrase::WorkLost { item, format } => {
            format!("Hinweis: {item}: Im Format {format} gehen Einträge und Notizen verloren.")
        }
        Phrase::StateIgnored { item } => {
            format!("Hinweis: {item}: Der Spielstand nach state= im Link wurde übergangen.")
        }
        Phrase::NameNotUtf8 { item } => format!(
            "Hinweis: {item}: Diesem Namen fehlen Buchstaben, weil seine Datei nicht in UTF-8 \
             gespeichert ist. Speichern Sie sie als UTF-8."
        ),
        Phrase::ScanNotUnique { item, verdict } => {
            let finding = match verdict {
                Verdict::None => "keine Lösung",
                Verdict::Multiple => "mehrere Lösungen",
                _ => "vielleicht nicht genau eine Lösung",
            };
            format!(
                "Warnung: {item}: So, wie es gelesen wurde, hat das Rätsel {finding}. \
                 Vielleicht ist ein Feld falsch gelesen oder das Gitter abgeschnitten."
            )
        }
        Phrase::ScanDoubtful { item, cells } => {
            format!(
                "Warnung: {item}: Bitte mit dem Bild vergleichen: {}",
                cells.iter().format(", ")
            )
        }
        Phrase::DrawnNotUnique { item, verdict } => {
            let finding = match verdict {
                Verdict::None => "hat keine Lösung. Näheres zeigt „str8ts-sat check“.",
                Verdict::Multiple => "hat mehrere Lösungen. Näheres zeigt „str8ts-sat check“.",
                _ => {
                    "wurde aus Zeitgründen nicht auf eindeutige Lösbarkeit geprüft. \
                      Das holt „str8ts-sat solve“ nach."
                }
            };
            format!("Warnung: {item} {finding}")
        }
        Phrase::OneOfSeveralDrawn { item } => {
            format!("Hinweis: {item} hat mehrere Lösungen; eine davon wird gezeichnet.")
        }
        Phrase::NoChapter { item } => {
            format!(
                "Hinweis: {item} ist nicht eindeutig lösbar, hat also keine Stufe und steht am Ende."
            )
        }
        Phrase::Undrawable { text, characters } => format!(
            "Warnung: Die Schrift kann „{characters}“ nicht darstellen; in „{text}“ stehen dafür Kästchen."
        ),
        Phrase::MoreUndrawable(count) => format!("Warnung: Dasselbe gilt noch {count}-mal."),
        Phrase::NativeUsesNoSolver => {
            "Hinweis: --engine native nutzt weder SAT-Solver noch Kodierung oder Vorverarbeitung."
                .into()
        }

        Phrase::WaitingForPuzzle => format!(
            "Fügen Sie ein Rätsel ein und drücken Sie {END_KEYS}. \
             Mit -i können Sie es Zeile für Zeile eintippen."
        ),
        Phrase::WaitingForResult => {
            format!("Fügen Sie die Ausgabe des SAT-Solvers ein und drücken Sie {END_KEYS}.")
        }
        Phrase::HowToType => format!(
            "{HOW_TO_TYPE}\n\
             Mit „zurück“ geben Sie die vorige Zeile neu ein, mit {END_KEYS} brechen Sie ab."
        ),
        Phrase::Back => "zurück zurueck".into(),
        Phrase::Done => "fertig".into(),
        Phrase::HowToEnter => HOW_TO_ENTER.into(),
        Phrase::DiffersFromPuzzle(cell) => format!("Das Feld {cell} sieht im Rätsel anders aus"),
        Phrase::NextTimeWithEntries => "Mit Ihren Ziffern lautet er:".into(),
        Phrase::RowPrompt { number, size: None } => format!("Zeile {number}: "),
        Phrase::RowPrompt { number, size: Some(size) } => format!("Zeile {number} von {size}: "),
        Phrase::TypeAgain => "Bitte geben Sie die Zeile noch einmal ein.".into(),
        Phrase::NextTime => "Beim nächsten Mal können Sie statt -i diesen Text angeben:".into(),
        Phrase::YourPuzzle => "Ihr Rätsel".into(),
    }
}
