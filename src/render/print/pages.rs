//! Pages of captioned grids, with the answers at the back.

use super::Booklet;
use super::shaping::shape;
use crate::explain::Level;
use crate::language::{Language, Message};
use crate::puzzle::Rules;
use crate::render::sheet::{BLACK, Colour, Sheet, Type};
use crate::render::{Figure, drawing};
use crate::text::excerpt;

/// Lengths are in points.
const MARGIN: f64 = 48.0;
/// The room above the grids for a page's heading.
const HEAD: f64 = 34.0;
const GUTTER: f64 = 26.0;
/// The height of a caption, in font sizes.
const CAPTION: f64 = 1.6;
/// Answers are set as small as this many points a cell allows.
const ANSWER_CELL: f64 = 15.0;
/// How many answers may share a page, the most first. These counts fill it in even rows.
const ANSWERS_A_PAGE: [usize; 3] = [12, 6, 2];
/// The font size of captions on a page with at most so many grids.
const CAPTION_SIZES: [(usize, f64); 3] = [(2, 13.0), (6, 10.0), (usize::MAX, 7.5)];
/// The characters of a level that a caption shows. A file may call anything a level.
const MAX_LEVEL: usize = 12;
/// A name with room for fewer characters than this is left out.
const MIN_NAME: usize = 4;
/// No caption has room for more characters of a name than this.
const MAX_NAME: usize = 160;
/// The room between the parts of a caption, in font sizes.
const WORD_GAP: f64 = 0.6;

const GREY: Colour = [0x55; 3];
const TITLE: Type = Type { size: 18.0, colour: BLACK, bold: true, anchor: 0.0 };
const RULES: Type = Type { size: 7.0, colour: GREY, bold: false, anchor: 1.0 };
const PAGE_NUMBER: Type = Type { size: 7.5, anchor: 0.5, ..RULES };

/// How grids are arranged on a page.
#[derive(Clone, Copy)]
struct Plan {
    columns: usize,
    rows: usize,
    side: f64,
    font_size: f64,
}

impl Booklet {
    /// The room for grids.
    fn area(&self) -> (f64, f64) {
        let (width, height) = self.paper.points();
        (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEAD)
    }

    /// The arrangement that makes so many grids largest.
    fn plan(&self, count: usize) -> Plan {
        let (width, height) = self.area();
        let sizes = CAPTION_SIZES.iter().filter(|&&(most, _)| count <= most);
        let font_size = sizes.map(|&(_, size)| size).fold(0.0, f64::max);
        let gutter = GUTTER * font_size / CAPTION_SIZES[0].1;
        let plans = (1..=count).map(|columns| {
            let rows = count.div_ceil(columns);
            let share = |length: f64, parts: usize| (length + gutter) / parts as f64 - gutter;
            Plan {
                columns,
                rows,
                font_size,
                side: share(width, columns).min(share(height, rows) - CAPTION * font_size),
            }
        });
        plans.max_by(|a, b| a.side.total_cmp(&b.side)).expect("a page holds at least one grid")
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = Sheet> + '_ {
        let largest =
            self.answers.iter().map(|figure| figure.puzzle().size()).max().unwrap_or(1) as f64;
        let is_legible = |&count: &usize| {
            count <= self.answers.len().max(2) && self.plan(count).side >= largest * ANSWER_CELL
        };
        let answers_a_page =
            ANSWERS_A_PAGE.into_iter().find(is_legible).unwrap_or(1).max(self.per_page);
        let sections =
            [(&self.puzzles, self.per_page, false), (&self.answers, answers_a_page, true)];
        let pages = sections.into_iter().flat_map(|(figures, count, is_answers)| {
            figures
                .chunks(count)
                .enumerate()
                .map(move |(index, figures)| (figures, index * count, count, is_answers))
        });
        (1..).zip(pages).map(|(number, (figures, first, count, is_answers))| {
            self.page(number, figures, first, self.plan(count), is_answers)
        })
    }

