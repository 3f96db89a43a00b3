//! The texts of a book in German.

use super::grammar::singular_or_plural;
use crate::language::BookText;
use crate::language::punctuation::capitalize;

pub fn text(text: BookText) -> String {
    match text {
        BookText::Puzzles => "Rätsel".into(),
        BookText::Answers => "Lösungen".into(),
        BookText::Chapter(level) => capitalize(level),
        BookText::MorePuzzles => "Weitere Rätsel".into(),
        BookText::Collection { puzzles, has_answers } => {
            let answers = singular_or_plural(puzzles, " mit Lösung", " mit Lösungen");
            format!("{puzzles} Rätsel{}", if has_answers { answers } else { "" })
        }
        BookText::Contents => "Inhalt".into(),
        BookText::Numbers(first, last) if first == last => format!("Rätsel {first}"),
        BookText::Numbers(first, last) => format!("Rätsel {first}–{last}"),
        BookText::HowToPlay => "Spielregeln".into(),
        BookText::Task { size, has_black } => format!(
            "Tragen Sie in jedes leere weiße Feld eine {}.{}",
            match size {
                Some(size @ ..10) => format!("Ziffer von 1 bis {size} ein"),
                Some(size) => format!("Zahl von 1 bis {size} ein"),
                None => "Ziffer ein, im 9x9-Gitter von 1 bis 9".into(),
            },
            if has_black { " Schwarze Felder bleiben, wie sie sind." } else { "" }
        ),
    }
}
