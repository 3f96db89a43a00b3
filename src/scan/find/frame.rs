//! The place of a grid in the picture.

use itertools::iproduct;

use crate::puzzle::Cell;
use crate::scan::picture::Point;

/// Corners in reading order.
#[derive(Clone, Copy)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// From (0, 0) at the top left to (1, 1) at the bottom right.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let [a, b, c, d] = self.0;
        (a + (b - a) * x) * (1.0 - y) + (c + (d - c) * x) * y
    }

    /// The side of a square as large.
    pub fn width(&self) -> f32 {
        let [a, b, c, d] = self.0;
        ((d - a).perp(&(c - b)).abs() / 2.0).sqrt()
    }
}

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

    /// By how much its lines kink at a crossing on average, in cells. A misplaced one adds to that.
    pub fn roughness(&self) -> f32 {
        let kinks = iproduct!(0..=self.size, 1..self.size).map(|(line, i)| {
            let kink = |[a, b, c]: [Point; 3]| (a + c - 2.0 * b).norm();
            let steps = [i - 1, i, i + 1];
            kink(steps.map(|i| self.crossing(line, i)))
                + kink(steps.map(|i| self.crossing(i, line)))
        });
        kinks.sum::<f32>() / (2 * self.size) as f32 / self.outline().width()
    }

    /// Whether a point is well inside it.
    pub fn surrounds(&self, point: Point) -> bool {
        (self.outline().at(0.5, 0.5) - point).norm() < self.outline().width() / 2.0
    }

    /// Whether both frames are about the same part of the picture.
    pub fn overlaps(&self, other: &GridFrame) -> bool {
        self.surrounds(other.outline().at(0.5, 0.5)) || other.surrounds(self.outline().at(0.5, 0.5))
    }

    /// Whether both have the same cells.
    pub fn has_same_cells(&self, other: &GridFrame) -> bool {
        let quarter_cell = self.outline().width() / (4 * self.size) as f32;
        let mut pairs = self.crossings.iter().zip(&other.crossings);
        self.size == other.size && pairs.all(|(a, b)| (a - b).norm() < quarter_cell)
    }

    /// The frame in which its cells look a quarter turn further clockwise.
    pub fn rotated(&self) -> GridFrame {
        let lines = iproduct!(0..=self.size, 0..=self.size);
        let crossings = lines.map(|(row, column)| self.crossing(self.size - column, row));
        GridFrame { size: self.size, crossings: crossings.collect() }
    }
}
