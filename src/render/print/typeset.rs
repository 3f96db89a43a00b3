//! Fitting text into the room that there is.

use super::shaping;
use crate::render::sheet::{BLACK, Colour, Sheet, TextStyle};
use crate::text::excerpt;

const GREY: Colour = [0x55; 3];
/// The distance between two lines of a paragraph, in font sizes.
pub const LEADING: f64 = 1.35;
/// The smallest legible font size in points.
pub const MIN_LEGIBLE: f64 = 7.0;
/// Each font size that is tried for a text is this share of the one before.
const SHRINK_STEP: f64 = 0.95;
/// No line has more characters than this.
const MAX_LINE: usize = 160;
/// How far a line may shrink before it is cut.
const MAX_SHRINK: f64 = 0.7;
/// A text with room for fewer characters than this is left out.
const MIN_CUT: usize = 4;

pub fn plain(size: f64) -> TextStyle {
    TextStyle { size, colour: BLACK, bold: false, anchor: 0.0 }
}

pub fn bold(size: f64) -> TextStyle {
    TextStyle { bold: true, ..plain(size) }
}

pub fn faint(size: f64) -> TextStyle {
    TextStyle { colour: GREY, ..plain(size) }
}

pub fn width(text: &str, style: TextStyle) -> f64 {
    style.size * shaping::width(text, style.bold)
}

/// Ever smaller font sizes, from this one on.
pub fn shrinking(size: f64) -> impl Iterator<Item = f64> + Clone {
    std::iter::successors(Some(size), |size| Some(SHRINK_STEP * size))
}

/// Sets any text in at most this width, by shrinking it and if need be cutting it. Returns the
/// width that it took.
pub fn fit(sheet: &mut Sheet, at: (f64, f64), text: &str, style: TextStyle, room: f64) -> f64 {
    let whole = excerpt(text, MAX_LINE);
    let wanted = width(&whole, style);
    let scale = (room / wanted).clamp(MAX_SHRINK, 1.0);
    let style = TextStyle { size: scale * style.size, ..style };
    if scale > MAX_SHRINK {
        sheet.text(at, &whole, style);
        return scale * wanted;
    }
    let lengths = Vec::from_iter(MIN_CUT..=MAX_LINE);
    let fits = lengths.partition_point(|&length| width(&excerpt(text, length), style) <= room);
    let line = lengths[..fits].last().map_or(String::new(), |&length| excerpt(text, length));
    sheet.text(at, &line, style);
    width(&line, style)
}

/// A paragraph in lines of this width. A word that is wider has a line of its own.
pub fn wrap(text: &str, style: TextStyle, room: f64) -> Vec<String> {
    let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, width(" ", style));
    for word in text.split_ascii_whitespace() {
        let own = width(word, style);
        used += space + own;
        match lines.last_mut() {
            Some(line) if used <= room && line.len() + word.len() < MAX_LINE => {
                line.extend([" ", word])
            }
            _ => {
                lines.push(word.into());
                used = own;
            }
        }
    }
    lines
}

/// As [`wrap`], but a word that is wider than a line, such as a web address, goes on in the next.
pub fn wrap_whole(text: &str, style: TextStyle, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for line in wrap(text, style, room) {
        let mut rest = line.as_str();
        while !rest.is_empty() {
            let ends = rest.char_indices().map(|(start, own)| start + own.len_utf8());
            let ends = Vec::from_iter(ends.take(MAX_LINE));
            let fitting = ends.partition_point(|&end| width(&rest[..end], style) <= room);
            let (start, later) = rest.split_at(ends[fitting.saturating_sub(1)]);
            lines.push(start.into());
            rest = later;
        }
    }
    lines
}
