//! Which digit each cell holds.

use itertools::Itertools;

use super::choice::Choice;
use super::hand::print_height;
use crate::puzzle::{Cell, CellMap, Digit};
use crate::scan::look::{Glyph, Look, NOTHING, OTHER};
use crate::scan::numbers::probability;

/// A digit is a pencil mark below this share of the height of the clues, and of a cell.
const PENCIL_OF_CLUES: f32 = 0.68;
const PENCIL_OF_CELL: f32 = 0.32;
/// What each such height more changes in the logarithm of those odds.
const PENCIL_SLOPE: f32 = 27.0;
/// From this probability on, a cell is taken to hold something that is no digit of the grid.
const ILLEGIBLE: f32 = 0.3;

pub struct Contents {
    pub digits: CellMap<Choice<Option<Digit>>>,
    pub illegible: Vec<Cell>,
    /// Whether a printed digit is clearly larger than the size.
    pub has_too_large: bool,
}

impl Contents {
    pub fn of(look: &Look) -> Contents {
        let (size, glyphs) = (look.frame.size, &look.glyphs);
        let seen = glyphs.values().iter().filter(|glyph| glyph.has_digit()).collect_vec();
        let pencil = (PENCIL_OF_CLUES * print_height(&seen, &[])).min(PENCIL_OF_CELL);
        let is_large = |glyph: &Glyph| probability(PENCIL_SLOPE * (glyph.height / pencil - 1.0));

        let digits = CellMap::from_fn(size, |cell| {
            let glyph = &glyphs[cell];
            let digits = (1..=size).map(|value| (value, glyph.content[value] * is_large(glyph)));
            let nothing = (1.0 - digits.clone().map(|option| option.1).sum::<f32>()).max(0.0);
            let options = digits.chain([(NOTHING, nothing)]);
            Choice::new(options.map(|(value, p)| (Digit::new(value as u8), -(p + 1e-9).ln())))
        });
        let beyond = |g: &Glyph| g.content[size + 1..OTHER].iter().sum::<f32>() * is_large(g);
        let is_illegible = |g: &Glyph| beyond(g) + g.content[OTHER] * is_large(g) > ILLEGIBLE;
        Contents {
            digits,
            illegible: Cell::all(size).filter(|&cell| is_illegible(&glyphs[cell])).collect(),
            has_too_large: seen.iter().any(|glyph| beyond(glyph) > 0.9 && glyph.by_hand < 0.0),
        }
    }
}
