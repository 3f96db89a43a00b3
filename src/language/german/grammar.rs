//! German phrases that several sentences share, in the grammatical cases that those need.

use std::fmt::Display;

use itertools::Itertools;

use crate::explain::argument_parts::{ArrangementSummary, NeedReason, ParallelLines, StraightList};
use crate::explain::shortage::{FailedStraight, Fillings, Shortage};
use crate::explain::{Level, Technique};
use crate::language::punctuation::{Punctuation, capitalize, group_by_shortage, straights};
use crate::puzzle::{Cell, Digit, DigitSet, Unit, Verdict};
use crate::solve::End;

pub const DE: Punctuation =
    Punctuation { dash: "–", straight_separator: " | ", and: "und", or: "oder" };

/// The stems of the numbers 1 to 9, for compounds such as "Dreierstraße".
const NUMBERS: [&str; 9] =
    ["ein", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"];

/// The singular for one, and the plural for any other number.
pub fn singular_or_plural<'a>(count: usize, singular: &'a str, plural: &'a str) -> &'a str {
    if count == 1 { singular } else { plural }
}

/// "1 Feld", "2 Felder".
pub fn counted<N: Display + PartialEq + From<u8>>(
    count: N,
    singular: &str,
    plural: &str,
) -> String {
    format!("{count} {}", if count == N::from(1) { singular } else { plural })
}

/// "die 3", "die 3 und die 5", "die Ziffern 1, 3 und 5": nominative and accusative.
pub fn all_digits(set: DigitSet) -> String {
    match set.len() {
        ..=2 => DE.all(set.iter().map(|digit| format!("die {digit}"))),
        _ => format!("die Ziffern {}", DE.all_digits(set)),
    }
}

/// "die 3", "eine 3 oder 5", "eine der Ziffern 2–6 oder 8": singular, nominative and accusative.
pub fn any_digit(set: DigitSet) -> String {
    match set.len() {
        1 => all_digits(set),
        2 => format!("eine {}", DE.any_digit(set)),
        _ => format!("eine der Ziffern {}", DE.any_digit(set)),
    }
}

/// A unit's name, in the nominative and accusative. A numbered unit takes no article.
pub fn unit(unit: Unit) -> String {
    match unit {
        Unit::Row(row) => format!("Zeile {}", row + 1),
        Unit::Column(column) => format!("Spalte {}", column + 1),
        Unit::Diagonal => "die fallende Diagonale".into(),
        Unit::AntiDiagonal => "die steigende Diagonale".into(),
        Unit::Box(number) => format!("Block {}", number + 1),
    }
}

/// "in Zeile 3", but "auf der fallenden Diagonale".
pub fn in_unit(place: Unit) -> String {
    match place {
        Unit::Diagonal => "auf der fallenden Diagonale".into(),
        Unit::AntiDiagonal => "auf der steigenden Diagonale".into(),
        Unit::Row(_) | Unit::Column(_) | Unit::Box(_) => format!("in {}", unit(place)),
    }
}

/// The noun for a compartment of this length, such as "Dreierstraße". It is feminine, and the same
/// in every grammatical case.
pub fn compartment_noun(length: usize) -> String {
    match NUMBERS.get(length.wrapping_sub(1)) {
        Some(stem) => format!("{}erstraße", capitalize(stem)),
        None => format!("{length}er-Straße"),
    }
}

/// "Dreierstraße r1c1–r1c3", for sentences in which the length matters.
pub fn compartment_with_length(compartment: &[Cell]) -> String {
    format!("{} {}", compartment_noun(compartment.len()), DE.compartment(compartment))
}

/// "Straße r1c1–r1c3". For a single cell it is "Einerstraße r1c1".
pub fn compartment_name(compartment: &[Cell]) -> String {
    if compartment.len() == 1 {
        compartment_with_length(compartment)
    } else {
        format!("Straße {}", DE.compartment(compartment))
    }
}

/// A cell's candidates, to follow "in r1c1": "steht die 3", or "kann nur eine 3 oder 5 stehen".
pub fn holds(digits: DigitSet) -> String {
    match digits.len() {
        1 => format!("steht {}", any_digit(digits)),
        _ => format!("kann nur {} stehen", any_digit(digits)),
    }
}

/// "die Folge 2–4", "eine der Folgen 2–4 oder 3–5". A straight of length one is worded as a digit.
pub fn any_straight(straights: &[DigitSet]) -> String {
    match straights {
        _ if straights.iter().all(|straight| straight.len() == 1) => {
            any_digit(straights.iter().copied().collect())
        }
        [only] => format!("die Folge {}", DE.straight(*only)),
        _ => format!("eine der Folgen {}", DE.straights(straights.iter().copied())),
    }
}

/// "die Folge 2–4", "die Folgen 2–4 und 3–5".
pub fn all_straights(straights: &[DigitSet]) -> String {
    if straights.iter().all(|straight| straight.len() == 1) {
        return all_digits(straights.iter().copied().collect());
    }
    let each = straights.iter().map(|&straight| DE.straight(straight));
    format!("die {} {}", singular_or_plural(straights.len(), "Folge", "Folgen"), DE.all(each))
}

pub fn straights_starting_at(starts: DigitSet, compartment: &[Cell]) -> String {
    any_straight(&straights(starts, compartment))
}

/// "Zeile 2", or "die Zeilen 2 und 5". `article` is the form of "die" that the plural takes.
pub fn lines(ParallelLines { are_rows, numbers }: &ParallelLines, article: &str) -> String {
    let kind = if *are_rows { "Zeile" } else { "Spalte" };
    match numbers[..] {
        [number] => format!("{kind} {number}"),
        _ => format!("{article} {kind}n {}", DE.all(numbers)),
    }
}

/// "8 Zeilen (alle außer Zeile 3)".
pub fn all_but(size: usize, others: &ParallelLines) -> String {
    let kind = if others.are_rows { "Zeile" } else { "Spalte" };
    match size - others.numbers.len() {
        count if count == size => format!("{size} {kind}n"),
        count => {
            format!(
                "{count} {kind}{} (alle außer {})",
                singular_or_plural(count, "", "n"),
                lines(others, "den")
            )
        }
    }
}

/// "weder für die 1 noch für die 3", or "für keine der Ziffern 1, 3 und 5": before "Platz".
pub fn room_for_none(set: DigitSet) -> String {
    match set.iter().collect_vec()[..] {
        [digit] => format!("für die {digit} kein"),
        [a, b] => format!("weder für die {a} noch für die {b}"),
        _ => format!("für keine der Ziffern {}", DE.all_digits(set)),
    }
}

/// A list of arrangements, to follow "nur so:".
pub fn arrangements(arrangements: &ArrangementSummary) -> String {
    let straight_list = |StraightList { compartment, straights }: &StraightList| {
        format!("{} mit {}", DE.compartment(compartment), DE.straights(straights.iter().copied()))
    };
    match arrangements {
        ArrangementSummary::Few(arrangements) => {
            DE.any(arrangements.iter().map(|arrangement| DE.arrangement(arrangement)))
        }
        ArrangementSummary::Many(straight_lists) => {
            straight_lists.iter().map(straight_list).join("; ")
        }
    }
}

/// The subject of "passt": "in r1c1 und r1c2 nur die Belegung (3, 2) oder (3, 4)".
pub fn fillings(Fillings { cells, fillings }: &Fillings) -> String {
    let noun = singular_or_plural(cells.len(), "die", "die Belegung");
    format!("in {} nur {noun} {}", DE.all(cells), DE.fillings(fillings))
}

/// A shortage in two parts, so that the caller can put a phrase such as "in Zeile 3" between them:
/// the verb "bliebe", and "für die 2 kein Feld".
pub fn shortage(shortage: &Shortage) -> (&'static str, String) {
    let (cells, digits) = (DE.all(&shortage.cells), all_digits(shortage.digits));
    let (wanting, left, count) = match (shortage.lacks_digits(), shortage.cells.len()) {
        (true, 1) => (cells, "keine Ziffer".into(), 1),
        (true, count) => (cells, format!("nur {digits}"), count - 1),
        (false, 0) => (digits, "kein Feld".into(), 1),
        (false, count) => (digits, format!("nur {cells}"), count),
    };
    (singular_or_plural(count, "bliebe", "blieben"), format!("für {wanting} {left}"))
}

/// "bei 2–4 bliebe für die 2 kein Feld; bei 3–5 bliebe …".
pub fn failed_straights(straights: &[FailedStraight]) -> String {
    failed_straight_clauses(straights, false)
}

/// The same with the verb first, to follow another part of the sentence.
pub fn failed_straights_inverted(straights: &[FailedStraight]) -> String {
    failed_straight_clauses(straights, true)
}

fn failed_straight_clauses(straights: &[FailedStraight], mut is_inverted: bool) -> String {
    let mut each = group_by_shortage(straights).into_iter().map(|(same, why)| {
        let (same, (verb, lack)) =
            (DE.all(same.iter().map(|&straight| DE.straight(straight))), shortage(why));
        match std::mem::take(&mut is_inverted) {
            true => format!("{verb} bei {same} {lack}"),
            false => format!("bei {same} {verb} {lack}"),
        }
    });
    each.join("; ")
}

/// With the verb first: "bliebe für r1c1–r1c2 nur 1–2 und für r1c4 nur 2, und das passt nicht …".
pub fn no_room(straight_lists: &[StraightList]) -> String {
    if let Some(none) =
        straight_lists.iter().find(|straight_list| straight_list.straights.is_empty())
    {
        return format!("bliebe für {} keine Folge", DE.compartment(&none.compartment));
    }
    let each = straight_lists.iter().map(|StraightList { compartment, straights }| {
        format!(
            "für {} nur {}",
            DE.compartment(compartment),
            DE.straights(straights.iter().copied())
        )
    });
    format!("bliebe {}, und das passt nicht nebeneinander", DE.all(each))
}

/// "Zeile 3 braucht die 5", with the reason in parentheses.
pub fn needs(need: &NeedReason, digit: Digit) -> String {
    match need {
        NeedReason::Full(needed_by) => format!("{} braucht die {digit}", unit(*needed_by)),
        NeedReason::Compartment(StraightList { compartment, straights }) => format!(
            "die {} ({}) braucht die {digit}",
            compartment_name(compartment),
            DE.straights(straights.iter().copied())
        ),
        NeedReason::Arrangements(needed_by, few) => {
            format!(
                "{} braucht die {digit} (möglich ist nur {})",
                unit(*needed_by),
                arrangements(few)
            )
        }
        NeedReason::NoRoomWithout(needed_by, straight_lists) => {
            format!(
                "{} braucht die {digit} (ohne sie {})",
                unit(*needed_by),
                no_room(straight_lists)
            )
        }
    }
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "eindeutig",
        Verdict::Multiple => "mehrdeutig",
        Verdict::None => "unlösbar",
        Verdict::Solved => "lösbar",
        Verdict::Unknown => "offen",
    }
}

