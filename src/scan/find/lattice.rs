//! The crossings of a grid's lines, followed outwards from a seed.
//!
//! Each crossing is expected where its near neighbours point, and is then looked for. No shape is
//! assumed of the whole, so perspective and bent paper need no model.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use nalgebra::{Matrix3, Matrix3x2, Vector3};

use super::line::{self, DetectedLine};
use super::seeds::SeedCell;
use crate::scan::picture::{Picture, Point};

/// A crossing by its row and column, or the cell that has it at its top left. The seed is (0, 0).
pub type LatticeIndex = (i32, i32);

/// How many cells from the seed are followed: enough to tell that a grid has more than 9.
const MAX_RADIUS: i32 = 11;
/// The farthest that a crossing may be from where it is expected, in cells.
const MAX_OFFSET: f32 = 0.25;
/// The two arms of a line through a crossing agree within this, or one is something else.
const OFFSET_TOLERANCE: f32 = 0.1;
/// How much the cells of one lattice may differ from its seed in width.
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

/// The lattice about one place, as if it were flat.
#[derive(Clone, Copy)]
pub struct LocalAxes {
    pub origin: Point,
    pub right: Point,
    pub down: Point,
}

impl LocalAxes {
    pub fn pitch(&self) -> f32 {
        self.right.perp(&self.down).max(0.0).sqrt()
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
        // With how many neighbours each crossing was last looked for.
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

    /// Looks again for the crossings that stand apart, now that they have neighbours on all sides.
    /// The stem of a digit may have passed for a line.
    fn refine_outliers(&mut self, picture: &Picture) {
        for (index, point) in self.crossings.clone() {
            let axes = self.local_axes(index, |other| other != index);
            if (point - axes.origin).norm() > OFFSET_TOLERANCE * axes.pitch()
                && picture.contains(axes.origin)
            {
                self.crossings.extend(find_crossing(picture, axes).map(|point| (index, point)));
            }
        }
    }

    /// The best surrounded of the missing crossings, so that the inside of a grid is done before
    /// anything beyond it can mislead.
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

    /// A least-squares fit to the crossings that `counts` admits, the nearest above all.
    pub fn local_axes(
        &self,
        (row, column): LatticeIndex,
        includes: impl Fn(LatticeIndex) -> bool,
    ) -> LocalAxes {
        let (mut normal, mut sums) = (Matrix3::<f64>::zeros(), Matrix3x2::<f64>::zeros());
        for (&(r, c), point) in self.crossings.iter().filter(|(index, _)| includes(**index)) {
            let terms = Vector3::new(1, c - column, r - row).cast::<f64>();
            let weighted = terms / terms.norm_squared().powi(DISTANCE_WEIGHT_POWER);
            normal += weighted * terms.transpose();
            sums += weighted * point.cast::<f64>().transpose();
        }
        let fit = (normal.try_inverse().unwrap_or_default() * sums).cast::<f32>();
        let [origin, right, down] = [0, 1, 2].map(|term| fit.row(term).transpose());
        LocalAxes { origin, right, down }
    }

    /// Whether growing from a seed would only give this lattice again.
    pub fn contains_seed(&self, seed: &SeedCell) -> bool {
        let corner = seed.centre - (seed.right + seed.down) / 2.0;
        let is_near = |point: &Point, to: Point| (point - to).norm() < MAX_OFFSET * seed.pitch();
        self.crossings.iter().any(|(&(row, column), point)| {
            let opposite = || self.crossings.get(&(row + 1, column + 1));
            is_near(point, corner)
                && opposite().is_some_and(|point| is_near(point, corner + seed.right + seed.down))
        })
    }
}

/// Where a line of each direction is seen to pass.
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
