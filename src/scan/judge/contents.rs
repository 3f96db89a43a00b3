//! Which digit each cell holds, and whether a hand wrote it.

use itertools::Itertools;

use super::choice::Choice;
use crate::puzzle::{Cell, CellMap, Digit};
use crate::scan::look::{Glyph, Look, NOTHING, OTHER};
use crate::scan::numbers::{median, probability, quantile};

/// A digit below this share of the height of the clues is a pencil mark.
const PENCIL_HEIGHT: f32 = 0.68;
/// What a whole height more or less changes in the logarithm of those odds.
const PENCIL_SLOPE: f32 = 40.0;
/// The share of handwriting among the digits that the network was trained on.
const TRAINED_SHARE: f32 = 0.25;
/// The share that is expected in a grid that shows no other.
const LEAST_SHARE: f32 = 0.004;
/// Printed digits differ in height by less than this share. Each as much again speaks for a hand.
const EVEN: f32 = 0.07;
/// The digits that look most like print, and so stand for the clues, are at least so many.
const MODELS: usize = 5;

pub struct Contents {
    pub digits: CellMap<Choice<Option<Digit>>>,
    pub by_hand: CellMap<Choice<bool>>,
    /// Cells with something in them that is no digit of the grid.
    pub illegible: Vec<Cell>,
    /// How many cells hold a printed digit that is larger than the size.
    pub too_large: usize,
    /// Whether even the clues look handwritten, so that a player's digits cannot be told from them.
    pub is_all_by_hand: bool,
}

impl Contents {
    pub fn of(look: &Look) -> Contents {
        let (size, glyphs) = (look.frame.size, &look.glyphs);
        let seen = glyphs.values().iter().filter(|glyph| glyph.is_digit() > 0.5).collect_vec();
        let printed = seen.iter().filter(|glyph| glyph.by_hand < 0.0);
        let full_height = quantile(printed.map(|glyph| glyph.height), 0.8);
        let is_large = |glyph: &Glyph| match full_height {
            0.0 => 1.0,
            _ => probability(PENCIL_SLOPE * (glyph.height / full_height - PENCIL_HEIGHT)),
        };
        let large = seen.into_iter().filter(|glyph| is_large(glyph) > 0.5).collect_vec();
        let hand = Hand::among(&large);

        let digits = CellMap::from_fn(size, |cell| {
            let glyph = &glyphs[cell];
            let digits = (1..=size).map(|value| (value, glyph.content[value] * is_large(glyph)));
            let nothing = (1.0 - digits.clone().map(|option| option.1).sum::<f32>()).max(0.0);
            let options = digits.chain([(NOTHING, nothing)]);
            Choice::new(options.map(|(value, p)| (Digit::new(value as u8), -(p + 1e-9).ln())))
        });
        let beyond = |glyph: &Glyph| glyph.content[size + 1..OTHER].iter().sum::<f32>();
        let is_illegible = |glyph: &Glyph| (beyond(glyph) + glyph.content[OTHER]) * is_large(glyph);
        let odds = |cell: Cell| match digits[cell].costs().len() {
            1 if digits[cell].option(0).is_none() => f32::MIN,
            _ => hand.as_ref().map_or(f32::MIN, |hand| hand.odds(&glyphs[cell])),
        };
        Contents {
            by_hand: CellMap::from_fn(size, |cell| Choice::with_odds(odds(cell))),
            illegible: Cell::all(size).filter(|&cell| is_illegible(&glyphs[cell]) > 0.3).collect(),
            too_large: large.iter().filter(|g| beyond(g) > 0.9 && g.by_hand < 0.0).count(),
            is_all_by_hand: hand.is_none(),
            digits,
        }
    }
}

/// What tells handwriting from print in one grid.
struct Hand {
    print_height: f32,
    /// How much likelier handwriting is here than in training.
    prior: f32,
}

impl Hand {
    /// None if no digits look printed.
    fn among(digits: &[&Glyph]) -> Option<Hand> {
        let count = MODELS.max(digits.len() / 5).min(digits.len().div_ceil(2));
        let models = digits.iter().k_smallest_by(count, |a, b| a.by_hand.total_cmp(&b.by_hand));
        let models = models.collect_vec();
        if median(models.iter().map(|glyph| glyph.by_hand)) > 0.0 {
            return None;
        }
        let print_height = median(models.iter().map(|glyph| glyph.height));
        let log_odds = |share: f32| (share / (1.0 - share)).ln();
        // The share of handwriting and the odds of each digit depend on each other, and settle.
        let mut share = LEAST_SHARE;
        let with = |share| Hand { print_height, prior: log_odds(share) - log_odds(TRAINED_SHARE) };
        for _ in 0..8 {
            let expected: f32 = digits.iter().map(|g| probability(with(share).odds(g))).sum();
            share = (expected / digits.len().max(1) as f32).clamp(LEAST_SHARE, 0.8);
        }
        Some(with(share))
    }

    fn odds(&self, glyph: &Glyph) -> f32 {
        let uneven = (glyph.height / self.print_height.max(0.1) - 1.0).abs() / EVEN;
        glyph.by_hand + self.prior + (1.5 * (uneven - 1.0)).clamp(-1.5, 5.0)
    }
}
