//! The puzzle that a picture is of: the most prominent grid that reads as one.

use itertools::Itertools;

use super::error::ScanError;
use super::find::{self, Completeness, GridFrame};
use super::judge::{Judgement, judge};
use super::look::GridAppearance;
use super::picture::Picture;
use crate::puzzle::{Rules, Verdict};

/// The scales are searched from the coarsest, in rounds of up to so many pixels, until one shows a
/// puzzle. In the first that must be in the middle, since a neighbour's lines may be bolder.
const ROUNDS: [(usize, bool); 3] = [(350_000, false), (1_400_000, true), (usize::MAX, true)];
/// How many frames are read at most.
const MAX_FRAMES: usize = 10;
/// How much roughness counts: enough to choose among frames of one grid, and not between grids.
const ROUGHNESS_PENALTY: f32 = 4.0;
/// Beside a grid that cannot be read, one with less than this share of its prominence is not meant.
const MIN_RELATIVE_PROMINENCE: f32 = 0.6;
/// A smaller part of a grid can often be mended into a proper puzzle.
const MIN_TRUSTED_SIZE: usize = 8;

/// An upright frame, and what it holds.
pub type SearchResult = Result<(GridFrame, Judgement), ScanError>;

pub fn is_proper(result: &SearchResult) -> bool {
    result.as_ref().is_ok_and(|(_, judgement)| judgement.verdict == Verdict::Unique)
}

pub fn search(picture: &Picture, rules: Option<Rules>) -> SearchResult {
    let mut scales = picture.scales().rev().peekable();
    let mut frames: Vec<(GridFrame, Completeness)> = Vec::new();
    let mut result = Err(ScanError::NoGrid);
    for (pixels, accepts_off_centre) in ROUNDS {
        let scales = scales.peeking_take_while(|scale| scale.grey.len() <= pixels);
        let known = frames.len();
        for new in scales.flat_map(|scale| find::frames(picture, scale)) {
            match frames.iter_mut().find(|(frame, completeness)| {
                frame.has_same_cells(&new.0) && *completeness == new.1
            }) {
                Some(old) if new.0.roughness() < old.0.roughness() => *old = new,
                Some(_) => {}
                None => frames.push(new),
            }
        }
        if frames.len() > known {
            result = read_most_prominent(picture, &frames, rules);
        }
        let is_central =
            result.as_ref().is_ok_and(|(frame, _)| frame.surrounds(picture.extent() / 2.0));
        if is_proper(&result) && (is_central || accepts_off_centre) {
            break;
        }
    }
    result
}

/// The width of a grid, less the further it is from the middle of the picture, and the rougher.
fn prominence(picture: &Picture, frame: &GridFrame) -> f32 {
    let (outline, extent) = (frame.outline(), picture.extent());
    let off_centre = (outline.at(0.5, 0.5) - extent / 2.0).norm() / extent.norm();
    outline.width() * (1.0 - off_centre) / (1.0 + ROUGHNESS_PENALTY * frame.roughness())
}

fn read_most_prominent(
    picture: &Picture,
    frames: &[(GridFrame, Completeness)],
    rules: Option<Rules>,
) -> SearchResult {
    let ranked = frames
        .iter()
        .map(|(frame, completeness)| (frame, *completeness, prominence(picture, frame)));
    // The most prominent grid with digits in it, if that gave no proper puzzle.
    let mut fallback: Option<(&GridFrame, f32, SearchResult)> = None;
    let mut error = ScanError::NoGrid;
    for (frame, completeness, prominence) in
        ranked.sorted_by(|a, b| b.2.total_cmp(&a.2)).take(MAX_FRAMES)
    {
        let is_other_grid =
            fallback.as_ref().is_some_and(|(fallback, fallback_prominence, result)| {
                prominence < MIN_RELATIVE_PROMINENCE * fallback_prominence
                    || (result.is_ok() && !frame.overlaps(fallback))
            });
        if is_other_grid {
            continue;
        }
        match read_frame(picture, frame, completeness, rules) {
            result if is_proper(&result) => return result,
            Err(ScanError::NoDigits) if completeness == Completeness::Whole => {
                error = ScanError::NoDigits
            }
            Err(ScanError::NoDigits) => {}
            result
                if fallback.as_ref().is_none_or(|earlier| earlier.2.is_err() && result.is_ok()) =>
            {
                fallback = Some((frame, prominence, result));
            }
            _ => {}
        }
    }
    fallback.map_or(Err(error), |(_, _, result)| result)
}

/// Where the lattice goes on, only a proper puzzle shows that the frame is a grid of its own.
fn read_frame(
    picture: &Picture,
    frame: &GridFrame,
    completeness: Completeness,
    rules: Option<Rules>,
) -> SearchResult {
    let appearance = GridAppearance::of(picture, frame.clone());
    let judged = judge(&appearance, rules);
    let outcome = judged.as_ref().map(|judgement| judgement.verdict);
    let (size, centre) = (frame.size, frame.outline().at(0.5, 0.5));
    log::debug!(
        "{size}x{size} about {:.0},{:.0}, {completeness:?}: {outcome:?}",
        centre.x,
        centre.y
    );
    let is_convincing = judged.as_ref().is_ok_and(|Judgement { verdict, doubtful, .. }| {
        *verdict == Verdict::Unique && (size >= MIN_TRUSTED_SIZE || doubtful.is_empty())
    });
    let has_digits = !matches!(judged, Err(ScanError::NoDigits));
    match completeness {
        Completeness::Part if has_digits && !is_convincing => Err(ScanError::PartOfGrid),
        Completeness::PartOfLarger if has_digits && !is_convincing => Err(ScanError::GridTooLarge),
        _ => judged.map(|judgement| (appearance.frame, judgement)),
    }
}
