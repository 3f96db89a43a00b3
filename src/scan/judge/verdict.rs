//! Checks readings with the solver, picks the best, and lists the cells that remain doubtful.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::options::MAX_OPTION_COST;
use super::readings::{GridReading, ReadingOptions};
use crate::deadline::Deadline;
use crate::native::{Board, Search, Stop};
use crate::puzzle::{Cell, Grid, Mark, Puzzle, Rules, Verdict};
use crate::scan::error::ScanError;
use crate::scan::look::GridAppearance;

/// A cell is doubtful if its second option costs less than this (odds of 4 to 1).
const MIN_SURE_MARGIN: f32 = 1.4;
/// A cell is also doubtful if it differs in another reading with one solution that costs at most
/// this much more than the best (odds of 10 to 1).
const MAX_RIVAL_COST: f32 = 2.3;
/// Limits on the readings tried, on their cost, and on the solver's search nodes for all of them.
/// They keep the search to about a tenth of a second.
const MAX_READINGS: usize = 1500;
const MAX_COST: f32 = 14.0;
const MAX_NODES: u64 = 60_000;
/// How many of the least certain cells are reported when no broken rule locates the misreading.
const SUSPECT_COUNT: usize = 3;

/// The puzzle that was read from a grid.
pub struct Judgement {
    pub puzzle: Puzzle,
    pub entries: Vec<Mark>,
    /// In reading order. There is one at least, unless the verdict is unique.
    pub doubtful: Vec<Cell>,
    pub verdict: Verdict,
}

/// The native engine, with a budget of search nodes that all readings share.
struct BudgetedSolver {
    nodes_left: u64,
}

impl BudgetedSolver {
    /// The verdict, and a solution if there is one. The search for each solution may use only half
    /// of the remaining budget, so that one hard puzzle does not starve the later readings.
    fn verdict(&mut self, puzzle: &Puzzle) -> (Verdict, Grid) {
        let (mut search, mut grid) =
            (Search::new(Board::new(puzzle, true)), puzzle.clues().clone());
        let mut next = || search.next(&mut grid, self.nodes_left / 2, Deadline::new(None, None));
        let verdict = match next() {
            Stop::Exhausted => Verdict::None,
            Stop::Solution => match next() {
                Stop::Exhausted => Verdict::Unique,
                Stop::Solution => Verdict::Multiple,
                _ => Verdict::Solved,
            },
            _ => Verdict::Unknown,
        };
        self.nodes_left = self.nodes_left.saturating_sub(search.nodes);
        (verdict, grid)
    }
}

pub fn judge(appearance: &GridAppearance, rules: Option<Rules>) -> Result<Judgement, ScanError> {
    let size = appearance.frame.size;
    if let Some(rules) = rules.filter(|rules| !rules.fits(size)) {
        return Err(ScanError::NoBoxes { rules, size });
    }
    let readings = ReadingOptions::of(appearance, rules);
    let first = readings.iter().next().expect("every choice has an option");
    let digits = first.cells.values().iter().filter(|read| read.digit.is_some()).count();
    if digits <= readings.contents.illegible.len() {
        return Err(ScanError::NoDigits);
    } else if readings.contents.has_too_large_digit {
        return Err(ScanError::PartOfGrid);
    }

    let mut solver = BudgetedSolver { nodes_left: MAX_NODES };
    let (first_verdict, _) = solver.verdict(&first.puzzle);
    let mut proper: Vec<(GridReading, Grid)> = Vec::new();
    for reading in readings.iter().take(MAX_READINGS) {
        if reading.cost > proper.first().map_or(MAX_COST, |(best, _)| best.cost + MAX_RIVAL_COST) {
            break;
        }
        if let (Verdict::Unique, solution) = solver.verdict(&reading.puzzle) {
            proper.push((reading, solution));
        }
    }

    let best = proper.first().map_or(&first, |(reading, _)| reading);
    let mut doubtful = uncertain_cells(&readings, best);
    for other in proper.iter().map(|(reading, _)| reading).chain([&first]) {
        doubtful.extend(differing_cells(best, other));
    }
    // An entry that contradicts the solution is dropped, unless it is printed and was read with
    // confidence. Handwriting is more often misread than wrong, and the player would be told of a
    // mistake they did not make.
    let (misread, entries): (Vec<Mark>, Vec<Mark>) = best.entries().partition(|entry| {
        let is_wrong = |(_, solution): &(_, Grid)| solution[entry.cell] != Some(entry.digit);
        let is_clear = readings.contents.digits[entry.cell].margin > MAX_OPTION_COST
            && appearance.predictions[entry.cell].handwriting_log_odds < 0.0;
        proper.first().is_some_and(is_wrong) && !is_clear
    });
    doubtful.extend(misread.iter().map(|entry| entry.cell));
    // If the solver chose a variant that the picture does not show, its extra rules may only be
    // making up for a missed clue.
    let rules = best.puzzle.rules();
    let is_guessed =
        rules != first.puzzle.rules() && ![Rules::Str8ts, Rules::Sudoku].contains(&rules);
    if proper.is_empty() || is_guessed {
        doubtful.extend(suspect_cells(&readings, best));
    }
    Ok(Judgement {
        puzzle: best.puzzle.clone(),
        entries,
        doubtful: doubtful.into_iter().collect(),
        verdict: if proper.is_empty() { first_verdict } else { Verdict::Unique },
    })
}

