//! Telling handwriting from print, by its shape and by its uneven size.

use itertools::Itertools;

use crate::scan::look::Glyph;
use crate::scan::numbers::{probability, quantile};

/// The share of handwriting among the digits that the network was trained on.
const TRAINED_SHARE: f32 = 0.25;
/// The share that is expected among digits that show no other.
const LEAST_SHARE: f32 = 0.004;
/// Printed digits differ in height by less than this share. Each as much again speaks for a hand.
const EVEN: f32 = 0.07;
/// The network has not seen every hand or font, so a shape is no surer a sign of either than this.
const SHAPELY: f32 = 3.0;
const SHAKY: f32 = 6.5;

/// The height that most digits which look printed share. `others` are known to be printed, and have
/// a say, but may all be of another size.
pub fn print_height(digits: &[&Glyph], others: &[&Glyph]) -> f32 {
    let support = |height: f32| -> f32 {
        let votes = digits.iter().map(|glyph| (glyph, probability(-glyph.by_hand)));
        let votes = votes.chain(others.iter().map(|glyph| (glyph, 1.0)));
        let nearness = |glyph: &Glyph| (-((glyph.height / height - 1.0) / EVEN).powi(2)).exp();
        votes.map(|(glyph, vote)| vote * nearness(glyph)).sum()
    };
    let heights = digits.iter().map(|glyph| glyph.height.max(0.1));
    heights.max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(1.0)
}

/// For digits in one ink, the logarithm of the odds that each is handwritten. None if they all look so.
pub fn odds(digits: &[&Glyph], others: &[&Glyph]) -> Option<Vec<f32>> {
    // Even in a grid that is nearly full, this share of the digits are clues.
    if quantile(digits.iter().map(|glyph| glyph.by_hand), 0.15) > 0.0 {
        return None;
    }
    let height = print_height(digits, others);
    let evidence = |glyph: &&Glyph| {
        let uneven = (glyph.height / height - 1.0).abs() / EVEN;
        glyph.by_hand.clamp(-SHAPELY, SHAKY) + (2.0 * (uneven - 1.0)).min(6.0)
    };
    let log_odds = |share: f32| (share / (1.0 - share)).ln();
    // The share of handwriting and the odds of each digit depend on each other, and settle. A digit
    // goes by the share among those of other values, since one odd figure of a font recurs.
    let settled = (0..8).fold(digits.iter().map(evidence).collect_vec(), |odds, _| {
        let odds_of = |glyph: &&Glyph| {
            let others = digits.iter().zip(&odds).filter(|(other, _)| other.best() != glyph.best());
            let share =
                others.map(|(_, &odds)| probability(odds)).sum::<f32>() / digits.len() as f32;
            evidence(glyph) + log_odds(share.clamp(LEAST_SHARE, 0.8)) - log_odds(TRAINED_SHARE)
        };
        digits.iter().map(odds_of).collect()
    });
    Some(settled)
}
