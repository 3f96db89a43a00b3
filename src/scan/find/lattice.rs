//! The crossings of a grid's lines, followed outwards from a seed.
//!
//! Each crossing is expected where its near neighbours point, and is then looked for. No shape is
//! assumed of the whole, so perspective and bent paper need no model.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use nalgebra::{Matrix3, Matrix3x2, Vector3};

use super::line::{self, Line};
use super::seeds::Seed;
use crate::scan::picture::{Picture, Point};

/// A crossing by its row and column, or the cell that has it at its top left. The seed is (0, 0).
pub type Node = (i32, i32);

/// How many cells from the seed are followed: enough to tell that a grid has more than 9.
const SPAN: i32 = 11;
/// The farthest that a crossing may be from where it is expected, in cells.
const MAX_OFFSET: f32 = 0.25;
/// The two arms of a line through a crossing agree within this, or one is something else.
const AGREEMENT: f32 = 0.1;
/// How much the cells of one lattice may differ from its seed in width.
const MAX_TAPER: f32 = 2.2;

/// The lattice about one place, as if it were flat.
#[derive(Clone, Copy)]
pub struct Local {
    pub at: Point,
    pub right: Point,
    pub down: Point,
}

impl Local {
    pub fn pitch(&self) -> f32 {
        self.right.perp(&self.down).max(0.0).sqrt()
    }
}

pub struct Lattice {
    pub crossings: BTreeMap<Node, Point>,
    pitch: f32,
}

impl Lattice {
    pub fn grow(picture: &Picture, seed: &Seed) -> Lattice {
        let mut lattice = Lattice { crossings: BTreeMap::new(), pitch: seed.pitch() };
        let &Seed { centre, right, down } = seed;
        for (row, column) in iproduct!(0..2, 0..2) {
            let at = centre + right * (column as f32 - 0.5) + down * (row as f32 - 0.5);
            match crossing(picture, Local { at, right, down }) {
                Some(point) => lattice.crossings.insert((row, column), point),
                None => return lattice,
            };
        }
        // With how many neighbours each crossing was last looked for.
        let mut tried: BTreeMap<Node, usize> = BTreeMap::new();
        while let Some((node, neighbours)) = lattice.next(&tried) {
            tried.insert(node, neighbours);
            let local = lattice.local(node, |_| true);
            if (1.0 / MAX_TAPER..MAX_TAPER).contains(&(local.pitch() / lattice.pitch))
                && let Some(point) = crossing(picture, local)
            {
                lattice.crossings.insert(node, point);
            }
        }
        lattice.mend(picture);
        lattice
    }

    /// Looks again for the crossings that stand apart, now that they have neighbours on all sides.
    /// The stem of a digit may have passed for a line.
    fn mend(&mut self, picture: &Picture) {
        for (node, point) in self.crossings.clone() {
            let local = self.local(node, |other| other != node);
            if (point - local.at).norm() > AGREEMENT * local.pitch() && picture.contains(local.at) {
                self.crossings.extend(crossing(picture, local).map(|point| (node, point)));
            }
        }
    }

    /// The best surrounded of the missing crossings, so that the inside of a grid is done before
    /// anything beyond it can mislead.
    fn next(&self, tried: &BTreeMap<Node, usize>) -> Option<(Node, usize)> {
        let around = |&(row, column): &Node| iproduct!(row - 1..=row + 1, column - 1..=column + 1);
        let mut neighbours = [[0; 2 * SPAN as usize + 3]; 2 * SPAN as usize + 3];
        let index = |line: i32| (line + SPAN + 1) as usize;
        for (row, column) in self.crossings.keys().flat_map(around) {
            neighbours[index(row)][index(column)] += 1;
        }
        iproduct!(-SPAN..=SPAN, -SPAN..=SPAN)
            .map(|(row, column)| ((row, column), neighbours[index(row)][index(column)]))
            .filter(|(node, count)| *count >= 2 && !self.crossings.contains_key(node))
            .filter(|(node, count)| tried.get(node).is_none_or(|before| *count >= before + 2))
            .max_by_key(|&((row, column), count)| (count, -(row * row + column * column)))
    }

    /// A least-squares fit to the crossings that `counts` admits, the nearest above all.
    pub fn local(&self, (row, column): Node, counts: impl Fn(Node) -> bool) -> Local {
        let (mut normal, mut sums) = (Matrix3::<f64>::zeros(), Matrix3x2::<f64>::zeros());
        for (&(r, c), point) in self.crossings.iter().filter(|(node, _)| counts(**node)) {
            let terms = Vector3::new(1, c - column, r - row).cast::<f64>();
            let weighed = terms / terms.norm_squared().powi(3);
            normal += weighed * terms.transpose();
            sums += weighed * point.cast::<f64>().transpose();
        }
        let fit = (normal.try_inverse().unwrap_or_default() * sums).cast::<f32>();
        let [at, right, down] = [0, 1, 2].map(|term| fit.row(term).transpose());
        Local { at, right, down }
    }

    /// Whether growing from a seed would only give this lattice again.
    pub fn has(&self, seed: &Seed) -> bool {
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
fn crossing(picture: &Picture, local: Local) -> Option<Point> {
    let (Local { at, right, down }, scale) = (local, picture.scale_for(local.pitch()));
    let offset = |along: Point, across: Point| {
        let arms = [along, -along].into_iter().filter(|&arm| picture.contains(at + arm / 2.0));
        let lines = arms.filter_map(|arm| line::find(scale, at, arm, across));
        let offsets = lines.map(|Line { offset, .. }| offset);
        match offsets.filter(|offset| offset.abs() < MAX_OFFSET).collect_vec()[..] {
            [a, b] if (a - b).abs() < AGREEMENT => Some((a + b) / 2.0),
            ref offsets => offsets.iter().copied().min_by(|a, b| a.abs().total_cmp(&b.abs())),
        }
    };
    Some(at + down * offset(right, down)? + right * offset(down, right)?)
}