    fn page(
        &self,
        number: usize,
        figures: &[Figure],
        first: usize,
        plan: Plan,
        is_answers: bool,
    ) -> Sheet {
        let ((page_width, page_height), (width, height)) = (self.paper.points(), self.area());
        let mut sheet = Sheet::new(page_width, page_height);
        // Spare width goes half into the gutters and half into the margins.
        let step_x = plan.side
            + ((width - plan.side * plan.columns as f64)
                / plan.columns.max(2).saturating_sub(1) as f64)
                .min(2.0 * GUTTER);
        let slot = plan.side + CAPTION * plan.font_size;
        let step_y = slot
            + ((height - slot * plan.rows as f64) / plan.rows.max(2).saturating_sub(1) as f64)
                .min(2.0 * GUTTER);
        let left = (page_width - plan.side - step_x * (plan.columns - 1) as f64) / 2.0;

        // A narrow column of grids would leave the heading no room.
        let indent = if left > 2.0 * MARGIN { MARGIN } else { left };
        let rules = figures[0].puzzle().rules();
        let shared_rules =
            figures.iter().all(|figure| figure.puzzle().rules() == rules).then_some(rules);
        self.heading(shared_rules, is_answers, indent, &mut sheet);
        if self.puzzles.len() > self.per_page || !self.answers.is_empty() {
            sheet.text(
                (page_width / 2.0, page_height - MARGIN / 2.0),
                &number.to_string(),
                PAGE_NUMBER,
            );
        }

        for (index, figure) in figures.iter().enumerate() {
            let (x, y) = (
                left + step_x * (index % plan.columns) as f64,
                MARGIN + HEAD + step_y * (index / plan.columns) as f64,
            );
            let number = (self.puzzles.len() > 1).then_some(first + index + 1);
            sheet.placed((x, y), 1.0, |sheet| {
                caption(figure, number, shared_rules.is_none(), self.language, plan, sheet)
            });
            sheet.placed(
                (x, y + CAPTION * plan.font_size),
                plan.side / drawing::side(figure),
                |sheet| drawing::grid(figure, sheet),
            );
        }
        sheet
    }

    /// The title on the left, and on the right the rules, if the page's puzzles share them.
    fn heading(&self, rules: Option<Rules>, is_answers: bool, indent: f64, sheet: &mut Sheet) {
        let wording = self.language.wording();
        let (title, lines) = match rules {
            _ if is_answers => (wording.message(Message::Answers), Vec::new()),
            Some(rules) => (rules.title().into(), self.language.instructions(rules)),
            None => (wording.message(Message::Puzzles), Vec::new()),
        };
        sheet.text((indent, MARGIN + 12.0), &title, TITLE);
        // The rules are set smaller where they would come within a letter of the title.
        let room = sheet.width - 2.0 * indent - TITLE.size * (shape(&title, true).width + 1.0);
        let size =
            lines.iter().map(|line| room / shape(line, false).width).fold(RULES.size, f64::min);
        for (number, line) in (0..).zip(&lines) {
            let baseline = MARGIN + 3.0 + 9.5 * f64::from(number);
            sheet.text((sheet.width - indent, baseline), line, Type { size, ..RULES });
        }
    }
}

/// A level of ours in the booklet's language, and any other as the file gives it.
fn level_name(level: &str, language: Language) -> String {
    let ours = level.parse::<Level>().ok().map(|level| language.level(level));
    ours.filter(|name| !name.eq_ignore_ascii_case(level))
        .map_or_else(|| excerpt(level, MAX_LEVEL), String::from)
}

/// The number and the name on the left, and the level on the right.
fn caption(
    figure: &Figure,
    number: Option<usize>,
    names_rules: bool,
    language: Language,
    plan: Plan,
    sheet: &mut Sheet,
) {
    /// The size of a name beside the number, and how far a long one may shrink from that.
    const NAME_SCALE: f64 = 0.85;
    const MAX_SHRINK: f64 = 0.7;
    let Plan { side, font_size: size, .. } = plan;
    let record = figure.game.record();
    let plain = Type { size: NAME_SCALE * size, colour: GREY, bold: false, anchor: 0.0 };
    let number = number.map_or(String::new(), |number| number.to_string());
    let rules = names_rules.then(|| figure.puzzle().rules().title().to_string());
    let notes = rules
        .into_iter()
        .chain(record.level.as_deref().map(|level| level_name(level, language)))
        .collect::<Vec<_>>()
        .join(", ");
    let bold = Type { size, colour: BLACK, bold: true, ..plain };
    let width = |text: &str, style: Type| style.size * shape(text, style.bold).width;
    let indent = if number.is_empty() { 0.0 } else { width(&number, bold) + WORD_GAP * size };
    sheet.text((0.0, size), &number, bold);
    if let Some(name) = &record.name {
        // A long name is set smaller before it is cut.
        let room = side - indent - width(&notes, plain) - WORD_GAP * size;
        let scale = (room / width(&excerpt(name, MAX_NAME), plain)).clamp(MAX_SHRINK, 1.0);
        let small = Type { size: scale * plain.size, ..plain };
        let lengths = Vec::from_iter(MIN_NAME..=MAX_NAME);
        let fits =
            |&length: &usize| scale > MAX_SHRINK || width(&excerpt(name, length), small) <= room;
        if let Some(&length) = lengths[..lengths.partition_point(fits)].last() {
            sheet.text((indent, size), &excerpt(name, length), small);
        }
    }
    sheet.text((side, size), &notes, Type { anchor: 1.0, colour: BLACK, ..plain });
}
