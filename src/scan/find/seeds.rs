//! Cells to start from: patches of one tone that have their like beside and below them.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use itertools::Itertools;

use crate::scan::picture::{Point, Scale};

/// What counts as a boundary between cells. Nothing suits a faint line, a grainy picture and pale
/// tiles alike, so each is tried.
const BOUNDARY_THRESHOLDS: [BoundaryThresholds; 4] = [
    BoundaryThresholds { line_contrast: 1, edge_divisor: 8 },
    BoundaryThresholds { line_contrast: 2, edge_divisor: 8 },
    BoundaryThresholds { line_contrast: 5, edge_divisor: 8 },
    BoundaryThresholds { line_contrast: -4, edge_divisor: 32 },
];
/// How far the sides of a line are from it, in pixels.
const LINE_RADIUS: usize = 2;
/// Added to the sum of two levels, or the noise in black would be edges.
const EDGE_LUMINANCE_OFFSET: i16 = 64;
/// The widths of a cell that are looked for on one scale, in its pixels. Each width is on several.
const CELL_WIDTHS: std::ops::Range<f32> = 9.0..96.0;
/// The share of its bounding box that a cell fills at least, though it is turned and has a digit.
const MIN_FILL: f32 = 0.4;
/// How much wider than its neighbour a cell may be, and than it is high.
const MAX_WIDTH_RATIO: f32 = 1.3;
const MAX_ASPECT_RATIO: f32 = 1.8;
/// The steps to a neighbour, in widths of a cell. A diagonal one is longer.
const NEIGHBOUR_DISTANCES: std::ops::Range<f32> = 0.6..1.6;
/// The cosine of the sharpest angle between a row and a column.
const MAX_AXIS_COSINE: f32 = 0.5;

/// A cell, with the steps to the next in its row and in its column.
pub struct SeedCell {
    pub centre: Point,
    pub right: Point,
    pub down: Point,
}

impl SeedCell {
    pub fn pitch(&self) -> f32 {
        self.right.perp(&self.down).sqrt()
    }
}

struct BoundaryThresholds {
    /// By how many levels a line is darker than both its sides, or if negative, lighter.
    line_contrast: i16,
    /// Levels that differ by one in so many have an edge between them, as a black cell has.
    edge_divisor: i16,
}

struct Blob {
    centre: Point,
    width: f32,
}

/// Those with the most neighbours come first.
pub fn find(scale: Scale) -> Vec<SeedCell> {
    let seeds = BOUNDARY_THRESHOLDS.into_iter().flat_map(|thresholds| {
        let blobs = blobs(&boundary_mask(scale.grey, thresholds));
        blobs.iter().filter_map(|blob| seed(blob, &blobs, scale.zoom)).collect_vec()
    });
    seeds.sorted_by(|a, b| b.1.total_cmp(&a.1)).map(|(seed, _)| seed).collect()
}

/// Black on lines and edges.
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

/// Sorted from the left.
fn blobs(boundary_mask: &GrayImage) -> Vec<Blob> {
    let labels = connected_components(boundary_mask, Connectivity::Four, Luma([0]));
    let count = labels.iter().max().map_or(0, |&label| label as usize);
    let mut bounds = vec![([u32::MAX; 2], [0; 2], 0u32); count + 1];
    for (x, y, label) in labels.enumerate_pixels() {
        let (low, high, area) = &mut bounds[label[0] as usize];
        (*low, *high) = ([low[0].min(x), low[1].min(y)], [high[0].max(x + 1), high[1].max(y + 1)]);
        *area += 1;
    }
    let blobs = bounds[1..].iter().filter_map(|&(low, high, area)| {
        let [low, high] = [low, high].map(|[x, y]| Point::new(x as f32, y as f32));
        let (extent, width) = (high - low, (high - low).product().sqrt());
        let is_cell = CELL_WIDTHS.contains(&width)
            && extent.max() <= MAX_ASPECT_RATIO * extent.min()
            && area as f32 >= MIN_FILL * extent.product();
        is_cell.then(|| Blob { centre: (low + high) / 2.0, width })
    });
    blobs.sorted_by(|a, b| a.centre.x.total_cmp(&b.centre.x)).collect()
}

/// With how regular its neighbours are.
fn seed(blob: &Blob, blobs: &[Blob], zoom: Point) -> Option<(SeedCell, f32)> {
    let reach = NEIGHBOUR_DISTANCES.end * blob.width;
    let first = blobs.partition_point(|other| other.centre.x < blob.centre.x - reach);
    let steps = (blobs[first..].iter())
        .take_while(|other| other.centre.x < blob.centre.x + reach)
        .filter(|other| {
            (1.0 / MAX_WIDTH_RATIO..MAX_WIDTH_RATIO).contains(&(other.width / blob.width))
        })
        .map(|other| other.centre - blob.centre)
        .filter(|step| NEIGHBOUR_DISTANCES.contains(&(step.norm() / blob.width)))
        .sorted_by(|a, b| a.norm().total_cmp(&b.norm()))
        .collect_vec();
    let &one = steps.first()?;
    let &other =
        steps.iter().find(|step| step.normalize().dot(&one.normalize()).abs() < MAX_AXIS_COSINE)?;
    let horizontality = |step: Point| step.x.abs() / step.norm();
    let (right, down) =
        if horizontality(one) > horizontality(other) { (one, other) } else { (other, one) };
    let right = right * right.x.signum();
    let down = down * right.perp(&down).signum();

    let asymmetry =
        |step: Point| steps.iter().map(|other| (other + step).norm()).fold(reach, f32::min);
    let regularity = -(asymmetry(one) + asymmetry(other)) / blob.width;
    let [centre, right, down] = [blob.centre, right, down].map(|point| point.component_div(&zoom));
    Some((SeedCell { centre, right, down }, regularity))
}
