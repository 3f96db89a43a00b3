//! Measures the cells and lines of a lattice, and decides which of its squares are grids.
//!
//! A row belongs to a grid if lines divide it into cells. Its outer line is weak evidence: a box or
//! a ruled line beside the grid gives one too, and a cropped grid has none.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::frame::{GridFrame, Quad};
use super::lattice::{Lattice, LatticeIndex, LocalAxes};
use super::line;
use crate::scan::picture::{Picture, tone};
use crate::scan::statistics::{median, quantile};

/// The sizes that are read, and one more, to tell a grid that is too large.
const SIZES: std::ops::RangeInclusive<i32> = 4..=10;
/// A lattice with fewer crossings has no grid: the smallest has 9 inside it.
const MIN_CROSSINGS: usize = 9;
/// The farthest that a side may be from the segment between its crossings, in cells. A line further
/// away may be the stroke of a digit.
const MAX_OFFSET: f32 = 0.18;
/// The share of a side that must be visible, from either end. The grid may be cropped at the other.
const SAMPLED_LENGTH: f32 = 0.75;
/// A side needs this share of the strength of the lattice's faint sides. Anything weaker is
/// ignored.
const MIN_RELATIVE_STRENGTH: f32 = 0.2;
/// The quantile of the inner sides' strengths that stands for a faint side. A high one would
/// measure bold lines and the edges of black cells.
const FAINT_SIDE_QUANTILE: f32 = 0.25;
/// A divider is the line between two neighbouring cells. Every row and column of a grid must show
/// this share of its dividers, or a margin next to the grid would be included.
const MIN_DIVIDER_SHARE: f32 = 0.55;
/// The share of dividers that a grid must show on average. A row or column just outside the grid
/// that shows as many means that the lattice continues.
const GOOD_DIVIDER_SHARE: f32 = 0.75;
/// A cell whose tone differs from the median by more than this counts as black. The line between
/// two black cells may be invisible.
const BLACK_TONE_DIFFERENCE: f32 = 0.4;
/// The weight of a missing divider between two black cells, where any other weighs 1. At full
/// weight, a row with a run of black cells would be rejected.
const MISSING_BLACK_DIVIDER_WEIGHT: f32 = 0.2;
/// Where a cell's tone is sampled on each axis, in cells: clear of the lines and of the centre,
/// where the digit is.
const TONE_SAMPLE_POSITIONS: [f32; 4] = [0.2, 0.35, 0.65, 0.8];
/// The picture must extend this far around a cell's centre, in cells, or its digit would be cut
/// off.
const MIN_VISIBLE_RADIUS: f32 = 0.22;
/// The most squares of one lattice that are returned, since each is slow to read.
const MAX_FRAMES: usize = 4;
/// A square's score is its quality to this power, times its outline's strength. The high power
/// keeps a bold outline from making up for missing dividers.
const QUALITY_POWER: i32 = 8;
/// Added to the outline's strength in that score, or a grid with a missing outer line would score
/// 0.
const BASE_OUTLINE_STRENGTH: f32 = 0.1;

/// Whether a square covers its whole lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    /// The lattice ends on all four sides of the square.
    Whole,
    /// The lattice continues. Either another grid adjoins the square, or it is only part of a grid.
    Part,
    /// The lattice continues beyond 9x9 in both directions.
    PartOfLarger,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CellSide {
    Top,
    Left,
}

/// A block of `size` by `size` cells in a lattice, which may be a grid.
#[derive(Clone, Copy)]
struct LatticeSquare {
    top: i32,
    left: i32,
    size: i32,
}

impl LatticeSquare {
    fn rows(self) -> Range<i32> {
        self.top..self.top + self.size
    }

    fn columns(self) -> Range<i32> {
        self.left..self.left + self.size
    }

    fn has_crossing(self, (row, column): LatticeIndex) -> bool {
        [row - self.top, column - self.left].iter().all(|line| (0..=self.size).contains(line))
    }
}

pub struct LatticeMeasurements<'a> {
    lattice: &'a Lattice,
    /// The tone of each cell that is in the picture.
    tones: BTreeMap<LatticeIndex, f32>,
    median_tone: f32,
    /// The line strength of each cell side that was detected.
    sides: BTreeMap<(LatticeIndex, CellSide), f32>,
}

