//! A booklet as pages: the front, the chapters of captioned grids, and the answers.

use itertools::Itertools;

use super::arrangement::{GridArrangement, HEADING, PrintArea};
use super::chapters::{Chapter, NumberedPuzzle, level_name};
use super::front::{self, ContentsLine};
use super::section::{Section, rule_sets};
use super::typeset::{bold, faint, fit, plain};
use super::{Booklet, RenderError};
use crate::language::BookText;
use crate::puzzle::Rules;
use crate::render::Figure;
use crate::render::drawing::Metrics;
use crate::render::sheet::{BLACK, Sheet, TextStyle};

/// The room between two texts on one line, in font sizes.
const WORD_GAP: f64 = 0.6;
/// The largest share of a line that a level or a title may take, if other text is on it too.
const MAX_SHARE: f64 = 0.6;
/// The thickness of the line under a heading, and its distance, as multiples of the page's font
/// size.
const HEAD_LINE: (f64, f64) = (0.06, 0.55);
/// With more pages of grids than this, a title page has the contents and the rules on its back.
const MAX_HANDOUT: usize = 14;

pub struct Pages<'a> {
    booklet: &'a Booklet,
    rule_sets: Vec<Rules>,
    puzzles: Section<'a>,
    answers: Section<'a>,
    /// The pages before the first puzzle.
    front_pages: usize,
    grid_pages: Vec<GridPage>,
    /// The chapters and the answers, with their first pages.
    pub contents: Vec<ContentsLine>,
}

/// A page of grids.
struct GridPage {
    entries: Vec<NumberedPuzzle>,
    are_answers: bool,
    heading: Option<String>,
    /// Whether a chapter begins here.
    starts_chapter: bool,
}

impl<'a> Pages<'a> {
    pub fn new(booklet: &'a Booklet) -> Result<Pages<'a>, RenderError> {
        booklet.validate()?;
        let chapters = booklet.outline();
        let (puzzles, answers) =
            (Section::puzzles(booklet, &chapters)?, Section::answers(booklet)?);
        let back = (!booklet.answers.is_empty()).then(|| Chapter {
            heading: Some(booklet.language.wording().book_text(BookText::Answers)),
            entries: chapters.iter().flat_map(|chapter| &chapter.entries).copied().collect(),
        });
        let (mut grid_pages, mut contents) = (Vec::new(), Vec::new());
        let parts =
            chapters.iter().map(|own| (own, false)).chain(back.iter().map(|own| (own, true)));
        for (Chapter { heading, entries }, are_answers) in parts {
            let numbers = entries[0].number..=entries[entries.len() - 1].number;
            let whole = || booklet.language.wording().book_text(BookText::Puzzles);
            contents.push(ContentsLine {
                heading: heading.clone().unwrap_or_else(whole),
                numbers: (booklet.chapters && !are_answers).then_some(numbers),
                page: grid_pages.len() + 1,
            });
            let count =
                if are_answers { answers.arrangement.count } else { puzzles.arrangement.count };
            grid_pages.extend(entries.chunks(count).enumerate().map(|(index, entries)| GridPage {
                entries: entries.into(),
                are_answers,
                heading: heading.clone(),
                starts_chapter: index == 0,
            }));
        }
        let has_contents = booklet.chapters || grid_pages.len() > MAX_HANDOUT;
        let front_pages = booklet.running_head().map_or(0, |_| 1 + usize::from(has_contents));
        contents.iter_mut().for_each(|line| line.page += front_pages);
        let rule_sets = rule_sets(&booklet.puzzles);
        Ok(Pages { booklet, rule_sets, puzzles, answers, front_pages, grid_pages, contents })
    }

    pub fn sheets(&self) -> impl Iterator<Item = Sheet> + '_ {
        (1..=self.front_pages + self.grid_pages.len()).map(|page| {
            let ((width, height), booklet) = (self.booklet.paper.points(), self.booklet);
            let (mut sheet, area) = (Sheet::new(width, height), PrintArea::new(booklet, page));
            sheet.is_monochrome = booklet.monochrome;
            match page.checked_sub(self.front_pages + 1) {
                Some(index) => self.grid_page(&self.grid_pages[index], page, area, &mut sheet),
                None if page == 1 => {
                    let rules = (self.front_pages == 1).then_some(&self.rule_sets[..]);
                    front::title(booklet, rules, area, &mut sheet)
                }
                None => front::contents(booklet, &self.rule_sets, &self.contents, area, &mut sheet),
            }
            sheet
        })
    }

