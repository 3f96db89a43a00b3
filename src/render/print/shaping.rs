//! A line of text as glyphs, with kerning, accents and right-to-left scripts.

use std::ops::Range;

use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont};
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::render::font::face;

/// The most characters that one glyph stands for. PDF readers reject long entries.
const MAX_GLYPH_TEXT: usize = 16;

/// An accent stacked further than this from its place is dropped, or it would run into a grid.
const MAX_STACK: f64 = 0.75;

/// Lengths are in font sizes, from the start of the baseline.
pub struct Shaped {
    pub glyphs: Vec<PlacedGlyph>,
    pub width: f64,
}

pub struct PlacedGlyph {
    pub id: u16,
    pub right: f64,
    pub up: f64,
    /// The characters that it stands for, which a reader of the PDF can copy.
    pub text: String,
}

/// Each stretch of a text that has one direction, from left to right, with its glyphs.
fn runs<'a>(text: &'a str, face: &Font) -> Vec<(&'a str, Buffer)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, runs) =
        ParagraphBidiInfo::new(text, Some(Level::ltr())).visual_runs(0..text.len());
    let font = ShaperFont::new(face);
    let shaped = |run: Range<usize>| {
        let mut buffer = Buffer::new();
        buffer.set_direction(match levels[run.start].is_rtl() {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        buffer.push_str(&text[run.clone()]);
        buffer.guess_segment_properties();
        harfrust::shape(&font, &mut buffer, ShapeOptions::new())
            .expect("the buffer has text and a direction");
        (&text[run], buffer)
    };
    runs.into_iter().map(shaped).collect()
}

/// The width of what [`shape`] gives.
pub fn width(text: &str, bold: bool) -> f64 {
    let (face, mut units) = (face(bold), 0.0);
    for (_, output) in runs(text, face) {
        units += output.glyph_positions().iter().map(|own| f64::from(own.x_advance)).sum::<f64>();
    }
    units / f64::from(face.units_per_em())
}

pub fn shape(text: &str, bold: bool) -> Shaped {
    let (face, mut shaped) = (face(bold), Shaped { glyphs: Vec::new(), width: 0.0 });
    let length = |units: i32| f64::from(units) / f64::from(face.units_per_em());
    for (text, output) in runs(text, face) {
        // A cluster's characters go from its own offset to the next higher one.
        let starts = || output.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        for ((start, glyph), position) in
            starts().zip(output.glyph_infos()).zip(output.glyph_positions())
        {
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            // Where a cluster has several glyphs, none of them stands for all of it.
            let is_alone = starts().filter(|&other| other == start).count() == 1;
            let id = glyph.glyph_id as u16;
            let is_own = |&c: &char| is_alone || face.charmap().map_unicode(c) == Some(id.into());
            shaped.glyphs.push(PlacedGlyph {
                id,
                right: shaped.width + length(position.x_offset),
                up: length(position.y_offset),
                text: text[start..end].chars().filter(is_own).take(MAX_GLYPH_TEXT).collect(),
            });
            shaped.width += length(position.x_advance);
        }
    }
    shaped.glyphs.retain(|glyph| glyph.up.abs() <= MAX_STACK);
    shaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_accents_stack_and_a_tower_of_them_does_not() {
        let glyphs =
            |accents: usize| shape(&format!("e{}", "\u{301}".repeat(accents)), false).glyphs;
        assert_eq!(glyphs(3).len(), 3);
        assert!((3..10).contains(&glyphs(300).len()));
    }
}
