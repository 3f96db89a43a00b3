//! The order of a booklet's puzzles, their numbers, and the chapters that they fall into.

use itertools::Itertools;

use super::Booklet;
use crate::explain::Level;
use crate::language::{BookText, Language};
use crate::render::Figure;

/// A puzzle's place in a booklet.
#[derive(Clone, Copy)]
pub struct NumberedPuzzle {
    /// Its index among the booklet's puzzles and answers.
    pub index: usize,
    pub number: u64,
}

pub struct Chapter {
    /// There is none in a booklet without chapters.
    pub heading: Option<String>,
    pub entries: Vec<NumberedPuzzle>,
}

/// The order of chapters: the five known levels, then others as a file names them, then puzzles
/// with none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Known(Level),
    /// By the first puzzle that has it.
    Other(usize),
    None,
}

/// The known level that a word names, in any language.
fn known_level(word: &str) -> Option<Level> {
    let mut all = Level::ALL.iter().cartesian_product(Language::ALL);
    all.find(|&(&level, language)| language.level(level).eq_ignore_ascii_case(word.trim()))
        .map(|(&level, _)| level)
}

/// A known level in the booklet's language, and any other as the file gives it.
pub fn level_name(figure: &Figure, language: Language) -> Option<&str> {
    let word = figure.game.level()?;
    let translated = known_level(word).map(|level| language.level(level));
    Some(translated.filter(|name| !name.eq_ignore_ascii_case(word)).unwrap_or(word))
}

impl Booklet {
    /// The number of each puzzle, which with [`chapters`](Booklet::chapters) goes by its level.
    pub fn numbers(&self) -> Vec<u64> {
        let entries = self.outline().into_iter().flat_map(|chapter| chapter.entries);
        entries.sorted_by_key(|entry| entry.index).map(|entry| entry.number).collect()
    }

    pub(super) fn outline(&self) -> Vec<Chapter> {
        let mut firsts = std::collections::HashMap::new();
        let ranks = self.puzzles.iter().enumerate().map(|(index, figure)| {
            let word = figure.game.level().filter(|_| self.chapters);
            let mut other = |word: &str| *firsts.entry(word.to_lowercase()).or_insert(index);
            let rank =
                |word| known_level(word).map_or_else(|| Rank::Other(other(word)), Rank::Known);
            (word.map_or(Rank::None, rank), index)
        });
        let ranks = ranks.sorted().collect_vec();
        let first = self.first_number.unwrap_or(1);
        let mut numbers = (0..).map(|later| first.saturating_add(later));
        let chapter = |own: &[(Rank, usize)]| {
            let heading = match level_name(&self.puzzles[own[0].1], self.language) {
                Some(level) => BookText::Chapter(level),
                None if own.len() < ranks.len() => BookText::MorePuzzles,
                None => BookText::Puzzles,
            };
            let numbered = own.iter().zip(&mut numbers);
            Chapter {
                heading: self.chapters.then(|| self.language.wording().book_text(heading)),
                entries: numbered
                    .map(|(&(_, index), number)| NumberedPuzzle { index, number })
                    .collect(),
            }
        };
        ranks.chunk_by(|a, b| a.0 == b.0).map(chapter).collect()
    }
}
