//! The habits of published layouts, as the odds of one layout against another.
//!
//! A setter shuns compartments of one cell, and three black cells in a row. Beyond that, layouts
//! look as if drawn by how many solutions they have: the fewer sets of digits are a straight of some
//! length, the rarer such a compartment is. That favours those of two cells and of a whole line.
//! Most corners come out black, since a black cell beside one would cut off a white cell.

use super::mask::Mask;
use crate::explain::Level;
use crate::puzzle::{Cell, Rules, USUAL_SIZE};

/// The odds of a compartment of one cell and of one of two, and the most of the first in a 9x9.
const SHORT: Short = Short { lone: 0.32, two: 1.13, most_lone: 4 };
/// Gentle puzzles have twice as many of one cell.
const SHORT_IF_GENTLE: Short = Short { lone: 0.44, two: 1.03, most_lone: 6 };
/// The odds of a black corner. Without them, there would be a tenth more than are published.
const CORNER: f64 = 0.9;
/// The odds of three or more black cells in a row.
const BAR: f64 = 0.25;
/// Below 9x9 and above this size, the odds of one-cell compartments go with the area: published
/// 6x6 have none, and larger grids do not fill without.
const MAX_STRICT: usize = 20;
/// What each [easing](Habits::eased) does to the odds of a compartment of one cell.
const LONE_EASED: f64 = 1.25;
/// However eased, habits do not make for a chequerboard.
const MAX_LONE: f64 = 1.5;
/// With more care, a walk is stuck in the first layout that it finds.
const MAX_CARE: usize = 16;

#[derive(Clone, Copy)]
struct Short {
    lone: f64,
    two: f64,
    most_lone: usize,
}

/// How well runs of each length are liked. A layout's odds are the product over its rows and columns.
#[derive(Clone)]
pub struct Habits {
    short: Short,
    /// How much the chance of a straight counts: its exponent, in eighths.
    care: usize,
    white: Vec<f64>,
    black: Vec<f64>,
}

/// The chance that so many different digits, out of `size`, are a straight.
fn chance_of_straight(length: usize, size: usize) -> f64 {
    let sets: f64 = (0..length).map(|taken| (size - taken) as f64 / (taken + 1) as f64).product();
    (size + 1 - length) as f64 / sets
}

/// Square roots and products, unlike powers, round the same on every machine.
fn in_eighths(base: f64, eighths: usize) -> f64 {
    std::iter::repeat_n(base.sqrt().sqrt().sqrt(), eighths).product()
}

impl Habits {
    pub fn new(size: usize, rules: Rules, level: Option<Level>) -> Habits {
        // Larger grids, diagonals and boxes take more care, or hardly a layout could be filled.
        let care = match rules.has_boxes() {
            true => 3 * size / 4,
            false => size.saturating_sub(4) * 2 / 7,
        } + usize::from(rules.has_diagonals());
        let is_gentle = level == Some(Level::Gentle) && size <= USUAL_SIZE;
        let mut short = if is_gentle { SHORT_IF_GENTLE } else { SHORT };
        // Care makes a compartment of one cell a way out of a middling one, which is made up for.
        short.lone *= 3.0 / (2 + care.max(1)) as f64;
        short.lone *= size.pow(2) as f64 / size.clamp(USUAL_SIZE, MAX_STRICT).pow(2) as f64;
        Habits::with(size, short, care)
    }

    fn with(size: usize, short: Short, care: usize) -> Habits {
        let care = care.min(MAX_CARE);
        let white = (0..=size).map(|length| match length {
            0 => 1.0,
            1 => short.lone.min(MAX_LONE),
            2 => short.two,
            _ => in_eighths(chance_of_straight(length, size) / chance_of_straight(2, size), care),
        });
        let black = (0..=size).map(|length| if length < 3 { 1.0 } else { BAR });
        Habits { short, care, white: white.collect(), black: black.collect() }
    }

    /// Habits whose layouts look less published, and are easier to find and to fill.
    pub fn eased(&self) -> Habits {
        let Short { lone, two, most_lone } = self.short;
        let short = Short { lone: lone * LONE_EASED, two, most_lone: most_lone + 2 };
        Habits::with(self.white.len() - 1, short, self.care + 1)
    }

    /// Whether a layout is within the limit on one-cell compartments, which large grids do not have.
    pub fn allow(&self, mask: &Mask) -> bool {
        mask.size() > USUAL_SIZE || mask.lone_compartments() <= self.short.most_lone
    }

    /// Gives cells the other colour, and tells the odds of the new layout against the old.
    pub fn flip<'a>(&self, mask: &mut Mask, cells: impl IntoIterator<Item = &'a Cell>) -> f64 {
        let mut odds = 1.0;
        for &cell in cells {
            // What the cell does to the odds by joining the runs of a colour beside it.
            let joining = |black: bool, liking: &[f64]| -> f64 {
                let joined = |[a, b]: [usize; 2]| liking[a + 1 + b] / (liking[a] * liking[b]);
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
