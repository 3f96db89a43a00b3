//! English phrases that several sentences share.

use itertools::Itertools;

use crate::explain::shapes::{Choice, Need, Needer, Parallels, Ways};
use crate::explain::shortage::{Failing, Fillings, Shortage};
use crate::language::notation::{Notation, by_shortage, opening};
use crate::puzzle::Digit;
use crate::text::counted;

pub const EN: Notation = Notation { dash: "-", beside: " + ", and: "and", or: "or" };

/// "row 2", "columns 2 and 5".
pub fn lines(Parallels { are_rows, numbers }: &Parallels) -> String {
    let kind = if *are_rows { "row" } else { "column" };
    format!("{kind}{} {}", if numbers.len() == 1 { "" } else { "s" }, EN.all(numbers))
}

/// "8 rows (all but row 3)".
pub fn all_but(size: usize, others: &Parallels) -> String {
    let kind = if others.are_rows { "row" } else { "column" };
    match others.numbers.len() {
        0 => format!("{size} {kind}s"),
        count => format!("{} (all but {})", counted(size - count, kind), lines(others)),
    }
}

/// The subject of "needs".
pub fn needer(needer: &Needer) -> String {
    match needer {
        Needer::Unit(unit) => opening(unit),
        Needer::Run(run) => format!("Every straight that fits {}", EN.run(run)),
    }
}

/// "r1c1-r1c2", and "1-2 or 2-3".
pub fn choice(Choice { run, straights }: &Choice) -> (String, String) {
    (EN.run(run), EN.straights(straights.iter().copied()))
}

/// "as 1-2 + 3-5 or 8-9 + 3-5", or "with r1c1-r1c2 as 1-2 or 8-9; r1c4-r1c6 as 3-5".
pub fn ways(ways: &Ways) -> String {
    match ways {
        Ways::Few(ways) => format!("as {}", EN.any(ways.iter().map(|way| EN.way(way)))),
        Ways::Many(choices) => {
            let choices = choices.iter().map(choice).map(|(run, some)| format!("{run} as {some}"));
            format!("with {}", choices.format("; "))
        }
    }
}

/// "r1c1 and r1c2 can only be 3,2 or 3,4".
pub fn fillings(Fillings { cells, fillings }: &Fillings) -> String {
    format!("{} can only be {}", EN.all(cells), EN.fillings(fillings))
}

/// What so many straights or units would do: "has no cell for 2", "leave r1c1 and r1c2 only 3".
pub fn shortage(subjects: usize, shortage: &Shortage) -> String {
    let (cells, digits) = (EN.all(&shortage.cells), EN.all_digits(shortage.digits));
    let (leaves, has) = if subjects == 1 { ("leaves", "has") } else { ("leave", "have") };
    match (shortage.lacks_digits(), shortage.cells.len()) {
        (true, 1) => format!("{leaves} {cells} no digit"),
        (true, _) => format!("{leaves} {cells} only {digits}"),
        (false, 0) => format!("{has} no cell for {digits}"),
        (false, _) => format!("{has} only {cells} for {digits}"),
    }
}

/// "2-4 has no cell for 2; 3-5 and 4-6 leave r1c1 no digit".
pub fn failing(straights: &[Failing]) -> String {
    let each = by_shortage(straights).into_iter().map(|(same, why)| {
        format!(
            "{} {}",
            EN.all(same.iter().map(|&own| EN.straight(own))),
            shortage(same.len(), why)
        )
    });
    each.format("; ").to_string()
}

/// "r1c1-r1c2 is 1-2 or 2-3 and r1c4 is 2, which cannot lie side by side".
pub fn crowded(choices: &[Choice]) -> String {
    if let Some(none) = choices.iter().find(|choice| choice.straights.is_empty()) {
        return format!("{} has no straight", EN.run(&none.run));
    }
    let each = choices.iter().map(choice).map(|(run, some)| format!("{run} is {some}"));
    format!("{}, which cannot lie side by side", each.format(", and "))
}

/// "row 3 needs 5", with what shows it.
pub fn needs(need: &Need, digit: Digit) -> String {
    match need {
        Need::Full(unit) => format!("{unit} needs {digit}"),
        Need::Run(own) => {
            format!("the straight {} ({}) needs {digit}", EN.run(&own.run), choice(own).1)
        }
        Need::Ways(unit, own) => {
            format!("{unit} needs {digit} (its straights fit only {})", ways(own))
        }
        Need::Crowded(unit, choices) => {
            format!("{unit} needs {digit} (without it {})", crowded(choices))
        }
    }
}
