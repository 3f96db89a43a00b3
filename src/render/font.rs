//! The built-in font, so that none is needed on the machine, and numbers as its outlines.

use std::sync::LazyLock;

use ttf_parser::{Face, OutlineBuilder};

use super::sheet::Type;

pub fn face(bold: bool) -> &'static Face<'static> {
    static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
        [dejavu::sans::regular(), dejavu::sans::bold()]
            .map(|font| Face::parse(font, 0).expect("the built-in font is sound"))
    });
    &FACES[usize::from(bold)]
}

/// A piece of an outline, in the lengths of a sheet.
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    /// A control point and the end.
    Quadratic([f32; 2], [f32; 2]),
    Close,
}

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

impl OutlineBuilder for Tracer {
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
pub fn outline(number: &str, (x, y): (f64, f64), style: Type) -> Vec<Segment> {
    let face = face(style.bold);
    let scale = style.size as f32 / f32::from(face.units_per_em());
    let glyphs = number.chars().filter_map(|digit| face.glyph_index(digit));
    let advance = |glyph| scale * f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    let left = x as f32 - style.anchor as f32 * glyphs.clone().map(advance).sum::<f32>();
    let mut tracer = Tracer { origin: [left, y as f32], scale, segments: Vec::new() };
    for glyph in glyphs {
        face.outline_glyph(glyph, &mut tracer);
        tracer.origin[0] += advance(glyph);
    }
    tracer.segments
}
