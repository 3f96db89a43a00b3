//! The texts of a book in English.

use crate::language::BookText;
use crate::language::punctuation::capitalize;
use crate::text::counted;

pub fn text(text: BookText) -> String {
    match text {
        BookText::Puzzles => "Puzzles".into(),
        BookText::Answers => "Answers".into(),
        BookText::Chapter(level) => capitalize(level),
        BookText::MorePuzzles => "More puzzles".into(),
        BookText::Collection { puzzles, has_answers } => {
            let answers = match (has_answers, puzzles) {
                (false, _) => "",
                (true, 1) => " with its answer",
                (true, _) => " with answers",
            };
            counted(puzzles, "puzzle") + answers
        }
        BookText::Contents => "Contents".into(),
        BookText::Numbers(first, last) if first == last => format!("Puzzle {first}"),
        BookText::Numbers(first, last) => format!("Puzzles {first}–{last}"),
        BookText::HowToPlay => "How to play".into(),
        BookText::Task { size, has_black } => format!(
            "Write a {} into each empty white cell.{}",
            match size {
                Some(size @ ..10) => format!("digit from 1 to {size}"),
                Some(size) => format!("number from 1 to {size}"),
                None => "digit, from 1 to 9 in a 9x9 grid,".into(),
            },
            if has_black { " Black cells stay as they are." } else { "" }
        ),
    }
}
