//! A figure as pixels.

use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use crate::render::font::{self, Segment};
use crate::render::sheet::Shape;
use crate::render::{Figure, drawing};

/// Grids up to this size are drawn at twice the scale, and are then at most 2,500 pixels wide.
const MAX_DOUBLED: usize = 25;

impl Figure {
    /// A PNG of the same picture as [`Figure::svg`].
    pub fn png(&self) -> Vec<u8> {
        let sheet = drawing::alone(self);
        // Whole multiples keep every line on the pixel grid.
        let scale = if self.puzzle().size() <= MAX_DOUBLED { 2.0 } else { 1.0 };
        let [width, height] = [sheet.width, sheet.height].map(|side| (scale * side) as u32);
        let mut pixels = Pixmap::new(width, height).expect("a grid is neither empty nor vast");
        for shape in &sheet.shapes {
            let mut path = PathBuilder::new();
            let [red, green, blue] = match *shape {
                Shape::Rectangle { corner: (x, y), extent: (width, height), colour } => {
                    let rectangle =
                        Rect::from_xywh(x as f32, y as f32, width as f32, height as f32);
                    rectangle.into_iter().for_each(|rectangle| path.push_rect(rectangle));
                    colour
                }
                Shape::Text { at, ref text, style } => {
                    font::outline(text, at, style).into_iter().for_each(|segment| match segment {
                        Segment::Move([x, y]) => path.move_to(x, y),
                        Segment::Line([x, y]) => path.line_to(x, y),
                        Segment::Quadratic([x1, y1], [x, y]) => path.quad_to(x1, y1, x, y),
                        Segment::Close => path.close(),
                    });
                    style.colour
                }
            };
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            if let Some(path) = path.finish() {
                let transform = Transform::from_scale(scale as f32, scale as f32);
                pixels.fill_path(&path, &paint, FillRule::Winding, transform, None);
            }
        }
        pixels.encode_png().expect("a vector takes any write")
    }
}
