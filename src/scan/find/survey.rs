//! Which squares of a lattice are grids.
//!
//! A row belongs to a grid if lines divide it into cells. Its outer line says little: a frame or a
//! rule beside the grid has one too, and a cropped grid has none.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::frame::{Frame, Quad};
use super::lattice::{Lattice, Local, Node};
use super::line;
use crate::scan::numbers::{median, quantile};
use crate::scan::picture::{Picture, tone};

/// The sizes that are read, and one more, to tell a grid that is too large.
const SIZES: std::ops::RangeInclusive<i32> = 4..=10;
/// A lattice with fewer crossings has no grid: the smallest has 9 inside it.
const LEAST_CROSSINGS: usize = 9;
/// How far a side may be from between its crossings, in cells.
const MAX_OFFSET: f32 = 0.18;
/// It is enough to see this much of a side, from either end: the grid may be cropped at the other.
const STRETCH: f32 = 0.75;
/// A side counts from this share of the strength of the lattice's fainter ones.
const FAINTEST: f32 = 0.2;
/// The share of its dividers that each row and column must show, and that all show together.
const DIVIDED: f32 = 0.55;
const WELL_DIVIDED: f32 = 0.75;
/// Between two cells that differ so much in tone from most, there need be no line: they are black.
const BLACK: f32 = 0.4;
/// A cell can be read if this much about its centre is in the picture, in cells.
const IN_VIEW: f32 = 0.22;
/// How many squares of one lattice are worth reading.
const MAX_FRAMES: usize = 4;

/// How a square stands in its lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The lattice ends on all its sides.
    Whole,
    /// The lattice goes on. That is a neighbour, or else the square is only part of a grid.
    Part,
    /// The lattice goes on beyond 9x9 in both directions.
    PartOfLarger,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Top,
    Left,
}

#[derive(Clone, Copy)]
struct Square {
    top: i32,
    left: i32,
    size: i32,
}

impl Square {
    fn rows(self) -> Range<i32> {
        self.top..self.top + self.size
    }

    fn columns(self) -> Range<i32> {
        self.left..self.left + self.size
    }

    fn has_crossing(self, (row, column): Node) -> bool {
        [row - self.top, column - self.left].iter().all(|line| (0..=self.size).contains(line))
    }
}

pub struct Survey<'a> {
    lattice: &'a Lattice,
    /// The tone of each cell that is in the picture.
    tones: BTreeMap<Node, f32>,
    usual_tone: f32,
    /// The strength of each side that is seen.
    sides: BTreeMap<(Node, Side), f32>,
}

