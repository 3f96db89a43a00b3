//! Finds the cells from which a lattice is grown: regions of uniform luminance that have similar
//! regions next to them in two directions.

use image::{GrayImage, Luma};
use itertools::Itertools;

use super::regions::{Region, regions};
use crate::scan::picture::{Point, Scale};

/// The thresholds for a boundary between cells. No single setting suits faint lines, grainy
/// pictures and pale tiles, so each is tried.
const BOUNDARY_THRESHOLDS: [BoundaryThresholds; 4] = [
    BoundaryThresholds { line_contrast: 1, edge_divisor: 8 },
    BoundaryThresholds { line_contrast: 2, edge_divisor: 8 },
    BoundaryThresholds { line_contrast: 5, edge_divisor: 8 },
    BoundaryThresholds { line_contrast: -4, edge_divisor: 32 },
];
/// To detect a line, a pixel is compared with those this many pixels away on either side. A much
/// thicker line is detected by its edges instead.
const LINE_RADIUS: usize = 2;
/// Added to the sum of two luminances in the test for an edge, or noise in black areas would count
/// as edges.
const EDGE_LUMINANCE_OFFSET: i16 = 64;
/// The cell widths that are searched for at one scale, in its pixels. The range is wide enough that
/// a grid is in it at several scales.
const CELL_WIDTHS: std::ops::Range<f32> = 9.0..96.0;
/// The lowest share of its bounding box that a cell fills, even if it is rotated and holds a digit.
const MIN_FILL: f32 = 0.4;
/// The largest ratio between the widths of neighbouring cells. Regions that differ more are
/// unrelated.
const MAX_WIDTH_RATIO: f32 = 1.3;
/// The largest ratio between the sides of a cell's bounding box. A longer region is not one cell.
const MAX_ASPECT_RATIO: f32 = 1.8;
/// The distance between the centres of neighbours, in cell widths. A diagonal neighbour is further
/// away than one in the same row or column.
const NEIGHBOUR_DISTANCES: std::ops::Range<f32> = 0.6..1.6;
/// The cosine of the smallest angle allowed between a row and a column. It excludes diagonal
/// neighbours.
const MAX_AXIS_COSINE: f32 = 0.5;

/// A cell, with the steps to the next cell in its row and in its column.
pub struct SeedCell {
    pub centre: Point,
    pub right: Point,
    pub down: Point,
}

impl SeedCell {
    /// The width of the cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.right.perp_dot(self.down).sqrt()
    }
}

struct BoundaryThresholds {
    /// How much darker a line is than both its sides, at least. If negative, how much lighter.
    line_contrast: i16,
    /// Two luminances form an edge, as at a black cell, if they differ by more than their mean
    /// divided by this.
    edge_divisor: i16,
}

/// A connected region between boundaries that has the size and shape of a cell.
struct Blob {
    centre: Point,
    width: f32,
}

/// The seeds at one scale. Those with the most regular neighbours come first.
pub fn find(scale: Scale) -> Vec<SeedCell> {
    let seeds = BOUNDARY_THRESHOLDS.into_iter().flat_map(|thresholds| {
        let blobs = blobs(boundary_mask(scale.grey, thresholds));
        blobs.iter().filter_map(|blob| seed(blob, &blobs, scale.zoom)).collect_vec()
    });
    seeds.sorted_by(|a, b| b.1.total_cmp(&a.1)).map(|(seed, _)| seed).collect()
}

/// A mask that is 0 on lines and edges, and 1 elsewhere.
fn boundary_mask(
    grey: &GrayImage,
    BoundaryThresholds { line_contrast, edge_divisor }: BoundaryThresholds,
) -> GrayImage {
    let (luminances, width): (&[u8], _) = (grey, grey.width() as usize);
    let mut mask = GrayImage::from_pixel(grey.width(), grey.height(), Luma([1]));
    let pixels: &mut [u8] = &mut mask;
    // Across the rows and down the columns, as plain loops that the compiler vectorises.
    for step in [1, width] {
        let inner = &mut pixels[LINE_RADIUS * step..luminances.len() - LINE_RADIUS * step];
        let count = inner.len();
        let [a, b, middle, c, d] =
            [0, LINE_RADIUS - 1, LINE_RADIUS, LINE_RADIUS + 1, 2 * LINE_RADIUS]
                .map(|steps| &luminances[steps * step..][..count]);
        for i in 0..count {
            let rise = |side: u8| (i16::from(side) - i16::from(middle[i])) * line_contrast.signum();
            let (b, c) = (i16::from(b[i]), i16::from(c[i]));
            let is_line = rise(a[i]).min(rise(d[i])) >= line_contrast.abs();
            inner[i] &= u8::from(
                !(is_line | (2 * edge_divisor * (b - c).abs() > b + c + EDGE_LUMINANCE_OFFSET)),
            );
        }
    }
    mask
}

/// Sorted by the x coordinate of their centres.
fn blobs(boundary_mask: GrayImage) -> Vec<Blob> {
    let blobs = regions(boundary_mask).into_iter().filter_map(|Region { low, high, area }| {
        let [low, high] = [low, high].map(|[x, y]| Point::new(x as f32, y as f32));
        let (extent, width) = (high - low, (high - low).element_product().sqrt());
        let is_cell = CELL_WIDTHS.contains(&width)
            && extent.max_element() <= MAX_ASPECT_RATIO * extent.min_element()
            && area as f32 >= MIN_FILL * extent.element_product();
        is_cell.then(|| Blob { centre: (low + high) / 2.0, width })
    });
    blobs.sorted_by(|a, b| a.centre.x.total_cmp(&b.centre.x)).collect()
}

/// The blob as a seed, if it has neighbours in two directions, and a score for its regularity. The
/// score is highest if each of the two neighbours has a counterpart on the opposite side.
fn seed(blob: &Blob, blobs: &[Blob], zoom: Point) -> Option<(SeedCell, f32)> {
    let reach = NEIGHBOUR_DISTANCES.end * blob.width;
    let first = blobs.partition_point(|other| other.centre.x < blob.centre.x - reach);
    let steps = (blobs[first..].iter())
        .take_while(|other| other.centre.x < blob.centre.x + reach)
        .filter(|other| {
            (1.0 / MAX_WIDTH_RATIO..MAX_WIDTH_RATIO).contains(&(other.width / blob.width))
        })
        .map(|other| other.centre - blob.centre)
        .filter(|step| NEIGHBOUR_DISTANCES.contains(&(step.length() / blob.width)))
        .sorted_by(|a, b| a.length().total_cmp(&b.length()))
        .collect_vec();
    let &one = steps.first()?;
    let &other =
        steps.iter().find(|step| step.normalize().dot(one.normalize()).abs() < MAX_AXIS_COSINE)?;
    let horizontality = |step: Point| step.x.abs() / step.length();
    let (right, down) =
        if horizontality(one) > horizontality(other) { (one, other) } else { (other, one) };
    let right = right * right.x.signum();
    let down = down * right.perp_dot(down).signum();

    let asymmetry =
        |step: Point| steps.iter().map(|other| (other + step).length()).fold(reach, f32::min);
    let regularity = -(asymmetry(one) + asymmetry(other)) / blob.width;
    let [centre, right, down] = [blob.centre, right, down].map(|point| point / zoom);
    Some((SeedCell { centre, right, down }, regularity))
}
