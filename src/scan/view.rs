//! The grid of a picture, cut out for a person to compare with what was read.

use std::fmt;

use itertools::iproduct;

use super::find::GridFrame;
use super::picture::Picture;
use crate::puzzle::Cell;

/// The width of a cell, in pixels.
const CELL_PIXELS: usize = 64;

/// The grid as the picture shows it, but upright, flat and square, with cells of one size.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridView {
    /// The width and the height, in pixels.
    pub side: usize,
    /// Four bytes for each pixel, in reading order.
    pub rgba: Vec<u8>,
}

impl GridView {
    pub(super) fn of(picture: &Picture, frame: &GridFrame) -> GridView {
        let side = frame.size * CELL_PIXELS;
        let within = |pixel: usize| ((pixel % CELL_PIXELS) as f32 + 0.5) / CELL_PIXELS as f32;
        let pixels = iproduct!(0..side, 0..side).flat_map(|(y, x)| {
            let cell = frame.cell(Cell::new(y / CELL_PIXELS, x / CELL_PIXELS));
            let colour = picture.colour(cell.at(within(x), within(y)));
            [colour.x as u8, colour.y as u8, colour.z as u8, u8::MAX]
        });
        GridView { side, rgba: pixels.collect() }
    }
}

impl fmt::Debug for GridView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridView").field("side", &self.side).finish_non_exhaustive()
    }
}
