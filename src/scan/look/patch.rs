//! One cell, cut out and made square.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::scan::find::Quad;
use crate::scan::numbers::{median, quantile};
use crate::scan::picture::{Colour, Picture, Point};

/// The side of a patch, in pixels.
pub const SIDE: usize = 32;
/// The rows and columns that are clear of the lines, and those that a digit's ink is measured in.
const INSIDE: Range<usize> = 4..28;
const MIDDLE: Range<usize> = 7..25;
/// So many pixels of the middle may be specks that are stronger than the digit.
const SPECKS: usize = 5;

/// The colours of a cell.
pub struct Paint {
    pub ground: Colour,
    /// The brightness of the ground.
    pub level: f32,
    /// That of the strongest half of what stands on the ground.
    pub ink: Colour,
    pub is_ink_light: bool,
    /// By how many levels the ink differs from the ground where it is strongest. Unlike its mean,
    /// that is the same for a thin stroke as for a thick one.
    pub peak: f32,
}

pub struct Patch {
    quad: Quad,
    /// By row and column: how much each pixel differs from the ground, towards the ink.
    ink: Vec<f32>,
    is_ink_light: bool,
    pub ground: f32,
    pub contrast: f32,
}

fn pixels(range: Range<usize>) -> impl Iterator<Item = usize> {
    iproduct!(range.clone(), range).map(|(row, column)| row * SIDE + column)
}

fn place(quad: &Quad, pixel: usize) -> Point {
    let middle = |index: usize| (index as f32 + 0.5) / SIDE as f32;
    quad.at(middle(pixel % SIDE), middle(pixel / SIDE))
}

impl Patch {
    /// The network was trained on this very arithmetic: see `normalise` in `train/cells.py`.
    pub fn of(picture: &Picture, quad: Quad) -> Patch {
        let scale = picture.scale_for(quad.width());
        let levels = pixels(0..SIDE).map(|pixel| scale.level(place(&quad, pixel))).collect_vec();
        let ground = median(pixels(INSIDE).map(|pixel| levels[pixel]));
        let middle = || pixels(MIDDLE).map(|pixel| levels[pixel] - ground);
        let strongest = middle().map(f32::abs).k_largest_by(SPECKS + 1, f32::total_cmp);
        let contrast = strongest.last().unwrap_or_default();
        let is_ink_light = middle().map(|level| level.powi(3)).sum::<f32>() > 0.0;
        let sign = if is_ink_light { 1.0 } else { -1.0 };
        let ink = levels.iter().map(|level| (level - ground) * sign).collect();
        Patch { quad, ink, is_ink_light, ground, contrast }
    }

    pub fn lightest(&self) -> f32 {
        if self.is_ink_light { self.ground + self.contrast } else { self.ground }
    }

    /// With the ground at 0, and ink of at least `least_contrast` at 1.
    pub fn normalised(&self, least_contrast: f32) -> Vec<f32> {
        let contrast = self.contrast.max(least_contrast);
        self.ink.iter().map(|ink| (ink / contrast).clamp(-2.0, 2.0)).collect()
    }

    pub fn paint(&self, picture: &Picture) -> Paint {
        let mean = |range, shares: Range<f32>| {
            let share = |pixel: usize| self.ink[pixel] / self.contrast.max(1.0);
            let chosen = pixels(range).filter(|&pixel| shares.contains(&share(pixel)));
            let colours =
                chosen.map(|pixel| picture.colour(place(&self.quad, pixel))).collect_vec();
            colours.iter().sum::<Colour>() / colours.len().max(1) as f32
        };
        let (ground, ink) = (mean(INSIDE, -0.1..0.1), mean(MIDDLE, 0.5..f32::MAX));
        let sign = if self.is_ink_light { 1.0 } else { -1.0 };
        let finest = picture.scale_for(0.0);
        let inked = pixels(MIDDLE).filter(|&pixel| self.ink[pixel] > self.contrast / 2.0);
        let levels = inked.flat_map(|pixel| {
            let near = iproduct!([0.0, 0.5], [0.0, 0.5]).map(|(x, y)| Point::new(x, y));
            near.map(move |step| finest.level(place(&self.quad, pixel) + step * self.pixel_width()))
        });
        let peak = quantile(levels.map(|level| (level - self.ground) * sign), 0.95);
        Paint { ground, level: self.ground, ink, is_ink_light: self.is_ink_light, peak }
    }

    fn pixel_width(&self) -> f32 {
        self.quad.width() / SIDE as f32
    }
}
