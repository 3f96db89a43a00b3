//! Which squares of a lattice are grids.
//!
//! A row belongs to a grid if lines divide it into cells. Its outer line says little: a frame or a
//! rule beside the grid has one too, and a cropped grid has none.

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
/// How far a side may be from between its crossings, in cells.
const MAX_OFFSET: f32 = 0.18;
/// It is enough to see this much of a side, from either end: the grid may be cropped at the other.
const SAMPLED_LENGTH: f32 = 0.75;
/// A side counts from this share of the strength of the lattice's fainter ones.
const MIN_RELATIVE_STRENGTH: f32 = 0.2;
/// The quantile of the inner sides' strengths that stands for a faint side. A high one would
/// measure bold lines and the edges of black cells.
const FAINT_SIDE_QUANTILE: f32 = 0.25;
/// The share of its dividers that each row and column must show, and that all show together.
const MIN_DIVIDER_SHARE: f32 = 0.55;
const GOOD_DIVIDER_SHARE: f32 = 0.75;
/// Between two cells that differ so much in tone from most, there need be no line: they are black.
const BLACK_TONE_DIFFERENCE: f32 = 0.4;
/// The weight of a missing divider between two black cells, where any other weighs 1. At full
/// weight, a row with a run of black cells would be rejected.
const MISSING_BLACK_DIVIDER_WEIGHT: f32 = 0.2;
/// Where a cell's tone is sampled on each axis, in cells: clear of the lines and of the centre,
/// where the digit is.
const TONE_SAMPLE_POSITIONS: [f32; 4] = [0.2, 0.35, 0.65, 0.8];
/// A cell can be read if this much about its centre is in the picture, in cells.
const MIN_VISIBLE_RADIUS: f32 = 0.22;
/// How many squares of one lattice are worth reading.
const MAX_FRAMES: usize = 4;
/// A square's score is its quality to this power, times its outline's strength. The high power
/// keeps a bold outline from making up for missing dividers.
const QUALITY_POWER: i32 = 8;
/// Added to the outline's strength in that score, or a grid with a missing outer line would score
/// 0.
const BASE_OUTLINE_STRENGTH: f32 = 0.1;

/// How a square stands in its lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    /// The lattice ends on all its sides.
    Whole,
    /// The lattice goes on. That is a neighbour, or else the square is only part of a grid.
    Part,
    /// The lattice goes on beyond 9x9 in both directions.
    PartOfLarger,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CellSide {
    Top,
    Left,
}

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
    /// The strength of each side that is seen.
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

    /// The share of the dividers between neighbouring cells that are seen. `side` is that of each
    /// cell which the cell before it shares.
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

    /// How well it is divided, if it is a grid.
    fn quality(&self, square: LatticeSquare) -> Option<f32> {
        let rows = square.rows().map(|row| self.row_divider_share(row, square));
        let strips =
            rows.chain(square.columns().map(|column| self.column_divider_share(column, square)));
        let sum: Option<f32> =
            strips.map(|share| (share >= MIN_DIVIDER_SHARE).then_some(share)).sum();
        sum.map(|sum| sum / (2 * square.size) as f32).filter(|&mean| mean >= GOOD_DIVIDER_SHARE)
    }

    /// The strength of the weakest of its outer lines.
    fn outline_strength(&self, square: LatticeSquare) -> f32 {
        let strength = |index, side| self.sides.get(&(index, side)).copied().unwrap_or_default();
        let rows = [square.top, square.rows().end].map(|row| {
            median(square.columns().map(|column| strength((row, column), CellSide::Top)))
        });
        let columns = [square.left, square.columns().end]
            .map(|column| median(square.rows().map(|row| strength((row, column), CellSide::Left))));
        quantile(rows.into_iter().chain(columns), 0.0)
    }

    /// The largest squares, the likeliest first.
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
