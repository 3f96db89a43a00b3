//! The puzzles of a booklet, or its answers: how many share a page, and where the rules are told.

use std::collections::HashMap;

use itertools::Itertools;

use super::arrangement::{GridArrangement, PrintArea};
use super::chapters::{Chapter, NumberedPuzzle};
use super::instructions::{Instructions, paragraphs};
use super::{Booklet, RenderError};
use crate::puzzle::Rules;
use crate::render::Figure;

/// The smallest cell of an answer, in points.
const ANSWER_CELL: f64 = 15.0;
/// How many answers may share a page, the most first. These counts fill it in even rows.
const ANSWERS_PER_PAGE: [usize; 4] = [12, 6, 4, 2];
/// No grid is drawn smaller than this many points.
const MIN_SIDE: f64 = 28.0;
/// The font size of the rules: at least the first share of the page's font size, and up to the
/// second share of a caption's.
const RULES_SIZES: (f64, f64) = (0.82, 0.8);
/// The room above the rules, as a multiple of the page's font size.
const RULES_GAP: f64 = 1.2;
/// The rules take at most this share of the room from the grids.
const MAX_RULES: f64 = 0.3;

pub struct Section<'a> {
    pub figures: &'a [Figure],
    pub arrangement: GridArrangement,
    /// The text at the foot of a page, by the rule sets on it.
    pub instructions: HashMap<Vec<Rules>, Instructions>,
}

pub fn rule_sets<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> Vec<Rules> {
    figures.into_iter().map(|figure| figure.puzzle().rules()).unique().sorted().collect()
}

fn validate_size(arrangement: GridArrangement) -> Result<GridArrangement, RenderError> {
    if arrangement.side >= MIN_SIDE {
        Ok(arrangement)
    } else {
        Err(RenderError::NoRoom(arrangement.count))
    }
}

impl<'a> Section<'a> {
    /// Every page states the rules of its puzzles. They are left out only if the front of the book
    /// has stated its one rule set, and the grids would have to shrink to make room.
    pub fn puzzles(booklet: &'a Booklet, chapters: &[Chapter]) -> Result<Section<'a>, RenderError> {
        let (figures, count) = (&booklet.puzzles[..], booklet.per_page);
        let PrintArea { width, height, font_size, .. } = PrintArea::new(booklet, 1).body();
        let (largest, gap) =
            (GridArrangement::new(count, (width, height), font_size), RULES_GAP * font_size);
        let of_page =
            |page: &[NumberedPuzzle]| rule_sets(page.iter().map(|entry| &figures[entry.index]));
        let pages = chapters.iter().flat_map(|chapter| chapter.entries.chunks(count));
        let sets = pages.map(of_page).unique().collect_vec();
        let blocks = |size: f64, height: f64| {
            let texts = sets.iter().map(|set| paragraphs(set, booklet.language));
            texts.map(|text| Instructions::within(&text, size, (width, height))).collect_vec()
        };

        let least = RULES_SIZES.0 * font_size;
        let roomy_size = least.max(RULES_SIZES.1 * largest.caption_size);
        let mut texts = blocks(roomy_size, largest.spare_height() - gap);
        let is_cramped = texts.iter().any(|text| text.size() < least);
        if is_cramped {
            let are_told = booklet.running_head().is_some() && rule_sets(figures).len() == 1;
            texts = if are_told { Vec::new() } else { blocks(least, MAX_RULES * height) };
        }
        let left = height - texts.iter().map(|text| text.height() + gap).fold(0.0, f64::max);
        let arrangement = if is_cramped {
            GridArrangement::new(count, (width, left), font_size)
        } else {
            largest.in_height(left)
        };
        Ok(Section {
            figures,
            arrangement: validate_size(arrangement)?,
            instructions: sets.into_iter().zip(texts).collect(),
        })
    }

    pub fn answers(booklet: &'a Booklet) -> Result<Section<'a>, RenderError> {
        let figures = &booklet.answers[..];
        let PrintArea { width, height, font_size, .. } = PrintArea::new(booklet, 1).body();
        let arrangement = |count| GridArrangement::new(count, (width, height), font_size);
        let largest = figures.iter().map(|figure| figure.puzzle().size()).max().unwrap_or(1) as f64;
        let is_legible = |&count: &usize| {
            count <= figures.len().max(2)
                && arrangement(count).side >= MIN_SIDE.max(largest * ANSWER_CELL)
        };
        let usual =
            ANSWERS_PER_PAGE.into_iter().find(is_legible).unwrap_or(1).max(booklet.per_page);
        let count = booklet.answers_per_page.filter(|_| !figures.is_empty()).unwrap_or(usual);
        Ok(Section {
            figures,
            arrangement: validate_size(arrangement(count))?,
            instructions: HashMap::new(),
        })
    }
}
