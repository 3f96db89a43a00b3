//! The arguments that reach across lines, in English: fish and Setti's rule.

use super::grammar::{self, all_but, lines};
use crate::explain::argument::{DigitCount, FishLines, SettiFact};

pub fn fish(FishLines { digit, base, cover }: &FishLines) -> String {
    let name = match base.numbers.len() {
        2 => "An X-wing",
        3 => "A swordfish",
        _ => "A jellyfish",
    };
    let (along, across) = if base.are_rows { ("rows", "columns") } else { ("columns", "rows") };
    format!(
        "{name}: {} each need {digit}, and have it only in {}. \
         So those {across} hold {digit} in these {along}, and nowhere else.",
        lines(base),
        lines(cover)
    )
}

pub fn setti_fact(fact: &SettiFact) -> String {
    match fact {
        SettiFact::Count(found) => count(found),
        SettiFact::Fish(found) => fish(found),
        SettiFact::Line(unit, Some(arrangements)) => {
            format!("Then {unit} can only be filled {}.", grammar::arrangements(arrangements))
        }
        SettiFact::Line(unit, None) => format!("Then {unit} cannot be filled."),
    }
}

fn count(count: &DigitCount) -> String {
    let DigitCount { digit, size, along: [_, without], crossing: [lacking, with] } = count;
    let results = [(with, "must hold it"), (without, "cannot hold it")];
    let results = results.into_iter().filter(|(some, _)| !some.numbers.is_empty());
    let unsure = count.unsure();
    let counted = match (unsure.numbers.is_empty(), unsure.are_rows) {
        (true, true) => format!("Every row has or needs {digit}"),
        (true, false) => format!("Every column has or needs {digit}"),
        (false, _) => format!(
            "{} have or need {digit}, and at most {} can hold it",
            all_but(*size, &unsure),
            all_but(*size, lacking)
        ),
    };
    format!(
        "{counted}. A digit must be in as many rows as columns, so {}.",
        grammar::EN.all(results.map(|(some, verb)| format!("{} {verb}", lines(some))))
    )
}
