//! Findings as paragraphs and the items of lists.

use crate::language::{Language, Message};
use crate::puzzle::Notation;

pub struct Prose {
    pub language: Language,
    notation: Notation,
    pub paragraphs: Vec<String>,
}

impl Prose {
    pub fn new(language: Language, notation: Notation) -> Prose {
        Prose { language, notation, paragraphs: Vec::new() }
    }

    pub fn say(&mut self, message: Message) {
        self.paragraphs.push(self.language.say(message, self.notation));
    }

    pub fn item(&mut self, item: String) {
        self.paragraphs.push(format!("- {item}"));
    }
}
