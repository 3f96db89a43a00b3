//! Putting readings to the solver, and naming the cells that stay in doubt.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::options::MAX_OPTION_COST;
use super::readings::{GridReading, ReadingOptions};
use crate::deadline::Deadline;
use crate::native::{Board, Search, Stop};
use crate::puzzle::{Cell, Grid, Mark, Puzzle, Rules, Verdict};
use crate::scan::error::ScanError;
use crate::scan::look::GridAppearance;

/// A cell is in doubt if something else in it costs less than this, at odds of 4 to 1.
const MIN_SURE_MARGIN: f32 = 1.4;
/// It is so too if another reading with one solution has it otherwise, at odds of 10 to 1.
const MAX_RIVAL_COST: f32 = 2.3;
/// Bounds on the search, which keep it to a tenth of a second or so.
const MAX_READINGS: usize = 1500;
const MAX_COST: f32 = 14.0;
const MAX_NODES: u64 = 60_000;
/// How many of the least certain cells are named where nothing better points at the fault.
const SUSPECT_COUNT: usize = 3;

pub struct Judgement {
    pub puzzle: Puzzle,
    pub entries: Vec<Mark>,
    /// In reading order. There is one at least, unless the verdict is unique.
    pub doubtful: Vec<Cell>,
    pub verdict: Verdict,
}

/// The solver, with the nodes that it has left.
struct BudgetedSolver {
    nodes_left: u64,
}

impl BudgetedSolver {
    /// With a solution, if there is one.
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
    // A hand is misread more often than it is wrong, and a player would be told of a false mistake.
    let (misread, entries): (Vec<Mark>, Vec<Mark>) = best.entries().partition(|entry| {
        let is_wrong = |(_, solution): &(_, Grid)| solution[entry.cell] != Some(entry.digit);
        let is_clear = readings.contents.digits[entry.cell].margin > MAX_OPTION_COST
            && appearance.predictions[entry.cell].handwriting_log_odds < 0.0;
        proper.first().is_some_and(is_wrong) && !is_clear
    });
    doubtful.extend(misread.iter().map(|entry| entry.cell));
    // The rules of a variant that does not show may make up for a clue that was missed.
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

/// The cost of the likeliest other reading of a cell.
fn margin(readings: &ReadingOptions, reading: &GridReading, cell: Cell) -> f32 {
    let shading = if reading.has_black { readings.shading.shaded[cell].margin } else { f32::MAX };
    readings.contents.digits[cell].margin.min(shading)
}

/// The cells that are in doubt whatever the solver says.
fn uncertain_cells(readings: &ReadingOptions, reading: &GridReading) -> BTreeSet<Cell> {
    let ReadingOptions { shading, contents, inks, inverted } = readings;
    let clue_inks = reading.puzzle.clues().marks().filter_map(|clue| inks.of_cell[clue.cell]);
    let clue_inks: BTreeSet<usize> = clue_inks.collect();
    let in_clue_ink = |&cell: &Cell| {
        !shading.shades_clues && inks.of_cell[cell].is_some_and(|ink| clue_inks.contains(&ink))
    };
    // Only their shapes tell these from clues. Among several, a neat one would pass for print.
    let mut by_shape = reading.entries().map(|entry| entry.cell).filter(in_clue_ink).collect_vec();
    let cells = Cell::all(reading.puzzle.size());
    if by_shape.len() > 1 || inks.is_all_handwritten {
        by_shape = cells.clone().filter(in_clue_ink).collect();
    }
    // Under a cursor, or the edge of a shadow.
    let on_white = inverted
        .iter()
        .copied()
        .filter(|&cell| !shading.shades_clues && !reading.puzzle.is_black(cell));
    let unclear = cells.filter(|&cell| margin(readings, reading, cell) < MIN_SURE_MARGIN);
    chain!(by_shape, on_white, unclear, contents.illegible.clone()).collect()
}

/// Where to look first when the reading as a whole is in doubt.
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
