//! The steps of an explanation in English.

use itertools::Itertools;

use super::across::{fish, setti_link};
use super::chains::{chain, split};
use super::grammar::{self, EN, choice};
use crate::explain::argument::{Argument, DeadEnd, InGroup, Pencilled, Reach};
use crate::language::notation::{by_digits, opening};
use crate::puzzle::{DigitSet, Mark, Removals, Rules};

pub fn argument(argument: &Argument) -> String {
    match argument {
        Argument::Elimination { rules, left } => elimination(*rules, left),
        Argument::Singles(marks) => match marks[..] {
            [Mark { cell, digit }] => format!("{cell} can only be {digit}."),
            _ => format!("These cells have only one candidate left: {}.", EN.all(marks)),
        },
        Argument::OnlyPlaceInUnit { unit, mark: Mark { cell, digit } } => format!(
            "{} has room for every digit, so it needs {digit}, and only {cell} can take it.",
            opening(unit)
        ),
        Argument::OnlyPlaceInRun { run, starts, mark: Mark { cell, digit } } => format!(
            "{} must be {}, so it needs {digit}, and only {cell} can take it.",
            EN.run(run),
            EN.starting(*starts, run)
        ),
        Argument::OnlyPlaceInBox { unit, digits, mark: Mark { cell, digit } } => format!(
            "The white cells of {unit} can hold only {}, so they need them all, \
             and only {cell} can take {digit}.",
            EN.all_digits(*digits)
        ),
        Argument::Range { run, anchors, reach } => {
            let facts =
                anchors.iter().map(|&(cell, own)| format!("{cell} is {}", EN.any_digit(own)));
            let reach = match reach {
                Reach::Between(least, most) => format!("stays within {least}-{most}"),
                Reach::From(least) => format!("has nothing below {least}"),
                Reach::UpTo(most) => format!("has nothing above {most}"),
            };
            format!(
                "{}, so the {}-cell straight {} {reach}.",
                EN.all(facts),
                run.len(),
                EN.run(run)
            )
        }
        Argument::Stranded { run, gaps, stranded } => format!(
            "No cell of {} can be {}, which cuts {} off from any {}-cell straight.",
            EN.run(run),
            EN.any_digit(*gaps),
            EN.all_digits(*stranded),
            run.len()
        ),
        Argument::Neighbour { cell, other, digits } => format!(
            "In their 2-cell straight, {cell} differs by 1 from {other}, which is {}.",
            EN.any_digit(*digits)
        ),
        Argument::OnlyStraights { run, starts } => format!(
            "{} can only be {}: any other straight has a digit that no cell can take, \
             or a cell with no digit.",
            EN.run(run),
            EN.starting(*starts, run)
        ),
        Argument::Split { run, all, group, then } => {
            let then = match then {
                InGroup::NoDigit(cell) => format!("{cell} would have no digit"),
                InGroup::OnlyDigit(Mark { cell, digit }) => format!("{cell} would be the {digit}"),
                InGroup::OnlyPlace(Mark { cell, digit }) => {
                    format!("it would need {digit}, which only {cell} can take")
                }
            };
            let (groups, group) = (EN.straights(all.blocks()), EN.straight(*group));
            format!("{} lies within {groups}. Within {group}, {then}.", EN.run(run))
        }
        Argument::Gap { run, cell, own, too_far } => format!(
            "{cell} is {}. With {} elsewhere in {}, it would have no digit near enough \
             for a straight of {} cells.",
            EN.any_digit(*own),
            EN.any_digit(*too_far),
            EN.run(run),
            run.len()
        ),
        Argument::Sure { run, starts, sure, unit } => format!(
            "{} must be {}, so it is sure to use {}, which the rest of {unit} cannot.",
            EN.run(run),
            EN.starting(*starts, run),
            EN.all_digits(*sure)
        ),
        Argument::BoxLine { needer, digit, places, within } => {
            let ending = match within {
                Some(unit) => format!("all in {unit}"),
                None => "so no cell in line with all of these can have it".into(),
            };
            let (needer, places) = (grammar::needer(needer), EN.any(places));
            format!("{needer} needs {digit}, which can only go in {places}, {ending}.")
        }
        Argument::NakedSet { unit, cells, digits } => format!(
            "{} have only {} between them, so no other cell of {unit} can have these.",
            EN.all(cells),
            EN.all_digits(*digits)
        ),
        Argument::HiddenSet { needer, digits, cells } => format!(
            "{} needs {}, and only {} can take them.",
            grammar::needer(needer),
            EN.all_digits(*digits),
            EN.all(cells)
        ),
        Argument::Fillings(few) => format!("To make a straight, {}.", grammar::fillings(few)),
        Argument::Straights(all) => format!("{} must be {}.", EN.run(&all.run), choice(all).1),
        Argument::Unfilled { main, failing, has_more } => {
            let each = failing.iter().map(|(Mark { cell, digit }, straights)| {
                format!(" With {digit} in {cell}, {}.", grammar::failing(straights))
            });
            let more = if *has_more { " Other candidates fail likewise." } else { "" };
            format!("{}{}{more}", self::argument(main), each.format(""))
        }
        Argument::NoRoom { unit, run, told, likewise } => {
            let run = EN.run(run);
            let each = told.iter().map(|(straight, others)| {
                format!(
                    "If {run} is {}, then in {unit} {}.",
                    EN.straight(*straight),
                    grammar::crowded(others)
                )
            });
            let more = (!likewise.is_empty()).then(|| {
                format!("Nor is there room if it is {}.", EN.straights(likewise.iter().copied()))
            });
            each.chain(more).join(" ")
        }
        Argument::Locked { unit, out, beside } => {
            let ((run, out), (other, beside)) = (choice(out), choice(beside));
            format!(
                "In {unit}, {other} must be {beside}. \
                 So {run} cannot be {out}, which would leave {other} no room."
            )
        }
        Argument::Required { need, mark: Mark { cell, digit } } => {
            format!("{}, and only {cell} can take it.", opening(grammar::needs(need, *digit)))
        }
        Argument::Forbidden { unit, digits, ways } => format!(
            "The straights of {unit} fit side by side only {}, so it never holds {}.",
            grammar::ways(ways),
            EN.any_digit(*digits)
        ),
        Argument::WholeLine { unit, ways: Some(ways) } => {
            format!("The straights of {unit} fit side by side only {}.", grammar::ways(ways))
        }
        Argument::WholeLine { unit, ways: None } => {
            format!("The straights of {unit} cannot all fit side by side.")
        }
        Argument::Fish(found) => fish(found),
        Argument::Setti(links) => links.iter().map(setti_link).join(" "),
        Argument::YWing { pivot, wings: [(if_a, a), (if_b, b)], digit } => format!(
            "If {pivot} is {if_a}, {a} is {digit}; otherwise it is {if_b}, and {b} is {digit}. \
             So no cell in line with both {a} and {b} is {digit}."
        ),
        Argument::XyzWing { tip, shared, digit, cells, digits, places } => format!(
            "{tip} is {}. If it is {shared}, {} have only {} between them, \
             so {} is {digit}. Either way, no cell in line with {} is {digit}.",
            EN.any_digit([*digit, *shared].into_iter().collect()),
            EN.all(cells),
            EN.all_digits(*digits - DigitSet::from(*shared)),
            EN.any(places),
            EN.all(places.iter().chain([tip]))
        ),
        Argument::Chain { first, last, struck } => chain(first, last, struck),
        Argument::Cases(cases, struck) => split(cases, struck),
        Argument::Assumption(Mark { cell, digit }) => format!("Suppose that {cell} is {digit}."),
        Argument::DeadEnd(end) => format!("{}.", dead_end(end, "No")),
        Argument::Trial { mark: Mark { cell, digit }, dead_end: end } => format!(
            "{cell} cannot be {digit}, because that leads to a contradiction: {}.",
            dead_end(end, "no")
        ),
    }
}

