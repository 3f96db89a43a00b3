//! The best few choices for a draft, and the advice in words.

use std::cmp::Reverse;

use itertools::Itertools;

use super::advice::{Addition, Advice, Removal};
use super::prose::Prose;
use crate::language::{Language, Message};
use crate::puzzle::{Mark, Verdict};
use crate::solve::End;

/// How many choices are put before a setter.
const CHOICES: usize = 6;

impl Advice {
    /// The best few additions: those that leave the fewest solutions. Among those that leave one,
    /// each level gets a turn before any gets a second, and harder levels come first.
    pub fn best_additions(&self) -> Vec<Addition> {
        let mut turns = std::collections::HashMap::new();
        let mut turn = |level| *turns.entry(level).and_modify(|turn| *turn += 1).or_insert(0);
        let ranked = self.additions.iter().map(|&own| (own.level.map(&mut turn), own));
        let best = ranked.sorted_by_key(|&(turn, own)| (turn.is_none(), turn, Reverse(own.level)));
        let best = best.take(CHOICES).map(|(_, own)| own);
        best.sorted_by_key(|own| Reverse(own.level)).collect()
    }

    /// The best few removals: those that leave the hardest puzzles.
    pub fn best_removals(&self) -> Vec<Removal> {
        let hardest = self.removals.iter().copied().sorted_by(|a, b| b.score.total_cmp(&a.score));
        hardest.take(CHOICES).collect()
    }

    /// The advice in words, a paragraph each. The items of a list start with `- `.
    pub fn sentences(&self, language: Language) -> Vec<String> {
        let mut text = Prose::new(language, self.notation);
        text.say(match self.verdict {
            Verdict::Multiple => Message::DraftCount { count: self.count, is_exact: self.complete },
            verdict => Message::SolutionCount(verdict),
        });
        if let Some((level, score)) = self.grade {
            text.say(Message::GradeNow(level, score));
        }
        if self.verdict == Verdict::Multiple && !self.possible.is_empty() {
            text.say(Message::Possible { possible: self.possible.len(), plain: self.candidates });
        }
        if !self.additions.is_empty() {
            text.say(Message::Additions(self.additions.iter().flat_map(|own| own.level).count()));
        }
        for Addition { cell, digit, is_black, count, complete, level } in self.best_additions() {
            let message = Message::Addition {
                clue: Mark { cell, digit },
                is_black,
                count,
                is_exact: complete,
                level,
            };
            text.item(language.say(message, self.notation));
        }
        if !self.removals.is_empty() {
            text.say(Message::Removals(self.removals.len()));
        } else if self.verdict == Verdict::Unique && self.is_decided() {
            text.say(Message::Minimal);
        }
        for Removal { cell, digit, level, score } in self.best_removals() {
            text.item(
                language.say(Message::Removal(Mark { cell, digit }, level, score), self.notation),
            );
        }
        if !self.is_decided() {
            text.say(Message::AdviceCutShort(End::cut_short(self.cancelled)));
        }
        text.paragraphs
    }
}
