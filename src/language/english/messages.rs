//! Verdicts, findings and advice in English.

use super::grammar::EN;
use crate::language::punctuation::{MAX_NAMED_CELLS, capitalize};
use crate::language::{Legend, Message};
use crate::puzzle::Verdict;
use crate::solve::End;
use crate::solve::crosscheck::Disagreement;
use crate::text::counted;

pub fn message(message: Message) -> String {
    let aside =
        |marked: Option<&str>| marked.map_or(String::new(), |how| format!(", marked {how}"));
    match message {
        Message::Conditional => "Only grids that meet the condition count.".into(),
        Message::Outcome { verdict, end, shown } => outcome(verdict, end, shown),
        Message::Count(count, rules) => match counted(count.found, "solution") {
            solutions if count.end == End::Exhausted => format!("{solutions} as {rules}"),
            solutions => format!("at least {solutions} as {rules}; {}", end_reason(count.end)),
        },
        Message::Setback(failure, None) => failure.to_string(),
        Message::Setback(failure, Some(violation)) => format!("{failure}: {violation}"),

        Message::SolutionCount(verdict) => format!("The puzzle has {}.", verdict.in_words()),
        Message::BrokenRule(violation) => format!("A rule is broken: {violation}."),
        Message::ImpossibleLayout => "The layout itself is impossible: \
            these black cells allow no solution, whatever the clues."
            .into(),
        Message::Conflict([clue]) => format!("The clue {clue} cannot stand in this layout."),
        Message::Conflict(clues) => {
            format!("These clues cannot stand together: {}.", EN.all(clues))
        }
        Message::Suspects { clues, marked } => {
            let marked = marked.map_or(String::new(), |how| format!(" (marked {how})"));
            format!("It is solvable without {}{marked}.", EN.any(clues))
        }
        Message::NoSuspect => "Removing any one clue is not enough to make it solvable.".into(),
        Message::Fixes(1) => "If it was mistyped, this change gives exactly one solution:".into(),
        Message::Fixes(_) => {
            "If it was mistyped, each of these changes gives exactly one solution. \
            The likeliest comes first:"
                .into()
        }
        Message::OtherDigit { cell, new, old } => format!("{cell} is {new} instead of {old}"),
        Message::OtherColour { cell, black: true } => format!("{cell} is black instead of white"),
        Message::OtherColour { cell, black: false } => format!("{cell} is white instead of black"),
        Message::OtherCell { from, to } => format!("the clue in {from} belongs in {to}"),
        Message::OtherBlackCell { from, to } => format!("the black cell {from} belongs in {to}"),
        Message::NoFix => {
            "No other digit or colour in one cell gives exactly one solution, and nor \
            does moving a clue or a black cell one cell aside."
                .into()
        }
        Message::Ambiguous { cells, marked } => {
            format!(
                "They differ in {}{}: {}.",
                counted(cells.len(), "cell"),
                aside(marked),
                EN.all(cells)
            )
        }
        Message::Suggested(clues) => format!("Adding {} would leave exactly one.", EN.all(clues)),
        Message::Minimal => "Every clue is needed.".into(),
        Message::Redundant { clues, marked } => {
            let these =
                marked.map_or("these clues".into(), |how| format!("the clues marked {how}"));
            format!("It would stay unique without any one of {these}: {}.", EN.any(clues))
        }
        Message::Wrong { entries, marked } => {
            let these = if entries.len() == 1 { "This entry is" } else { "These entries are" };
            format!("{these} wrong{}: {}.", aside(marked), EN.all(entries))
        }
        Message::Clashes(1) => "One entry breaks a rule as it stands:".into(),
        Message::Clashes(count) => format!("{count} entries break a rule as they stand:"),
        Message::Incompatible => {
            "Each of your entries fits some solution, but no solution has them all.".into()
        }
        Message::EntriesRight(0) => "Every entry is right, and the grid is finished.".into(),
        Message::EntriesRight(left) => {
            format!("Every entry is right, and that leaves {} to fill.", counted(left, "cell"))
        }
        Message::Unchecked(cells) => {
            format!("The writing in {} could not be read, so it may be wrong.", EN.all(cells))
        }
        Message::CheckCutShort(end) => {
            format!("{} before the check was complete.", capitalize(end_reason(end)))
        }

        Message::DraftCount { count, is_exact: true } => {
            format!("The draft has {count} solutions.")
        }
        Message::DraftCount { count, .. } => {
            format!("The draft has at least {} solutions.", count.max(2))
        }
        Message::GradeNow(level, score) => format!("It is {level}, with a score of {score:.1}."),
        Message::Possible { possible, plain } if possible == plain => {
            format!("Each of its {plain} candidates is in some solution.")
        }
        Message::Possible { possible, plain } => {
            format!("Only {possible} of its {plain} candidates are in some solution.")
        }
        Message::Additions(0) => "No single clue makes it unique. The best next clues:".into(),
        Message::Additions(1) => "One clue makes it unique. The best next clues:".into(),
        Message::Additions(count) => {
            format!("Any one of {count} clues makes it unique. The best next clues:")
        }
        Message::Addition { clue, is_black, count, is_exact, level } => format!(
            "with {clue}{} it {}",
            if is_black { " on black" } else { "" },
            match level {
                Some(level) => format!("is unique and {level}"),
                None if is_exact => format!("has {count} solutions"),
                None => format!("has at least {} solutions", count.max(2)),
            }
        ),
        Message::Removals(1) => "One clue could go:".into(),
        Message::Removals(count) => {
            format!("Any one of {count} clues could go. It would be hardest:")
        }
        Message::Removal(clue, level, score) => {
            format!("without {clue} it is {level}, with a score of {score:.1}")
        }
        Message::AdviceCutShort(end) => {
            format!("{} before the advice was complete.", capitalize(end_reason(end)))
        }
        Message::LogicEnds { filled, open } => format!(
            "Without a trial, logic fills {} and leaves {open} open. The draft has several solutions, \
             so it needs another clue.",
            if filled == 0 { "no cell".into() } else { counted(filled, "cell") }
        ),

        Message::MarksLackDigit { cells, marked } => format!(
            "{} the right digit{}.",
            match cells {
                [cell] => format!("Your pencil marks in {cell} lack"),
                _ => format!("In each of {}, your pencil marks lack", EN.all(cells)),
            },
            marked.map_or(String::new(), |how| format!(" (marked {how})")),
        ),
        Message::MarksUnused(cells) => format!(
            "{} So the steps use none of your pencil marks.",
            match cells.len() {
                ..=MAX_NAMED_CELLS =>
                    self::message(Message::MarksLackDigit { cells, marked: None }),
                count => format!("In {count} cells, your pencil marks lack the right digit."),
            }
        ),
        Message::MarksRight => {
            "Wherever you have pencil marks, the right digit is among them.".into()
        }

        Message::LookAt(cell) => format!("Look at {cell}."),
        Message::Nudge { cells, places, technique } => {
            let gain =
                if places { "a digit can be written in" } else { "candidates can be struck" };
            format!(
                "Look at {}, where {gain}. The technique is called \"{technique}\".",
                EN.all(cells)
            )
        }
        Message::NoDigitYet => "This step strikes candidates, and places no digit yet.".into(),
        Message::Marks(Legend { subject, reason }) => {
            format!("The cells that change are marked {subject}, and the reasons {reason}.")
        }
        Message::FinishedAndRight => "The grid is already finished, and it is right.".into(),
        Message::AlreadyFinished => "The grid is already finished.".into(),
        Message::Solved => "Solved.".into(),
    }
}

