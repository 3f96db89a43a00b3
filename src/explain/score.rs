//! The points for a solving path, and the level that they fall in. `docs/grading.md` tells how the
//! weights were set.

use std::collections::BTreeMap;

use super::level::Level;
use super::technique::{Technique, Tier};
use crate::puzzle::{Puzzle, USUAL_SIZE};

/// A grade, before it is put into words.
#[derive(Clone)]
pub struct Rating {
    pub level: Level,
    pub score: f64,
    /// How many rounds each technique took, with the easiest technique first.
    pub techniques: Vec<(Technique, usize)>,
    /// Each part of the score, with what it counted and its points.
    pub parts: Vec<(ScorePart, usize, f64)>,
}

impl Rating {
    pub fn needs(&self, technique: Technique) -> bool {
        self.techniques.iter().any(|&(used, _)| used == technique)
    }

    pub fn hardest(&self) -> Technique {
        self.techniques.last().map_or(Technique::Single, |&(technique, _)| technique)
    }
}

/// What a part of a grade's score counts. `docs/grading.md` has the points for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScorePart {
    /// The cells to fill.
    Cells,
    /// The rounds with at most two available moves, in Str8ts.
    NarrowRounds,
    /// The rounds of stranded digits, split compartments, gaps and sure candidates, in Str8ts.
    CloseLooks,
    /// The rounds of hidden singles, in Sudoku.
    HiddenSingles,
    /// The rounds of sets and combinations.
    Sets,
    /// The rounds of reasoning across lines, not counting chains.
    AcrossLines,
    /// The links of the chains and case splits.
    Links,
    /// The price of the hardest chain or case split, which measures how much a person has to look
    /// at to check it.
    HardestChain,
    /// The trials.
    Trials,
    /// The rounds of the hardest technique. Its points move the score into the range of levels that
    /// this technique allows.
    HardestTechnique,
}

/// The counts from a solving path that its score is computed from.
#[derive(Default)]
pub struct PathStats {
    pub rounds: BTreeMap<Technique, usize>,
    pub narrow_rounds: usize,
    /// The total number of links, counting the easiest chain or case split of each round that needs
    /// one.
    pub links: usize,
    /// The highest price among those chains and case splits.
    pub highest_price: usize,
}

/// The weights that differ between Str8ts and Sudoku. `cell` is the points for each cell to fill.
/// The others multiply the square root of the number of rounds in a tier. In Sudoku, `close_looks`
/// applies to hidden singles.
struct Weights {
    cell: f64,
    close_looks: f64,
    across: f64,
}

const STR8TS: Weights = Weights { cell: 1.0, close_looks: 2.5, across: 15.0 };
const SUDOKU: Weights = Weights { cell: 0.75, close_looks: 2.0, across: 1.0 };
/// Points for each round with few available moves.
const NARROW_ROUND_WEIGHT: f64 = 0.15;
/// Multiplies the square root of the number of rounds of sets and combinations.
const SETS_WEIGHT: f64 = 1.0;
/// Multiplies the square root of the number of links.
const LINKS_WEIGHT: f64 = 6.0;
/// Multiplies the price of the hardest chain or case split.
const PRICE_WEIGHT: f64 = 6.0;
/// Multiplies the square root of the number of trials.
const TRIALS_WEIGHT: f64 = 30.0;

/// Up to this size, a grid has too few cells to fill for their points to reach `moderate`.
const MAX_TINY_SIZE: usize = 4;

fn weights(puzzle: &Puzzle) -> Weights {
    if puzzle.has_straights() { STR8TS } else { SUDOKU }
}

/// The factor that scales a count to a 9x9 grid. For a smaller grid it is less than the ratio of
/// the areas, because small grids are easier. Only exactly rounded operations are used, so every
/// machine gets the same score.
fn scale(puzzle: &Puzzle) -> f64 {
    let ratio = USUAL_SIZE as f64 / puzzle.size() as f64;
    ratio * if ratio > 1.0 { ratio.sqrt() } else { ratio }
}

/// The points for a given number of cells to fill.
pub fn points_for_cells(puzzle: &Puzzle, cells: usize) -> f64 {
    weights(puzzle).cell * scale(puzzle) * cells as f64
}

