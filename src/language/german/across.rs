//! The arguments that reach across lines, in German: fish, Setti's rule and chains.

use itertools::Itertools;

use super::grammar::{
    self, DE, agree, all_digits, every_sequence, how_many, in_unit, lines, span, starting, street,
    times,
};
use crate::explain::argument::{
    Alternative, Assertion, DigitCount, Either, FishLines, Parallels, SettiLink, total,
};
use crate::language::notation::{opening, straights};
use crate::puzzle::Mark;

pub fn fish(FishLines { digit, base, cover }: &FishLines) -> String {
    let name = match base.numbers.len() {
        2 => "Ein X-Wing",
        3 => "Ein Schwertfisch",
        _ => "Eine Qualle",
    };
    format!(
        "{name}: {} brauchen jeweils die {digit} und haben für sie nur in {} Platz. \
         In diesen {} kann die {digit} also in keiner anderen {} stehen.",
        lines(base, "Die"),
        lines(cover, "den"),
        if cover.are_rows { "Zeilen" } else { "Spalten" },
        if cover.are_rows { "Spalte" } else { "Zeile" }
    )
}

pub fn setti_link(link: &SettiLink) -> String {
    match link {
        SettiLink::Count(count) if count.digits.has_several() => count_of_several(count),
        SettiLink::Count(count) => count_of_one(count),
        SettiLink::Fish(found) => fish(found),
        SettiLink::Line(unit, Some(ways)) => {
            format!(
                "Dann lässt sich {} nur so füllen: {}.",
                grammar::unit(*unit),
                grammar::ways(ways)
            )
        }
        SettiLink::Line(unit, None) => {
            format!("Dann lässt sich {} nicht mehr füllen.", grammar::unit(*unit))
        }
    }
}

fn count_of_one(count: &DigitCount) -> String {
    let aside = |groups: [Parallels; 2]| {
        let groups = ["nicht in", "noch offen in"].iter().zip(groups);
        let groups = groups.filter(|(_, some)| !some.numbers.is_empty());
        let text = groups.map(|(word, some)| format!("{word} {}", lines(&some, "den"))).join("; ");
        if text.is_empty() { text } else { format!(" ({text})") }
    };
    let [rows, columns] = [(0, "Zeile"), (1, "Spalte")].map(|(direction, kind)| {
        let bounds = total(&count.bounds[direction]);
        format!("{} {kind}{}", span(bounds), agree(bounds.1, "", "n"))
    });
    let [of_rows, of_columns] = count.lacking().map(aside);
    let results = count.narrowed.iter().map(|(some, (fewest, _))| {
        format!("in {} {}", lines(some, "den"), if *fewest == 0 { "fehlen" } else { "stehen" })
    });
    format!(
        "{} gehört in {rows}{of_rows} und in {columns}{of_columns}. \
         Jede Ziffer kommt in ebenso vielen Zeilen wie Spalten vor, also muss sie {}.",
        opening(all_digits(count.digits)),
        DE.all(results)
    )
}

fn count_of_several(DigitCount { digits, bounds, narrowed }: &DigitCount) -> String {
    let [rows, columns] =
        bounds.each_ref().map(|bounds| format!("{} ({})", times(total(bounds)), DE.bounds(bounds)));
    let results = narrowed.iter().map(|(some, new)| {
        let verb = agree(some.numbers.len(), "enthält", "enthalten");
        let each = if some.numbers.len() > 1 && new.1 > 0 { "jeweils " } else { "" };
        format!("{} {verb} {each}{}", lines(some, "die"), how_many(*new))
    });
    format!(
        "Zählen Sie, wie oft die Ziffern {} insgesamt vorkommen: in den Zeilen {rows}, in den \
         Spalten {columns}. Beide Summen müssen gleich sein. Für diese Ziffern gilt also: {} davon.",
        DE.all_digits(*digits),
        opening(results.format(" davon, "))
    )
}

pub fn chain(pairs: &[Alternative]) -> String {
    // The verb comes first, as it does in a condition and after "dann" or "also".
    let fails = |assertion: &Assertion| match assertion {
        Assertion::Cell(Mark { cell, digit }) => format!("steht in {cell} keine {digit}"),
        Assertion::Straights { run, starts } => {
            let verb = agree(starts.len(), "entfällt", "entfallen");
            format!("{verb} für die {} {}", street(run), every_sequence(&straights(*starts, run)))
        }
    };
    let follows = |assertion: &Assertion, why: Either| match (assertion, why) {
        (Assertion::Cell(Mark { cell, digit }), Either::TwoPlaces(unit)) => {
            format!("bleibt für die {} nötige {digit} nur {cell}", in_unit(unit))
        }
        (Assertion::Cell(Mark { digit, .. }), _) => format!("bleibt dort nur die {digit}"),
        (Assertion::Straights { run, starts }, _) => {
            format!("bleibt für sie nur {}", starting(*starts, run))
        }
    };
    let stands = |assertion: &Assertion| match assertion {
        Assertion::Cell(Mark { cell, digit }) => format!("in {cell} steht die {digit}"),
        Assertion::Straights { run, starts } => {
            format!("die {} enthält {}", street(run), starting(*starts, run))
        }
    };
    let links = pairs.iter().enumerate().map(|(index, pair)| {
        let (given, then) = (fails(&pair.fails), follows(&pair.holds, pair.why));
        match index {
            0 => format!("{}, dann {then}.", opening(given)),
            _ => format!("Damit {given}, also {then}."),
        }
    });
    let (first, last) = (&pairs[0].fails, &pairs[pairs.len() - 1].holds);
    let ends = if first == last {
        format!("So oder so gilt also: {}.", opening(stands(first)))
    } else {
        format!(
            "Es gilt also: {}, oder {}. Was in beiden Fällen ausgeschlossen ist, entfällt.",
            opening(stands(first)),
            stands(last)
        )
    };
    format!("{} {ends}", links.format(" "))
}