fn end_reason(end: End) -> &'static str {
    match end {
        End::Exhausted => "the search ended",
        End::Limit => "the limit was reached",
        End::TimedOut => "the time limit was reached",
        End::GaveUp => "the solver gave up",
        End::Cancelled => "the work was cancelled",
    }
}

fn outcome(verdict: Verdict, end: End, shown: usize) -> String {
    match (verdict, end) {
        (Verdict::Unique, _) => "This is the only solution.".into(),
        (Verdict::None, _) => "There is no solution.".into(),
        (Verdict::Multiple, End::Exhausted) => format!("These are all {shown} solutions."),
        (Verdict::Multiple, End::Limit) if shown == 1 => "This is one of several solutions.".into(),
        (Verdict::Multiple, End::Limit) => format!("There are more than these {shown} solutions."),
        (Verdict::Solved, End::Limit) => "There may be other solutions.".into(),
        (Verdict::Unknown, _) => {
            format!("{} before anything was decided.", capitalize(end_reason(end)))
        }
        (Verdict::Multiple | Verdict::Solved, _) => format!(
            "{} after {}, and there may be more.",
            capitalize(end_reason(end)),
            counted(shown, "solution")
        ),
    }
}

pub fn disagreement(disagreement: &Disagreement) -> String {
    match disagreement {
        Disagreement::Verdicts([(a, of_a), (b, of_b)]) => {
            format!("{a} finds {}, but {b} finds {}", of_a.in_words(), of_b.in_words())
        }
        Disagreement::Grids([(a, of_a), (b, of_b)]) => {
            format!("the solution should be unique, but {a} has {of_a} and {b} has {of_b}")
        }
        Disagreement::WrongVerdict { claimed, truth } => {
            format!("the answer says {claimed}, but the puzzle has {}", truth.in_words())
        }
        Disagreement::Unsolved { empty, truth } => {
            let cell = empty.map_or("a cell".into(), |cell| cell.to_string());
            format!("the answer leaves {cell} empty, but the puzzle has {}", truth.in_words())
        }
        Disagreement::WrongGrid { violation, right } => {
            let right = right.map_or(String::new(), |mark| format!(" (the solution has {mark})"));
            format!("the answer is wrong: {violation}{right}")
        }
        Disagreement::WrongColour(cell) => {
            format!("the answer is wrong: {cell} has another colour than in the puzzle")
        }
        Disagreement::Missed => "the answer is a valid solution that the engines missed".into(),
    }
}
