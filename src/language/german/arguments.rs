//! The steps of an explanation in German.

use itertools::Itertools;

use super::grammar::{
    self, DE, agree, all_digits, any_digit, in_unit, lines, measured, span, straight_of, street,
    times,
};
use crate::explain::argument::{
    Alternative, Argument, Choice, Claim, DeadEnd, DigitCount, Either, Fish, InGroup, Needer,
    Parallels, Reach, SettiLink, Ways, total,
};
use crate::language::notation::{by_digits, opening};
use crate::puzzle::{Cell, DigitSet, Mark, Removals, Rules, Unit};

pub fn argument(argument: &Argument) -> String {
    match argument {
        Argument::Elimination { rules, left } => elimination(*rules, left.as_deref()),
        Argument::Singles(marks) => match marks[..] {
            [Mark { cell, digit }] => format!("In {cell} passt nur noch die {digit}."),
            _ => format!("In diese Felder passt nur noch je eine Ziffer: {}.", DE.all(marks)),
        },
        Argument::OnlyPlaceInUnit { unit, mark: Mark { cell, digit } } => format!(
            "{} müssen alle Ziffern vorkommen, und die {digit} hat nur in {cell} Platz.",
            opening(in_unit(*unit))
        ),
        Argument::OnlyPlaceInRun { run, starts, mark: Mark { cell, digit } } => format!(
            "{}. Die {digit} ist also eine sichere Ziffer, und sie hat nur in {cell} Platz.",
            only_straights(run, *starts)
        ),
        Argument::OnlyPlaceInBox { unit, digits, mark: Mark { cell, digit } } => format!(
            "Für die weißen Felder {} bleiben nur die Ziffern {}. Jede davon wird also gebraucht, \
             und die {digit} hat nur in {cell} Platz.",
            in_unit(*unit),
            DE.all_digits(*digits)
        ),
        Argument::Range { run, anchors, reach } => {
            let fact =
                |&(cell, own): &(Cell, DigitSet)| format!("in {cell} steht {}", any_digit(own));
            let reach = match reach {
                Reach::Between(least, most) => format!("bleibt deshalb im Bereich {least}–{most}"),
                Reach::From(least) => format!("reicht deshalb nicht unter die {least}"),
                Reach::UpTo(most) => format!("reicht deshalb nicht über die {most} hinaus"),
            };
            format!(
                "{}. Die {} {reach}.",
                opening(anchors.iter().map(fact).join(", ")),
                measured(run)
            )
        }
        Argument::Stranded { run, gaps, stranded } => format!(
            "In der {} ist kein Platz für {}. Dadurch {} {} gestrandet, \
             also von jeder möglichen Folge abgeschnitten.",
            measured(run),
            all_digits(*gaps),
            agree(stranded.len(), "ist", "sind"),
            all_digits(*stranded)
        ),
        Argument::Neighbour { cell, other, digits } => format!(
            "Die Felder {cell} und {other} bilden eine Zweierstraße, ihre Ziffern unterscheiden \
             sich also um 1. In {other} steht {}.",
            any_digit(*digits)
        ),
        Argument::OnlyStraights { run, starts } => format!(
            "{}: Bei jeder anderen Folge bliebe eine Ziffer ohne Feld oder ein Feld ohne Ziffer.",
            only_straights(run, *starts)
        ),
        Argument::Split { run, all, group, then } => {
            let then = match then {
                InGroup::NoDigit(cell) => format!("bliebe für {cell} keine Ziffer"),
                InGroup::OnlyDigit(Mark { cell, digit }) => format!("stünde die {digit} in {cell}"),
                InGroup::OnlyPlace(Mark { cell, digit }) => {
                    format!("wäre die {digit} eine sichere Ziffer, die nur in {cell} Platz hat")
                }
            };
            let (groups, group) = (DE.straights(all.blocks()), DE.straight(*group));
            format!(
                "Die {} liegt ganz im Bereich {groups}. Im Bereich {group} {then}.",
                street(run)
            )
        }
        Argument::Gap { run, cell, own, too_far } => format!(
            "In {cell} steht {}. Stünde {} in einem anderen Feld der {}, \
             bliebe für {cell} keine Ziffer in Reichweite.",
            any_digit(*own),
            any_digit(*too_far),
            measured(run)
        ),
        Argument::Sure { run, starts, sure, unit } => {
            let (digits, unit) = (all_digits(*sure), in_unit(*unit));
            let result = match sure.len() {
                1 => format!("Dort ist {digits} also eine sichere Ziffer; sie kann"),
                _ => format!("Sichere Ziffern sind dort also {digits}; sie können"),
            };
            format!("{}. {result} {unit} sonst nirgends stehen.", only_straights(run, *starts))
        }
        Argument::BoxLine { needer, digit, places, within } => {
            let ending = match within {
                Some(unit) => format!(", also stets {}.", in_unit(*unit)),
                None => ". Jedes Feld, das alle diese Plätze sieht, scheidet für sie aus.".into(),
            };
            let (needs, places) = (needs(needer), DE.any(places));
            format!("{needs} die {digit}, und die kann nur in {places} stehen{ending}")
        }
        Argument::NakedSet { unit, cells, digits } => format!(
            "Die Felder {} teilen sich die Ziffern {}. Diese können {} also sonst nirgends stehen.",
            DE.all(cells),
            DE.all_digits(*digits),
            in_unit(*unit)
        ),
        Argument::HiddenSet { needer, digits, cells } => format!(
            "{} die Ziffern {}, und dafür kommen nur {} infrage.",
            needs(needer),
            DE.all_digits(*digits),
            DE.all(cells)
        ),
        Argument::Fillings(Choice { run, straights }) if straights.is_empty() => {
            format!("Auf die Felder der {} lässt sich keine Folge verteilen.", street(run))
        }
        Argument::Fillings(fitting) => format!(
            "Auf die Felder der {} lässt sich nur {} verteilen, \
             und manche Kandidaten kommen dabei nie zum Zug.",
            street(&fitting.run),
            sequence(&fitting.straights)
        ),
        Argument::Locked { unit, out, beside } => format!(
            "{} kommt für die {} nur {} infrage. Für die {} scheidet deshalb {} aus, \
             denn daneben bliebe für {} kein Platz.",
            opening(in_unit(*unit)),
            street(&beside.run),
            sequence(&beside.straights),
            street(&out.run),
            sequence(&out.straights),
            DE.run(&beside.run)
        ),
        Argument::Required { unit, mark: Mark { cell, digit }, ways } => {
            let need = match ways {
                Some(ways) => format!("{} In jedem Fall", side_by_side(*unit, ways)),
                None => format!("Wie auch immer die Straßen {} liegen, stets", in_unit(*unit)),
            };
            format!("{need} wird die {digit} gebraucht, und sie hat nur in {cell} Platz.")
        }
        Argument::Forbidden { unit, digits, ways } => format!(
            "{} Dort {} {} also nie vor.",
            side_by_side(*unit, ways),
            agree(digits.len(), "kommt", "kommen"),
            all_digits(*digits)
        ),
        Argument::WholeLine { unit, ways: Some(ways) } => side_by_side(*unit, ways),
        Argument::WholeLine { unit, ways: None } => {
            format!("Die Straßen {} passen nicht alle nebeneinander.", in_unit(*unit))
        }
        Argument::Fish(found) => fish(found),
        Argument::Setti(links) => links.iter().map(setti_link).join(" "),
        Argument::YWing { pivot, wings: [(if_a, a), (if_b, b)], digit } => format!(
            "Steht in {pivot} die {if_a}, dann gehört die {digit} nach {a}. Steht dort die {if_b}, \
             dann gehört die {digit} nach {b}. Ein Feld, das sowohl {a} als auch {b} sieht, \
             kann also keine {digit} enthalten."
        ),
        Argument::Chain(pairs) => chain(pairs),
        Argument::Assumption(Mark { cell, digit }) => {
            format!("Angenommen, in {cell} steht die {digit}.")
        }
        Argument::DeadEnd(end) => dead_end(end),
        Argument::Trial { mark: Mark { cell, digit }, dead_end: end } => format!(
            "In {cell} kann keine {digit} stehen, denn das führt zu einem Widerspruch: {}",
            dead_end(end)
        ),
    }
}

