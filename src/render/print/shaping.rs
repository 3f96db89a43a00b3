//! A line of text as glyphs, with kerning, accents and right-to-left scripts.

use std::sync::LazyLock;

use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::render::font;

/// The most characters that one glyph stands for. PDF readers reject long entries.
const MAX_MEANING: usize = 16;

/// An accent stacked further than this from its place is dropped, or it would run into a grid.
const MAX_STACK: f64 = 0.75;

/// Lengths are in font sizes, from the start of the baseline.
pub struct Shaped {
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

pub struct Glyph {
    pub id: u16,
    pub right: f64,
    pub up: f64,
    /// The characters that it stands for, which a reader of the PDF can copy.
    pub text: String,
}

pub fn shape(text: &str, bold: bool) -> Shaped {
    static FACES: LazyLock<[Face; 2]> =
        LazyLock::new(|| [false, true].map(|bold| Face::from_face(font::face(bold).clone())));
    let face = &FACES[usize::from(bold)];
    let length = |units: i32| f64::from(units) / f64::from(face.units_per_em());
    let mut shaped = Shaped { glyphs: Vec::new(), width: 0.0 };
    if text.is_empty() {
        return shaped;
    }
    let (levels, runs) =
        ParagraphBidiInfo::new(text, Some(Level::ltr())).visual_runs(0..text.len());
    for run in runs {
        let mut buffer = UnicodeBuffer::new();
        let is_reversed = levels[run.start].is_rtl();
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let text = &text[run];
        buffer.push_str(text);
        let output = rustybuzz::shape(face, &[], buffer);
        // A cluster's characters go from its own offset to the next higher one.
        let starts = || output.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        for ((start, glyph), position) in
            starts().zip(output.glyph_infos()).zip(output.glyph_positions())
        {
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            // Where a cluster has several glyphs, none of them stands for all of it.
            let is_alone = starts().filter(|&other| other == start).count() == 1;
            let id = glyph.glyph_id as u16;
            let is_own = |&c: &char| is_alone || face.glyph_index(c).is_some_and(|own| own.0 == id);
            shaped.glyphs.push(Glyph {
                id,
                right: shaped.width + length(position.x_offset),
                up: length(position.y_offset),
                text: text[start..end].chars().filter(is_own).take(MAX_MEANING).collect(),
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
