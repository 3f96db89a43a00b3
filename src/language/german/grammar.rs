//! German phrases that several sentences share, each in the cases that they need.

use std::fmt::Display;

use itertools::Itertools;

use crate::explain::Level;
use crate::explain::argument::{Bounds, Choice, Parallels, Ways};
use crate::language::notation::{Notation, opening};
use crate::puzzle::{Cell, DigitSet, Unit, Verdict};
use crate::solve::End;

pub const DE: Notation = Notation { dash: "–", and: "und", or: "oder" };

/// The numbers from 1 that are spelt out as part of a word.
const NUMBERS: [&str; 9] =
    ["ein", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"];

/// The singular for one, and the plural for any other number.
pub fn agree<'a>(count: usize, singular: &'a str, plural: &'a str) -> &'a str {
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

/// "die 3", or "3 und 5": nominative and accusative.
pub fn all_digits(set: DigitSet) -> String {
    format!("{}{}", agree(set.len(), "die ", ""), DE.all_digits(set))
}

/// "die 3", "eine 3 oder 5", "eine der Ziffern 2–6 und 8": singular, nominative and accusative.
pub fn any_digit(set: DigitSet) -> String {
    match set.len() {
        1 => all_digits(set),
        2 => format!("eine {}", DE.any_digit(set)),
        _ => format!("eine der Ziffern {}", DE.all_digits(set)),
    }
}

/// Nominative and accusative. A numbered unit takes no article.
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

/// "Dreierstraße". It is feminine, and the same in every case.
pub fn straight_of(length: usize) -> String {
    match NUMBERS.get(length.wrapping_sub(1)) {
        Some(stem) => format!("{}erstraße", opening(stem)),
        None => format!("{length}er-Straße"),
    }
}

/// "Dreierstraße r1c1–r1c3", where its length matters.
pub fn measured(run: &[Cell]) -> String {
    format!("{} {}", straight_of(run.len()), DE.run(run))
}

/// "Straße r1c1–r1c3". For a single cell it is "Einerstraße r1c1".
pub fn street(run: &[Cell]) -> String {
    if run.len() == 1 { measured(run) } else { format!("Straße {}", DE.run(run)) }
}

/// "Zeile 2", or "die Zeilen 2 und 5" with `article` for "die".
pub fn lines(Parallels { are_rows, numbers }: &Parallels, article: &str) -> String {
    let kind = if *are_rows { "Zeile" } else { "Spalte" };
    match numbers[..] {
        [number] => format!("{kind} {number}"),
        _ => format!("{article} {kind}n {}", DE.all(numbers)),
    }
}

/// "3", "3 bis 5".
pub fn span((fewest, most): Bounds) -> String {
    if fewest == most { fewest.to_string() } else { format!("{fewest} bis {most}") }
}

/// "gar nicht", "zweimal", "10- bis 12-mal".
pub fn times((fewest, most): Bounds) -> String {
    // The first part of the word: "zwei", or "12-".
    let stem = |count: usize| match NUMBERS.get(count.wrapping_sub(1)) {
        Some(word) => word.to_string(),
        None => format!("{count}-"),
    };
    match (fewest, most) {
        (_, 0) => "gar nicht".into(),
        (0, _) => format!("höchstens {}mal", stem(most)),
        _ if fewest == most => format!("{}mal", stem(most)),
        _ if most <= NUMBERS.len() => format!("{}- bis {}mal", stem(fewest), stem(most)),
        _ => format!("{fewest}- bis {most}-mal"),
    }
}

/// What follows "nur so:".
pub fn ways(ways: &Ways) -> String {
    let choice = |Choice { run, straights }: &Choice| {
        format!("{} als {}", DE.run(run), DE.straights(straights.iter().copied()))
    };
    match ways {
        Ways::Few(ways) => DE.any(ways.iter().map(|way| DE.way(way))),
        Ways::Many(choices) => choices.iter().map(choice).join("; "),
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

/// The object of "hat" or "findet".
pub fn solutions(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "genau eine Lösung",
        Verdict::Multiple => "mehrere Lösungen",
        Verdict::None => "keine Lösung",
        Verdict::Solved => "mindestens eine Lösung",
        Verdict::Unknown => "eine unbekannte Zahl von Lösungen",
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
pub fn cause(end: End) -> &'static str {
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
        let bounds = [(0, 0), (0, 1), (2, 2), (1, 2), (9, 10), (17, 17)];
        let words = [
            "gar nicht",
            "höchstens einmal",
            "zweimal",
            "ein- bis zweimal",
            "9- bis 10-mal",
            "17-mal",
        ];
        assert_eq!(bounds.map(times), words);
        assert_eq!([1, 8, 12].map(straight_of), ["Einerstraße", "Achterstraße", "12er-Straße"]);
    }
}
