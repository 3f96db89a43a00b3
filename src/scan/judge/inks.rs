//! Decides from ink and handwriting which digits are printed clues and which are a player's
//! entries.

use itertools::Itertools;

use super::options::RankedOptions;
use super::{handwriting, ink_colours};
use crate::puzzle::{Cell, CellMap};
use crate::scan::look::{CellPrediction, GridAppearance};

/// The highest cost of treating two inks as one. It is below `MAX_OPTION_COST`, so that this is
/// always an option: some newspapers print clues in two colours.
const MAX_MERGE_COST: f32 = 5.5;
/// The cost of taking an ink other than the blackest for the clues.
const COLOURED_CLUES_COST: f32 = 2.5;
/// The same cost if that ink has fewer digits than the blackest. So few entries seldom make a
/// proper puzzle, and if they do, this lower cost (within `MAX_RIVAL_COST`) makes the digits
/// doubtful.
const FEWER_COLOURED_CLUES_COST: f32 = 2.0;
/// Clues seldom fill more than this share of the white cells. Above it, the cost of taking an ink
/// for the clues rises linearly, to `FULL_GRID_COST` if it fills them all.
const MAX_USUAL_CLUE_SHARE: f32 = 0.35;
const FULL_GRID_COST: f32 = 9.0;
/// Added to an ink's count of printed digits before dividing by it, since the count can be 0.
const DIGIT_COUNT_OFFSET: f32 = 0.3;

pub struct Inks {
    /// For each cell with a digit that is not inverted, the index of its ink.
    pub of_cell: CellMap<Option<usize>>,
    /// The index of the ink in which the clues are printed.
    pub clue_ink: RankedOptions<usize>,
    /// For each ink, whether it holds clues in addition to `clue_ink`.
    pub is_also_clue_ink: Vec<RankedOptions<bool>>,
    pub is_handwritten: CellMap<RankedOptions<bool>>,
    /// Whether even the clues look handwritten, so that shape cannot separate a player's digits
    /// from them.
    pub is_all_handwritten: bool,
}

struct Ink {
    cells: Vec<Cell>,
    colours: Vec<ink_colours::InkColour>,
    /// One value for each of `cells`, or `None` if nearly all look handwritten.
    handwriting_log_odds: Option<Vec<f32>>,
}

impl Inks {
    /// `normal` and `inverted` are the cells with digits, by the polarity of their ink. Inverted
    /// digits are clues. `white` are the cells that are probably not black.
    pub fn of(
        appearance: &GridAppearance,
        normal: &[Cell],
        inverted: &[Cell],
        white: &[Cell],
    ) -> Inks {
        let predictions = |cells: &[Cell]| -> Vec<&CellPrediction> {
            cells.iter().map(|&cell| &appearance.predictions[cell]).collect()
        };
        let all =
            normal.iter().map(|&cell| ink_colours::of(&appearance.colours[cell])).collect_vec();
        let inks = ink_colours::cluster(&all).into_iter().map(|group| {
            let (cells, colours): (Vec<_>, _) = group.iter().map(|&n| (normal[n], all[n])).unzip();
            Ink {
                handwriting_log_odds: handwriting::log_odds(
                    &predictions(&cells),
                    &predictions(inverted),
                ),
                cells,
                colours,
            }
        });
        let inks = inks.collect_vec();
        let clue_ink = clue_ink_options(&inks, white);
        let likeliest = clue_ink.option(0);

        let mut of_cell = CellMap::filled(appearance.frame.size, None);
        let mut handwriting_log_odds = CellMap::filled(appearance.frame.size, f32::MIN);
        for (number, ink) in inks.iter().enumerate() {
            let if_all_handwritten = if number == likeliest { f32::MIN } else { f32::MAX };
            for (index, &cell) in ink.cells.iter().enumerate() {
                of_cell[cell] = Some(number);
                handwriting_log_odds[cell] =
                    ink.handwriting_log_odds.as_ref().map_or(if_all_handwritten, |all| all[index]);
            }
        }
        // The likeliest clue ink is compared with the most similar other ink. Every other ink is
        // compared with the likeliest clue ink.
        let is_also_clue_ink = (0..inks.len()).map(|number| {
            let others = (0..inks.len()).filter(|&other| other != number);
            let others = others.filter(|&other| [number, other].contains(&likeliest));
            let odds = others.map(|o| {
                ink_colours::log_odds_of_different_inks(&inks[number].colours, &inks[o].colours)
            });
            RankedOptions::from_log_odds(-odds.fold(MAX_MERGE_COST, f32::min))
        });
        Inks {
            is_also_clue_ink: is_also_clue_ink.collect(),
            is_handwritten: CellMap::from_fn(appearance.frame.size, |cell| {
                RankedOptions::from_log_odds(handwriting_log_odds[cell])
            }),
            is_all_handwritten: inks
                .get(likeliest)
                .is_some_and(|ink| ink.handwriting_log_odds.is_none()),
            of_cell,
            clue_ink,
        }
    }
}

fn clue_ink_options(inks: &[Ink], white: &[Cell]) -> RankedOptions<usize> {
    let printed = |ink: &Ink| {
        let digits = ink.cells.iter().zip(ink.handwriting_log_odds.iter().flatten());
        digits.filter(|&(cell, &odds)| odds < 0.0 && white.contains(cell)).count() as f32
    };
    // Inks with very few digits are penalised, since they may be just a stain on a clue.
    let paleness =
        |ink: &Ink| ink_colours::paleness(&ink.colours) + 1.0 / (printed(ink) + DIGIT_COUNT_OFFSET);
    let blackest = inks.iter().map(paleness).position_min_by(f32::total_cmp).unwrap_or(0);
    let cost = |number: usize| {
        let share = inks.get(number).map_or(0.0, printed) / white.len().max(1) as f32;
        let crowding = (share - MAX_USUAL_CLUE_SHARE).max(0.0) / (1.0 - MAX_USUAL_CLUE_SHARE);
        let colour = match number {
            _ if number == blackest => 0.0,
            _ if printed(&inks[number]) < printed(&inks[blackest]) => FEWER_COLOURED_CLUES_COST,
            _ => COLOURED_CLUES_COST,
        };
        FULL_GRID_COST * crowding + colour
    };
    RankedOptions::new((0..inks.len().max(1)).map(|number| (number, cost(number))))
}