/// "Streichen Sie 7 und 8 in r1c3 und r1c4 sowie die 9 in r1c5."
pub fn strike(removals: &Removals) -> String {
    let part = |(digits, cells)| format!("{} in {}", all_digits(digits), DE.all(cells));
    match &by_digits(removals).into_iter().map(part).collect_vec()[..] {
        [first, last] => format!("Streichen Sie {first} sowie {last}."),
        [most @ .., last] if !most.is_empty() => {
            format!("Streichen Sie {}; außerdem {last}.", most.join("; "))
        }
        only => format!("Streichen Sie {}.", only.concat()),
    }
}

/// "die Folge 2–4 oder 3–5", which takes a singular verb. A straight of one is a digit.
fn sequence(straights: &[DigitSet]) -> String {
    let kind =
        if straights.iter().all(|straight| straight.len() == 1) { "Ziffer" } else { "Folge" };
    format!("die {kind} {}", DE.straights(straights.iter().copied()))
}

fn starting(starts: DigitSet, run: &[Cell]) -> String {
    sequence(&starts.iter().map(|start| DigitSet::straight(start, run.len())).collect_vec())
}

fn only_straights(run: &[Cell], starts: DigitSet) -> String {
    format!("Für die {} kommt nur {} infrage", street(run), starting(starts, run))
}

/// The start of a sentence, up to its object.
fn needs(needer: &Needer) -> String {
    match needer {
        Needer::Unit(unit) => format!("{} braucht", opening(grammar::unit(*unit))),
        Needer::Run(run) => format!("Die {} braucht auf jeden Fall", street(run)),
    }
}

