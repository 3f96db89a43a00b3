//! Verdicts, findings and advice in German.

use super::errors::{self, failure};
use super::grammar::{self, DE, counted, end_reason, grade, singular_or_plural, solutions};
use crate::language::punctuation::{MAX_NAMED_CELLS, capitalize};
use crate::language::{Legend, Message};
use crate::puzzle::Verdict;
use crate::solve::End;
use crate::solve::crosscheck::Disagreement;

pub fn message(message: Message) -> String {
    let aside =
        |marked: Option<&str>| marked.map_or(String::new(), |how| format!(" ({how} markiert)"));
    match message {
        Message::Conditional => "Es zählt nur, was die Bedingung erfüllt.".into(),
        Message::Outcome { verdict, end, shown } => outcome(verdict, end, shown),
        Message::Count(count, rules) => {
            let found = format!(
                "{} nach den Regeln von {}",
                counted(count.found, "Lösung", "Lösungen"),
                rules.title()
            );
            match count.end {
                End::Exhausted => found,
                end if count.found == 0 => {
                    format!("noch keine Lösung gefunden; {}", end_reason(end))
                }
                end => format!("mindestens {found}; {}", end_reason(end)),
            }
        }
        Message::Setback(why, None) => failure(why),
        Message::Setback(why, Some(rule)) => {
            format!("{}: {}", failure(why), errors::violation(rule))
        }

        Message::SolutionCount(Verdict::Unknown) => {
            "Wie viele Lösungen das Rätsel hat, ist offen.".into()
        }
        Message::SolutionCount(verdict) => format!("Das Rätsel hat {}.", solutions(verdict)),
        Message::BrokenRule(rule) => {
            format!("Eine Regel ist verletzt: {}.", errors::violation(rule))
        }
        Message::ImpossibleLayout => "Schon das Muster ist unmöglich: \
            Diese schwarzen Felder erlauben keine Lösung, ganz gleich mit welchen Vorgaben."
            .into(),
        Message::Conflict([clue]) => format!("Die Vorgabe {clue} ist in diesem Muster unmöglich."),
        Message::Conflict(clues) => {
            format!("Diese Vorgaben widersprechen einander: {}.", DE.all(clues))
        }
        Message::Suspects { clues: [clue], marked } => {
            format!("Ohne die Vorgabe {clue}{} wäre das Rätsel lösbar.", aside(marked))
        }
        Message::Suspects { clues, marked } => format!(
            "Das Rätsel wird lösbar, wenn Sie eine dieser Vorgaben{} streichen: {}.",
            aside(marked),
            DE.any(clues)
        ),
        Message::NoSuspect => "Es genügt nicht, eine einzelne Vorgabe zu streichen.".into(),
        Message::Fixes(1) => "Vertippt? Diese Änderung führt zu genau einer Lösung:".into(),
        Message::Fixes(_) => "Vertippt? Jede dieser Änderungen führt zu genau einer Lösung. \
            Die wahrscheinlichste steht oben:"
            .into(),
        Message::OtherDigit { cell, new, old } => format!("in {cell} die {new} statt der {old}"),
        Message::OtherColour { cell, black: true } => format!("{cell} schwarz statt weiß"),
        Message::OtherColour { cell, black: false } => format!("{cell} weiß statt schwarz"),
        Message::OtherCell { from, to } => format!("die Vorgabe aus {from} gehört nach {to}"),
        Message::OtherBlackCell { from, to } => {
            format!("das schwarze Feld {from} gehört nach {to}")
        }
        Message::NoFix => {
            "Zu genau einer Lösung führt weder eine andere Ziffer oder Farbe in einem \
            Feld noch das Verschieben einer Vorgabe oder eines schwarzen Felds um ein Feld."
                .into()
        }
        Message::Ambiguous { cells, marked } => format!(
            "Die Lösungen unterscheiden sich in {}{}: {}.",
            counted(cells.len(), "Feld", "Feldern"),
            aside(marked),
            DE.all(cells)
        ),
        Message::Suggested(clues) => format!(
            "Mit {} {} wäre das Rätsel eindeutig lösbar.",
            singular_or_plural(
                clues.len(),
                "der zusätzlichen Vorgabe",
                "den zusätzlichen Vorgaben"
            ),
            DE.all(clues)
        ),
        Message::Minimal => "Jede Vorgabe wird gebraucht.".into(),
        Message::Redundant { clues: [clue], marked } => {
            format!("Die Vorgabe {clue}{} ist entbehrlich.", aside(marked))
        }
        Message::Redundant { clues, marked } => format!(
            "Jede dieser Vorgaben{} ist für sich allein entbehrlich: {}.",
            aside(marked),
            DE.all(clues)
        ),
        Message::Wrong { entries, marked } => format!(
            "{} falsch{}: {}.",
            singular_or_plural(entries.len(), "Dieser Eintrag ist", "Diese Einträge sind"),
            aside(marked),
            DE.all(entries)
        ),
        Message::Clashes(1) => "Ein Eintrag verstößt direkt gegen die Regeln:".into(),
        Message::Clashes(count) => format!("{count} Einträge verstoßen direkt gegen die Regeln:"),
        Message::Incompatible => {
            "Jeder Ihrer Einträge passt zu einer Lösung, aber keine Lösung enthält sie alle.".into()
        }
        Message::EntriesRight(0) => "Alle Einträge stimmen, und das Rätsel ist gelöst.".into(),
        Message::EntriesRight(1) => "Alle Einträge stimmen. Ein Feld ist noch leer.".into(),
        Message::EntriesRight(left) => {
            format!("Alle Einträge stimmen. {left} Felder sind noch leer.")
        }
        Message::Unchecked(cells) => {
            format!("Was in {} steht, war nicht zu lesen. Es kann also falsch sein.", DE.all(cells))
        }
        Message::CheckCutShort(end) => {
            format!("Die Prüfung ist unvollständig, denn {}.", end_reason(end))
        }

        Message::DraftCount { count, is_exact: true } => {
            format!("Der Entwurf hat {count} Lösungen.")
        }
        Message::DraftCount { count, .. } => {
            format!("Der Entwurf hat mindestens {} Lösungen.", count.max(2))
        }
        Message::GradeNow(level, score) => format!("Es ist {}.", grade(level, score)),
        Message::Possible { possible, plain } if possible == plain => {
            format!("Jeder seiner {plain} Kandidaten kommt in einer Lösung vor.")
        }
        Message::Possible { possible, plain } => {
            format!("Nur {possible} seiner {plain} Kandidaten kommen in einer Lösung vor.")
        }
        Message::Additions(count) => format!(
            "{}. Die besten nächsten Vorgaben:",
            match count {
                0 => "Keine einzelne Vorgabe macht ihn eindeutig".into(),
                1 => "Genau eine Vorgabe macht ihn eindeutig".into(),
                _ => format!("{count} Vorgaben machen ihn jeweils für sich eindeutig"),
            }
        ),
        Message::Addition { clue, is_black, count, is_exact, level } => format!(
            "mit {clue}{} {}",
            if is_black { " auf Schwarz" } else { "" },
            match level {
                Some(level) => format!("ist er eindeutig und {}", grammar::level(level)),
                None if is_exact => format!("hat er noch {count} Lösungen"),
                None => format!("hat er mindestens {} Lösungen", count.max(2)),
            }
        ),
        Message::Removals(1) => "Eine Vorgabe ist entbehrlich:".into(),
        Message::Removals(count) => {
            format!("{count} Vorgaben sind jeweils für sich entbehrlich. So wird es am schwersten:")
        }
        Message::Removal(clue, level, score) => {
            format!("ohne {clue} ist es {}", grade(level, score))
        }
        Message::AdviceCutShort(end) => {
            format!("Die Auskunft ist unvollständig, denn {}.", end_reason(end))
        }
        Message::LogicEnds { filled, open } => format!(
            "Weiter reichen die Techniken nicht, vom Widerspruchsbeweis abgesehen. {} gefüllt, {open} sind noch offen. Der \
             Entwurf hat mehrere Lösungen und braucht eine weitere Vorgabe.",
            match filled {
                0 => "Kein Feld ist".into(),
                1 => "Ein Feld ist".into(),
                _ => format!("{filled} Felder sind"),
            }
        ),

        Message::MarksLackDigit { cells, marked } => format!(
            "In Ihren Notizen zu {}{} fehlt {}die richtige Ziffer.",
            DE.all(cells),
            aside(marked),
            singular_or_plural(cells.len(), "", "jeweils "),
        ),
        Message::MarksUnused(cells) => format!(
            "{} Die Schritte verwenden deshalb keine Ihrer Notizen.",
            match cells.len() {
                ..=MAX_NAMED_CELLS =>
                    self::message(Message::MarksLackDigit { cells, marked: None }),
                count => format!("In {count} Feldern fehlt in Ihren Notizen die richtige Ziffer."),
            }
        ),
        Message::MarksRight => {
            "Überall, wo Sie Notizen haben, ist die richtige Ziffer dabei.".into()
        }

        Message::LookAt(cell) => format!("Sehen Sie sich {cell} an."),
        Message::Nudge { cells, places, technique } => {
            let gain = if places {
                "lässt sich eine Ziffer eintragen"
            } else {
                "lassen sich Kandidaten streichen"
            };
            format!(
                "Sehen Sie sich {} an: Dort {gain}. Die Technik heißt „{technique}“.",
                DE.all(cells)
            )
        }
        Message::NoDigitYet => {
            "Dieser Schritt streicht Kandidaten und bringt noch keine Ziffer.".into()
        }
        Message::Marks(Legend { subject, reason }) => format!(
            "Felder, die sich ändern, sind {subject} markiert, und die Gründe dafür {reason}."
        ),
        Message::FinishedAndRight => "Das Rätsel ist schon gelöst, und alles stimmt.".into(),
        Message::AlreadyFinished => "Das Rätsel ist schon gelöst.".into(),
        Message::Solved => "Gelöst.".into(),
    }
}

