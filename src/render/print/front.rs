//! The front of a book: its title page, and in a longer book the contents. The last of these
//! pages states the rules.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Booklet;
use super::arrangement::{HEADING, PrintArea};
use super::instructions::{Instructions, paragraphs};
use super::typeset::{self, LEADING, bold, faint, fit, plain};
use crate::language::BookText;
use crate::puzzle::{Puzzle, Rules};
use crate::render::sheet::{BLACK, Sheet, TextStyle};
use crate::text::excerpt;

/// The font size of a title, and of the lines under it, as multiples of the page's font size.
const TITLE: f64 = 3.8;
const SUBTITLE: f64 = 1.7;
/// The same for the contents and the rules.
const TEXT: f64 = 1.2;
/// The top of the title and the room for it, as shares of the page's height.
const TITLE_PLACE: (f64, f64) = (0.2, 0.36);
/// The largest share of a title page that the rules may take.
const RULES_UNDER_TITLE: f64 = 0.33;
/// The most characters in a line of the title, and the most lines.
const MAX_TITLE: (usize, usize) = (400, 8);
/// The height of a line of the contents, in font sizes.
const TOPIC_LEADING: f64 = 1.8;

/// A line of the contents.
pub struct ContentsLine {
    pub heading: String,
    /// The numbers of its puzzles.
    pub numbers: Option<RangeInclusive<u64>>,
    pub page: usize,
}

/// What the player has to do, and then the rules of each rule set.
fn rules_in_full(booklet: &Booklet, rules: &[Rules], size: f64, room: (f64, f64)) -> Instructions {
    let puzzles = || booklet.puzzles.iter().map(|figure| figure.puzzle());
    let task = BookText::Task {
        size: puzzles().map(Puzzle::size).all_equal_value().ok(),
        has_black: puzzles().any(Puzzle::has_black),
    };
    let mut texts = paragraphs(rules, booklet.language);
    texts.insert(0, booklet.language.wording().book_text(task));
    Instructions::within(&texts, size, room)
}

/// The title's lines with their styles, as large as their room allows.
fn title_lines(booklet: &Booklet, area: PrintArea) -> Vec<(String, TextStyle)> {
    const STEP: f64 = 0.92;
    /// After so many steps, a line that is still too wide is cut.
    const STEPS: usize = 12;
    let texts = booklet.title_lines().take(MAX_TITLE.1).map(|line| excerpt(line, MAX_TITLE.0));
    let texts = texts.collect_vec();
    let lines = |scale: f64| {
        // The lines under the title shrink less than it does.
        let size = scale * area.font_size;
        let styles = std::iter::once(bold(TITLE * size))
            .chain(std::iter::repeat(plain(SUBTITLE * size / scale.sqrt())));
        let wrapped = texts.iter().zip(styles).flat_map(|(text, style)| {
            typeset::wrap(text, style, area.width).into_iter().map(move |line| (line, style))
        });
        wrapped.collect_vec()
    };
    let scales = std::iter::successors(Some(1.0), |scale| Some(STEP * scale));
    let fits = |(step, lines): &(usize, Vec<(String, TextStyle)>)| {
        let height: f64 = lines.iter().map(|(_, style)| LEADING * style.size).sum();
        let is_narrow =
            |(line, style): &(String, TextStyle)| typeset::width(line, *style) <= area.width;
        height <= TITLE_PLACE.1 * area.height && (*step >= STEPS || lines.iter().all(is_narrow))
    };
    scales.map(lines).enumerate().find(fits).expect("small enough text fits").1
}

/// The title page, with the rules if they are given.
pub fn title(booklet: &Booklet, rules: Option<&[Rules]>, area: PrintArea, sheet: &mut Sheet) {
    let (middle, size) = (area.left + area.width / 2.0, SUBTITLE * area.font_size);
    let mut y = area.top + TITLE_PLACE.0 * area.height;
    let mut is_title = true;
    for (line, style) in title_lines(booklet, area) {
        if !style.bold && std::mem::take(&mut is_title) {
            y += style.size / 2.0;
        }
        fit(sheet, (middle, y + style.size), &line, TextStyle { anchor: 0.5, ..style }, area.width);
        y += LEADING * style.size;
    }
    sheet.rectangle((middle - 3.0 * size, y + size), (6.0 * size, size / 12.0), BLACK);
    let count = BookText::Collection {
        puzzles: booklet.puzzles.len(),
        has_answers: !booklet.answers.is_empty(),
    };
    let count = booklet.language.wording().book_text(count);
    fit(
        sheet,
        (middle, y + 3.0 * size),
        &count,
        TextStyle { anchor: 0.5, ..plain(size) },
        area.width,
    );
    if let Some(rules) = rules {
        let bottom = area.top + area.height;
        let room = (area.width, (bottom - y - 5.0 * size).min(RULES_UNDER_TITLE * area.height));
        let text = rules_in_full(booklet, rules, TEXT * area.font_size, room);
        text.draw((area.left, bottom - text.height()), sheet);
    }
}

pub fn contents(
    booklet: &Booklet,
    rules: &[Rules],
    contents: &[ContentsLine],
    area: PrintArea,
    sheet: &mut Sheet,
) {
    let PrintArea { left, top, width, height, font_size } = area;
    let (wording, large) = (booklet.language.wording(), HEADING * font_size);
    let heading = |message: BookText, y: f64, sheet: &mut Sheet| {
        fit(sheet, (left, y + 0.8 * large), &wording.book_text(message), bold(large), width);
        y + 1.8 * large
    };
    let mut y = heading(BookText::Contents, top, sheet);
    // However many levels a file names, the contents keep to half of the page.
    let size = (TEXT * font_size).min(height / 2.0 / TOPIC_LEADING / contents.len() as f64);
    for ContentsLine { heading, numbers, page } in contents {
        let share = if numbers.is_some() { 0.38 } else { 0.85 };
        fit(sheet, (left, y + size), heading, plain(size), share * width);
        if let Some(numbers) = numbers {
            let range = wording.book_text(BookText::Numbers(*numbers.start(), *numbers.end()));
            fit(sheet, (left + 0.4 * width, y + size), &range, faint(size), 0.45 * width);
        }
        sheet.text(
            (left + width, y + size),
            &page.to_string(),
            TextStyle { anchor: 1.0, ..plain(size) },
        );
        y += TOPIC_LEADING * size;
    }
    let y = heading(BookText::HowToPlay, y + 2.0 * large, sheet);
    let room = (width, top + height - y);
    rules_in_full(booklet, rules, TEXT * area.font_size, room).draw((left, y), sheet);
}
