//! Looking for the side of a cell near where it should be.
//!
//! A side may be a dark line, a light one, or the edge of a black cell. What they share is a slope
//! across the side that keeps its sign all along it, which no digit has.

use std::array::from_fn;

use crate::scan::numbers::median;
use crate::scan::picture::{Point, Scale, tone};

/// The distance between two samples across the side, in cells, and their number to either side.
const STEP: f32 = 1.0 / 32.0;
const REACH: usize = 11;
const SLOPES: usize = 2 * REACH + 1;
/// The side is sampled in parts, between its ends, where other lines cross it.
const PARTS: usize = 4;
const SAMPLES_A_PART: usize = 3;
const END: f32 = 0.11;
/// The slopes within so many steps belong to one line, though it is thick or blurred.
const HALF_WIDTH: f32 = 4.0;
/// How far a line is expected to stray, in cells. Of two, the nearer is taken unless it is far fainter.
const STRAY: f32 = 0.13;
/// The least strength that is not noise.
const FAINTEST: f32 = 0.012;
/// The least share of all slopes about a line that the parts have in common. In text it is less.
const COHERENT: f32 = 0.33;
/// By how many cells a line may drift over its length on bent paper, in the order of trying.
const TILTS: [f32; 5] = [0.0, 0.08, -0.08, 0.16, -0.16];

type Slopes = [f32; SLOPES];

#[derive(Clone, Copy)]
pub struct Line {
    /// Of its start from where that should be, in cells.
    pub offset: f32,
    /// The differences in tone across it, added up.
    pub strength: f32,
}

/// The line near that from `start` by the step `along`. `across` is the step to the next such line.
pub fn find(scale: Scale, start: Point, along: Point, across: Point) -> Option<Line> {
    let parts: [_; PARTS] = from_fn(|part| slopes(scale, part, start, along, across));
    TILTS.into_iter().find_map(|tilt| {
        let line = level_line(from_fn(|part| {
            let middle = END + (1.0 - 2.0 * END) * (part as f32 + 0.5) / PARTS as f32;
            shifted(&parts[part], tilt * (middle - 0.5) / STEP)
        }))?;
        Some(Line { offset: line.offset - tilt / 2.0, ..line })
    })
}

/// The slopes that lie so many steps further on.
fn shifted(slopes: &Slopes, steps: f32) -> Slopes {
    let (whole, rest) = (steps.floor() as isize, steps - steps.floor());
    let at = |index: usize, more| slopes[index.saturating_add_signed(whole + more).min(SLOPES - 1)];
    from_fn(|index| at(index, 0) * (1.0 - rest) + at(index, 1) * rest)
}

/// The line that is at the same place in all parts.
fn level_line(parts: [Slopes; PARTS]) -> Option<Line> {
    let shared: Slopes = from_fn(|index| {
        let slopes = parts.map(|slopes| slopes[index]);
        let least = |sign: f32| slopes.iter().map(|slope| slope * sign).fold(f32::MAX, f32::min);
        least(1.0).max(least(-1.0)).max(0.0)
    });
    // The slopes about a place: their sum, and their centre.
    let about = |place: f32| {
        let (mut sum, mut moment) = (0.0, 0.0);
        for (index, slope) in shared.iter().enumerate() {
            let here = index as f32 - REACH as f32;
            let weighed = slope * (HALF_WIDTH + 0.5 - (here - place).abs()).clamp(0.0, 1.0);
            (sum, moment) = (sum + weighed, moment + weighed * here);
        }
        Line { offset: moment / sum.max(f32::MIN_POSITIVE) * STEP, strength: sum }
    };
    let is_clear = |line: &Line| {
        let is_near =
            |index: &usize| (*index as f32 - REACH as f32 - line.offset / STEP).abs() <= HALF_WIDTH;
        let sum = |slopes: &Slopes| (0..SLOPES).filter(is_near).map(|i| slopes[i].abs()).sum();
        line.strength > FAINTEST.max(COHERENT * median(parts.iter().map(sum)))
    };
    let merit = |line: &Line| line.strength.ln() - (line.offset / STRAY).powi(2);
    let places = (-(REACH as i32 - 3)..=REACH as i32 - 3).step_by(2);
    let lines = places.map(|place| about(about(place as f32).offset / STEP));
    lines.filter(is_clear).max_by(|a, b| merit(a).total_cmp(&merit(b)))
}

/// The slopes across one part of the side, without that of the light which falls on it.
fn slopes(scale: Scale, part: usize, start: Point, along: Point, across: Point) -> Slopes {
    let spacing = (1.0 - 2.0 * END) / (PARTS * SAMPLES_A_PART - 1) as f32;
    let tones: [f32; SLOPES + 2] = from_fn(|index| {
        let start = start + across * (index as f32 - (REACH + 1) as f32) * STEP;
        let levels = (0..SAMPLES_A_PART).map(|sample| {
            scale.level(start + along * (END + spacing * (part * SAMPLES_A_PART + sample) as f32))
        });
        tone(levels.sum::<f32>() / SAMPLES_A_PART as f32)
    });
    let slopes: Slopes = from_fn(|index| (tones[index + 2] - tones[index]) / 2.0);
    let light = median(slopes);
    slopes.map(|slope| slope - light)
}
