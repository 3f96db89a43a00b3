//! A booklet as pages: the front, the chapters of captioned grids, and the answers.

use itertools::Itertools;

use super::chapters::{Chapter, Entry, level_name};
use super::front::{self, Topic};
use super::plan::{Frame, HEADING, Plan};
use super::section::{Section, rule_sets};
use super::typeset::{bold, faint, fit, plain};
use super::{Booklet, RenderError};
use crate::language::Message;
use crate::puzzle::Rules;
use crate::render::Figure;
use crate::render::drawing::Metrics;
use crate::render::sheet::{BLACK, Sheet, TextStyle};

/// The room between two texts on one line, in font sizes.
const WORD_GAP: f64 = 0.6;
/// The most of a line that a level or a title takes, if something else shares it.
const MAX_SHARE: f64 = 0.6;
/// The thickness of the line under a heading, and its distance, in sizes of the page's type.
const HEAD_LINE: (f64, f64) = (0.06, 0.55);
/// With more pages of grids than this, a title page has the contents and the rules on its back.
const MAX_HANDOUT: usize = 14;

pub struct Pages<'a> {
    booklet: &'a Booklet,
    rule_sets: Vec<Rules>,
    puzzles: Section<'a>,
    answers: Section<'a>,
    /// The pages before the first puzzle.
    front: usize,
    leaves: Vec<Leaf>,
    /// The chapters and the answers, with their first pages.
    pub topics: Vec<Topic>,
}

/// A page of grids.
struct Leaf {
    entries: Vec<Entry>,
    are_answers: bool,
    heading: Option<String>,
    /// Whether a chapter begins here.
    opens: bool,
}

impl<'a> Pages<'a> {
    pub fn new(booklet: &'a Booklet) -> Result<Pages<'a>, RenderError> {
        booklet.admit()?;
        let chapters = booklet.outline();
        let (puzzles, answers) =
            (Section::puzzles(booklet, &chapters)?, Section::answers(booklet)?);
        let back = (!booklet.answers.is_empty()).then(|| Chapter {
            heading: Some(booklet.language.wording().message(Message::Answers)),
            entries: chapters.iter().flat_map(|chapter| &chapter.entries).copied().collect(),
        });
        let (mut leaves, mut topics) = (Vec::new(), Vec::new());
        let parts =
            chapters.iter().map(|own| (own, false)).chain(back.iter().map(|own| (own, true)));
        for (Chapter { heading, entries }, are_answers) in parts {
            let numbers = entries[0].number..=entries[entries.len() - 1].number;
            let whole = || booklet.language.wording().message(Message::Puzzles);
            topics.push(Topic {
                heading: heading.clone().unwrap_or_else(whole),
                numbers: (booklet.chapters && !are_answers).then_some(numbers),
                page: leaves.len() + 1,
            });
            let count = if are_answers { answers.plan.count } else { puzzles.plan.count };
            leaves.extend(entries.chunks(count).enumerate().map(|(index, entries)| Leaf {
                entries: entries.into(),
                are_answers,
                heading: heading.clone(),
                opens: index == 0,
            }));
        }
        let has_contents = booklet.chapters || leaves.len() > MAX_HANDOUT;
        let front = booklet.running_head().map_or(0, |_| 1 + usize::from(has_contents));
        topics.iter_mut().for_each(|topic| topic.page += front);
        let rule_sets = rule_sets(&booklet.puzzles);
        Ok(Pages { booklet, rule_sets, puzzles, answers, front, leaves, topics })
    }

    pub fn sheets(&self) -> impl Iterator<Item = Sheet> + '_ {
        (1..=self.front + self.leaves.len()).map(|page| {
            let ((width, height), booklet) = (self.booklet.paper.points(), self.booklet);
            let (mut sheet, frame) = (Sheet::new(width, height), Frame::new(booklet, page));
            sheet.is_monochrome = booklet.monochrome;
            match page.checked_sub(self.front + 1) {
                Some(index) => self.leaf(&self.leaves[index], page, frame, &mut sheet),
                None if page == 1 => {
                    let rules = (self.front == 1).then_some(&self.rule_sets[..]);
                    front::title(booklet, rules, frame, &mut sheet)
                }
                None => front::contents(booklet, &self.rule_sets, &self.topics, frame, &mut sheet),
            }
            sheet
        })
    }

    fn leaf(&self, leaf: &Leaf, page: usize, frame: Frame, sheet: &mut Sheet) {
        let section = if leaf.are_answers { &self.answers } else { &self.puzzles };
        let figures = leaf.entries.iter().map(|entry| &section.figures[entry.index]).collect_vec();
        let (rules, body, plan) = (rule_sets(figures.iter().copied()), frame.body(), section.plan);
        let heading = leaf.heading.clone().unwrap_or_else(|| match rules[..] {
            [only] => only.title().into(),
            _ => self.booklet.language.wording().message(Message::Puzzles),
        });
        // Pages that are not bound may be handed out one by one, so each has a full heading.
        self.head(&heading, leaf.opens || self.front == 0, frame, sheet);
        if self.front + self.leaves.len() > 1 {
            let middle = (frame.left + frame.width / 2.0, frame.top + frame.height);
            sheet.text(
                middle,
                &page.to_string(),
                TextStyle { anchor: 0.5, ..plain(frame.type_size) },
            );
        }
        for (place, (entry, figure)) in leaf.entries.iter().zip(figures).enumerate() {
            let ((x, y), metrics) = (plan.corner(place), Metrics::USUAL);
            let (x, y) = (body.left + x, body.top + y);
            sheet.placed((x, y), 1.0, |sheet| self.caption(figure, entry.number, plan, sheet));
            let scale = plan.side / metrics.side(figure);
            sheet
                .placed((x, y + plan.caption_height()), scale, |sheet| metrics.draw(figure, sheet));
        }
        if let Some(text) = section.instructions.get(&rules) {
            text.draw((body.left, body.top + body.height - text.height()), sheet);
        }
    }

    /// The heading on the left and the book's title on the right, above a line.
    fn head(&self, heading: &str, is_full: bool, frame: Frame, sheet: &mut Sheet) {
        let Frame { left, top, width, type_size, .. } = frame;
        let (title, baseline) = (self.booklet.running_head(), top + HEADING * 0.8 * type_size);
        let style = if is_full { bold(HEADING * type_size) } else { plain(type_size) };
        let mut room = width;
        if let Some(title) = title {
            let style = TextStyle { anchor: 1.0, ..faint(type_size) };
            room -=
                fit(sheet, (left + width, baseline), title, style, MAX_SHARE * width) + type_size;
        }
        fit(sheet, (left, baseline), heading, style, room);
        let (thickness, distance) = (HEAD_LINE.0 * type_size, HEAD_LINE.1 * type_size);
        sheet.rectangle((left, baseline + distance), (width, thickness), BLACK);
    }

    /// The number and the name on the left. On the right is the level, after the rule set if the
    /// booklet has several.
    fn caption(&self, figure: &Figure, number: u64, plan: Plan, sheet: &mut Sheet) {
        let (Plan { side, caption_size: size, .. }, booklet) = (plan, self.booklet);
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
