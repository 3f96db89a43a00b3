//! The texts of a book in German.

use super::grammar::singular_or_plural;
use crate::language::BookText;
use crate::language::punctuation::capitalize;
use crate::puzzle::Rules;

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
        BookText::Example => "Ein Beispiel".into(),
        BookText::ExampleStart { rules, size } => format!(
            "In dieses kleine {} gehören die Ziffern 1 bis {size}. Mit r3c5 ist das Feld in Zeile 3 \
             und Spalte 5 gemeint, und Kandidaten sind die Ziffern, die noch in ein Feld passen. Die \
             neue Ziffer ist dick umrahmt, und die Felder, aus denen sie folgt, gestrichelt.",
            rules.title()
        ),
        BookText::ExampleStep(number) => format!("Schritt {number}"),
        BookText::ExampleEnd(rules) => format!(
            "Die Lösung: So geht es ohne Raten weiter, bis das Gitter voll ist. {}",
            match rules {
                Rules::Sudoku =>
                    "Dann steht jede Ziffer einmal in jeder Zeile, jeder Spalte und jedem Block.",
                _ => "Dann enthält jede Straße aufeinanderfolgende Ziffern.",
            }
        ),
    }
}