impl<'a> LatticeMeasurements<'a> {
    pub fn of(picture: &Picture, lattice: &'a Lattice) -> Option<LatticeMeasurements<'a>> {
        if lattice.crossings.len() < MIN_CROSSINGS {
            return None;
        }
        let near =
            |&(row, column): &LatticeIndex| iproduct!(row - 2..=row + 1, column - 2..=column + 1);
        let indices = lattice.crossings.keys().flat_map(near).sorted().dedup();
        let all_axes: BTreeMap<LatticeIndex, LocalAxes> =
            indices.map(|index| (index, lattice.local_axes(index, |_| true))).collect();
        let (mut tones, mut sides) = (BTreeMap::new(), BTreeMap::new());
        for (&(row, column), axes) in &all_axes {
            let (&LocalAxes { origin, right, down }, scale) =
                (axes, picture.scale_for(axes.pitch()));
            let end = |index, step| all_axes.get(&index).map_or(step, |next| next.origin - origin);
            let (right, down) = (end((row, column + 1), right), end((row + 1, column), down));
            for (side, along, across) in
                [(CellSide::Top, right, down), (CellSide::Left, down, right)]
            {
                let starts = [origin, origin + along * (1.0 - SAMPLED_LENGTH)].into_iter();
                let lines = starts
                    .filter_map(|origin| line::find(scale, origin, along * SAMPLED_LENGTH, across));
                let lines = lines.filter(|line| line.offset.abs() < MAX_OFFSET);
                let strength = lines.map(|line| line.strength).reduce(f32::max);
                sides.extend(strength.map(|strength| (((row, column), side), strength)));
            }
            let quad = Quad([origin, origin + right, origin + down, origin + right + down]);
            let view = [0.5 - MIN_VISIBLE_RADIUS, 0.5 + MIN_VISIBLE_RADIUS];
            if iproduct!(view, view).all(|(x, y)| picture.contains(quad.at(x, y))) {
                let spots = TONE_SAMPLE_POSITIONS;
                let luminances =
                    iproduct!(spots, spots).map(|(x, y)| scale.luminance(quad.at(x, y)));
                tones.insert((row, column), tone(median(luminances)));
            }
        }
        let is_inside = |&(row, column): &LatticeIndex| {
            [(row, column), (row + 1, column + 1)].iter().all(|n| lattice.crossings.contains_key(n))
        };
        let inner = sides.iter().filter(|((index, _), _)| is_inside(index));
        let min_strength = MIN_RELATIVE_STRENGTH
            * quantile(inner.map(|(_, &strength)| strength), FAINT_SIDE_QUANTILE);
        sides.retain(|_, strength| *strength >= min_strength);
        let median_tone =
            median(tones.iter().filter(|(index, _)| is_inside(index)).map(|(_, &t)| t));
        Some(LatticeMeasurements { lattice, tones, median_tone, sides })
    }

    /// The share of the dividers between consecutive `cells` that were detected, or 0 if a cell is
    /// outside the picture. `side` is the side that each cell shares with the one before it.
    fn divider_share(&self, cells: impl Iterator<Item = LatticeIndex>, side: CellSide) -> f32 {
        let is_black = |tone: &f32| (tone - self.median_tone).abs() > BLACK_TONE_DIFFERENCE;
        let (mut seen, mut missing) = (0.0, 0.0);
        for (before, cell) in cells.tuple_windows() {
            let (Some(a), Some(b)) = (self.tones.get(&before), self.tones.get(&cell)) else {
                return 0.0;
            };
            if self.sides.contains_key(&(cell, side)) {
                seen += 1.0;
            } else {
                missing +=
                    if is_black(a) && is_black(b) { MISSING_BLACK_DIVIDER_WEIGHT } else { 1.0 };
            }
        }
        seen / (seen + missing)
    }

    fn row_divider_share(&self, row: i32, square: LatticeSquare) -> f32 {
        self.divider_share(square.columns().map(|column| (row, column)), CellSide::Left)
    }

    fn column_divider_share(&self, column: i32, square: LatticeSquare) -> f32 {
        self.divider_share(square.rows().map(|row| (row, column)), CellSide::Top)
    }

    /// The mean share of dividers in the square's rows and columns, or `None` if too few show for a
    /// grid.
    fn quality(&self, square: LatticeSquare) -> Option<f32> {
        let rows = square.rows().map(|row| self.row_divider_share(row, square));
        let strips =
            rows.chain(square.columns().map(|column| self.column_divider_share(column, square)));
        let sum: Option<f32> =
            strips.map(|share| (share >= MIN_DIVIDER_SHARE).then_some(share)).sum();
        sum.map(|sum| sum / (2 * square.size) as f32).filter(|&mean| mean >= GOOD_DIVIDER_SHARE)
    }

    /// The strength of the weakest of the square's four outer lines.
    fn outline_strength(&self, square: LatticeSquare) -> f32 {
        let strength = |index, side| self.sides.get(&(index, side)).copied().unwrap_or_default();
        let rows = [square.top, square.rows().end].map(|row| {
            median(square.columns().map(|column| strength((row, column), CellSide::Top)))
        });
        let columns = [square.left, square.columns().end]
            .map(|column| median(square.rows().map(|row| strength((row, column), CellSide::Left))));
        quantile(rows.into_iter().chain(columns), 0.0)
    }

    /// The squares of the largest size that pass as grids, the likeliest first.
    pub fn frames(&self) -> Vec<(GridFrame, Completeness)> {
        let grids = |size| {
            let squares =
                self.tones.keys().map(move |&(top, left)| LatticeSquare { top, left, size });
            squares.filter_map(|square| Some((square, self.quality(square)?)))
        };
        let Some(largest) = SIZES.take_while(|&size| grids(size).next().is_some()).last() else {
            return Vec::new();
        };
        let is_larger = largest == *SIZES.end();
        let score = |&(square, quality): &(LatticeSquare, f32)| {
            quality.powi(QUALITY_POWER) * (BASE_OUTLINE_STRENGTH + self.outline_strength(square))
        };
        let squares = grids(largest - i32::from(is_larger)).map(|grid| (grid.0, score(&grid)));
        let squares = squares.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MAX_FRAMES);
        let frames = squares.map(|(square, _)| {
            let rows =
                [square.top - 1, square.rows().end].map(|row| self.row_divider_share(row, square));
            let columns = [square.left - 1, square.columns().end]
                .map(|c| self.column_divider_share(c, square));
            let completeness =
                match rows.iter().chain(&columns).any(|&share| share >= GOOD_DIVIDER_SHARE) {
                    _ if is_larger => Completeness::PartOfLarger,
                    true => Completeness::Part,
                    false => Completeness::Whole,
                };
            (self.frame(square), completeness)
        });
        frames.collect()
    }

    fn frame(&self, square: LatticeSquare) -> GridFrame {
        let indices = iproduct!(square.top..=square.rows().end, square.left..=square.columns().end);
        let crossings =
            indices.map(|index| self.lattice.local_axes(index, |n| square.has_crossing(n)).origin);
        GridFrame::new(square.size as usize, crossings.collect())
    }
}