/// "Strike 7 and 8 from r1c3 and r1c4, and 9 from r1c5."
pub fn strike(removals: &Removals) -> String {
    let part = |(digits, cells)| format!("{} from {}", EN.all_digits(digits), EN.all(cells));
    match &by_digits(removals).into_iter().map(part).collect_vec()[..] {
        [first, last] => format!("Strike {first}, and {last}."),
        [most @ .., last] if !most.is_empty() => format!("Strike {}; and {last}.", most.join("; ")),
        only => format!("Strike {}.", only.concat()),
    }
}

fn elimination(rules: Rules, left: &Pencilled) -> String {
    let extra = [rules.has_diagonals().then_some("diagonal"), rules.has_boxes().then_some("box")];
    let units = EN.any(["row", "column"].into_iter().chain(extra.into_iter().flatten()));
    let black = if rules == Rules::Sudoku { "" } else { ", on white or black" };
    let rule = format!("A cell cannot take a digit that already stands in its {units}{black}.");
    match left {
        Pencilled::Few(left) => {
            let left = left.iter().map(|&(cell, own)| format!("{} for {cell}", EN.any_digit(own)));
            format!("{rule} That leaves {}.", left.format("; "))
        }
        Pencilled::Many(count, first, last) => format!(
            "{rule} Pencil in the others as candidates, in {count} cells from {first} to {last}."
        ),
    }
}

/// `no` is that word as it starts a sentence, or as it stands inside one.
fn dead_end(end: &DeadEnd, no: &str) -> String {
    match end {
        DeadEnd::NoCandidate(cell) => format!("{cell} has no candidate left"),
        DeadEnd::TooFewDigits { unit, missing } => format!(
            "{no} cell of {unit} can be {}, which leaves it too few digits",
            EN.any_digit(*missing)
        ),
        DeadEnd::NoStraight(run) => {
            format!("{no} {}-cell straight fits the candidates of {}", run.len(), EN.run(run))
        }
    }
}
