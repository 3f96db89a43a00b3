//! The colours that digits are in, and which of them is that of the clues.

use itertools::Itertools;

use super::choice::Choice;
use super::tints;
use crate::puzzle::{Cell, CellMap};
use crate::scan::look::Look;

/// The most that it costs to take two inks for one. Some papers print clues in two colours.
const FAR_APART: f32 = 5.5;
/// The cost of clues that are not in the blackest ink.
const COLOURED_CLUES: f32 = 2.5;
/// Clues seldom fill more than this share of the white cells. Filling all would cost `CROWDED`.
const USUAL_SHARE: f32 = 0.35;
const CROWDED: f32 = 9.0;

pub struct Inks {
    /// The ink of each white cell with a digit, by number.
    pub of_cell: CellMap<Option<usize>>,
    pub of_clues: Choice<usize>,
    /// For each ink, whether it too is that of clues.
    pub is_also_of_clues: Vec<Choice<bool>>,
}

impl Inks {
    /// `cells` are those of the `white` cells that hold a digit, each with whether it is print.
    pub fn of(look: &Look, cells: &[(Cell, bool)], white: usize) -> Inks {
        let tints = cells.iter().map(|&(cell, _)| tints::of(&look.paints[cell])).collect_vec();
        let inks = tints::groups(&tints);
        let mut of_cell = CellMap::filled(look.frame.size, None);
        for (number, ink) in inks.iter().enumerate() {
            ink.iter().for_each(|&digit| of_cell[cells[digit].0] = Some(number));
        }
        let printed = |ink: &[usize]| ink.iter().filter(|&&digit| cells[digit].1).count();
        let tints_of = |ink: &[usize]| ink.iter().map(|&digit| tints[digit]).collect_vec();
        // An ink of very few digits may be a stain on a clue.
        let paleness =
            |ink: &Vec<usize>| tints::paleness(&tints_of(ink)) + 1.0 / (printed(ink) as f32 + 0.1);
        let blackest = inks.iter().map(paleness).position_min_by(f32::total_cmp).unwrap_or(0);
        let cost = |number: usize| {
            let share = inks.get(number).map_or(0, |ink| printed(ink)) as f32 / white as f32;
            let crowding = (share - USUAL_SHARE).max(0.0) / (1.0 - USUAL_SHARE);
            CROWDED * crowding + if number == blackest { 0.0 } else { COLOURED_CLUES }
        };
        let of_clues = Choice::new((0..inks.len().max(1)).map(|number| (number, cost(number))));
        // The likeliest ink of the clues is compared with the nearest other, and those with it.
        let is_also_of_clues = (0..inks.len()).map(|number| {
            let others = (0..inks.len()).filter(|&other| other != number);
            let others = others.filter(|&other| [number, other].contains(&of_clues.option(0)));
            let odds =
                others.map(|o| tints::odds_apart(&tints_of(&inks[number]), &tints_of(&inks[o])));
            Choice::with_odds(-odds.fold(FAR_APART, f32::min))
        });
        Inks { is_also_of_clues: is_also_of_clues.collect(), of_cell, of_clues }
    }
}