/// The lowest and the highest level of a puzzle that needs this technique and no harder one.
pub fn level_range(hardest: Technique, puzzle: &Puzzle) -> (Level, Level) {
    // In a small grid there is less to overlook.
    let is_small = puzzle.size() < USUAL_SIZE;
    // These grids have too few cells to fill for their points to reach `moderate`.
    let has_few_cells = puzzle.size() <= MAX_TINY_SIZE || (is_small && !puzzle.has_straights());
    let lowest = match hardest.tier() {
        Tier::HiddenSingle | Tier::CloseLook if has_few_cells => Level::Moderate,
        Tier::Routine | Tier::HiddenSingle | Tier::CloseLook => Level::Gentle,
        Tier::Sets if is_small || hardest == Technique::BoxLine => Level::Moderate,
        Tier::Sets => Level::Tough,
        Tier::AcrossLines if is_small => Level::Tough,
        Tier::AcrossLines | Tier::Chains => Level::Diabolical,
        Tier::Trial => Level::Extreme,
    };
    let is_by_singles = !puzzle.has_straights() && hardest <= Technique::HiddenSingle;
    (lowest, if is_by_singles { Level::Moderate } else { Level::Extreme })
}

fn tenths(points: f64) -> f64 {
    (points * 10.0).round()
}

impl PathStats {
    /// Each part of the score with its count and its points, except `HardestTechnique`.
    fn parts(&self, puzzle: &Puzzle) -> Vec<(ScorePart, usize, f64)> {
        // A round in a small grid is no harder than in a 9x9.
        let (weights, scale) = (weights(puzzle), scale(puzzle).min(1.0));
        let rounds = |tier| -> usize {
            let in_tier = self.rounds.iter().filter(|(technique, _)| technique.tier() == tier);
            in_tier.map(|(_, rounds)| rounds).sum()
        };
        let square_root_part =
            |part, count, weight: f64| (part, count, weight * (scale * count as f64).sqrt());
        // A chain is easier to find in a smaller grid, so its points shrink with the grid's area.
        let area_ratio = (puzzle.size().pow(2) as f64 / USUAL_SIZE.pow(2) as f64).min(1.0);
        let (cells, trials) = (puzzle.open_cells().count(), rounds(Tier::Trial));
        let mut parts = vec![(ScorePart::Cells, cells, points_for_cells(puzzle, cells))];
        if puzzle.has_straights() {
            parts.push((
                ScorePart::NarrowRounds,
                self.narrow_rounds,
                NARROW_ROUND_WEIGHT * scale * self.narrow_rounds as f64,
            ));
            parts.push(square_root_part(
                ScorePart::CloseLooks,
                rounds(Tier::CloseLook),
                weights.close_looks,
            ));
        } else {
            parts.push(square_root_part(
                ScorePart::HiddenSingles,
                rounds(Tier::HiddenSingle),
                weights.close_looks,
            ));
        }
        parts.extend([
            square_root_part(ScorePart::Sets, rounds(Tier::Sets), SETS_WEIGHT),
            square_root_part(ScorePart::AcrossLines, rounds(Tier::AcrossLines), weights.across),
            square_root_part(ScorePart::Links, self.links, LINKS_WEIGHT * area_ratio),
            (
                ScorePart::HardestChain,
                self.highest_price,
                PRICE_WEIGHT * area_ratio * self.highest_price as f64,
            ),
            (ScorePart::Trials, trials, TRIALS_WEIGHT * (trials as f64).sqrt()),
        ]);
        parts
    }

    pub fn rating(&self, puzzle: &Puzzle) -> Rating {
        // Each part is rounded to a tenth first, so that the parts add up to the score.
        let mut parts = self.parts(puzzle);
        let sum: f64 = parts.iter().map(|&(.., points)| tenths(points)).sum();
        let (hardest, &rounds) = self.rounds.last_key_value().unwrap_or((&Technique::Single, &0));
        let (lowest, highest) = level_range(*hardest, puzzle);
        let total = sum.clamp(tenths(lowest.scores().start), tenths(highest.scores().end) - 1.0);
        parts.extend(
            (total != sum).then(|| (ScorePart::HardestTechnique, rounds, (total - sum) / 10.0)),
        );
        parts.iter_mut().for_each(|(.., points)| *points = tenths(*points) / 10.0);
        let score = total / 10.0;
        let level = Level::ALL.iter().copied().find(|level| level.scores().contains(&score));
        let techniques = self.rounds.clone().into_iter().collect();
        Rating { level: level.unwrap_or(Level::Extreme), score, techniques, parts }
    }
}
