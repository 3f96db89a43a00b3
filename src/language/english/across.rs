//! The arguments that reach across lines, in English: fish, Setti's rule and chains.

use itertools::Itertools;

use super::grammar::{self, EN, lines, span};
use crate::explain::argument::{
    Alternative, Assertion, DigitCount, Either, FishLines, Parallels, SettiLink, total,
};
use crate::puzzle::Mark;

pub fn fish(FishLines { digit, base, cover }: &FishLines) -> String {
    let name = match base.numbers.len() {
        2 => "An X-wing",
        3 => "A swordfish",
        _ => "A jellyfish",
    };
    format!(
        "{name}: {} each need {digit}, and have it only in {}, so those get their {digit} there.",
        lines(base),
        lines(cover)
    )
}

pub fn setti_link(link: &SettiLink) -> String {
    match link {
        SettiLink::Count(count) if count.digits.has_several() => count_of_several(count),
        SettiLink::Count(count) => count_of_one(count),
        SettiLink::Fish(found) => fish(found),
        SettiLink::Line(unit, Some(ways)) => {
            format!("Then {unit} can only be filled {}.", grammar::ways(ways))
        }
        SettiLink::Line(unit, None) => format!("Then {unit} cannot be filled."),
    }
}

fn count_of_one(count: &DigitCount) -> String {
    let aside = |groups: [Parallels; 2]| {
        let groups = ["not in", "maybe in"].iter().zip(groups);
        let groups = groups.filter(|(_, some)| !some.numbers.is_empty());
        let text = groups.map(|(word, some)| format!("{word} {}", lines(&some))).join("; ");
        if text.is_empty() { text } else { format!(" ({text})") }
    };
    let [rows, columns] = count.bounds.each_ref().map(|bounds| span(total(bounds)));
    let [of_rows, of_columns] = count.lacking().map(aside);
    let results = count.narrowed.iter().map(|(some, (fewest, _))| {
        format!("{} {} hold it", lines(some), if *fewest == 0 { "cannot" } else { "must" })
    });
    format!(
        "{} is in {rows} rows{of_rows} and in {columns} columns{of_columns}. \
         The numbers are equal, so {}.",
        EN.all_digits(count.digits),
        results.format(", and ")
    )
}

fn count_of_several(DigitCount { digits, bounds, narrowed }: &DigitCount) -> String {
    let [rows, columns] = bounds.each_ref().map(|bounds| span(total(bounds)));
    let [by_row, by_column] = bounds.each_ref().map(|bounds| EN.bounds(bounds));
    let results = narrowed
        .iter()
        .map(|(some, new)| format!("{} must hold {} of them", lines(some), span(*new)));
    format!(
        "Count {} together: the rows hold {rows} of them ({by_row}) and the columns {columns} \
         ({by_column}). The totals are equal, so {}.",
        EN.all_digits(*digits),
        results.format(", and ")
    )
}

pub fn chain(pairs: &[Alternative]) -> String {
    let assertion = |assertion: &Assertion, is: &str| match assertion {
        Assertion::Cell(Mark { cell, digit }) => format!("{cell} {is} {digit}"),
        Assertion::Straights { run, starts } => {
            format!("{} {is} {}", EN.run(run), EN.starting(*starts, run))
        }
    };
    let links = pairs.iter().enumerate().map(|(index, Alternative { fails, holds, why })| {
        let why = match why {
            Either::TwoCandidates => "its only other candidate".into(),
            Either::TwoPlaces(unit) => {
                format!("the only other place in {unit}, which cannot be filled without it")
            }
            Either::Straights => "nothing else fits".into(),
        };
        let (start, then) = if index == 0 { ("If", "") } else { ("Then", " so") };
        format!("{start} {},{then} {} ({why}).", assertion(fails, "is not"), assertion(holds, "is"))
    });
    let (first, last) = (&pairs[0].fails, &pairs[pairs.len() - 1].holds);
    let ends = if first == last {
        format!("So {} after all.", assertion(first, "is"))
    } else {
        format!(
            "So {} or {}; what both rule out can go.",
            assertion(first, "is"),
            assertion(last, "is")
        )
    };
    format!("{} {ends}", links.format(" "))
}
