//! The built-in font, which spares the machine from having one, and the outlines of numbers in it.

use std::sync::LazyLock;

use skrifa::{DrawMemory, Font, PathSink};

use super::sheet::TextStyle;

/// The font's file in one weight.
pub fn file(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

pub fn face(bold: bool) -> &'static Font {
    static FACES: LazyLock<[Font; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| Font::new(file(bold), 0).expect("the built-in font is sound"))
    });
    &FACES[usize::from(bold)]
}

/// A piece of an outline, in the units of a sheet.
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    /// A control point and the end.
    Quadratic([f32; 2], [f32; 2]),
    Close,
}

/// Collects the outline of glyphs, moved and scaled to their place on the sheet.
struct Tracer {
    origin: [f32; 2],
    scale: f32,
    segments: Vec<Segment>,
}

impl Tracer {
    /// A font's y axis points up.
    fn point(&self, x: f32, y: f32) -> [f32; 2] {
        [self.origin[0] + self.scale * x, self.origin[1] - self.scale * y]
    }
}

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segments.push(Segment::Quadratic(self.point(x1, y1), self.point(x, y)));
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("a TrueType font has only quadratic curves")
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}

/// The outline of a number. Digits stand side by side, so it needs no shaping.
pub fn outline(number: &str, (x, y): (f64, f64), style: TextStyle) -> Vec<Segment> {
    let face = face(style.bold);
    let scale = style.size as f32 / f32::from(face.units_per_em());
    let glyphs = number.chars().filter_map(|digit| face.charmap().map_unicode(digit));
    let advance = |glyph| scale * face.glyph_metrics().h_advance(glyph);
    let left = x as f32 - style.anchor as f32 * glyphs.clone().map(advance).sum::<f32>();
    let mut tracer = Tracer { origin: [left, y as f32], scale, segments: Vec::new() };
    for glyph in glyphs {
        let outline = face.outline_glyphs().get(glyph).expect("the built-in font has the digits");
        outline
            .draw(&Default::default(), DrawMemory::Scratch, &mut tracer)
            .expect("the built-in font is sound");
        tracer.origin[0] += advance(glyph);
    }
    tracer.segments
}
