//! The crossings of a grid's lines, found by growing outwards from a seed cell.
//!
//! The position of each crossing is predicted from its near neighbours, and the lines are then
//! searched for around it. No global model such as a homography is fitted, so perspective and bent
//! paper need no special handling.

use std::collections::BTreeMap;

use glam::{DMat3, DVec3};
use itertools::{Itertools, iproduct};

use super::line::{self, DetectedLine};
use super::seeds::SeedCell;
use crate::scan::picture::{Picture, Point};

/// The row and column of a crossing, or of the cell whose top left corner it is. The seed is (0,
/// 0).
pub type LatticeIndex = (i32, i32);

/// How far the lattice grows from the seed, in cells: enough to tell that a grid is larger than
/// 9x9.
const MAX_RADIUS: i32 = 11;
/// The farthest that a crossing may be from its predicted position, in cells. A line further away
/// may be the stroke of a digit.
const MAX_OFFSET: f32 = 0.25;
/// Two estimates of a position agree if they differ by less than this, in cells. If the two arms of
/// a line through a crossing differ by more, one of them is not the grid line.
const OFFSET_TOLERANCE: f32 = 0.1;
/// The largest factor between the width of a cell and that of the seed. It allows for perspective,
/// and stops a lattice whose cells shrink or grow without bound.
const MAX_PITCH_RATIO: f32 = 2.2;
/// A crossing is looked for once this many of its eight neighbours are known, so that growth does
/// not run on from a single stray crossing.
const MIN_NEIGHBOURS: usize = 2;
/// A failed search is repeated after this many more neighbours are known. With fewer, the predicted
/// position has changed little.
const NEW_NEIGHBOURS_TO_RETRY: usize = 2;
/// In the local fit, a crossing's weight is 1 / (1 + distance²) to this power. With a lower power,
/// distant crossings would flatten out the bends.
const DISTANCE_WEIGHT_POWER: i32 = 3;

/// An affine approximation of the lattice at one crossing: its position, and the steps to the next
/// crossing in its row and in its column.
#[derive(Clone, Copy)]
pub struct LocalAxes {
    pub origin: Point,
    pub right: Point,
    pub down: Point,
}

impl LocalAxes {
    /// The width of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.right.perp_dot(self.down).max(0.0).sqrt()
    }
}

pub struct Lattice {
    pub crossings: BTreeMap<LatticeIndex, Point>,
    pitch: f32,
}

impl Lattice {
    pub fn grow(picture: &Picture, seed: &SeedCell) -> Lattice {
        let mut lattice = Lattice { crossings: BTreeMap::new(), pitch: seed.pitch() };
        let &SeedCell { centre, right, down } = seed;
        for (row, column) in iproduct!(0..2, 0..2) {
            let origin = centre + right * (column as f32 - 0.5) + down * (row as f32 - 0.5);
            match find_crossing(picture, LocalAxes { origin, right, down }) {
                Some(point) => lattice.crossings.insert((row, column), point),
                None => return lattice,
            };
        }
        // For each crossing, how many neighbours were known when it was last searched for.
        let mut tried: BTreeMap<LatticeIndex, usize> = BTreeMap::new();
        while let Some((index, neighbours)) = lattice.next_missing(&tried) {
            tried.insert(index, neighbours);
            let axes = lattice.local_axes(index, |_| true);
            if (1.0 / MAX_PITCH_RATIO..MAX_PITCH_RATIO).contains(&(axes.pitch() / lattice.pitch))
                && let Some(point) = find_crossing(picture, axes)
            {
                lattice.crossings.insert(index, point);
            }
        }
        lattice.refine_outliers(picture);
        lattice
    }

    /// Searches again for each crossing that is far from where its neighbours predict it, now that
    /// it has neighbours on all sides. The stem of a digit may have been mistaken for a line.
    fn refine_outliers(&mut self, picture: &Picture) {
        for (index, point) in self.crossings.clone() {
            let axes = self.local_axes(index, |other| other != index);
            if (point - axes.origin).length() > OFFSET_TOLERANCE * axes.pitch()
                && picture.contains(axes.origin)
            {
                self.crossings.extend(find_crossing(picture, axes).map(|point| (index, point)));
            }
        }
    }

