//! Turns arguments and results into sentences, with one folder for each language.
//!
//! A language implements [`Wording`] and matches every case by name, so a missing sentence is a
//! compile error.

#[cfg(feature = "print")]
mod book_text;
mod english;
mod german;
mod message;
mod punctuation;
mod rewriting;
mod wording;

#[cfg(feature = "print")]
pub use book_text::BookText;
pub use message::{Legend, Message};
use wording::Wording;

use crate::explain::{Level, Technique};
use crate::failure::Failure;
use crate::format::{ReadError, RowError};
use crate::generate::GenerateError;
use crate::puzzle::{Notation, Rules, Verdict, Violation};
use crate::solve::Flaw;
use crate::text::named_enum;

named_enum! {
    /// The language of sentences. Names in JSON and the names of cells are the same in all.
    ///
    /// ```
    /// use str8ts_sat::{Language, Technique};
    ///
    /// let german: Language = "de".parse()?;
    /// assert_eq!(german.technique(Technique::SureCandidates), "Sichere Ziffern");
    /// # Ok::<(), str8ts_sat::UnknownName>(())
    /// ```
    #[derive(Default)]
    pub enum Language {
        /// English.
        #[default]
        English = "en",
        /// German.
        German = "de",
    }
}

impl Language {
    pub(crate) fn wording(self) -> &'static dyn Wording {
        match self {
            Language::English => &english::English,
            Language::German => &german::German,
        }
    }

    pub(crate) fn say(self, message: Message, notation: Notation) -> String {
        notation.rewrite(self.wording().message(message))
    }

    /// The word for a verdict.
    pub fn verdict(self, verdict: Verdict) -> &'static str {
        self.wording().verdict(verdict)
    }

    /// The word for a level.
    pub fn level(self, level: Level) -> &'static str {
        self.wording().level(level)
    }

    /// A technique's name, as a heading.
    pub fn technique(self, technique: Technique) -> &'static str {
        self.wording().technique(technique)
    }

    /// What a technique is and why it holds, in a few sentences for a newcomer.
    pub fn description(self, technique: Technique) -> &'static str {
        self.wording().description(technique)
    }

    /// The rules for a newcomer, in up to three short lines.
    pub fn instructions(self, rules: Rules) -> Vec<String> {
        self.wording().instructions(rules)
    }

    /// Describes a broken rule. The text is meant to follow a colon and has no full stop, like that
    /// of the methods for errors below.
    pub fn violation(self, violation: &Violation) -> String {
        self.wording().violation(*violation)
    }

    /// Why text could not be read as a puzzle, without the line and column. Details from the JSON
    /// parser or the operating system stay in English.
    pub fn read_error(self, error: &ReadError) -> String {
        self.wording().read_error(error.typed_cause())
    }

    /// Why the files of a proof were not verified.
    pub(crate) fn flaw(self, flaw: &Flaw) -> String {
        self.wording().flaw(flaw)
    }

    /// Why a typed row was rejected.
    pub fn row_error(self, error: RowError) -> String {
        self.wording().row_error(error)
    }

    /// Why there is no answer. An error in the request or in a solver is described in English.
    pub fn failure(self, failure: &Failure) -> String {
        self.wording().failure(failure)
    }

    /// Why no puzzle was made. An error in the recipe or in a solver is described in English.
    pub fn generate_error(self, error: &GenerateError) -> String {
        self.wording().generate_error(error)
    }

    /// Why a picture gives no puzzle, and what to try.
    #[cfg(feature = "scan")]
    pub fn scan_error(self, error: &crate::scan::ScanError) -> String {
        self.wording().scan_error(error)
    }
}
