//! The puzzle that a picture is of: the most prominent grid that reads as one.

use itertools::Itertools;

use super::error::ScanError;
use super::find::{self, Fit, Frame};
use super::judge::{Judgement, judge};
use super::look::Look;
use super::picture::Picture;
use crate::puzzle::{Rules, Verdict};

/// The scales are searched from the coarsest, in rounds of up to so many pixels, until one shows a
/// puzzle. In the first that must be in the middle, since a neighbour's lines may be bolder.
const ROUNDS: [(usize, bool); 3] = [(350_000, false), (1_400_000, true), (usize::MAX, true)];
/// How many frames are read at most.
const MAX_FRAMES: usize = 10;
/// How much roughness counts: enough to choose among frames of one grid, and not between grids.
const ROUGH: f32 = 4.0;
/// Beside a grid that cannot be read, one with less than this share of its prominence is not meant.
const BYSTANDER: f32 = 0.6;
/// A smaller part of a grid can often be mended into a proper puzzle.
const TELLING_SIZE: usize = 8;

/// An upright frame, and what it holds.
pub type Found = Result<(Frame, Judgement), ScanError>;

pub fn is_proper(found: &Found) -> bool {
    found.as_ref().is_ok_and(|(_, judgement)| judgement.verdict == Verdict::Unique)
}

pub fn search(picture: &Picture, rules: Option<Rules>) -> Found {
    let mut scales = picture.scales().rev().peekable();
    let mut frames: Vec<(Frame, Fit)> = Vec::new();
    let mut found = Err(ScanError::NoGrid);
    for (pixels, settles_anywhere) in ROUNDS {
        let scales = scales.peeking_take_while(|scale| scale.grey.len() <= pixels);
        let known = frames.len();
        for new in scales.flat_map(|scale| find::frames(picture, scale)) {
            match frames.iter_mut().find(|(frame, fit)| frame.equals(&new.0) && *fit == new.1) {
                Some(old) if new.0.roughness() < old.0.roughness() => *old = new,
                Some(_) => {}
                None => frames.push(new),
            }
        }
        if frames.len() > known {
            found = choose(picture, &frames, rules);
        }
        let is_central =
            found.as_ref().is_ok_and(|(frame, _)| frame.surrounds(picture.extent() / 2.0));
        if is_proper(&found) && (is_central || settles_anywhere) {
            break;
        }
    }
    found
}

/// The width of a grid, less the further it is from the middle of the picture, and the rougher.
fn prominence(picture: &Picture, frame: &Frame) -> f32 {
    let (outline, extent) = (frame.outline(), picture.extent());
    let aside = (outline.at(0.5, 0.5) - extent / 2.0).norm() / extent.norm();
    outline.width() * (1.0 - aside) / (1.0 + ROUGH * frame.roughness())
}

fn choose(picture: &Picture, frames: &[(Frame, Fit)], rules: Option<Rules>) -> Found {
    let ranked = frames.iter().map(|(frame, fit)| (frame, *fit, prominence(picture, frame)));
    // The most prominent grid with digits in it, if that gave no proper puzzle.
    let mut meant: Option<(&Frame, f32, Found)> = None;
    let mut otherwise = ScanError::NoGrid;
    for (frame, fit, prominence) in ranked.sorted_by(|a, b| b.2.total_cmp(&a.2)).take(MAX_FRAMES) {
        let is_bystander = meant.as_ref().is_some_and(|(meant, most, found)| {
            prominence < BYSTANDER * most || (found.is_ok() && !frame.overlaps(meant))
        });
        if is_bystander {
            continue;
        }
        match read(picture, frame, fit, rules) {
            found if is_proper(&found) => return found,
            Err(ScanError::NoDigits) if fit == Fit::Whole => otherwise = ScanError::NoDigits,
            Err(ScanError::NoDigits) => {}
            found if meant.as_ref().is_none_or(|earlier| earlier.2.is_err() && found.is_ok()) => {
                meant = Some((frame, prominence, found));
            }
            _ => {}
        }
    }
    meant.map_or(Err(otherwise), |(_, _, found)| found)
}

/// Where the lattice goes on, only a proper puzzle shows that the frame is a grid of its own.
fn read(picture: &Picture, frame: &Frame, fit: Fit, rules: Option<Rules>) -> Found {
    let look = Look::at(picture, frame.clone());
    let judged = judge(&look, rules);
    let outcome = judged.as_ref().map(|judgement| judgement.verdict);
    let (size, centre) = (frame.size, frame.outline().at(0.5, 0.5));
    log::debug!("{size}x{size} about {:.0},{:.0}, {fit:?}: {outcome:?}", centre.x, centre.y);
    let is_convincing = judged.as_ref().is_ok_and(|Judgement { verdict, doubtful, .. }| {
        *verdict == Verdict::Unique && (size >= TELLING_SIZE || doubtful.is_empty())
    });
    let has_digits = !matches!(judged, Err(ScanError::NoDigits));
    match fit {
        Fit::Part if has_digits && !is_convincing => Err(ScanError::PartOfGrid),
        Fit::PartOfLarger if has_digits && !is_convincing => Err(ScanError::GridTooLarge),
        _ => judged.map(|judgement| (look.frame, judgement)),
    }
}
