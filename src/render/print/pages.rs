//! Draws the pages of a booklet, with their heads, numbers and captioned grids.

use itertools::Itertools;

use super::arrangement::{GridArrangement, HEADING, PrintArea};
use super::chapters::level_name;
use super::plan::{GridPage, Page, Plan};
use super::section::{Section, rule_sets};
use super::typeset::{bold, faint, fit, plain};
use super::{Booklet, RenderError, example_page, front};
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

pub struct Pages<'a> {
    booklet: &'a Booklet,
    rule_sets: Vec<Rules>,
    puzzles: Section<'a>,
    answers: Section<'a>,
    pub plan: Plan,
}

impl<'a> Pages<'a> {
    pub fn new(booklet: &'a Booklet) -> Result<Pages<'a>, RenderError> {
        booklet.validate()?;
        let chapters = booklet.outline();
        let (puzzles, answers) =
            (Section::puzzles(booklet, &chapters)?, Section::answers(booklet)?);
        let plan = Plan::new(booklet, &chapters, answers.arrangement.count)?;
        Ok(Pages { booklet, rule_sets: rule_sets(&booklet.puzzles), puzzles, answers, plan })
    }

    pub fn sheets(&self) -> impl Iterator<Item = Sheet> + '_ {
        self.plan.pages.iter().zip(1..).map(|(page, number)| {
            let ((width, height), booklet) = (self.booklet.paper.points(), self.booklet);
            let (mut sheet, area) = (Sheet::new(width, height), PrintArea::new(booklet, number));
            sheet.is_monochrome = booklet.monochrome;
            self.draw(page, number, area, &mut sheet);
            sheet
        })
    }

    fn draw(&self, page: &Page, number: usize, area: PrintArea, sheet: &mut Sheet) {
        let (booklet, rules) = (self.booklet, &self.rule_sets[..]);
        match page {
            Page::Blank => {}
            Page::Title { has_rules } => {
                front::title(booklet, has_rules.then_some(rules), area, sheet)
            }
            Page::Imprint(imprint) => imprint.draw(area, sheet),
            Page::Contents => front::contents(booklet, rules, &self.plan.contents, area, sheet),
            Page::Example(example) => {
                let heading = booklet.language.wording().book_text(BookText::Example);
                head(&heading, None, true, area, sheet);
                self.page_number(number, area, sheet);
                example_page::draw(example, booklet.language, area.body(), sheet);
            }
            Page::Grids(grids) => self.grid_page(grids, number, area, sheet),
        }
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
        let title = self.booklet.running_head();
        head(&heading, title, grid_page.starts_chapter || title.is_none(), area, sheet);
        self.page_number(page, area, sheet);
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

    /// A page that stands alone has no number.
    fn page_number(&self, number: usize, area: PrintArea, sheet: &mut Sheet) {
        if self.plan.pages.len() > 1 {
            let middle = (area.left + area.width / 2.0, area.top + area.height);
            let style = TextStyle { anchor: 0.5, ..plain(area.font_size) };
            sheet.text(middle, &number.to_string(), style);
        }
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

/// The heading on the left and the book's title on the right, above a line.
fn head(heading: &str, title: Option<&str>, is_full: bool, area: PrintArea, sheet: &mut Sheet) {
    let PrintArea { left, top, width, font_size, .. } = area;
    let baseline = top + HEADING * 0.8 * font_size;
    let style = if is_full { bold(HEADING * font_size) } else { plain(font_size) };
    let mut room = width;
    if let Some(title) = title {
        let style = TextStyle { anchor: 1.0, ..faint(font_size) };
        room -= fit(sheet, (left + width, baseline), title, style, MAX_SHARE * width) + font_size;
    }
    fit(sheet, (left, baseline), heading, style, room);
    let (thickness, distance) = (HEAD_LINE.0 * font_size, HEAD_LINE.1 * font_size);
    sheet.rectangle((left, baseline + distance), (width, thickness), BLACK);
}
