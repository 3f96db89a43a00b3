//! The program's own sentences: labels, prompts, notes, and advice on flags and commands. The
//! library words everything else.

mod english;
mod german;
mod phrase;

pub use phrase::Phrase;

use str8ts_sat::Language;

/// The library may gain a language before the program does. A test then fails.
pub fn say(phrase: Phrase, language: Language) -> String {
    match language {
        Language::German => german::say(phrase),
        _ => english::say(phrase),
    }
}
