//! Who wrote each digit: the printer of the clues, or a player.

use itertools::Itertools;

use super::choice::Choice;
use super::{hand, tints};
use crate::puzzle::{Cell, CellMap};
use crate::scan::look::{Glyph, Look};

/// The most that it costs to take two inks for one. Some papers print clues in two colours.
const FAR_APART: f32 = 5.5;
/// The cost of clues that are not in the blackest ink, and if they are fewer than the digits in it.
/// So few entries seldom make a proper puzzle, and if they do, that is reason for doubt.
const COLOURED_CLUES: f32 = 2.5;
const FEWER_COLOURED_CLUES: f32 = 2.0;
/// Clues seldom fill more than this share of the white cells. Filling all would cost `CROWDED`.
const USUAL_SHARE: f32 = 0.35;
const CROWDED: f32 = 9.0;

pub struct Inks {
    /// The ink of each cell with a digit that is not reversed, by number.
    pub of_cell: CellMap<Option<usize>>,
    pub of_clues: Choice<usize>,
    /// For each ink, whether it too is that of clues.
    pub is_also_of_clues: Vec<Choice<bool>>,
    pub by_hand: CellMap<Choice<bool>>,
    /// Whether even the clues look handwritten, so that a player's digits cannot be told from them.
    pub is_all_by_hand: bool,
}

struct Ink {
    cells: Vec<Cell>,
    tints: Vec<tints::Tint>,
    /// For each cell. None if all look handwritten.
    odds_of_hand: Option<Vec<f32>>,
}

impl Inks {
    /// From the cells with digits, and those that seem `white`. Reversed digits are clues.
    pub fn of(look: &Look, usual: &[Cell], reversed: &[Cell], white: &[Cell]) -> Inks {
        let glyphs = |cells: &[Cell]| -> Vec<&Glyph> {
            cells.iter().map(|&cell| &look.glyphs[cell]).collect()
        };
        let all = usual.iter().map(|&cell| tints::of(&look.paints[cell])).collect_vec();
        let inks = tints::groups(&all).into_iter().map(|group| {
            let (cells, tints): (Vec<_>, _) = group.iter().map(|&n| (usual[n], all[n])).unzip();
            Ink { odds_of_hand: hand::odds(&glyphs(&cells), &glyphs(reversed)), cells, tints }
        });
        let inks = inks.collect_vec();
        let of_clues = of_clues(&inks, white);
        let likeliest = of_clues.option(0);

        let mut of_cell = CellMap::filled(look.frame.size, None);
        let mut odds_of_hand = CellMap::filled(look.frame.size, f32::MIN);
        for (number, ink) in inks.iter().enumerate() {
            let all_by_hand = if number == likeliest { f32::MIN } else { f32::MAX };
            for (index, &cell) in ink.cells.iter().enumerate() {
                of_cell[cell] = Some(number);
                odds_of_hand[cell] =
                    ink.odds_of_hand.as_ref().map_or(all_by_hand, |all| all[index]);
            }
        }
        // The likeliest ink of the clues is compared with the nearest other, and those with it.
        let is_also_of_clues = (0..inks.len()).map(|number| {
            let others = (0..inks.len()).filter(|&other| other != number);
            let others = others.filter(|&other| [number, other].contains(&likeliest));
            let odds = others.map(|o| tints::odds_apart(&inks[number].tints, &inks[o].tints));
            Choice::with_odds(-odds.fold(FAR_APART, f32::min))
        });
        Inks {
            is_also_of_clues: is_also_of_clues.collect(),
            by_hand: CellMap::from_fn(look.frame.size, |cell| {
                Choice::with_odds(odds_of_hand[cell])
            }),
            is_all_by_hand: inks.get(likeliest).is_some_and(|ink| ink.odds_of_hand.is_none()),
            of_cell,
            of_clues,
        }
    }
}

fn of_clues(inks: &[Ink], white: &[Cell]) -> Choice<usize> {
    let printed = |ink: &Ink| {
        let digits = ink.cells.iter().zip(ink.odds_of_hand.iter().flatten());
        digits.filter(|&(cell, &odds)| odds < 0.0 && white.contains(cell)).count() as f32
    };
    // An ink of very few digits may be a stain on a clue.
    let paleness = |ink: &Ink| tints::paleness(&ink.tints) + 1.0 / (printed(ink) + 0.3);
    let blackest = inks.iter().map(paleness).position_min_by(f32::total_cmp).unwrap_or(0);
    let cost = |number: usize| {
        let share = inks.get(number).map_or(0.0, printed) / white.len().max(1) as f32;
        let crowding = (share - USUAL_SHARE).max(0.0) / (1.0 - USUAL_SHARE);
        let colour = match number {
            _ if number == blackest => 0.0,
            _ if printed(&inks[number]) < printed(&inks[blackest]) => FEWER_COLOURED_CLUES,
            _ => COLOURED_CLUES,
        };
        CROWDED * crowding + colour
    };
    Choice::new((0..inks.len().max(1)).map(|number| (number, cost(number))))
}
