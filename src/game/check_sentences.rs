//! A check's findings as sentences, and the cells that they speak of.

use itertools::Itertools;

use super::check::Check;
use super::prose::Prose;
use crate::language::{Language, Legend, Message};
use crate::puzzle::{Cell, Mark, Verdict};
use crate::solve::End;
use crate::solve::correction::{Correction, Fix, Move};

fn cells(marks: &[Mark]) -> Vec<Cell> {
    marks.iter().map(|mark| mark.cell).collect()
}

impl Check {
    /// The cells that the findings are about: the suspects, or the wrong entries and pencil marks.
    pub fn subjects(&self) -> Vec<Cell> {
        [cells(&self.suspects), cells(&self.wrong), self.own_missing.clone()].concat()
    }

    /// The cells that are part of the reason: the conflict, the ambiguous cells, or the redundant
    /// clues. Redundant clues are left out once the player has made an entry or a pencil mark.
    pub fn reasons(&self) -> Vec<Cell> {
        match self.verdict {
            Verdict::None => cells(&self.conflict),
            Verdict::Unique if !self.is_played() => cells(&self.redundant),
            _ if self.blames_layout() => Vec::new(),
            _ => self.ambiguous.clone(),
        }
    }

    /// The findings in words, a paragraph each. The items of a list start with `- `. No right
    /// digit is given away for a wrong entry.
    pub fn sentences(&self, language: Language, legend: Option<Legend>) -> Vec<String> {
        let mut text = Prose::new(language, self.notation);
        let (subject, reason) = legend.map(|legend| (legend.subject, legend.reason)).unzip();
        let (game, is_all_read) = (&self.game, self.game.unread().is_empty());
        if !self.own_missing.is_empty() {
            text.say(Message::MarksLackDigit { cells: &self.own_missing, marked: subject });
        }
        text.say(Message::SolutionCount(self.verdict));
        match self.verdict {
            Verdict::None => self.why_unsolvable(subject, &mut text),
            Verdict::Multiple if self.blames_layout() => self.tell_corrections(&mut text),
            Verdict::Multiple if !self.ambiguous.is_empty() => {
                text.say(Message::Ambiguous { cells: &self.ambiguous, marked: reason });
                if !self.suggested.is_empty() {
                    text.say(Message::Suggested(&self.suggested));
                }
                self.tell_corrections(&mut text);
            }
            Verdict::Unique if !self.is_complete() || self.is_played() => {}
            Verdict::Unique if self.redundant.is_empty() => text.say(Message::Minimal),
            Verdict::Unique => {
                text.say(Message::Redundant { clues: &self.redundant, marked: reason })
            }
            _ => {}
        }
        if !self.wrong.is_empty() {
            text.say(Message::Wrong { entries: &self.wrong, marked: subject });
        } else if self.incompatible {
            text.say(Message::Incompatible);
        } else if !game.entries().is_empty() && self.verdict == Verdict::Unique && is_all_read {
            text.say(Message::EntriesRight(game.empty_cells().len()));
        }
        if !is_all_read {
            text.say(Message::Unchecked(game.unread()));
        }
        if self.verdict == Verdict::Unique
            && self.missing.is_empty()
            && game.pencil_by_cell().values().iter().any(|own| !own.is_empty())
        {
            text.say(Message::MarksRight);
        }
        let clashes = game.broken_rules();
        if !clashes.is_empty() {
            text.say(Message::Clashes(clashes.len()));
            let rules = clashes.iter().map(|(_, rule)| rule).unique();
            rules.for_each(|rule| text.item(self.notation.rewrite(language.violation(rule))));
        }
        if !self.is_complete() {
            text.say(Message::CheckCutShort(End::cut_short(self.cancelled)));
        }
        text.paragraphs
    }

    fn is_played(&self) -> bool {
        self.game.has_work() || !self.game.unread().is_empty()
    }

    fn why_unsolvable(&self, marked: Option<&str>, text: &mut Prose) {
        let puzzle = self.game.puzzle();
        if let Some(violation) = puzzle.broken_rule() {
            text.say(Message::BrokenRule(violation));
        }
        if !self.conflict.is_empty() {
            text.say(Message::Conflict(&self.conflict));
        } else if self.is_complete() {
            text.say(Message::ImpossibleLayout);
        }
        if !self.suspects.is_empty() {
            text.say(Message::Suspects { clues: &self.suspects, marked });
        } else if !self.conflict.is_empty() {
            text.say(Message::NoSuspect);
        }
        self.tell_corrections(text);
        if self.corrections.is_empty() && self.is_complete() {
            text.say(Message::NoFix);
        }
    }

    fn tell_corrections(&self, text: &mut Prose) {
        if !self.corrections.is_empty() {
            text.say(Message::Fixes(self.corrections.len()));
        }
        self.corrections.iter().for_each(|&own| text.item(self.describe(own, text.language)));
    }

    /// One of the [`corrections`](Check::corrections) in a few words, without a full stop.
    pub fn describe(&self, correction: Correction, language: Language) -> String {
        let clue = |cell: Cell| self.game.puzzle().clues().marks().find(|clue| clue.cell == cell);
        let message = match correction {
            Correction::Fix(Fix { cell, digit, black }) => match digit.zip(clue(cell)) {
                Some((new, Mark { digit: old, .. })) if new != old => {
                    Message::OtherDigit { cell, new, old }
                }
                _ => Message::OtherColour { cell, black },
            },
            Correction::Move(Move { from, to }) => Message::OtherCell { from, to },
            Correction::Swap(Move { from, to }) => Message::OtherBlackCell { from, to },
        };
        language.say(message, self.notation)
    }
}
