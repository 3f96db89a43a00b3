//! Distinguishes handwriting from print, by the shape of a digit and by its uneven height.

use itertools::Itertools;

use crate::scan::look::CellPrediction;
use crate::scan::statistics::{probability, quantile};

/// The share of handwriting among the digits that the network was trained on. This prior is part of
/// its output, and is replaced by the share in the grid.
const TRAINING_SHARE: f32 = 0.25;
/// The lowest prior probability of handwriting, used when no other digit looks handwritten. At 0, a
/// single handwritten digit could never be recognised.
const MIN_HANDWRITTEN_SHARE: f32 = 0.004;
/// The highest prior probability of handwriting. Nearer to 1, the prior would outweigh the shape of
/// a printed clue among many entries.
const MAX_HANDWRITTEN_SHARE: f32 = 0.8;
/// Even in a nearly full grid, this share of the digits are clues. If fewer look printed, the whole
/// ink counts as handwritten.
const MIN_CLUE_SHARE: f32 = 0.15;
/// How often the prior and the digits' log-odds are recomputed from each other, to let them
/// converge.
const PRIOR_ITERATIONS: usize = 8;
/// Printed digits differ in height by less than this share. A larger deviation is evidence of
/// handwriting.
const HEIGHT_TOLERANCE: f32 = 0.07;
/// What each further `HEIGHT_TOLERANCE` of deviation from the printed height adds to the log-odds
/// of handwriting. A deviation below the tolerance subtracts at the same rate.
const HEIGHT_LOG_ODDS_SLOPE: f32 = 2.0;
/// The most that height can add, so that a badly measured height does not decide beyond correction.
const MAX_HEIGHT_LOG_ODDS: f32 = 6.0;
/// The lowest candidate for the printed height, in cells. Heights are divided by it, and the
/// network's estimate can be zero or negative.
const MIN_PRINTED_HEIGHT: f32 = 0.1;
/// Caps on the network's log-odds for print and for handwriting. It has not seen every font or
/// handwriting style, so shape alone must not give certainty.
const MAX_SHAPE_LOG_ODDS_OF_PRINT: f32 = 3.0;
const MAX_SHAPE_LOG_ODDS_OF_HANDWRITING: f32 = 6.5;

/// The most common height among the `digits` that look printed. Those in `printed` are known to be
/// print. They vote too, but are not candidates, because they may all be of another size.
pub fn printed_height(digits: &[&CellPrediction], printed: &[&CellPrediction]) -> f32 {
    let support = |height: f32| -> f32 {
        let votes = digits.iter().map(|digit| (digit, probability(-digit.handwriting_log_odds)));
        let votes = votes.chain(printed.iter().map(|digit| (digit, 1.0)));
        let nearness = |digit: &CellPrediction| {
            (-((digit.height / height - 1.0) / HEIGHT_TOLERANCE).powi(2)).exp()
        };
        votes.map(|(digit, vote)| vote * nearness(digit)).sum()
    };
    let heights = digits.iter().map(|digit| digit.height.max(MIN_PRINTED_HEIGHT));
    heights.max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(1.0)
}

/// For digits in one ink, the log-odds that each is handwritten. `None` if nearly all look
/// handwritten.
pub fn log_odds(digits: &[&CellPrediction], printed: &[&CellPrediction]) -> Option<Vec<f32>> {
    if quantile(digits.iter().map(|digit| digit.handwriting_log_odds), MIN_CLUE_SHARE) > 0.0 {
        return None;
    }
    let height = printed_height(digits, printed);
    let evidence = |digit: &&CellPrediction| {
        let deviation = (digit.height / height - 1.0).abs() / HEIGHT_TOLERANCE;
        digit
            .handwriting_log_odds
            .clamp(-MAX_SHAPE_LOG_ODDS_OF_PRINT, MAX_SHAPE_LOG_ODDS_OF_HANDWRITING)
            + (HEIGHT_LOG_ODDS_SLOPE * (deviation - 1.0)).min(MAX_HEIGHT_LOG_ODDS)
    };
    let logit = |share: f32| (share / (1.0 - share)).ln();
    // The share of handwriting and the odds of each digit depend on each other, so both are
    // iterated. A digit's prior comes only from digits of other values: if a font has one unusual
    // figure, its repetitions must not confirm each other as handwriting.
    let settled =
        (0..PRIOR_ITERATIONS).fold(digits.iter().map(evidence).collect_vec(), |odds, _| {
            let odds_of = |digit: &&CellPrediction| {
                let others = digits
                    .iter()
                    .zip(&odds)
                    .filter(|(other, _)| other.likeliest_content() != digit.likeliest_content());
                let share =
                    others.map(|(_, &odds)| probability(odds)).sum::<f32>() / digits.len() as f32;
                evidence(digit) + logit(share.clamp(MIN_HANDWRITTEN_SHARE, MAX_HANDWRITTEN_SHARE))
                    - logit(TRAINING_SHARE)
            };
            digits.iter().map(odds_of).collect()
        });
    Some(settled)
}
