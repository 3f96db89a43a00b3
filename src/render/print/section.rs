//! The puzzles of a booklet, or its answers: how many share a page, and where the rules are told.

use std::collections::HashMap;

use itertools::Itertools;

use super::chapters::{Chapter, Entry};
use super::instructions::{Instructions, paragraphs};
use super::plan::{Frame, Plan};
use super::{Booklet, RenderError};
use crate::puzzle::Rules;
use crate::render::Figure;

/// Answers are set as small as this many points a cell allows.
const ANSWER_CELL: f64 = 15.0;
/// How many answers may share a page, the most first. These counts fill it in even rows.
const ANSWERS_A_PAGE: [usize; 4] = [12, 6, 4, 2];
/// No grid is drawn smaller than this many points.
const MIN_SIDE: f64 = 28.0;
/// The rules are set in at least this share of the page's type, and at most this share of a caption's.
const RULES_SIZES: (f64, f64) = (0.82, 0.8);
/// The room above the rules, in sizes of the page's type.
const RULES_GAP: f64 = 1.2;
/// The rules take at most this share of the room from the grids.
const MAX_RULES: f64 = 0.3;

pub struct Section<'a> {
    pub figures: &'a [Figure],
    pub plan: Plan,
    /// The text at the foot of a page, by the rule sets on it.
    pub instructions: HashMap<Vec<Rules>, Instructions>,
}

pub fn rule_sets<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> Vec<Rules> {
    figures.into_iter().map(|figure| figure.puzzle().rules()).unique().sorted().collect()
}

fn roomy(plan: Plan) -> Result<Plan, RenderError> {
    if plan.side >= MIN_SIDE { Ok(plan) } else { Err(RenderError::NoRoom(plan.count)) }
}

impl<'a> Section<'a> {
    /// Every page tells its rules, unless the front of a book has told the only ones that there are,
    /// and the grids would have to shrink for them.
    pub fn puzzles(booklet: &'a Booklet, chapters: &[Chapter]) -> Result<Section<'a>, RenderError> {
        let (figures, count) = (&booklet.puzzles[..], booklet.per_page);
        let Frame { width, height, type_size, .. } = Frame::new(booklet, 1).body();
        let (largest, gap) = (Plan::new(count, (width, height), type_size), RULES_GAP * type_size);
        let of_page = |page: &[Entry]| rule_sets(page.iter().map(|entry| &figures[entry.index]));
        let pages = chapters.iter().flat_map(|chapter| chapter.entries.chunks(count));
        let sets = pages.map(of_page).unique().collect_vec();
        let blocks = |size: f64, height: f64| {
            let texts = sets.iter().map(|set| paragraphs(set, booklet.language));
            texts.map(|text| Instructions::within(&text, size, (width, height))).collect_vec()
        };

        let least = RULES_SIZES.0 * type_size;
        let roomy_size = least.max(RULES_SIZES.1 * largest.caption_size);
        let mut texts = blocks(roomy_size, largest.spare_height() - gap);
        let is_cramped = texts.iter().any(|text| text.size() < least);
        if is_cramped {
            let are_told = booklet.running_head().is_some() && rule_sets(figures).len() == 1;
            texts = if are_told { Vec::new() } else { blocks(least, MAX_RULES * height) };
        }
        let left = height - texts.iter().map(|text| text.height() + gap).fold(0.0, f64::max);
        let plan = if is_cramped {
            Plan::new(count, (width, left), type_size)
        } else {
            largest.in_height(left)
        };
        Ok(Section {
            figures,
            plan: roomy(plan)?,
            instructions: sets.into_iter().zip(texts).collect(),
        })
    }

    pub fn answers(booklet: &'a Booklet) -> Result<Section<'a>, RenderError> {
        let figures = &booklet.answers[..];
        let Frame { width, height, type_size, .. } = Frame::new(booklet, 1).body();
        let plan = |count| Plan::new(count, (width, height), type_size);
        let largest = figures.iter().map(|figure| figure.puzzle().size()).max().unwrap_or(1) as f64;
        let is_legible = |&count: &usize| {
            count <= figures.len().max(2) && plan(count).side >= MIN_SIDE.max(largest * ANSWER_CELL)
        };
        let usual = ANSWERS_A_PAGE.into_iter().find(is_legible).unwrap_or(1).max(booklet.per_page);
        let count = booklet.answers_per_page.filter(|_| !figures.is_empty()).unwrap_or(usual);
        Ok(Section { figures, plan: roomy(plan(count))?, instructions: HashMap::new() })
    }
}
