//! A figure as pixels.

use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use super::error::{MAX_PIXELS, RenderError};
use crate::render::Figure;
use crate::render::drawing::Metrics;
use crate::render::font::{self, Segment};
use crate::render::sheet::Shape;

/// Grids up to this size are drawn at twice the scale, and are then at most 2,500 pixels wide.
const MAX_DOUBLED: usize = 25;
/// The fewest pixels for a cell, and for the frame and margins together.
const LEAST: (u32, u32) = (8, 5);

impl Figure {
    /// A PNG of the same picture as [`Figure::svg`].
    pub fn png(&self) -> Vec<u8> {
        // Whole multiples keep every line on the pixel grid.
        self.pixels(Metrics::USUAL, if self.puzzle().size() <= MAX_DOUBLED { 2.0 } else { 1.0 })
    }

    /// A PNG of just this width and height, from 8 pixels a cell up to 8,192 in all. Its cells are
    /// equal and its lines are crisp, and the margin takes the pixels that are left over.
    pub fn png_of_width(&self, width: u32) -> Result<Vec<u8>, RenderError> {
        let (size, usual) = (self.puzzle().size(), Metrics::USUAL);
        let least = LEAST.0 * size as u32 + LEAST.1;
        if !(least..=MAX_PIXELS).contains(&width) {
            return Err(RenderError::Pixels { size, least });
        }
        let width = f64::from(width);
        let scale = width / (usual.side(self) + usual.margins);
        let thin = (scale * usual.thin).round().max(1.0);
        let thick = (scale * usual.thick).round().max(thin + 1.0);
        let frame = 2.0 * thick - thin;
        let cell = ((width - frame - scale * usual.margins / 2.0) / size as f64).floor();
        let margins = width - frame - cell * size as f64;
        Ok(self.pixels(Metrics { cell, thin, thick, margins }, 1.0))
    }

    fn pixels(&self, metrics: Metrics, scale: f64) -> Vec<u8> {
        let sheet = metrics.alone(self);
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
