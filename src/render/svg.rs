//! A figure as SVG.

use itertools::Itertools;

use super::Figure;
use super::drawing::Metrics;
use super::font::{self, Segment};
use super::sheet::{Colour, Shape, Sheet};
use crate::text::printable;

impl Figure {
    /// An SVG whose digits are outlines, so that it looks the same everywhere. The puzzle's
    /// [given name](crate::Game::given_name) is its title.
    pub fn svg(&self) -> String {
        let Sheet { width, height, shapes, .. } = Metrics::USUAL.alone(self);
        let root = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        );
        let name = self.game.given_name();
        let title = name.map(|name| format!("<title>{}</title>", escaped(name)));
        let elements = title.into_iter().chain(shapes.iter().map(element));
        format!("{root}\n  {}\n</svg>\n", elements.format("\n  "))
    }
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn element(shape: &Shape) -> String {
    let fill = |[red, green, blue]: Colour| format!(r##"fill="#{red:02x}{green:02x}{blue:02x}""##);
    match *shape {
        Shape::Rectangle { corner: (x, y), extent: (width, height), colour } => {
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#, fill(colour))
        }
        Shape::Text { at, ref text, style } => {
            let path = font::outline(text, at, style).into_iter().map(|segment| match segment {
                Segment::Move([x, y]) => format!("M{x:.2} {y:.2}"),
                Segment::Line([x, y]) => format!("L{x:.2} {y:.2}"),
                Segment::Quadratic([x1, y1], [x, y]) => format!("Q{x1:.2} {y1:.2} {x:.2} {y:.2}"),
                Segment::Close => "Z".into(),
            });
            format!(r#"<path {} d="{}"/>"#, fill(style.colour), path.format(""))
        }
    }
}
