//! The program's own sentences in English.

use itertools::Itertools;
use str8ts_sat::{Language, Reason, Verdict};

use super::Phrase;

/// The keys that end the input on a terminal.
const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and then Enter" } else { "Ctrl-D" };

const HOW_TO_TYPE: &str = "\
Type the puzzle row by row, a character for each cell, as in #..4c..7.
  .  an empty white cell    1-9  a digit on a white cell
  #  an empty black cell    a-i  a digit on a black cell (a is 1, i is 9)";

const HOW_TO_ENTER: &str = "\
Now your own digits: type each row again with them filled in. Clues and black cells may be dots.
Press Enter for a row that has none of yours, and type 'done' when there are no more.";

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::Solution(number) => format!("Solution {number}:"),
        Phrase::Verdict { verdict, is_conditional } => {
            let condition = if is_conditional { " under the condition" } else { "" };
            format!("Verdict: {}{condition}.", Language::English.verdict(verdict))
        }
        Phrase::ListMore => "--all lists more.".into(),
        Phrase::CheckForTypo => "Run 'str8ts-sat check' for the likely slip.".into(),
        Phrase::CheckForClash => "Run 'str8ts-sat check' to see which clues clash.".into(),
        Phrase::AdviseForDraft => {
            "If you are setting it, 'str8ts-sat advise' shows the best next clues.".into()
        }
        Phrase::NotUnique(message) => format!("{message}; 'str8ts-sat check' tells why"),
        Phrase::CutShort(message) => message.into(),
        Phrase::NotMade(message) => format!("error: {message}"),
        Phrase::Red => "in red".into(),
        Phrase::Yellow => "in yellow".into(),
        Phrase::WithSign(sign) => format!("with {sign}"),

        Phrase::Case(number) => format!("Case {number}:"),
        Phrase::MoreSteps(count, cell) => format!(
            "{} up to the digit in {cell}. --all shows {}. To go on a step at a time, save \
             the position with --step --apply --json -o FILE, and ask for a hint on that.",
            if count == 1 {
                "There is one more step".into()
            } else {
                format!("There are {count} more steps")
            },
            if count == 1 { "it" } else { "them" }
        ),
        Phrase::Routine([]) => "Routine strikes.".into(),
        Phrase::Routine(digits) => format!("Routine: {}.", digits.iter().format(", ")),
        Phrase::MayBeNotes => "If they are only notes, add --notes.".into(),
        Phrase::MarksReplaced { item } => format!(
            "note: {item}: your pencil marks lacked a right digit and were dropped; --notes keeps them"
        ),
        Phrase::StepComesAgain { item } => format!(
            "note: {item}: notes cannot keep what this step strikes, so it will come again; \
             leave out --step to get to the next digit"
        ),
        Phrase::PositionNow => "The position is now:".into(),
        Phrase::FromTheClues { item } => format!(
            "note: {item}: your entries and pencil marks were passed over; --resume starts from them"
        ),

        Phrase::Score(grade) => format!("{}, score {:.1}", grade.level, grade.score),
        Phrase::Points(Reason { points, what, count, .. }) => {
            format!("{points:7.1} for {what}: {count}")
        }
        Phrase::RoundsLabel => "Rounds".into(),
        Phrase::Rounds(technique, rounds) => format!("{technique} {rounds}"),
        Phrase::Disagreement => "disagreement".into(),
        Phrase::Undecided => "undecided".into(),
        Phrase::Compared(counts @ [agree, disagree, undecided, failed]) => format!(
            "{}: {agree} agree, {disagree} disagree, {undecided} undecided, {failed} failed",
            say(Phrase::Puzzles(counts.iter().sum()))
        ),
        Phrase::Proved { cnf, drat, is_unique, is_conditional } => {
            let claim = if is_unique { "no other solution" } else { "no solution" };
            let under = if is_conditional { " that meets the condition" } else { "" };
            format!("{cnf} and {drat} prove that there is {claim}{under}. The proof was checked.")
        }
        Phrase::Verified { is_unique, is_conditional } => {
            let claim = if is_unique { "exactly one solution" } else { "no solution" };
            let under = if is_conditional { " that meets the condition in claim.cnf" } else { "" };
            format!("Verified: this puzzle has {claim}{under}.")
        }
        Phrase::NotVerified(message) => format!("Not verified: {message}."),
        Phrase::NoProof(message) => format!("No proof was written: {message}."),
        Phrase::EarlierProof { folder } => {
            format!("The files in {folder} are from an earlier run.")
        }
        Phrase::NotWritten { path } => format!("{path} was not written."),
        Phrase::Working { solutions: None } => "working".into(),
        Phrase::Working { solutions: Some(count) } => format!("{count} solutions so far"),
        Phrase::Puzzles(1) => "1 puzzle".into(),
        Phrase::Puzzles(count) => format!("{count} puzzles"),

        Phrase::CluesDropped { item } => {
            format!("note: {item}: --pattern drops its clues; --complete keeps them")
        }
        Phrase::WorkIsNoClue { item } => {
            format!("note: {item}: its entries and pencil marks are no clues, and were passed over")
        }
        Phrase::NoCode { item } => {
            format!("note: {item}: the code format holds a solution, so nothing is written")
        }
        Phrase::RulesLost { item, format, rules } => format!(
            "note: {item}: the {format} format does not carry the rules: \
             read it with --rules {rules}"
        ),
        Phrase::WorkLost { item, format } => {
            format!("note: {item}: the {format} format drops entries and pencil marks")
        }
        Phrase::StateIgnored { item } => {
            format!("note: {item}: the player's work after state= in the link was passed over")
        }
        Phrase::NameNotUtf8 { item } => format!(
            "note: {item}: this name has lost letters, since its file is not in UTF-8. Save the \
             file as UTF-8 to keep them"
        ),
        Phrase::ScanNotUnique { item, verdict } => {
            let finding = match verdict {
                Verdict::None => "has no solution",
                Verdict::Multiple => "has several solutions",
                _ => "may not have exactly one solution",
            };
            format!(
                "warning: {item}: as it was read, the puzzle {finding}; a cell may be misread, or the grid cut off"
            )
        }
        Phrase::ScanDoubtful { item, cells } => {
            format!("warning: {item}: compare with the picture: {}", cells.iter().format(", "))
        }
        Phrase::DrawnNotUnique { item, verdict } => {
            let finding = match verdict {
                Verdict::None => "has no solution; 'str8ts-sat check' tells why",
                Verdict::Multiple => "has several solutions; 'str8ts-sat check' tells why",
                _ => {
                    "was not checked for a single solution, for lack of time; 'str8ts-sat solve' does that"
                }
            };
            format!("warning: {item} {finding}")
        }
        Phrase::OneOfSeveralDrawn { item } => {
            format!("note: {item} has several solutions, and one of them is drawn")
        }
        Phrase::NoChapter { item } => {
            format!("note: {item} has no single solution and so no level, and comes last")
        }
        Phrase::Undrawable { text, characters } => {
            format!(
                "warning: the font cannot draw '{characters}', so '{text}' is printed with boxes"
            )
        }
        Phrase::MoreUndrawable(count) => format!("warning: the same holds for {count} more"),
        Phrase::NativeUsesNoSolver => {
            "note: the native engine uses no solver, encoding or presolving".into()
        }

        Phrase::WaitingForPuzzle => {
            format!(
                "Waiting for a puzzle: paste it and press {END_KEYS}. To type it row by row, add -i."
            )
        }
        Phrase::WaitingForResult => {
            format!("Waiting for a solver's output: paste it and press {END_KEYS}.")
        }
        Phrase::HowToType => format!(
            "{HOW_TO_TYPE}\nType 'back' to redo the last row, or press {END_KEYS} to give up."
        ),
        Phrase::Back => "back".into(),
        Phrase::Done => "done".into(),
        Phrase::HowToEnter => HOW_TO_ENTER.into(),
        Phrase::DiffersFromPuzzle(cell) => format!("{cell} is not as in the puzzle"),
        Phrase::NextTimeWithEntries => "With your digits, it is:".into(),
        Phrase::RowPrompt { number, size: None } => format!("Row {number}: "),
        Phrase::RowPrompt { number, size: Some(size) } => format!("Row {number} of {size}: "),
        Phrase::TypeAgain => "Please type the row again.".into(),
        Phrase::NextTime => "Next time, give this in place of -i:".into(),
        Phrase::YourPuzzle => "Your puzzle".into(),
    }
}
