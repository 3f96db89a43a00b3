//! The steps of an explanation in German.

use itertools::Itertools;

use super::across::{fish, setti_link};
use super::chains::{chain, split};
use super::grammar::{
    self, DE, agree, all_digits, any_digit, every_sequence, holds, in_unit, measured,
    room_for_none, sequence, starting, straight_of, street,
};
use crate::explain::argument::{Argument, DeadEnd, InGroup, Pencilled, Reach};
use crate::explain::shapes::{Needer, Ways};
use crate::language::notation::{by_digits, opening};
use crate::puzzle::{Cell, DigitSet, Mark, Removals, Rules, Unit};
use crate::text::list;

pub fn argument(argument: &Argument) -> String {
    match argument {
        Argument::Elimination { rules, left } => elimination(*rules, left),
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
            let fact = |&(cell, own): &(Cell, DigitSet)| format!("in {cell} {}", holds(own));
            let reach = match reach {
                Reach::Between(least, most) => format!("bleibt deshalb im Bereich {least}–{most}"),
                Reach::From(least) => format!("enthält deshalb nichts unter {least}"),
                Reach::UpTo(most) => format!("reicht deshalb höchstens bis zur {most}"),
            };
            format!(
                "{}. Die {} {reach}.",
                opening(anchors.iter().map(fact).join(", ")),
                measured(run)
            )
        }
        Argument::Stranded { run, gaps, stranded } => format!(
            "In der {} ist {} Platz. Dadurch {} {} gestrandet und {} in keine Folge mehr.",
            measured(run),
            room_for_none(*gaps),
            agree(stranded.len(), "ist", "sind"),
            all_digits(*stranded),
            agree(stranded.len(), "passt", "passen")
        ),
        Argument::Neighbour { cell, other, digits } => format!(
            "Die Felder {cell} und {other} bilden eine Zweierstraße, ihre Ziffern unterscheiden \
             sich also um 1. In {other} {}.",
            holds(*digits)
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
            let groups =
                DE.any(all.blocks().map(|block| format!("ganz im Bereich {}", DE.straight(block))));
            let group = DE.straight(*group);
            format!("Die {} liegt entweder {groups}. Im Bereich {group} {then}.", street(run))
        }
        Argument::Gap { run, cell, own, too_far } => format!(
            "In {cell} {}. Stünde {} in einem anderen Feld der {}, \
             bliebe für {cell} keine Ziffer in Reichweite.",
            holds(*own),
            any_digit(*too_far),
            measured(run)
        ),
        Argument::Sure { run, starts, sure, unit } => {
            let (digits, unit) = (all_digits(*sure), in_unit(*unit));
            let result = match sure.len() {
                1 => format!("Dort ist {digits} also eine sichere Ziffer; sie kann"),
                _ => format!("Sichere Ziffern sind dort also {}; sie können", DE.all_digits(*sure)),
            };
            format!("{}. {result} {unit} sonst nirgends stehen.", only_straights(run, *starts))
        }
        Argument::BoxLine { needer, digit, places, within } => {
            let ending = match within {
                Some(unit) => format!(", also auf jeden Fall {}.", in_unit(*unit)),
                None => format!(
                    ". Ein Feld, das {} sieht, kann also keine {digit} enthalten.",
                    agree(places.len(), "dieses Feld", "alle diese Felder")
                ),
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
        Argument::Fillings(few) => format!("Als Folge passt {}.", grammar::fillings(few)),
        Argument::Straights(all) => {
            format!("Für die {} kommt nur {} infrage.", street(&all.run), sequence(&all.straights))
        }
        Argument::Unfilled { main, failing, has_more } => {
            let each = failing.iter().map(|(Mark { cell, digit }, straights)| {
                format!(" Mit der {digit} in {cell} {}.", grammar::failing_inverted(straights))
            });
            let more = if *has_more { " Weitere Kandidaten scheitern ebenso." } else { "" };
            format!("{}{}{more}", self::argument(main), each.format(""))
        }
        Argument::NoRoom { unit, run, told, likewise } => {
            let each = told.iter().map(|(straight, others)| {
                format!(
                    "Stünde {} {} in {}, dann {}.",
                    in_unit(*unit),
                    sequence(&[*straight]),
                    DE.run(run),
                    grammar::crowded(others)
                )
            });
            let more = (!likewise.is_empty())
                .then(|| format!("Auch für {} ist dort kein Platz.", every_sequence(likewise)));
            each.chain(more).join(" ")
        }
        Argument::Locked { unit, out, beside } => format!(
            "{} kommt für die {} nur {} infrage. Für die {} {} deshalb {} aus, \
             denn daneben bliebe für {} kein Platz.",
            opening(in_unit(*unit)),
            street(&beside.run),
            sequence(&beside.straights),
            street(&out.run),
            agree(out.straights.len(), "scheidet", "scheiden"),
            every_sequence(&out.straights),
            DE.run(&beside.run)
        ),
        Argument::Required { need, mark: Mark { cell, digit } } => format!(
            "{} und hat für sie nur in {cell} Platz.",
            opening(grammar::needs(need, *digit))
        ),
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
            "Steht in {pivot} die {if_a}, dann steht in {a} die {digit}. Steht dort die {if_b}, \
             dann steht in {b} die {digit}. Ein Feld, das sowohl {a} als auch {b} sieht, \
             kann also keine {digit} enthalten."
        ),
        Argument::XyzWing { tip, shared, digit, cells, digits, places } => format!(
            "In {tip} steht die {digit} oder die {shared}. Ist es die {shared}, dann teilen sich {} \
             die Ziffern {}, und die {digit} steht in {}. Ein Feld, das {} sieht, \
             kann also keine {digit} enthalten.",
            DE.all(cells),
            DE.all_digits(*digits - DigitSet::from(*shared)),
            DE.any(places),
            DE.all(places.iter().chain([tip]))
        ),
        Argument::Chain { first, last, struck } => chain(first, last, struck),
        Argument::Cases(cases, struck) => split(cases, struck),
        Argument::Assumption(Mark { cell, digit }) => {
            format!("Tragen Sie in {cell} probeweise die {digit} ein.")
        }
        Argument::DeadEnd(end) => dead_end(end),
        Argument::Trial { mark: Mark { cell, digit }, dead_end: end } => format!(
            "In {cell} kann keine {digit} stehen, denn das führt zu einem Widerspruch: {}",
            dead_end(end)
        ),
    }
}