fn side_by_side(unit: Unit, ways: &Ways) -> String {
    format!("Die Straßen {} passen nur so nebeneinander: {}.", in_unit(unit), grammar::ways(ways))
}

fn elimination(rules: Rules, left: Option<&[(Cell, DigitSet)]>) -> String {
    let units = match (rules.has_diagonals(), rules.has_boxes()) {
        (false, false) => "in seiner Zeile oder Spalte",
        (true, false) => "in seiner Zeile, in seiner Spalte oder auf seiner Diagonale",
        (false, true) => "in seiner Zeile, seiner Spalte oder seinem Block",
        (true, true) => "in seiner Zeile, seiner Spalte, seinem Block oder auf seiner Diagonale",
    };
    let black = if rules == Rules::Sudoku { "" } else { ", ob auf Weiß oder Schwarz" };
    let rule = format!("In ein Feld passt keine Ziffer, die schon {units} steht{black}.");
    match left {
        Some(left) => {
            let left = left.iter().map(|&(cell, own)| {
                format!("{}{} für {cell}", agree(own.len(), "die ", ""), DE.any_digit(own))
            });
            format!("{rule} Übrig bleibt {}.", left.format("; "))
        }
        None => format!("{rule} Notieren Sie die übrigen Ziffern als Kandidaten."),
    }
}

fn fish(Fish { digit, base, cover }: &Fish) -> String {
    let name = match base.numbers.len() {
        2 => "Ein X-Wing",
        3 => "Ein Schwertfisch",
        _ => "Eine Qualle",
    };
    format!(
        "{name}: {} brauchen jeweils die {digit} und haben für sie nur in {} Platz. \
         Diese {} bekommen ihre {digit} also genau dort.",
        lines(base, "Die"),
        lines(cover, "den"),
        if cover.are_rows { "Zeilen" } else { "Spalten" }
    )
}

fn setti_link(link: &SettiLink) -> String {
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
        let groups = ["nicht in", "vielleicht in"].iter().zip(groups);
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
        "{} steht in {rows}{of_rows} und in {columns}{of_columns}. \
         Es müssen gleich viele sein, also muss sie {}.",
        opening(all_digits(count.digits)),
        DE.all(results)
    )
}

fn count_of_several(DigitCount { digits, bounds, narrowed }: &DigitCount) -> String {
    let [rows, columns] =
        bounds.each_ref().map(|bounds| format!("{} ({})", times(total(bounds)), DE.bounds(bounds)));
    let results = narrowed.iter().map(|(some, new)| {
        let each = if some.numbers.len() > 1 && new.1 > 0 { "jeweils " } else { "" };
        format!("in {} {each}{}", lines(some, "den"), times(*new))
    });
    format!(
        "Zählen Sie, wie oft die Ziffern {} zusammen vorkommen: in den Zeilen {rows}, in den \
         Spalten {columns}. Beide Summen müssen gleich sein. Also kommen diese Ziffern {} vor.",
        DE.all_digits(*digits),
        DE.all(results)
    )
}

fn chain(pairs: &[Alternative]) -> String {
    // The verb comes first, as it does in a condition and after "dann" or "also".
    let fails = |claim: &Claim| match claim {
        Claim::Cell(Mark { cell, digit }) => format!("steht in {cell} keine {digit}"),
        Claim::Straights { run, starts } => {
            format!("kommt für die {} {} nicht infrage", street(run), starting(*starts, run))
        }
    };
    let follows = |claim: &Claim, why: Either| match (claim, why) {
        (Claim::Cell(Mark { cell, digit }), Either::TwoPlaces(unit)) => {
            format!("bleibt für die {digit} {} nur {cell}", in_unit(unit))
        }
        (Claim::Cell(Mark { digit, .. }), _) => format!("bleibt dort nur die {digit}"),
        (Claim::Straights { run, starts }, _) => {
            format!("bleibt für sie nur {}", starting(*starts, run))
        }
    };
    let holds = |claim: &Claim| match claim {
        Claim::Cell(Mark { cell, digit }) => format!("in {cell} steht die {digit}"),
        Claim::Straights { run, starts } => {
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
        format!("So oder so gilt also: {}.", opening(holds(first)))
    } else {
        format!(
            "Es gilt also: {}, oder {}. Was in beiden Fällen ausgeschlossen ist, entfällt.",
            opening(holds(first)),
            holds(last)
        )
    };
    format!("{} {ends}", links.format(" "))
}

fn dead_end(end: &DeadEnd) -> String {
    match end {
        DeadEnd::NoCandidate(cell) => format!("Für {cell} bleibt kein Kandidat übrig."),
        DeadEnd::TooFewDigits { unit, missing } => format!(
            "{} ist kein Platz mehr für {}, und die übrigen Ziffern reichen nicht.",
            opening(in_unit(*unit)),
            all_digits(*missing)
        ),
        DeadEnd::NoStraight(run) => format!(
            "Aus den Kandidaten in {} lässt sich keine {} bilden.",
            DE.run(run),
            straight_of(run.len())
        ),
    }
}