    /// The missing crossing with the most known neighbours, and their number. This order completes
    /// the inside of a grid before lines outside it can distort the predictions.
    fn next_missing(&self, tried: &BTreeMap<LatticeIndex, usize>) -> Option<(LatticeIndex, usize)> {
        let around =
            |&(row, column): &LatticeIndex| iproduct!(row - 1..=row + 1, column - 1..=column + 1);
        let mut neighbours = [[0; 2 * MAX_RADIUS as usize + 3]; 2 * MAX_RADIUS as usize + 3];
        let slot = |line: i32| (line + MAX_RADIUS + 1) as usize;
        for (row, column) in self.crossings.keys().flat_map(around) {
            neighbours[slot(row)][slot(column)] += 1;
        }
        iproduct!(-MAX_RADIUS..=MAX_RADIUS, -MAX_RADIUS..=MAX_RADIUS)
            .map(|(row, column)| ((row, column), neighbours[slot(row)][slot(column)]))
            .filter(|(index, count)| {
                *count >= MIN_NEIGHBOURS && !self.crossings.contains_key(index)
            })
            .filter(|(index, count)| {
                tried.get(index).is_none_or(|before| *count >= before + NEW_NEIGHBOURS_TO_RETRY)
            })
            .max_by_key(|&((row, column), count)| (count, -(row * row + column * column)))
    }

    /// A weighted least-squares fit to the crossings that `includes` accepts. The nearest weigh
    /// most.
    pub fn local_axes(
        &self,
        (row, column): LatticeIndex,
        includes: impl Fn(LatticeIndex) -> bool,
    ) -> LocalAxes {
        // The normal equations of the weighted least squares, with a right side for x and one for y.
        let (mut normal, [mut for_x, mut for_y]) = (DMat3::ZERO, [DVec3::ZERO; 2]);
        for (&(r, c), point) in self.crossings.iter().filter(|(index, _)| includes(**index)) {
            let terms = DVec3::new(1.0, (c - column).into(), (r - row).into());
            let weighted = terms / terms.length_squared().powi(DISTANCE_WEIGHT_POWER);
            normal += DMat3::from_cols(weighted * terms.x, weighted * terms.y, weighted * terms.z);
            for_x += weighted * f64::from(point.x);
            for_y += weighted * f64::from(point.y);
        }
        let inverse = normal.inverse_or_zero();
        let [x, y] = [for_x, for_y].map(|sums| (inverse * sums).as_vec3());
        let [origin, right, down] = [0, 1, 2].map(|term| Point::new(x[term], y[term]));
        LocalAxes { origin, right, down }
    }

    /// Whether the seed is a cell of this lattice, so that growing from it would give the same
    /// lattice.
    pub fn contains_seed(&self, seed: &SeedCell) -> bool {
        let corner = seed.centre - (seed.right + seed.down) / 2.0;
        let is_near = |point: &Point, to: Point| (point - to).length() < MAX_OFFSET * seed.pitch();
        self.crossings.iter().any(|(&(row, column), point)| {
            let opposite = || self.crossings.get(&(row + 1, column + 1));
            is_near(point, corner)
                && opposite().is_some_and(|point| is_near(point, corner + seed.right + seed.down))
        })
    }
}

/// The point near `axes.origin` where a horizontal and a vertical line cross, if both are detected.
fn find_crossing(picture: &Picture, axes: LocalAxes) -> Option<Point> {
    let (LocalAxes { origin, right, down }, scale) = (axes, picture.scale_for(axes.pitch()));
    let offset = |along: Point, across: Point| {
        let arms = [along, -along].into_iter().filter(|&arm| picture.contains(origin + arm / 2.0));
        let lines = arms.filter_map(|arm| line::find(scale, origin, arm, across));
        let offsets = lines.map(|DetectedLine { offset, .. }| offset);
        match offsets.filter(|offset| offset.abs() < MAX_OFFSET).collect_vec()[..] {
            [a, b] if (a - b).abs() < OFFSET_TOLERANCE => Some((a + b) / 2.0),
            ref offsets => offsets.iter().copied().min_by(|a, b| a.abs().total_cmp(&b.abs())),
        }
    };
    Some(origin + down * offset(right, down)? + right * offset(down, right)?)
}
