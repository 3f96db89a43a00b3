//! Detects the side of a cell near its expected position.
//!
//! A side may be a dark line, a light line, or the edge of a black cell. In each case the gradient
//! across the side has the same sign along its whole length, which is true of no digit.

use std::array::from_fn;

use crate::scan::picture::{Point, Scale, tone};
use crate::scan::statistics::median;

/// The distance between two samples across the side, in cells, and their number in each direction.
const SAMPLE_STEP: f32 = 1.0 / 32.0;
const STEPS_EACH_WAY: usize = 11;
const GRADIENTS: usize = 2 * STEPS_EACH_WAY + 1;
/// The side is divided into this many parts along its length, and a line must show in all of them.
const PARTS: usize = 4;
const SAMPLES_PER_PART: usize = 3;
/// The length that is skipped at each end of the side, in cells, because other lines cross it
/// there.
const END_MARGIN: f32 = 0.11;
/// Gradients within this many steps of a line's centre belong to it, as it may be thick or blurred.
const LINE_HALF_WIDTH: f32 = 4.0;
/// The search for a line starts at most this many steps from the expected position. Further out,
/// more of the line would lie outside the samples.
const MAX_START_STEPS: i32 = STEPS_EACH_WAY as i32 - 3;
/// The steps between two starting positions. It is below `LINE_HALF_WIDTH`, so no line is skipped.
const START_SPACING: usize = 2;
/// The typical distance of a line from its expected position, in cells. It scales the penalty for
/// distance: of two lines, the nearer wins unless it is much fainter.
const TYPICAL_OFFSET: f32 = 0.13;
/// The lowest strength of a line. Anything weaker is taken for noise.
const MIN_STRENGTH: f32 = 0.012;
/// Of the total gradient around a line, at least this share must be common to all parts. Text has a
/// lower share.
const MIN_COHERENCE: f32 = 0.33;
/// The sideways drifts of a line over its length that are tried, in cells and in this order. Bent
/// paper causes them.
const TILTS: [f32; 5] = [0.0, 0.08, -0.08, 0.16, -0.16];

type Gradients = [f32; GRADIENTS];

#[derive(Clone, Copy)]
pub struct DetectedLine {
    /// The distance of the line's start from its expected position, in cells.
    pub offset: f32,
    /// The sum of the tone gradients across the line.
    pub strength: f32,
}

/// Searches for a line near the segment from `start` to `start + along`. `across` is the step to
/// the next parallel grid line.
pub fn find(scale: Scale, start: Point, along: Point, across: Point) -> Option<DetectedLine> {
    let parts: [_; PARTS] = from_fn(|part| gradients(scale, part, start, along, across));
    TILTS.into_iter().find_map(|tilt| {
        let line = common_line(from_fn(|part| {
            let middle = END_MARGIN + (1.0 - 2.0 * END_MARGIN) * (part as f32 + 0.5) / PARTS as f32;
            shifted(&parts[part], tilt * (middle - 0.5) / SAMPLE_STEP)
        }))?;
        Some(DetectedLine { offset: line.offset - tilt / 2.0, ..line })
    })
}

/// The gradients resampled `steps` further on, with linear interpolation.
fn shifted(gradients: &Gradients, steps: f32) -> Gradients {
    let (whole, rest) = (steps.floor() as isize, steps - steps.floor());
    let at = |index: usize, more| {
        gradients[index.saturating_add_signed(whole + more).min(GRADIENTS - 1)]
    };
    from_fn(|index| at(index, 0) * (1.0 - rest) + at(index, 1) * rest)
}

/// The best line that is at the same offset in all parts.
fn common_line(parts: [Gradients; PARTS]) -> Option<DetectedLine> {
    // At each offset, the smallest magnitude among the parts, or 0 if their signs differ.
    let shared: Gradients = from_fn(|index| {
        let gradients = parts.map(|gradients| gradients[index]);
        let least =
            |sign: f32| gradients.iter().map(|gradient| gradient * sign).fold(f32::MAX, f32::min);
        least(1.0).max(least(-1.0)).max(0.0)
    });
    // The line made of the gradients near `place`: their centroid is its offset, and their sum its
    // strength.
    let line_around = |place: f32| {
        let (mut sum, mut moment) = (0.0, 0.0);
        for (index, gradient) in shared.iter().enumerate() {
            let here = index as f32 - STEPS_EACH_WAY as f32;
            let weighted =
                gradient * (LINE_HALF_WIDTH + 0.5 - (here - place).abs()).clamp(0.0, 1.0);
            (sum, moment) = (sum + weighted, moment + weighted * here);
        }
        DetectedLine { offset: moment / sum.max(f32::MIN_POSITIVE) * SAMPLE_STEP, strength: sum }
    };
    let is_clear = |line: &DetectedLine| {
        let is_near = |index: &usize| {
            (*index as f32 - STEPS_EACH_WAY as f32 - line.offset / SAMPLE_STEP).abs()
                <= LINE_HALF_WIDTH
        };
        let sum = |gradients: &Gradients| {
            (0..GRADIENTS).filter(is_near).map(|i| gradients[i].abs()).sum()
        };
        line.strength > MIN_STRENGTH.max(MIN_COHERENCE * median(parts.iter().map(sum)))
    };
    let score = |line: &DetectedLine| line.strength.ln() - (line.offset / TYPICAL_OFFSET).powi(2);
    let places = (-MAX_START_STEPS..=MAX_START_STEPS).step_by(START_SPACING);
    let lines = places.map(|place| line_around(line_around(place as f32).offset / SAMPLE_STEP));
    lines.filter(is_clear).max_by(|a, b| score(a).total_cmp(&score(b)))
}

/// The tone gradients across one part of the side, minus their median, which is due to uneven
/// lighting.
fn gradients(scale: Scale, part: usize, start: Point, along: Point, across: Point) -> Gradients {
    let spacing = (1.0 - 2.0 * END_MARGIN) / (PARTS * SAMPLES_PER_PART - 1) as f32;
    let tones: [f32; GRADIENTS + 2] = from_fn(|index| {
        let start = start + across * (index as f32 - (STEPS_EACH_WAY + 1) as f32) * SAMPLE_STEP;
        let luminances = (0..SAMPLES_PER_PART).map(|sample| {
            scale.luminance(
                start + along * (END_MARGIN + spacing * (part * SAMPLES_PER_PART + sample) as f32),
            )
        });
        tone(luminances.sum::<f32>() / SAMPLES_PER_PART as f32)
    });
    let gradients: Gradients = from_fn(|index| (tones[index + 2] - tones[index]) / 2.0);
    let lighting = median(gradients);
    gradients.map(|gradient| gradient - lighting)
}
