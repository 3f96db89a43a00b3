//! What published layouts look like, expressed as the odds of one layout against another.
//!
//! Setters avoid compartments of one cell, and three black cells in a row. Beyond that, a layout is
//! more common the more solutions it has: a compartment is rarer the less likely a random set of
//! that many digits is a straight. That favours compartments of two cells, and whole lines. Most
//! corners come out black, since a black cell next to a corner would cut off a white cell.

use super::mask::Mask;
use crate::explain::Level;
use crate::puzzle::{Cell, Rules, USUAL_SIZE};

/// The odds of short compartments, and their limit in a 9x9.
const SHORT: ShortCompartments =
    ShortCompartments { one_cell: 0.32, two_cells: 1.13, max_one_cell: 4 };
/// Gentle puzzles have twice as many one-cell compartments.
const SHORT_IF_GENTLE: ShortCompartments =
    ShortCompartments { one_cell: 0.44, two_cells: 1.03, max_one_cell: 6 };
/// The odds of a black corner. Without them, there would be a tenth more than are published.
const CORNER: f64 = 0.9;
/// The odds of three or more black cells in a row.
const BLACK_BAR: f64 = 0.25;
/// Below 9x9 and above this size, the odds of one-cell compartments are proportional to the area.
/// Published 6x6 puzzles have none, and very large grids cannot be filled without them.
const MAX_STRICT: usize = 20;
/// The factor by which [`Habits::relaxed`] raises the odds of a one-cell compartment.
const ONE_CELL_RELAXATION: f64 = 1.25;
/// A cap on those odds, so that relaxed habits never favour a chequerboard.
const MAX_ONE_CELL_ODDS: f64 = 1.5;
/// With a higher exponent, a walk stays stuck in the first layout that it finds.
const MAX_EXPONENT: usize = 16;

#[derive(Clone, Copy)]
struct ShortCompartments {
    one_cell: f64,
    two_cells: f64,
    max_one_cell: usize,
}

/// The odds of white and black runs of each length. A layout's odds are the product over all runs
/// in its rows and columns.
#[derive(Clone)]
pub struct Habits {
    short: ShortCompartments,
    /// The power, in eighths, to which the chance of a straight is raised.
    exponent: usize,
    white: Vec<f64>,
    black: Vec<f64>,
}

/// The chance that so many different digits, out of `size`, are a straight.
fn chance_of_straight(length: usize, size: usize) -> f64 {
    let sets: f64 = (0..length).map(|taken| (size - taken) as f64 / (taken + 1) as f64).product();
    (size + 1 - length) as f64 / sets
}

/// `base` to the power of `eighths / 8`. Square roots and products round the same on every machine,
/// and `powf` does not.
fn in_eighths(base: f64, eighths: usize) -> f64 {
    std::iter::repeat_n(base.sqrt().sqrt().sqrt(), eighths).product()
}

impl Habits {
    pub fn new(size: usize, rules: Rules, level: Option<Level>) -> Habits {
        // Larger grids, diagonals and boxes need a higher exponent, or hardly any layout could be
        // filled.
        let exponent = match rules.has_boxes() {
            true => 3 * size / 4,
            false => size.saturating_sub(4) * 2 / 7,
        } + usize::from(rules.has_diagonals());
        let is_gentle = level == Some(Level::Gentle) && size <= USUAL_SIZE;
        let mut short = if is_gentle { SHORT_IF_GENTLE } else { SHORT };
        // A higher exponent penalises compartments of middle length, which favours splitting off
        // single cells. This offsets that.
        short.one_cell *= 3.0 / (2 + exponent.max(1)) as f64;
        short.one_cell *= size.pow(2) as f64 / size.clamp(USUAL_SIZE, MAX_STRICT).pow(2) as f64;
        Habits::with(size, short, exponent)
    }

    fn with(size: usize, short: ShortCompartments, exponent: usize) -> Habits {
        let exponent = exponent.min(MAX_EXPONENT);
        let white = (0..=size).map(|length| match length {
            0 => 1.0,
            1 => short.one_cell.min(MAX_ONE_CELL_ODDS),
            2 => short.two_cells,
            _ => {
                in_eighths(chance_of_straight(length, size) / chance_of_straight(2, size), exponent)
            }
        });
        let black = (0..=size).map(|length| if length < 3 { 1.0 } else { BLACK_BAR });
        Habits { short, exponent, white: white.collect(), black: black.collect() }
    }

    /// Habits whose layouts look less published, and are easier to find and to fill.
    pub fn relaxed(&self) -> Habits {
        let ShortCompartments { one_cell, two_cells, max_one_cell } = self.short;
        let short = ShortCompartments {
            one_cell: one_cell * ONE_CELL_RELAXATION,
            two_cells,
            max_one_cell: max_one_cell + 2,
        };
        Habits::with(self.white.len() - 1, short, self.exponent + 1)
    }

    /// Whether a layout is within the limit on one-cell compartments, which large grids do not have.
    pub fn allows(&self, mask: &Mask) -> bool {
        mask.size() > USUAL_SIZE || mask.one_cell_compartments() <= self.short.max_one_cell
    }

    /// Gives cells the other colour, and tells the odds of the new layout against the old.
    pub fn flip<'a>(&self, mask: &mut Mask, cells: impl IntoIterator<Item = &'a Cell>) -> f64 {
        let mut odds = 1.0;
        for &cell in cells {
            // The factor by which the odds change if the cell joins the runs of one colour beside
            // it.
            let joining = |black: bool, run_odds: &[f64]| -> f64 {
                let joined = |[a, b]: [usize; 2]| run_odds[a + 1 + b] / (run_odds[a] * run_odds[b]);
                mask.runs_beside(cell, black).into_iter().map(joined).product()
            };
            let is_end = |index: usize| index == 0 || index + 1 == mask.size();
            let place = if is_end(cell.row()) && is_end(cell.column()) { CORNER } else { 1.0 };
            let if_black = place * joining(true, &self.black) / joining(false, &self.white);
            odds = if mask.is_black(cell) { odds / if_black } else { odds * if_black };
            mask.flip([&cell]);
        }
        odds
    }
}