fn outcome(verdict: Verdict, end: End, shown: usize) -> String {
    match (verdict, end) {
        (Verdict::Unique, _) => "Das ist die einzige Lösung.".into(),
        (Verdict::None, _) => "Es gibt keine Lösung.".into(),
        (Verdict::Multiple, End::Exhausted) if shown == 2 => {
            "Es gibt nur diese beiden Lösungen.".into()
        }
        (Verdict::Multiple, End::Exhausted) => format!("Das sind alle {shown} Lösungen."),
        (Verdict::Multiple, End::Limit) if shown == 1 => {
            "Das ist eine von mehreren Lösungen.".into()
        }
        (Verdict::Multiple, End::Limit) if shown == 2 => {
            "Außer diesen beiden gibt es weitere Lösungen.".into()
        }
        (Verdict::Multiple, End::Limit) => format!("Es gibt mehr als diese {shown} Lösungen."),
        (Verdict::Solved, End::Limit) => "Es kann noch andere Lösungen geben.".into(),
        (Verdict::Unknown, _) => format!("{}, bevor etwas feststand.", capitalize(end_reason(end))),
        (Verdict::Multiple | Verdict::Solved, _) => format!(
            "{}. Bis dahin {} sich {}, und es kann weitere geben.",
            capitalize(end_reason(end)),
            singular_or_plural(shown, "fand", "fanden"),
            counted(shown, "Lösung", "Lösungen")
        ),
    }
}

