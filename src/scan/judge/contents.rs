//! Which digit each cell holds.

use itertools::Itertools;

use super::handwriting::printed_height;
use super::options::RankedOptions;
use crate::puzzle::{Cell, CellMap, Digit};
use crate::scan::look::{CellPrediction, GridAppearance, NOTHING, OTHER};
use crate::scan::statistics::probability;

/// A digit is probably a pencil mark if its height is below both this share of the clues' height
/// and this share of a cell.
const PENCIL_SHARE_OF_CLUE: f32 = 0.68;
const PENCIL_SHARE_OF_CELL: f32 = 0.32;
/// The log-odds that a digit is no pencil mark are this times its relative excess over that height
/// threshold. The lower it is, the more heights are ambiguous.
const PENCIL_LOG_ODDS_SLOPE: f32 = 27.0;
/// A cell is illegible, and so doubtful, if it holds something other than a digit of the grid with
/// more than this probability.
const ILLEGIBLE_PROBABILITY: f32 = 0.3;
/// Above this probability, a digit counts as exceeding the grid's size. It is high because a single
/// such digit makes the grid be refused.
const TOO_LARGE_PROBABILITY: f32 = 0.9;
/// Added to a probability before its logarithm is taken, so that no cost is infinite.
const PROBABILITY_EPSILON: f32 = 1e-9;

pub struct CellContents {
    pub digits: CellMap<RankedOptions<Option<Digit>>>,
    pub illegible: Vec<Cell>,
    /// Whether a printed digit clearly exceeds the grid's size, which means that this is only part
    /// of a grid.
    pub has_too_large_digit: bool,
}

impl CellContents {
    pub fn of(appearance: &GridAppearance) -> CellContents {
        let (size, predictions) = (appearance.frame.size, &appearance.predictions);
        let seen =
            predictions.values().iter().filter(|prediction| prediction.has_digit()).collect_vec();
        let pencil_height =
            (PENCIL_SHARE_OF_CLUE * printed_height(&seen, &[])).min(PENCIL_SHARE_OF_CELL);
        let not_pencil = |prediction: &CellPrediction| {
            probability(PENCIL_LOG_ODDS_SLOPE * (prediction.height / pencil_height - 1.0))
        };

        let digits = CellMap::from_fn(size, |cell| {
            let prediction = &predictions[cell];
            let digits =
                (1..=size).map(|value| (value, prediction.content[value] * not_pencil(prediction)));
            let nothing = (1.0 - digits.clone().map(|option| option.1).sum::<f32>()).max(0.0);
            let options = digits.chain([(NOTHING, nothing)]);
            RankedOptions::new(
                options
                    .map(|(value, p)| (Digit::new(value as u8), -(p + PROBABILITY_EPSILON).ln())),
            )
        });
        let above_size =
            |p: &CellPrediction| p.content[size + 1..OTHER].iter().sum::<f32>() * not_pencil(p);
        let is_illegible = |p: &CellPrediction| {
            above_size(p) + p.content[OTHER] * not_pencil(p) > ILLEGIBLE_PROBABILITY
        };
        CellContents {
            digits,
            illegible: Cell::all(size).filter(|&cell| is_illegible(&predictions[cell])).collect(),
            has_too_large_digit: seen.iter().any(|prediction| {
                above_size(prediction) > TOO_LARGE_PROBABILITY
                    && prediction.handwriting_log_odds < 0.0
            }),
        }
    }
}
