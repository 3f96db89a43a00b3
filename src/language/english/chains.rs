//! Chains, case splits and their links, in English.

use itertools::Itertools;

use super::grammar::{self, EN, all_but, failing, fillings, lines, needs, shortage};
use crate::explain::argument::Split;
use crate::explain::link::{Assertion, Ground, Inference, Place};
use crate::explain::shortage::Failing;
use crate::language::notation::{by_digits, opening};
use crate::puzzle::Removals;

fn assertion(assertion: &Assertion) -> String {
    after(None, assertion)
}

/// It is "it" if its place has just been named.
fn after(named: Option<&Place>, Assertion { place, digit, holds }: &Assertion) -> String {
    let verb = match (place, holds) {
        (Place::Cell(_), true) => "is",
        (Place::Cell(_), false) => "is not",
        (_, true) => "holds",
        (_, false) => "has no",
    };
    format!("{} {verb} {digit}", subject(named, place))
}

fn subject(named: Option<&Place>, place: &Place) -> String {
    match place {
        _ if named == Some(place) => "it".into(),
        Place::Cell(cell) => cell.to_string(),
        Place::Run(run) => EN.run(run),
        Place::Line(unit) => unit.to_string(),
    }
}

/// "r1c2 cannot be 3, and r1c4 and r1c5 cannot be 4 or 7".
fn ruled_out(struck: &Removals) -> String {
    let part = |(digits, cells)| format!("{} cannot be {}", EN.all(cells), EN.any_digit(digits));
    by_digits(struck).into_iter().map(part).join(", and ")
}

pub fn chain(first: &Assertion, last: &Assertion, struck: &Removals) -> String {
    let ruled_out = ruled_out(struck);
    if first.opposite() == *last {
        let first = assertion(first);
        return format!(
            "To suppose that {first} leads, link by link, to the opposite. So {ruled_out}."
        );
    }
    let (other, last) = (assertion(&first.opposite()), assertion(last));
    format!("Either {other}, or the links show that {last}. Either way, {ruled_out}.")
}

pub fn split(split @ Split { need, cases, .. }: &Split, struck: &Removals) -> String {
    let (first, ruled_out) = (cases[0], ruled_out(struck));
    let cases = match need {
        Some(need) => {
            let places = EN.any(cases.iter().map(|case| case.cell));
            format!("{}, and can have it only in {places}", opening(needs(need, first.digit)))
        }
        None => format!("{} is {}", first.cell, EN.any(cases.iter().map(|case| case.digit))),
    };
    match &split.outcomes()[..] {
        [] => format!("{cases}. In every case, the links show that {ruled_out}."),
        ends => format!(
            "{cases}. Case by case, the links show that {}. In every case, {ruled_out}.",
            EN.any(ends.iter().copied().map(assertion))
        ),
    }
}

fn otherwise(straights: &[Failing]) -> String {
    if straights.is_empty() {
        String::new()
    } else {
        format!(" (otherwise {})", failing(straights))
    }
}

pub fn link(Inference { given: a, then: b, ground, .. }: &Inference) -> String {
    let (given, then, digit) = (assertion(a), assertion(b), b.digit);
    match ground {
        Ground::Direct => format!("If {given}, {}.", after(Some(&a.place), b)),
        Ground::TwoCandidates => format!("If {given}, it is {digit}, its only other candidate."),
        Ground::TwoPlaces(need) => {
            format!("If {given}, {then}: {} and has no other place for it.", needs(need, digit))
        }
        Ground::Fillings(few) => format!("If {given}, {}, so {then}.", fillings(few)),
        Ground::Straights { left, failing: others } => {
            let run = Place::Run(left.run.clone());
            let aside =
                if others.is_empty() { String::new() } else { format!(" ({})", failing(others)) };
            format!(
                "If {given}, {} can only be {}{aside}, so {}.",
                subject(Some(&a.place), &run),
                grammar::choice(left).1,
                after(Some(&run), b)
            )
        }
        Ground::NoStraight { run, failing: all } => format!(
            "If {given}, {then}: otherwise no straight fills {} ({}).",
            EN.run(run),
            failing(all)
        ),
        Ground::Set { unit, shortage: short } => {
            format!("If {given}, {then}: otherwise {unit} {}.", shortage(1, short))
        }
        Ground::Ways { unit, ways, is_converse, failing } => {
            let ways = format!("the straights of {unit} fit only {}", grammar::ways(ways));
            let (not_given, not_then) = (assertion(&a.opposite()), assertion(&b.opposite()));
            let aside = otherwise(failing);
            match is_converse {
                false => format!("If {given}, {ways}, so {then}{aside}."),
                true => {
                    format!("If {given}, {then}. For if {not_then}, {ways}, so {not_given}{aside}.")
                }
            }
        }
        Ground::Fish { base, cover } => format!(
            "If {given}, {then}: otherwise {} each need {digit}, with only {} left for it.",
            lines(base),
            lines(cover)
        ),
        Ground::Setti { size, free, without } => format!(
            "If {given}, {then}: otherwise {} have or need {digit}, but only {} can hold it.",
            all_but(*size, free),
            all_but(*size, without)
        ),
    }
}
