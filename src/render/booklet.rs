//! Pages of captioned grids, with the answers at the back.

use super::svg::{Svg, Type};
use super::{Figure, drawing};
use crate::Rules;
use crate::text::{excerpt, named};

/// Lengths are in points.
const MARGIN: f64 = 48.0;
/// The room above the grids for a page's heading.
const HEAD: f64 = 34.0;
const GUTTER: f64 = 26.0;
/// The height of a caption, in font sizes.
const CAPTION: f64 = 1.6;
/// Answers are set as small as this many points a cell allows.
const ANSWER_CELL: f64 = 15.0;
const GREY: &str = "#555";

#[derive(Clone, Copy, Debug, Default)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

named!(Paper { A4 => "a4", Letter => "letter" });

impl Paper {
    pub fn points(self) -> (f64, f64) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

pub struct Booklet {
    pub puzzles: Vec<Figure>,
    /// In the same order, or none.
    pub answers: Vec<Figure>,
    pub per_page: usize,
    pub paper: Paper,
}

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
        let font_size = if count <= 2 {
            13.0
        } else if count <= 6 {
            10.0
        } else {
            7.5
        };
        let gutter = GUTTER * font_size / 13.0;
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

    pub fn pages(&self) -> impl Iterator<Item = Svg> + '_ {
        let largest =
            self.answers.iter().map(|figure| figure.puzzle.size()).max().unwrap_or(1) as f64;
        let is_legible = |&count: &usize| {
            count <= self.answers.len().max(2) && self.plan(count).side >= largest * ANSWER_CELL
        };
        let answers_a_page =
            [12, 6, 2].into_iter().find(is_legible).unwrap_or(1).max(self.per_page);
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
    ) -> Svg {
        let ((page_width, page_height), (width, height)) = (self.paper.points(), self.area());
        let mut svg = Svg::new(page_width, page_height);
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
        let heading = if left > 2.0 * MARGIN { MARGIN } else { left };
        let rules = figures[0].puzzle.rules();
        let shared_rules =
            figures.iter().all(|figure| figure.puzzle.rules() == rules).then_some(rules);
        let title = if is_answers { "Answers" } else { shared_rules.map_or("Puzzles", title) };
        let small = Type { size: 7.5, colour: GREY, bold: false, anchor: "middle" };
        svg.text(
            (heading, MARGIN + 12.0),
            title,
            Type { size: 18.0, colour: "#000", bold: true, anchor: "start" },
        );
        for (line, text) in (0..)
            .zip(shared_rules.filter(|_| !is_answers).iter().flat_map(|&rules| instructions(rules)))
        {
            svg.text(
                (page_width - heading, MARGIN + 3.0 + 9.5 * f64::from(line)),
                &text,
                Type { anchor: "end", size: 7.0, ..small },
            );
        }
        if self.puzzles.len() > self.per_page || !self.answers.is_empty() {
            svg.text((page_width / 2.0, page_height - MARGIN / 2.0), &number.to_string(), small);
        }

        for (index, figure) in figures.iter().enumerate() {
            let (x, y) = (
                left + step_x * (index % plan.columns) as f64,
                MARGIN + HEAD + step_y * (index / plan.columns) as f64,
            );
            let number = (self.puzzles.len() > 1).then_some(first + index + 1);
            svg.placed((x, y), 1.0, |svg| {
                caption(figure, number, shared_rules.is_none(), plan, svg)
            });
            svg.placed(
                (x, y + CAPTION * plan.font_size),
                plan.side / drawing::side(figure),
                |svg| drawing::grid(figure, svg),
            );
        }
        svg
    }
}

/// The number and the name on the left, and the level on the right.
fn caption(figure: &Figure, number: Option<usize>, names_rules: bool, plan: Plan, svg: &mut Svg) {
    /// The width of a character at its broadest in ordinary text, in font sizes.
    const BREADTH: f64 = 0.66;
    let Plan { side, font_size: size, .. } = plan;
    let plain = Type { size: 0.85 * size, colour: GREY, bold: false, anchor: "start" };
    let number = number.map_or(String::new(), |number| number.to_string());
    let rules = names_rules.then(|| title(figure.puzzle.rules()).to_string());
    let notes = rules
        .into_iter()
        .chain(figure.level.as_deref().map(|level| excerpt(level, 12)))
        .collect::<Vec<_>>()
        .join(", ");
    let indent = if number.is_empty() { 0.0 } else { (number.len() + 1) as f64 * BREADTH * size };
    // A long name is set smaller before it is cut.
    let width = side - indent - notes.chars().count() as f64 * BREADTH * plain.size;
    let length = figure.name.as_ref().map_or(1, |name| name.chars().count() + 1);
    let small = Type {
        size: (width / (BREADTH * length as f64)).clamp(0.7 * plain.size, plain.size),
        ..plain
    };
    let room = (width / (BREADTH * small.size)) as usize;
    svg.text((0.0, size), &number, Type { size, colour: "#000", bold: true, ..plain });
    if let Some(name) = figure.name.as_ref().filter(|_| room >= 4) {
        svg.text((indent, size), &excerpt(&crate::text::printable(name), room), small);
    }
    svg.text((side, size), &notes, Type { anchor: "end", colour: "#000", ..plain });
}

fn title(rules: Rules) -> &'static str {
    match rules {
        Rules::Str8ts => "Str8ts",
        Rules::Str8tsX => "Str8ts X",
        Rules::Str8tsB => "Str8ts B",
        Rules::Str8tsBx => "Str8ts BX",
        Rules::Sudoku => "Sudoku",
    }
}

/// The rules, for a reader who has only the page.
fn instructions(rules: Rules) -> Vec<String> {
    let units = match rules {
        Rules::Str8ts => "row or column",
        Rules::Str8tsX => "row, column or shaded diagonal",
        Rules::Str8tsB => "row, column or box",
        Rules::Str8tsBx => "row, column, box or shaded diagonal",
        Rules::Sudoku => {
            return vec!["Fill the grid. No digit repeats in a row, column or box.".into()];
        }
    };
    vec![
        format!("No digit, on white or black, repeats in a {units}."),
        "Fill each unbroken line of white cells with consecutive digits, in any order.".into(),
    ]
}