fn differing_cells(best: &GridReading, other: &GridReading) -> impl Iterator<Item = Cell> {
    Cell::all(best.puzzle.size()).filter(|&cell| {
        let (a, b) = (best.cells[cell], other.cells[cell]);
        (a.digit, a.is_entry) != (b.digit, b.is_entry)
            || (best.has_black && a.is_shaded != b.is_shaded)
    })
}

/// The cost of the likeliest alternative for a cell's digit or shading.
fn margin(readings: &ReadingOptions, reading: &GridReading, cell: Cell) -> f32 {
    let shading = if reading.has_black { readings.shading.shaded[cell].margin } else { f32::MAX };
    readings.contents.digits[cell].margin.min(shading)
}

/// The cells that are doubtful regardless of the solver's result.
fn uncertain_cells(readings: &ReadingOptions, reading: &GridReading) -> BTreeSet<Cell> {
    let ReadingOptions { shading, contents, inks, inverted } = readings;
    let clue_inks = reading.puzzle.clues().marks().filter_map(|clue| inks.of_cell[clue.cell]);
    let clue_inks: BTreeSet<usize> = clue_inks.collect();
    let in_clue_ink = |&cell: &Cell| {
        !shading.shades_clues && inks.of_cell[cell].is_some_and(|ink| clue_inks.contains(&ink))
    };
    // Entries in the clues' ink differ from clues only in shape. If there are several, a neatly
    // written one may have passed for print, so all digits in that ink are doubtful.
    let mut by_shape = reading.entries().map(|entry| entry.cell).filter(in_clue_ink).collect_vec();
    let cells = Cell::all(reading.puzzle.size());
    if by_shape.len() > 1 || inks.is_all_handwritten {
        by_shape = cells.clone().filter(in_clue_ink).collect();
    }
    // An inverted digit in a white cell may be under a cursor, or at the edge of a shadow.
    let on_white = inverted
        .iter()
        .copied()
        .filter(|&cell| !shading.shades_clues && !reading.puzzle.is_black(cell));
    let unclear = cells.filter(|&cell| margin(readings, reading, cell) < MIN_SURE_MARGIN);
    chain!(by_shape, on_white, unclear, contents.illegible.clone()).collect()
}

/// The cells to check first when the reading as a whole is doubtful.
fn suspect_cells(readings: &ReadingOptions, reading: &GridReading) -> Vec<Cell> {
    let margin = |&cell: &Cell| margin(readings, reading, cell);
    let cells = Cell::all(reading.puzzle.size());
    match reading.puzzle.broken_rule() {
        Some(violation) => violation.cells().to_vec(),
        None => {
            cells.k_smallest_by(SUSPECT_COUNT, |a, b| margin(a).total_cmp(&margin(b))).collect()
        }
    }
}
