//! Chains, case splits and their links, in German.

use super::grammar::{
    self, DE, all_but, failing, failing_inverted, fillings, in_unit, lines, needs, shortage,
};
use crate::explain::argument::Split;
use crate::explain::link::{Assertion, Ground, Inference, Place};
use crate::explain::shortage::Failing;
use crate::language::notation::{by_digits, opening};
use crate::puzzle::{DigitSet, Removals};

/// The subject, the verb and the digit: "r1c1 ist eine 5", or "Zeile 1 enthält keine 5".
fn parts(Assertion { place, digit, holds }: &Assertion) -> (String, &'static str, String) {
    let (subject, verb, article) = match place {
        Place::Cell(cell) => (cell.to_string(), "ist", "eine"),
        Place::Run(run) => (DE.run(run), "enthält", "die"),
        Place::Line(unit) => (grammar::unit(*unit), "enthält", "die"),
    };
    (subject, verb, format!("{} {digit}", if *holds { article } else { "keine" }))
}

/// The verb comes first, as it does in a condition and after "dann" or "also".
fn inverted(assertion: &Assertion) -> String {
    let (subject, verb, digit) = parts(assertion);
    format!("{verb} {subject} {digit}")
}

/// After "dass".
fn subordinate(assertion: &Assertion) -> String {
    let (subject, verb, digit) = parts(assertion);
    format!("{subject} {digit} {verb}")
}

/// "steht in r1c2 keine 3 und in r1c4 und r1c5 keine 4 oder 7".
fn ruled_out(struck: &Removals) -> String {
    let part = |(digits, cells): (DigitSet, _)| {
        format!("in {} keine {}", DE.all(cells), DE.any(digits.iter()))
    };
    format!("steht {}", DE.all(by_digits(struck).into_iter().map(part)))
}

pub fn chain(first: &Assertion, last: &Assertion, struck: &Removals) -> String {
    let ruled_out = ruled_out(struck);
    if first.opposite() == *last {
        let first = subordinate(first);
        return format!(
            "Die Annahme, dass {first}, führt Glied für Glied zum Gegenteil. Also {ruled_out}."
        );
    }
    let (other, last) = (inverted(&first.opposite()), subordinate(last));
    format!("Entweder {other}, oder die Kette zeigt, dass {last}. In beiden Fällen {ruled_out}.")
}

pub fn split(split @ Split { need, cases, .. }: &Split, struck: &Removals) -> String {
    let (first, ruled_out) = (cases[0], ruled_out(struck));
    let cases = match need {
        Some(need) => format!(
            "{} und hat für sie nur in {} Platz",
            opening(needs(need, first.digit)),
            DE.any(cases.iter().map(|case| case.cell))
        ),
        None => {
            let digits = cases.iter().map(|case| case.digit).collect();
            format!("In {} {}", first.cell, grammar::holds(digits))
        }
    };
    match &split.outcomes()[..] {
        [] => format!("{cases}. In jedem dieser Fälle {ruled_out}, wie die Ketten zeigen."),
        ends => format!(
            "{cases}. Die Ketten zeigen, dass {}. In jedem Fall {ruled_out}.",
            DE.any(ends.iter().copied().map(subordinate))
        ),
    }
}

fn otherwise(straights: &[Failing]) -> String {
    if straights.is_empty() {
        String::new()
    } else {
        format!(" (sonst {})", failing_inverted(straights))
    }
}

pub fn link(Inference { given: a, then: b, ground, .. }: &Inference) -> String {
    let (given, then, digit) = (opening(inverted(a)), inverted(b), b.digit);
    match ground {
        Ground::Direct if a.place == b.place => format!("{given}, dann {}.", parts(b).2),
        Ground::Direct => format!("{given}, dann {then}."),
        Ground::TwoCandidates => format!("{given}, dann bleibt dort nur die {digit}."),
        Ground::TwoPlaces(need) => format!(
            "{given}, dann {then}: {} und hat sonst keinen Platz dafür.",
            opening(needs(need, digit))
        ),
        Ground::Fillings(few) => format!("{given}, dann passt {}, also {then}.", fillings(few)),
        Ground::Straights { left, failing: others } => {
            let aside =
                if others.is_empty() { String::new() } else { format!(" ({})", failing(others)) };
            format!(
                "{given}, dann bleibt für {} nur {}{aside}, also {then}.",
                DE.run(&left.run),
                DE.straights(left.straights.iter().copied())
            )
        }
        Ground::NoStraight { run, failing: all } => format!(
            "{given}, dann {then}: Sonst passt in {} keine Folge ({}).",
            DE.run(run),
            failing(all)
        ),
        Ground::Set { unit, shortage: short } => {
            let (verb, lack) = shortage(short);
            format!("{given}, dann {then}: Sonst {verb} {} {lack}.", in_unit(*unit))
        }
        Ground::Ways { unit, ways, is_converse, failing } => {
            let ways = format!("dann geht {} nur {}", in_unit(*unit), grammar::ways(ways));
            let (not_given, not_then) = (inverted(&a.opposite()), inverted(&b.opposite()));
            let aside = otherwise(failing);
            match is_converse {
                false => format!("{given}, {ways}, also {then}{aside}."),
                true => format!(
                    "{given}, dann {then}. Denn {not_then}, {ways}, also {not_given}{aside}."
                ),
            }
        }
        Ground::Fish { base, cover } => format!(
            "{given}, dann {then}: Sonst brauchen {} jeweils die {digit} und haben dafür nur in {} Platz.",
            lines(base, "die"),
            lines(cover, "den")
        ),
        Ground::Setti { size, free, without } => format!(
            "{given}, dann {then}: Sonst haben oder brauchen {} die {digit}, aber nur {} können sie enthalten.",
            all_but(*size, free),
            all_but(*size, without)
        ),
    }
}
