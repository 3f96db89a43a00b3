//! The colour of a digit's ink, and groups of digits that share one.

use itertools::Itertools;
use nalgebra::{Vector2, Vector3};

use crate::scan::look::Paint;

/// How much a difference in strength counts beside one in hue. Blur changes it, and not the hue.
const STRENGTH: f32 = 0.7;
/// How much less the differences between vivid hues count. On a screen they vary with the ground.
const VIVID: f32 = 0.5;
/// The least spread that the tints of one ink are taken to have.
const LEAST_SPREAD: f32 = 0.05;
/// Two groups are as likely two inks as one when they are so many spreads apart. The halves of one
/// ink that fades evenly across the page are 3.5 apart.
const APART: f32 = 4.6;
/// A single digit must be so many more apart, since one is easily stained or worn.
const ALONE: f32 = 6.0;
/// Groups are not told apart at lower odds than this.
const LEAST_ODDS: f32 = -2.5;

/// Two coordinates of hue, which are 0 for grey, and one of strength, which is 0 for black.
pub type Tint = Vector3<f32>;

/// The share that a ground loses to the ink depends neither on the light, nor on the ground's colour.
pub fn of(paint: &Paint) -> Tint {
    let room = |level: f32| 16.0 + if paint.is_ink_light { 255.0 - level } else { level };
    let taken = (paint.ink - paint.ground).abs().component_div(&paint.ground.map(room));
    let [red, green, blue]: [f32; 3] = (taken / taken.mean().max(0.01)).into();
    let strength = (paint.peak / room(paint.level)).max(0.01);
    let hue = Vector2::new(red - green, (red + green) / 2.0 - blue);
    (hue / (1.0 + VIVID * hue.norm())).push(STRENGTH * strength.ln())
}

fn mean(tints: &[Tint]) -> Tint {
    tints.iter().sum::<Tint>() / tints.len() as f32
}

/// How far a group is from black.
pub fn paleness(tints: &[Tint]) -> f32 {
    mean(tints).xy().norm() - mean(tints).z
}

/// The logarithm of the odds that two groups are in different inks.
pub fn odds_apart(a: &[Tint], b: &[Tint]) -> f32 {
    let between = mean(a) - mean(b);
    let squares = |group: &[Tint]| -> f32 {
        let centre = mean(group);
        group.iter().map(|tint| (tint - centre).dot(&between).powi(2)).sum()
    };
    let variance = (squares(a) + squares(b)) / (a.len() + b.len()) as f32;
    let spread = (variance.sqrt() / between.norm().max(f32::EPSILON)).max(LEAST_SPREAD);
    2.0 * (between.norm() / spread - APART - ALONE / a.len().min(b.len()) as f32)
}

/// The numbers of the tints, in groups that may be inks.
pub fn groups(tints: &[Tint]) -> Vec<Vec<usize>> {
    let (mut done, mut open) = (Vec::new(), vec![(0..tints.len()).collect_vec()]);
    while let Some(group) = open.pop() {
        match split(tints, &group) {
            Some(halves) => open.extend(halves),
            None => done.extend((!group.is_empty()).then_some(group)),
        }
    }
    done
}

/// The best cut across the way from the group's middle to any of its members.
fn split(tints: &[Tint], group: &[usize]) -> Option<[Vec<usize>; 2]> {
    let own = |group: &[usize]| group.iter().map(|&number| tints[number]).collect_vec();
    let centre = mean(&own(group));
    let cuts = group.iter().flat_map(|&towards| {
        let along = |&number: &usize| tints[number].dot(&(tints[towards] - centre));
        let order = group.iter().copied().sorted_by(|a, b| along(a).total_cmp(&along(b)));
        let (order, mut best) = (order.collect_vec(), None);
        let sorted = own(&order);
        for cut in 1..order.len() {
            let odds = odds_apart(&sorted[..cut], &sorted[cut..]);
            if odds > best.map_or(LEAST_ODDS, |(most, _)| most) {
                best = Some((odds, cut));
            }
        }
        best.map(|(odds, cut)| (odds, [order[..cut].to_vec(), order[cut..].to_vec()]))
    });
    cuts.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, halves)| halves)
}
