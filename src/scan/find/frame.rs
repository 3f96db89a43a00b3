//! The place of a grid in the picture.

use itertools::iproduct;

use crate::puzzle::Cell;
use crate::scan::picture::Point;

/// A quadrilateral, by its corners: top left, top right, bottom left, bottom right.
#[derive(Clone, Copy)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// Bilinear interpolation, from (0, 0) at the top left to (1, 1) at the bottom right.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let [a, b, c, d] = self.0;
        (a + (b - a) * x) * (1.0 - y) + (c + (d - c) * x) * y
    }

    /// The side of a square with the same area.
    pub fn width(&self) -> f32 {
        let [a, b, c, d] = self.0;
        ((d - a).perp_dot(c - b).abs() / 2.0).sqrt()
    }
}

/// The position of a square grid in the picture, given by every crossing of its lines.
#[derive(Clone)]
pub struct GridFrame {
    pub size: usize,
    /// In reading order.
    crossings: Vec<Point>,
}

impl GridFrame {
    pub fn new(size: usize, crossings: Vec<Point>) -> GridFrame {
        assert_eq!(crossings.len(), (size + 1).pow(2));
        GridFrame { size, crossings }
    }

    fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.size + 1) + column]
    }

    fn square(&self, top: usize, left: usize, side: usize) -> Quad {
        let corners = [(0, 0), (0, side), (side, 0), (side, side)];
        Quad(corners.map(|(down, right)| self.crossing(top + down, left + right)))
    }

    pub fn cell(&self, cell: Cell) -> Quad {
        self.square(cell.row(), cell.column(), 1)
    }

    pub fn outline(&self) -> Quad {
        self.square(0, 0, self.size)
    }

    /// How sharply the lines bend at a crossing on average, in cells. Misplaced crossings increase
    /// it.
    pub fn roughness(&self) -> f32 {
        let kinks = iproduct!(0..=self.size, 1..self.size).map(|(line, i)| {
            let kink = |[a, b, c]: [Point; 3]| (a + c - 2.0 * b).length();
            let steps = [i - 1, i, i + 1];
            kink(steps.map(|i| self.crossing(line, i)))
                + kink(steps.map(|i| self.crossing(i, line)))
        });
        kinks.sum::<f32>() / (2 * self.size) as f32 / self.outline().width()
    }

    /// Whether a point is within half the frame's width of its centre.
    pub fn surrounds(&self, point: Point) -> bool {
        (self.outline().at(0.5, 0.5) - point).length() < self.outline().width() / 2.0
    }

    /// Whether either frame surrounds the centre of the other.
    pub fn overlaps(&self, other: &GridFrame) -> bool {
        self.surrounds(other.outline().at(0.5, 0.5)) || other.surrounds(self.outline().at(0.5, 0.5))
    }

    /// Whether the sizes are equal and all crossings agree to within a quarter of a cell.
    pub fn has_same_cells(&self, other: &GridFrame) -> bool {
        let quarter_cell = self.outline().width() / (4 * self.size) as f32;
        let mut pairs = self.crossings.iter().zip(&other.crossings);
        self.size == other.size && pairs.all(|(a, b)| (a - b).length() < quarter_cell)
    }

    /// The same grid, renumbered so that its cells appear rotated clockwise by a quarter turn.
    pub fn rotated(&self) -> GridFrame {
        let lines = iproduct!(0..=self.size, 0..=self.size);
        let crossings = lines.map(|(row, column)| self.crossing(self.size - column, row));
        GridFrame { size: self.size, crossings: crossings.collect() }
    }
}
