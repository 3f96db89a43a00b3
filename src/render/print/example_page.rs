//! The page of a worked example: an introduction, and rows of a marked board with its text.

use itertools::Itertools;

use super::arrangement::PrintArea;
use super::example::{Example, SIZE};
use super::instructions::Instructions;
use super::marks::CellFrame;
use super::typeset::{self, MIN_LEGIBLE, faint};
use crate::language::{BookText, Language};
use crate::puzzle::Cell;
use crate::render::Figure;
use crate::render::drawing::Metrics;
use crate::render::sheet::Sheet;

/// The largest font size, as a multiple of the page's.
const MAX_TEXT: f64 = 1.2;
/// The size of the labels of rows and columns, as a share of the font size.
const LABEL_SIZE: f64 = 0.85;
/// As multiples of the font size: the side of a grid, the room for its labels on the left and at
/// the top, the room beside it, and the least and the most room above a row.
const GRID: f64 = 11.0;
const LABELS: (f64, f64) = (1.5, 1.1);
const BESIDE: f64 = 1.4;
const ROW_GAPS: (f64, f64) = (0.9, 3.0);
/// The largest share of the page's width that is not left to the text of a row.
const MAX_INDENT: f64 = 0.5;

/// A board and what is said about it.
struct Row {
    figure: Figure,
    frames: Vec<(Cell, CellFrame)>,
    paragraphs: Vec<String>,
}

/// A row for each hint, and a last one for the solution.
fn rows(example: &Example, language: Language) -> Vec<Row> {
    let say = |text| language.wording().book_text(text);
    let steps = example.hints.iter().zip(1..).map(|((hint, found), number)| {
        let mut figure = Figure::new(&hint.start);
        figure.digits[found.cell] = Some(found.digit);
        let reasons = hint.steps.iter().flat_map(|step| &step.because).unique();
        let reasons = reasons.filter(|&&cell| cell != found.cell);
        let frames = reasons.map(|&cell| (cell, CellFrame::Dashed));
        let advice = hint.sentences(language, None).join(" ");
        Row {
            figure,
            frames: frames.chain([(found.cell, CellFrame::Solid)]).collect(),
            paragraphs: vec![
                format!("{}: {advice}", say(BookText::ExampleStep(number))),
                hint.steps.iter().map(|step| &step.text).join(" "),
            ],
        }
    });
    let paragraphs = vec![say(BookText::ExampleEnd(example.solved.puzzle().rules()))];
    steps.chain([Row { figure: example.solved.clone(), frames: Vec::new(), paragraphs }]).collect()
}

/// The page in one font size.
struct Layout<'a> {
    size: f64,
    introduction: Instructions,
    rows: Vec<(&'a Row, Instructions)>,
}

impl<'a> Layout<'a> {
    /// Where the text of a row starts, in font sizes.
    const INDENT: f64 = LABELS.0 + GRID + BESIDE;

    /// The page with the first `steps` of the rows and the last one, if they fit the area.
    fn new(
        introduction: &[String],
        rows: &'a [Row],
        steps: usize,
        size: f64,
        area: PrintArea,
    ) -> Option<Layout<'a>> {
        let indent = Some(Self::INDENT * size).filter(|&own| own <= MAX_INDENT * area.width)?;
        let set =
            |row: &'a Row| (row, Instructions::new(&row.paragraphs, size, area.width - indent));
        let layout = Layout {
            size,
            introduction: Instructions::new(introduction, size, area.width),
            rows: rows[..steps].iter().chain(rows.last()).map(set).collect(),
        };
        (layout.row_gap(area) >= ROW_GAPS.0 * size).then_some(layout)
    }

    fn row_height(&self, text: &Instructions) -> f64 {
        LABELS.1 * self.size + text.height().max(GRID * self.size)
    }

    fn row_gap(&self, area: PrintArea) -> f64 {
        let rows: f64 = self.rows.iter().map(|(_, text)| self.row_height(text)).sum();
        let spare = area.height - self.introduction.height() - rows;
        (spare / self.rows.len() as f64).min(ROW_GAPS.1 * self.size)
    }

    fn draw(&self, area: PrintArea, sheet: &mut Sheet) {
        let (size, metrics) = (self.size, Metrics::USUAL);
        self.introduction.draw((area.left, area.top), sheet);
        let mut y = area.top + self.introduction.height();
        for (Row { figure, frames, .. }, text) in &self.rows {
            y += self.row_gap(area);
            let corner = (area.left + LABELS.0 * size, y + LABELS.1 * size);
            let scale = GRID * size / metrics.side(figure);
            sheet.placed(corner, scale, |sheet| {
                metrics.draw(figure, sheet);
                metrics.labels(figure, faint(LABEL_SIZE * size / scale), sheet);
                frames.iter().for_each(|&(cell, kind)| metrics.frame(figure, cell, kind, sheet));
            });
            text.draw((area.left + Self::INDENT * size, corner.1), sheet);
            y += self.row_height(text);
        }
    }
}

/// Draws as many steps as stay legible. On paper too small even for one, the type shrinks further.
pub fn draw(example: &Example, language: Language, area: PrintArea, sheet: &mut Sheet) {
    let rules = example.solved.puzzle().rules();
    let introduction = [language.wording().book_text(BookText::ExampleStart { rules, size: SIZE })];
    let (rows, sizes) = (rows(example, language), typeset::shrinking(MAX_TEXT * area.font_size));
    let legible = sizes.clone().take_while(|&size| size >= MIN_LEGIBLE);
    let tries = (1..rows.len()).rev().cartesian_product(legible).chain(sizes.map(|size| (1, size)));
    let mut layouts =
        tries.filter_map(|(steps, size)| Layout::new(&introduction, &rows, steps, size, area));
    layouts.next().expect("small enough text fits").draw(area, sheet);
}
