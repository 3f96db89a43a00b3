//! The arguments that reach across lines, in German: fish and Setti's rule.

use super::grammar::{self, all_but, lines};
use crate::explain::argument::{DigitCount, FishLines, SettiFact};

pub fn fish(FishLines { digit, base, cover }: &FishLines) -> String {
    let name = match base.numbers.len() {
        2 => "Ein X-Wing",
        3 => "Ein Schwertfisch",
        _ => "Eine Qualle",
    };
    format!(
        "{name}: {} brauchen jeweils die {digit} und haben für sie nur in {} Platz. \
         Diese {} enthalten die {digit} also, und zwar in keiner anderen {}.",
        lines(base, "Die"),
        lines(cover, "den"),
        if cover.are_rows { "Zeilen" } else { "Spalten" },
        if cover.are_rows { "Spalte" } else { "Zeile" }
    )
}

pub fn setti_fact(fact: &SettiFact) -> String {
    match fact {
        SettiFact::Count(found) => count(found),
        SettiFact::Fish(found) => fish(found),
        SettiFact::Line(unit, Some(arrangements)) => {
            format!(
                "Dann lässt sich {} nur so füllen: {}.",
                grammar::unit(*unit),
                grammar::arrangements(arrangements)
            )
        }
        SettiFact::Line(unit, None) => {
            format!("Dann lässt sich {} nicht mehr füllen.", grammar::unit(*unit))
        }
    }
}

fn count(count: &DigitCount) -> String {
    let DigitCount { digit, size, along: [_, without], crossing: [lacking, with] } = count;
    let results = [(with, "stehen"), (without, "fehlen")];
    let results = results.into_iter().filter(|(some, _)| !some.numbers.is_empty());
    let unsure = count.unsure();
    let counted = match (unsure.numbers.is_empty(), unsure.are_rows) {
        (true, true) => format!("Jede Zeile hat oder braucht die {digit}"),
        (true, false) => format!("Jede Spalte hat oder braucht die {digit}"),
        (false, _) => format!(
            "{} haben oder brauchen die {digit}, und höchstens {} können sie enthalten",
            all_but(*size, &unsure),
            all_but(*size, lacking)
        ),
    };
    format!(
        "{counted}. Eine Ziffer muss in ebenso vielen Zeilen wie Spalten vorkommen, also muss sie {}.",
        grammar::DE.all(results.map(|(some, verb)| format!("in {} {verb}", lines(some, "den"))))
    )
}