pub fn disagreement(disagreement: &Disagreement) -> String {
    match disagreement {
        Disagreement::Verdicts([(a, of_a), (b, of_b)]) => {
            format!("{a} findet {}, {b} aber {}", solutions(*of_a), solutions(*of_b))
        }
        Disagreement::Grids([(a, of_a), (b, of_b)]) => {
            format!(
                "Die Lösung sollte eindeutig sein, doch {a} findet {of_a} und {b} findet {of_b}"
            )
        }
        Disagreement::WrongVerdict { claimed, truth } => format!(
            "Die Antwort lautet „{}“, doch das Rätsel hat {}",
            grammar::verdict(*claimed),
            solutions(*truth)
        ),
        Disagreement::Unsolved { empty, truth } => {
            let cell = empty.map_or("ein Feld".into(), |cell| cell.to_string());
            format!("Die Antwort lässt {cell} leer, doch das Rätsel hat {}", solutions(*truth))
        }
        Disagreement::WrongGrid { violation, right } => {
            let right = right.map_or(String::new(), |mark| format!(". In der Lösung gilt {mark}"));
            format!("Die Antwort ist falsch: {}{right}", errors::violation(*violation))
        }
        Disagreement::WrongColour(cell) => {
            format!("Die Antwort ist falsch: Das Feld {cell} hat eine andere Farbe als im Rätsel")
        }
        Disagreement::Missed => {
            "Die Antwort ist eine gültige Lösung, die kein Verfahren gefunden hat".into()
        }
    }
}
