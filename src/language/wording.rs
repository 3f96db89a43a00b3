//! The trait with all the texts that a language must provide.

use super::Message;
use crate::explain::argument::Argument;
use crate::explain::link::Inference;
use crate::explain::{Level, ScorePart, Technique};
use crate::failure::Failure;
use crate::format::{Cause, RowError};
use crate::generate::GenerateError;
use crate::puzzle::{Removals, Rules, Verdict, Violation};
use crate::solve::Flaw;
use crate::solve::crosscheck::Disagreement;

/// The words of "row 3" and "rows 1, 2 and 5", by which another notation finds the numbers of rows.
pub struct RowWords {
    pub one: &'static str,
    pub several: &'static str,
    pub and: &'static str,
}

pub trait Wording {
    fn row_words(&self) -> RowWords;
    fn verdict(&self, verdict: Verdict) -> &'static str;
    fn level(&self, level: Level) -> &'static str;
    fn technique(&self, technique: Technique) -> &'static str;
    /// What a technique is and why it holds, in a few sentences.
    fn description(&self, technique: Technique) -> &'static str;
    /// What a part of a score counts, as a plural.
    fn score_part(&self, part: ScorePart) -> &'static str;

    /// The reasoning behind a deduction, in whole sentences.
    fn argument(&self, argument: &Argument) -> String;
    /// One link of a chain, in a sentence or two.
    fn link(&self, link: &Inference) -> String;
    /// The sentence that lists the struck candidates. `removals` must not be empty.
    fn strike(&self, removals: &Removals) -> String;
    fn message(&self, message: Message) -> String;
    #[cfg(feature = "print")]
    fn book_text(&self, text: super::BookText) -> String;
    /// The rules of the puzzle for a printed page, each as one short line.
    fn instructions(&self, rules: Rules) -> Vec<String>;

    // The texts below are meant to follow a colon, and have no full stop.
    fn violation(&self, violation: Violation) -> String;
    fn disagreement(&self, disagreement: &Disagreement) -> String;
    fn read_error(&self, cause: &Cause) -> String;
    fn row_error(&self, error: RowError) -> String;
    fn flaw(&self, flaw: &Flaw) -> String;
    fn failure(&self, failure: &Failure) -> String;
    fn generate_error(&self, error: &GenerateError) -> String;
    #[cfg(feature = "scan")]
    fn scan_error(&self, error: &crate::scan::ScanError) -> String;
}