impl<'a> Survey<'a> {
    pub fn of(picture: &Picture, lattice: &'a Lattice) -> Option<Survey<'a>> {
        if lattice.crossings.len() < LEAST_CROSSINGS {
            return None;
        }
        let near = |&(row, column): &Node| iproduct!(row - 2..=row + 1, column - 2..=column + 1);
        let nodes = lattice.crossings.keys().flat_map(near).sorted().dedup();
        let locals: BTreeMap<Node, Local> =
            nodes.map(|node| (node, lattice.local(node, |_| true))).collect();
        let (mut tones, mut sides) = (BTreeMap::new(), BTreeMap::new());
        for (&(row, column), local) in &locals {
            let (&Local { at, right, down }, scale) = (local, picture.scale_for(local.pitch()));
            let end = |node, step| locals.get(&node).map_or(step, |next| next.at - at);
            let (right, down) = (end((row, column + 1), right), end((row + 1, column), down));
            for (side, along, across) in [(Side::Top, right, down), (Side::Left, down, right)] {
                let starts = [at, at + along * (1.0 - STRETCH)].into_iter();
                let lines = starts.filter_map(|at| line::find(scale, at, along * STRETCH, across));
                let lines = lines.filter(|line| line.offset.abs() < MAX_OFFSET);
                let strength = lines.map(|line| line.strength).reduce(f32::max);
                sides.extend(strength.map(|strength| (((row, column), side), strength)));
            }
            let quad = Quad([at, at + right, at + down, at + right + down]);
            let view = [0.5 - IN_VIEW, 0.5 + IN_VIEW];
            if iproduct!(view, view).all(|(x, y)| picture.contains(quad.at(x, y))) {
                let spots = [0.2, 0.35, 0.65, 0.8];
                let levels = iproduct!(spots, spots).map(|(x, y)| scale.level(quad.at(x, y)));
                tones.insert((row, column), tone(median(levels)));
            }
        }
        let is_inside = |&(row, column): &Node| {
            [(row, column), (row + 1, column + 1)].iter().all(|n| lattice.crossings.contains_key(n))
        };
        let inner = sides.iter().filter(|((node, _), _)| is_inside(node));
        let faintest = FAINTEST * quantile(inner.map(|(_, &strength)| strength), 0.25);
        sides.retain(|_, strength| *strength >= faintest);
        let usual_tone = median(tones.iter().filter(|(node, _)| is_inside(node)).map(|(_, &t)| t));
        Some(Survey { lattice, tones, usual_tone, sides })
    }

    /// The share of the dividers between neighbouring cells that are seen. `side` is that of each
    /// cell which the cell before it shares.
    fn divided(&self, cells: impl Iterator<Item = Node>, side: Side) -> f32 {
        let is_black = |tone: &f32| (tone - self.usual_tone).abs() > BLACK;
        let (mut seen, mut missing) = (0.0, 0.0);
        for (before, cell) in cells.tuple_windows() {
            let (Some(a), Some(b)) = (self.tones.get(&before), self.tones.get(&cell)) else {
                return 0.0;
            };
            if self.sides.contains_key(&(cell, side)) {
                seen += 1.0;
            } else {
                missing += if is_black(a) && is_black(b) { 0.2 } else { 1.0 };
            }
        }
        seen / (seen + missing)
    }

    fn row(&self, row: i32, square: Square) -> f32 {
        self.divided(square.columns().map(|column| (row, column)), Side::Left)
    }

    fn column(&self, column: i32, square: Square) -> f32 {
        self.divided(square.rows().map(|row| (row, column)), Side::Top)
    }

    /// How well it is divided, if it is a grid.
    fn quality(&self, square: Square) -> Option<f32> {
        let rows = square.rows().map(|row| self.row(row, square));
        let strips = rows.chain(square.columns().map(|column| self.column(column, square)));
        let sum: Option<f32> = strips.map(|share| (share >= DIVIDED).then_some(share)).sum();
        sum.map(|sum| sum / (2 * square.size) as f32).filter(|&mean| mean >= WELL_DIVIDED)
    }

    /// The strength of the weakest of its outer lines.
    fn border(&self, square: Square) -> f32 {
        let strength = |node, side| self.sides.get(&(node, side)).copied().unwrap_or_default();
        let rows = [square.top, square.rows().end]
            .map(|row| median(square.columns().map(|column| strength((row, column), Side::Top))));
        let columns = [square.left, square.columns().end]
            .map(|column| median(square.rows().map(|row| strength((row, column), Side::Left))));
        quantile(rows.into_iter().chain(columns), 0.0)
    }

    /// The largest squares, the likeliest first.
    pub fn frames(&self) -> Vec<(Frame, Fit)> {
        let grids = |size| {
            let squares = self.tones.keys().map(move |&(top, left)| Square { top, left, size });
            squares.filter_map(|square| Some((square, self.quality(square)?)))
        };
        let Some(largest) = SIZES.take_while(|&size| grids(size).next().is_some()).last() else {
            return Vec::new();
        };
        let is_larger = largest == *SIZES.end();
        let merit =
            |&(square, quality): &(Square, f32)| quality.powi(8) * (0.1 + self.border(square));
        let squares = grids(largest - i32::from(is_larger)).map(|grid| (grid.0, merit(&grid)));
        let squares = squares.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MAX_FRAMES);
        let frames = squares.map(|(square, _)| {
            let rows = [square.top - 1, square.rows().end].map(|row| self.row(row, square));
            let columns = [square.left - 1, square.columns().end].map(|c| self.column(c, square));
            let fit = match rows.iter().chain(&columns).any(|&share| share >= WELL_DIVIDED) {
                _ if is_larger => Fit::PartOfLarger,
                true => Fit::Part,
                false => Fit::Whole,
            };
            (self.frame(square), fit)
        });
        frames.collect()
    }

    fn frame(&self, square: Square) -> Frame {
        let nodes = iproduct!(square.top..=square.rows().end, square.left..=square.columns().end);
        let crossings = nodes.map(|node| self.lattice.local(node, |n| square.has_crossing(n)).at);
        Frame::new(square.size as usize, crossings.collect())
    }
}
