//! The few SVG elements that the drawing uses. All text goes through one escape.

use std::fmt::Write;

use crate::text::printable;

pub struct Svg(String);

/// How a piece of text is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f64,
    pub colour: &'static str,
    pub bold: bool,
    /// `start`, `middle` or `end`.
    pub anchor: &'static str,
}

pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Svg {
    /// A white sheet.
    pub fn new(width: f64, height: f64) -> Svg {
        let mut svg = Svg(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans">"#
        ));
        svg.rectangle((0.0, 0.0), (width, height), "#fff");
        svg
    }

    pub fn rectangle(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), colour: &str) {
        let _ = write!(
            self.0,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#
        );
    }

    /// Text on a baseline.
    pub fn text(
        &mut self,
        (x, y): (f64, f64),
        text: &str,
        Type { size, colour, bold, anchor }: Type,
    ) {
        let (weight, text) = (if bold { "bold" } else { "normal" }, escaped(text));
        let _ = write!(
            self.0,
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" font-weight="{weight}" text-anchor="{anchor}">{text}</text>"#
        );
    }

    /// Draws with the origin moved and the units scaled.
    pub fn placed(&mut self, (x, y): (f64, f64), scale: f64, draw: impl FnOnce(&mut Svg)) {
        let _ = write!(self.0, r#"<g transform="translate({x} {y}) scale({scale})">"#);
        draw(self);
        self.0.push_str("</g>");
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>"
    }
}