/// "Streichen Sie in r1c3 und r1c4 die 7 und die 8 sowie in r1c5 die 9."
pub fn strike(removals: &Removals) -> String {
    let part = |(digits, cells)| format!("in {} {}", DE.all(cells), all_digits(digits));
    format!("Streichen Sie {}.", list(by_digits(removals).into_iter().map(part), "sowie"))
}

fn only_straights(run: &[Cell], starts: DigitSet) -> String {
    format!("Für die {} kommt nur {} infrage", street(run), starting(starts, run))
}

/// The start of a sentence, up to its object.
fn needs(needer: &Needer) -> String {
    match needer {
        Needer::Unit(unit) => format!("{} braucht", opening(grammar::unit(*unit))),
        Needer::Run(run) => format!("Die {} braucht zwingend", street(run)),
    }
}

fn side_by_side(unit: Unit, ways: &Ways) -> String {
    format!("Die Straßen {} lassen sich nur so belegen: {}.", in_unit(unit), grammar::ways(ways))
}

fn elimination(rules: Rules, left: &Pencilled) -> String {
    let units = match (rules.has_diagonals(), rules.has_boxes()) {
        (false, false) => "in seiner Zeile oder Spalte",
        (true, false) => "in seiner Zeile, in seiner Spalte oder auf seiner Diagonale",
        (false, true) => "in seiner Zeile, seiner Spalte oder seinem Block",
        (true, true) => "in seiner Zeile, seiner Spalte, seinem Block oder auf seiner Diagonale",
    };
    let black = if rules == Rules::Sudoku { "" } else { ", ob auf Weiß oder Schwarz" };
    let rule = format!("In ein Feld passt keine Ziffer, die schon {units} steht{black}.");
    match left {
        Pencilled::Few(left) => {
            let left = left.iter().map(|&(cell, own)| format!("in {cell} {}", all_digits(own)));
            format!("{rule} Als Kandidaten bleiben: {}.", left.format("; "))
        }
        Pencilled::Many(count, first, last) => format!(
            "{rule} Notieren Sie die übrigen Ziffern als Kandidaten, \
             in {count} Feldern von {first} bis {last}."
        ),
    }
}

fn dead_end(end: &DeadEnd) -> String {
    match end {
        DeadEnd::NoCandidate(cell) => format!("Für {cell} bleibt kein Kandidat übrig."),
        DeadEnd::TooFewDigits { unit, missing } => format!(
            "{} ist {} Platz, und die übrigen Ziffern reichen nicht.",
            opening(in_unit(*unit)),
            room_for_none(*missing)
        ),
        DeadEnd::NoStraight(run) => format!(
            "Aus den Kandidaten in {} lässt sich keine {} bilden.",
            DE.run(run),
            straight_of(run.len())
        ),
    }
}
