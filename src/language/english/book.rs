//! The texts of a book in English.

use crate::language::BookText;
use crate::language::punctuation::capitalize;
use crate::puzzle::Rules;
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
        BookText::Example => "A worked example".into(),
        BookText::ExampleStart { rules, size } => format!(
            "This small {} takes the digits 1 to {size}. The name r3c5 means the cell in row 3 and \
             column 5, and a cell’s candidates are the digits that it can still take. A thick frame \
             marks the new digit, and dashed frames mark the cells that it follows from.",
            rules.title()
        ),
        BookText::ExampleStep(number) => format!("Step {number}"),
        BookText::ExampleEnd(rules) => format!(
            "The solution: Go on in this way, with no guessing, until the grid is full. {}",
            match rules {
                Rules::Sudoku => "Every row, column and box then has each digit once.",
                _ => "Every run of white cells then holds a straight.",
            }
        ),
    }
}
