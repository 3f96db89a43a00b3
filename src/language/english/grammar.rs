//! English phrases that several sentences share.

use itertools::Itertools;

use crate::explain::argument::{Bounds, Choice, Needer, Parallels, Ways};
use crate::language::notation::{Notation, opening};

pub const EN: Notation = Notation { dash: "-", beside: " + ", and: "and", or: "or" };

/// "row 2", "columns 2 and 5".
pub fn lines(Parallels { are_rows, numbers }: &Parallels) -> String {
    let kind = if *are_rows { "row" } else { "column" };
    format!("{kind}{} {}", if numbers.len() == 1 { "" } else { "s" }, EN.all(numbers))
}

/// "3", "3 to 5".
pub fn span((fewest, most): Bounds) -> String {
    if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") }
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
