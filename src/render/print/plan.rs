//! Which page of a booklet holds what. Pages count from 1, so the odd ones are right-hand pages.

use std::sync::Arc;

use super::chapters::{Chapter, NumberedPuzzle};
use super::example::Example;
use super::front::ContentsLine;
use super::imprint::Imprint;
use super::{Booklet, RenderError};
use crate::language::BookText;

/// A book with more pages of grids than this has a page of contents.
const MAX_HANDOUT: usize = 14;

pub enum Page {
    Blank,
    Title {
        has_rules: bool,
    },
    Imprint(Imprint),
    /// The contents and the rules.
    Contents,
    Example(Arc<Example>),
    Grids(GridPage),
}

pub struct GridPage {
    pub entries: Vec<NumberedPuzzle>,
    pub are_answers: bool,
    pub heading: Option<String>,
    /// Whether a chapter begins here.
    pub starts_chapter: bool,
}

#[derive(Default)]
pub struct Plan {
    pub pages: Vec<Page>,
    /// The example, the chapters and the answers, with their first pages.
    pub contents: Vec<ContentsLine>,
}

impl Plan {
    pub fn new(
        booklet: &Booklet,
        chapters: &[Chapter],
        answers_per_page: usize,
    ) -> Result<Plan, RenderError> {
        let say = |text| booklet.language.wording().book_text(text);
        let back = (!booklet.answers.is_empty()).then(|| Chapter {
            heading: Some(say(BookText::Answers)),
            entries: chapters.iter().flat_map(|chapter| &chapter.entries).copied().collect(),
        });
        // Each with its grids on a page, and whether they are answers.
        let parts = (chapters.iter().map(|own| (own, booklet.per_page, false)))
            .chain(back.iter().map(|own| (own, answers_per_page, true)));

        let (mut plan, imprint) = (Plan::default(), Imprint::new(booklet)?);
        if booklet.running_head().is_some() {
            let lengths = parts.clone().map(|(own, count, _)| own.entries.len().div_ceil(count));
            plan.add_front(booklet, imprint, lengths.sum());
        }
        for (Chapter { heading, entries }, count, are_answers) in parts {
            plan.finish_leaf(booklet);
            let numbers = entries[0].number..=entries[entries.len() - 1].number;
            plan.contents.push(ContentsLine {
                heading: heading.clone().unwrap_or_else(|| say(BookText::Puzzles)),
                numbers: (booklet.chapters && !are_answers).then_some(numbers),
                page: plan.pages.len() + 1,
            });
            plan.pages.extend(entries.chunks(count).enumerate().map(|(index, entries)| {
                let (entries, heading) = (entries.into(), heading.clone());
                Page::Grids(GridPage { entries, are_answers, heading, starts_chapter: index == 0 })
            }));
        }
        plan.finish_leaf(booklet);
        Ok(plan)
    }

    /// The pages before the first puzzle. A handout needs just one leaf for them.
    fn add_front(&mut self, booklet: &Booklet, imprint: Option<Imprint>, grid_pages: usize) {
        let is_handout = imprint.is_none() && !booklet.chapters && grid_pages <= MAX_HANDOUT;
        self.pages.push(Page::Title { has_rules: is_handout });
        if !is_handout {
            self.pages.extend([imprint.map_or(Page::Blank, Page::Imprint), Page::Contents]);
        }
        if let Some(example) = Example::for_book(booklet) {
            self.pages.push(Page::Example(example));
            let heading = booklet.language.wording().book_text(BookText::Example);
            self.contents.push(ContentsLine { heading, numbers: None, page: self.pages.len() });
        }
    }

    /// In a book with a title, leaves the back of the last page blank if that is a right-hand page.
    fn finish_leaf(&mut self, booklet: &Booklet) {
        if booklet.running_head().is_some() && self.pages.len() % 2 == 1 {
            self.pages.push(Page::Blank);
        }
    }
}
