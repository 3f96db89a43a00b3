//! German phrases that several sentences share, each in the cases that they need.

use std::fmt::Display;

use itertools::Itertools;

use crate::explain::Level;
use crate::explain::argument::{Bounds, Choice, Parallels, Ways};
use crate::language::notation::Notation;
use crate::puzzle::{Cell, DigitSet, Unit, Verdict};
use crate::solve::End;

pub const DE: Notation = Notation { dash: "–", and: "und", or: "oder" };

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

/// "die 3", or "eine 3 oder 5", which takes a singular verb: nominative and accusative.
pub fn any_digit(set: DigitSet) -> String {
    format!("{} {}", agree(set.len(), "die", "eine"), DE.any_digit(set))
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
    const STEMS: [&str; 9] =
        ["Ein", "Zwei", "Drei", "Vier", "Fünf", "Sechs", "Sieben", "Acht", "Neun"];
    match STEMS.get(length.wrapping_sub(1)) {
        Some(stem) => format!("{stem}erstraße"),
        None => format!("{length}er-Straße"),
    }
}

/// "Dreierstraße r1c1–r1c3", where its length matters.
pub fn measured(run: &[Cell]) -> String {
    format!("{} {}", straight_of(run.len()), DE.run(run))
}

/// "Straße r1c1–r1c3". A single cell is not plainly a street, so it is called one.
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