    fn grid_page(&self, grid_page: &GridPage, page: usize, area: PrintArea, sheet: &mut Sheet) {
        let section = if grid_page.are_answers { &self.answers } else { &self.puzzles };
        let figures =
            grid_page.entries.iter().map(|entry| &section.figures[entry.index]).collect_vec();
        let (rules, body, arrangement) =
            (rule_sets(figures.iter().copied()), area.body(), section.arrangement);
        let heading = grid_page.heading.clone().unwrap_or_else(|| match rules[..] {
            [only] => only.title().into(),
            _ => self.booklet.language.wording().book_text(BookText::Puzzles),
        });
        // Pages that are not bound may be handed out one by one, so each has a full heading.
        self.head(&heading, grid_page.starts_chapter || self.front_pages == 0, area, sheet);
        if self.front_pages + self.grid_pages.len() > 1 {
            let middle = (area.left + area.width / 2.0, area.top + area.height);
            sheet.text(
                middle,
                &page.to_string(),
                TextStyle { anchor: 0.5, ..plain(area.font_size) },
            );
        }
        for (place, (entry, figure)) in grid_page.entries.iter().zip(figures).enumerate() {
            let ((x, y), metrics) = (arrangement.corner(place), Metrics::USUAL);
            let (x, y) = (body.left + x, body.top + y);
            sheet.placed((x, y), 1.0, |sheet| {
                self.caption(figure, entry.number, arrangement, sheet)
            });
            let scale = arrangement.side / metrics.side(figure);
            sheet.placed((x, y + arrangement.caption_height()), scale, |sheet| {
                metrics.draw(figure, sheet)
            });
        }
        if let Some(text) = section.instructions.get(&rules) {
            text.draw((body.left, body.top + body.height - text.height()), sheet);
        }
    }

    /// The heading on the left and the book's title on the right, above a line.
    fn head(&self, heading: &str, is_full: bool, area: PrintArea, sheet: &mut Sheet) {
        let PrintArea { left, top, width, font_size, .. } = area;
        let (title, baseline) = (self.booklet.running_head(), top + HEADING * 0.8 * font_size);
        let style = if is_full { bold(HEADING * font_size) } else { plain(font_size) };
        let mut room = width;
        if let Some(title) = title {
            let style = TextStyle { anchor: 1.0, ..faint(font_size) };
            room -=
                fit(sheet, (left + width, baseline), title, style, MAX_SHARE * width) + font_size;
        }
        fit(sheet, (left, baseline), heading, style, room);
        let (thickness, distance) = (HEAD_LINE.0 * font_size, HEAD_LINE.1 * font_size);
        sheet.rectangle((left, baseline + distance), (width, thickness), BLACK);
    }

    /// The number and the name on the left. On the right is the level, after the rule set if the
    /// booklet has several.
    fn caption(
        &self,
        figure: &Figure,
        number: u64,
        arrangement: GridArrangement,
        sheet: &mut Sheet,
    ) {
        let (GridArrangement { side, caption_size: size, .. }, booklet) =
            (arrangement, self.booklet);
        let (gap, mut left) = (WORD_GAP * size, 0.0);
        if booklet.puzzles.len() > 1 || booklet.first_number.is_some() {
            left = fit(sheet, (0.0, size), &number.to_string(), bold(size), side) + gap;
        }
        let rules = (self.rule_sets.len() > 1).then(|| figure.puzzle().rules().title());
        let notes = rules.into_iter().chain(level_name(figure, booklet.language)).join(", ");
        let name = figure.game.given_name();
        let room = (side - left) * if name.is_some() && rules.is_none() { MAX_SHARE } else { 1.0 };
        let right =
            fit(sheet, (side, size), &notes, TextStyle { anchor: 1.0, ..plain(size) }, room);
        if let Some(name) = name {
            fit(sheet, (left, size), name, faint(size), side - left - right - gap);
        }
    }
}
