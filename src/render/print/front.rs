//! The front of a book: its title page, and on the back of that its contents. The later of the two
//! tells the rules.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Booklet;
use super::instructions::{Instructions, paragraphs};
use super::plan::{Frame, HEADING};
use super::typeset::{self, LEADING, bold, faint, fit, plain};
use crate::language::Message;
use crate::puzzle::{Puzzle, Rules};
use crate::render::sheet::{BLACK, Sheet, TextStyle};
use crate::text::excerpt;

/// The font size of a title, and of the lines under it, in sizes of the page's type.
const TITLE: f64 = 3.8;
const SUBTITLE: f64 = 1.7;
/// The same for the contents and the rules.
const TEXT: f64 = 1.2;
/// The top of the title and the room for it, as shares of the page's height.
const TITLE_PLACE: (f64, f64) = (0.2, 0.36);
/// The most of a title page that the rules take.
const RULES_UNDER_TITLE: f64 = 0.33;
/// The characters of a title that are set, and the lines.
const MAX_TITLE: (usize, usize) = (400, 8);
/// The height of a line of the contents, in font sizes.
const TOPIC_LEADING: f64 = 1.8;

/// A line of the contents.
pub struct Topic {
    pub heading: String,
    /// The numbers of its puzzles.
    pub numbers: Option<RangeInclusive<u64>>,
    pub page: usize,
}

/// The task, and then each rule set.
fn rules_in_full(booklet: &Booklet, rules: &[Rules], size: f64, room: (f64, f64)) -> Instructions {
    let puzzles = || booklet.puzzles.iter().map(|figure| figure.puzzle());
    let task = Message::Task {
        size: puzzles().map(Puzzle::size).all_equal_value().ok(),
        has_black: puzzles().any(Puzzle::has_black),
    };
    let mut texts = paragraphs(rules, booklet.language);
    texts.insert(0, booklet.language.wording().message(task));
    Instructions::within(&texts, size, room)
}

/// The title's lines with their type, as large as their room allows.
fn title_lines(booklet: &Booklet, frame: Frame) -> Vec<(String, TextStyle)> {
    const STEP: f64 = 0.92;
    /// After so many steps, a line that is still too wide is cut.
    const STEPS: usize = 12;
    let texts = booklet.title_lines().take(MAX_TITLE.1).map(|line| excerpt(line, MAX_TITLE.0));
    let texts = texts.collect_vec();
    let lines = |scale: f64| {
        // The lines under the title shrink less than it does.
        let size = scale * frame.type_size;
        let styles = std::iter::once(bold(TITLE * size))
            .chain(std::iter::repeat(plain(SUBTITLE * size / scale.sqrt())));
        let wrapped = texts.iter().zip(styles).flat_map(|(text, style)| {
            typeset::wrap(text, style, frame.width).into_iter().map(move |line| (line, style))
        });
        wrapped.collect_vec()
    };
    let scales = std::iter::successors(Some(1.0), |scale| Some(STEP * scale));
    let fits = |(step, lines): &(usize, Vec<(String, TextStyle)>)| {
        let height: f64 = lines.iter().map(|(_, style)| LEADING * style.size).sum();
        let is_narrow =
            |(line, style): &(String, TextStyle)| typeset::width(line, *style) <= frame.width;
        height <= TITLE_PLACE.1 * frame.height && (*step >= STEPS || lines.iter().all(is_narrow))
    };
    scales.map(lines).enumerate().find(fits).expect("small enough text fits").1
}

/// The title page, which may have to tell these rules.
pub fn title(booklet: &Booklet, rules: Option<&[Rules]>, frame: Frame, sheet: &mut Sheet) {
    let (middle, size) = (frame.left + frame.width / 2.0, SUBTITLE * frame.type_size);
    let mut y = frame.top + TITLE_PLACE.0 * frame.height;
    let mut is_title = true;
    for (line, style) in title_lines(booklet, frame) {
        if !style.bold && std::mem::take(&mut is_title) {
            y += style.size / 2.0;
        }
        fit(
            sheet,
            (middle, y + style.size),
            &line,
            TextStyle { anchor: 0.5, ..style },
            frame.width,
        );
        y += LEADING * style.size;
    }
    sheet.rectangle((middle - 3.0 * size, y + size), (6.0 * size, size / 12.0), BLACK);
    let count = Message::Collection {
        puzzles: booklet.puzzles.len(),
        has_answers: !booklet.answers.is_empty(),
    };
    let count = booklet.language.wording().message(count);
    fit(
        sheet,
        (middle, y + 3.0 * size),
        &count,
        TextStyle { anchor: 0.5, ..plain(size) },
        frame.width,
    );
    if let Some(rules) = rules {
        let bottom = frame.top + frame.height;
        let room = (frame.width, (bottom - y - 5.0 * size).min(RULES_UNDER_TITLE * frame.height));
        let text = rules_in_full(booklet, rules, TEXT * frame.type_size, room);
        text.draw((frame.left, bottom - text.height()), sheet);
    }
}

pub fn contents(
    booklet: &Booklet,
    rules: &[Rules],
    topics: &[Topic],
    frame: Frame,
    sheet: &mut Sheet,
) {
    let Frame { left, top, width, height, type_size } = frame;
    let (wording, large) = (booklet.language.wording(), HEADING * type_size);
    let heading = |message: Message, y: f64, sheet: &mut Sheet| {
        fit(sheet, (left, y + 0.8 * large), &wording.message(message), bold(large), width);
        y + 1.8 * large
    };
    let mut y = heading(Message::Contents, top, sheet);
    // However many levels a file names, the contents keep to half of the page.
    let size = (TEXT * type_size).min(height / 2.0 / TOPIC_LEADING / topics.len() as f64);
    for Topic { heading, numbers, page } in topics {
        fit(sheet, (left, y + size), heading, plain(size), 0.38 * width);
        if let Some(numbers) = numbers {
            let range = wording.message(Message::Numbers(*numbers.start(), *numbers.end()));
            fit(sheet, (left + 0.4 * width, y + size), &range, faint(size), 0.45 * width);
        }
        sheet.text(
            (left + width, y + size),
            &page.to_string(),
            TextStyle { anchor: 1.0, ..plain(size) },
        );
        y += TOPIC_LEADING * size;
    }
    let y = heading(Message::HowToPlay, y + 2.0 * large, sheet);
    let room = (width, top + height - y);
    rules_in_full(booklet, rules, TEXT * frame.type_size, room).draw((left, y), sheet);
}
