//! The colour of a digit's ink, and groups of digits that share one.

use itertools::{Itertools, chain};
use nalgebra::{Vector2, Vector3};

use crate::scan::look::Paint;
use crate::scan::numbers::{median, quantile};
use crate::scan::picture::VEIL;

/// How much a difference in strength counts beside one in hue. Blur changes it, and not the hue.
const STRENGTH: f32 = 0.7;
/// How much less the differences between vivid hues count. On a screen they vary with the ground.
const VIVID: f32 = 0.5;
/// The least spread that the tints of one ink are taken to have: in the hue of grey, in addition
/// for each unit of hue, and in strength.
const LEAST_SPREAD: [f32; 3] = [0.015, 0.06, 0.035];
/// Two groups are as likely two inks as one when they are so many spreads apart. The halves of one
/// ink that fades evenly across the page are 3.5 apart.
const APART: f32 = 4.6;
/// A single digit must be so many more apart, since one is easily stained or worn.
const ALONE: f32 = 6.0;
/// Groups are not told apart at lower odds than this.
const LEAST_ODDS: f32 = -2.5;
/// How many of the widest gaps in a row of tints are tried as cuts.
const GAPS: usize = 3;

/// Two coordinates of hue, which are 0 for grey, and one of strength, which is 0 for black.
pub type Tint = Vector3<f32>;

/// The share that a ground loses to the ink depends neither on the light, nor on the ground's colour.
pub fn of(paint: &Paint) -> Tint {
    let room = |level: f32| VEIL + if paint.is_ink_light { 255.0 - level } else { level };
    let taken = (paint.ink - paint.ground).abs().component_div(&paint.ground.map(room));
    let [red, green, blue]: [f32; 3] = (taken / taken.mean().max(0.01)).into();
    let strength = (paint.peak / room(paint.level)).max(0.01);
    let hue = Vector2::new(red - green, (red + green) / 2.0 - blue);
    (hue / (1.0 + VIVID * hue.norm())).push(STRENGTH * strength.ln())
}

fn middle(tints: &[Tint]) -> Tint {
    Tint::from_fn(|axis, _| median(tints.iter().map(|tint| tint[axis])))
}

/// How far a group is from black.
pub fn paleness(tints: &[Tint]) -> f32 {
    middle(tints).xy().norm() - middle(tints).z
}

/// The logarithm of the odds that two groups are in different inks. A few digits in a third change
/// little.
pub fn odds_apart(a: &[Tint], b: &[Tint]) -> f32 {
    let (of_a, of_b) = (middle(a), middle(b));
    let Some(way) = (of_a - of_b).try_normalize(0.0) else { return f32::MIN };
    let strays = chain(a.iter().map(|tint| tint - of_a), b.iter().map(|tint| tint - of_b));
    // In a normal distribution, this is the standard deviation.
    let spread = quantile(strays.map(|stray| stray.dot(&way).abs()), 0.8) / 1.28;
    let [grey, vivid, strength] = LEAST_SPREAD;
    let hue = grey + vivid * of_a.xy().norm().min(of_b.xy().norm());
    let least = way.component_mul(&Tint::new(hue, hue, strength)).norm();
    2.0 * ((of_a - of_b).norm() / spread.max(least) - APART - ALONE / a.len().min(b.len()) as f32)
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

/// The cut at the widest gap that may part two inks, on the way from the group's middle to any of
/// its members.
fn split(tints: &[Tint], group: &[usize]) -> Option<[Vec<usize>; 2]> {
    let own = |group: &[usize]| group.iter().map(|&number| tints[number]).collect_vec();
    let centre = middle(&own(group));
    let ways = group.iter().filter_map(|&number| (tints[number] - centre).try_normalize(0.0));
    let cuts = ways.flat_map(|way| {
        let along = |&number: &usize| tints[number].dot(&way);
        let order = group.iter().copied().sorted_by(|a, b| along(a).total_cmp(&along(b)));
        let order = order.collect_vec();
        let gaps = (1..order.len()).map(|cut| (along(&order[cut]) - along(&order[cut - 1]), cut));
        let widest = gaps.k_largest_by(GAPS, |a, b| a.0.total_cmp(&b.0));
        widest.map(|(gap, cut)| (gap, [order[..cut].to_vec(), order[cut..].to_vec()])).collect_vec()
    });
    let mut widest = cuts.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, halves)| halves);
    widest.find(|[a, b]| odds_apart(&own(a), &own(b)) > LEAST_ODDS)
}