/// How many solutions there are, as the object of "hat" or "findet".
pub fn solutions(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "genau eine Lösung",
        Verdict::Multiple => "mehrere Lösungen",
        Verdict::None => "keine Lösung",
        Verdict::Solved => "mindestens eine Lösung",
        Verdict::Unknown => "eine unbekannte Zahl von Lösungen",
    }
}

pub fn technique(technique: Technique) -> &'static str {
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
        Technique::WholeLine => "Zusammenspiel der Straßen",
        Technique::RequiredDigit => "Notwendige Ziffer",
        Technique::ForbiddenDigit => "Verbotene Ziffer",
        Technique::Fish => "Fisch",
        Technique::Setti => "Setti-Regel",
        Technique::YWing => "Y-Wing",
        Technique::XyzWing => "XYZ-Wing",
        Technique::Uniqueness => "Eindeutigkeit",
        Technique::AlternatingChain => "Wechselkette",
        Technique::CaseSplit => "Fallunterscheidung",
        Technique::Trial => "Widerspruchsbeweis",
        Technique::Assumption => "Annahme",
        Technique::Contradiction => "Widerspruch",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Gentle => "leicht",
        Level::Moderate => "mittel",
        Level::Tough => "schwer",
        Level::Diabolical => "teuflisch",
        Level::Extreme => "extrem",
    }
}

/// Why work ended, as a main clause.
/// "schwer (60,5 Punkte)".
pub fn grade(own: Level, score: f64) -> String {
    format!("{} ({score:.1} Punkte)", level(own)).replace('.', ",")
}

pub fn end_reason(end: End) -> &'static str {
    match end {
        End::Exhausted => "die Suche ist zu Ende",
        End::Limit => "die Obergrenze ist erreicht",
        End::TimedOut => "die Zeit ist abgelaufen",
        End::GaveUp => "der SAT-Solver hat aufgegeben",
        End::Cancelled => "die Suche wurde abgebrochen",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_join_their_words() {
        assert_eq!(
            [1, 8, 12].map(compartment_noun),
            ["Einerstraße", "Achterstraße", "12er-Straße"]
        );
    }
}
