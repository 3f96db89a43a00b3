//! Putting readings to the solver, and naming the cells that stay in doubt.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::choice::CONFIDENT;
use super::readings::{Reading, Readings};
use crate::deadline::Deadline;
use crate::native::{Board, Search, Stop};
use crate::puzzle::{Cell, Grid, Mark, Puzzle, Rules, Verdict};
use crate::scan::error::ScanError;
use crate::scan::look::Look;

/// A cell is in doubt if something else in it costs less than this, at odds of 4 to 1.
const UNSURE: f32 = 1.4;
/// It is so too if another reading with one solution has it otherwise, at odds of 10 to 1.
const RIVAL: f32 = 2.3;
/// Bounds on the search, which keep it to a tenth of a second or so.
const MAX_READINGS: usize = 1500;
const MAX_COST: f32 = 14.0;
const MAX_NODES: u64 = 60_000;
/// How many of the least certain cells are named where nothing better points at the fault.
const SUSPECTS: usize = 3;

pub struct Judgement {
    pub puzzle: Puzzle,
    pub entries: Vec<Mark>,
    /// In reading order. There is one at least, unless the verdict is unique.
    pub doubtful: Vec<Cell>,
    pub verdict: Verdict,
}

/// The solver, with the nodes that it has left.
struct Solver(u64);

impl Solver {
    /// With a solution, if there is one.
    fn verdict(&mut self, puzzle: &Puzzle) -> (Verdict, Grid) {
        let (mut search, mut grid) =
            (Search::new(Board::new(puzzle, true)), puzzle.clues().clone());
        let mut next = || search.next(&mut grid, self.0 / 2, Deadline::new(None, None));
        let verdict = match next() {
            Stop::Exhausted => Verdict::None,
            Stop::Solution => match next() {
                Stop::Exhausted => Verdict::Unique,
                Stop::Solution => Verdict::Multiple,
                _ => Verdict::Solved,
            },
            _ => Verdict::Unknown,
        };
        self.0 = self.0.saturating_sub(search.nodes);
        (verdict, grid)
    }
}

pub fn judge(look: &Look, rules: Option<Rules>) -> Result<Judgement, ScanError> {
    let size = look.frame.size;
    if let Some(rules) = rules.filter(|rules| !rules.fits(size)) {
        return Err(ScanError::NoBoxes { rules, size });
    }
    let readings = Readings::of(look, rules);
    let first = readings.iter().next().expect("every choice has an option");
    let digits = first.squares.values().iter().filter(|square| square.digit.is_some()).count();
    if digits <= readings.contents.illegible.len() {
        return Err(ScanError::NoDigits);
    } else if readings.contents.has_too_large {
        return Err(ScanError::PartOfGrid);
    }

    let mut solver = Solver(MAX_NODES);
    let (first_verdict, _) = solver.verdict(&first.puzzle);
    let mut proper: Vec<(Reading, Grid)> = Vec::new();
    for reading in readings.iter().take(MAX_READINGS) {
        if reading.cost > proper.first().map_or(MAX_COST, |(best, _)| best.cost + RIVAL) {
            break;
        }
        if let (Verdict::Unique, solution) = solver.verdict(&reading.puzzle) {
            proper.push((reading, solution));
        }
    }

    let best = proper.first().map_or(&first, |(reading, _)| reading);
    let mut doubtful = unsure(&readings, best);
    for other in proper.iter().map(|(reading, _)| reading).chain([&first]) {
        doubtful.extend(differences(best, other));
    }
    // A hand is misread more often than it is wrong, and a player would be told of a false mistake.
    let (misread, entries): (Vec<Mark>, Vec<Mark>) = best.entries().partition(|entry| {
        let is_wrong = |(_, solution): &(_, Grid)| solution[entry.cell] != Some(entry.digit);
        let is_clear = readings.contents.digits[entry.cell].certainty > CONFIDENT
            && look.glyphs[entry.cell].by_hand < 0.0;
        proper.first().is_some_and(is_wrong) && !is_clear
    });
    doubtful.extend(misread.iter().map(|entry| entry.cell));
    // The rules of a variant that does not show may make up for a clue that was missed.
    let rules = best.puzzle.rules();
    let is_guessed =
        rules != first.puzzle.rules() && ![Rules::Str8ts, Rules::Sudoku].contains(&rules);
    if proper.is_empty() || is_guessed {
        doubtful.extend(suspects(&readings, best));
    }
    Ok(Judgement {
        puzzle: best.puzzle.clone(),
        entries,
        doubtful: doubtful.into_iter().collect(),
        verdict: if proper.is_empty() { first_verdict } else { Verdict::Unique },
    })
}

fn differences(best: &Reading, other: &Reading) -> impl Iterator<Item = Cell> {
    Cell::all(best.puzzle.size()).filter(|&cell| {
        let (a, b) = (best.squares[cell], other.squares[cell]);
        (a.digit, a.is_entry) != (b.digit, b.is_entry)
            || (best.has_black && a.is_painted != b.is_painted)
    })
}

/// The cost of the likeliest other reading of a cell.
fn certainty(readings: &Readings, reading: &Reading, cell: Cell) -> f32 {
    let paint = if reading.has_black { readings.layouts.painted[cell].certainty } else { f32::MAX };
    readings.contents.digits[cell].certainty.min(paint)
}

/// The cells that are in doubt whatever the solver says.
fn unsure(readings: &Readings, reading: &Reading) -> BTreeSet<Cell> {
    let Readings { layouts, contents, inks, reversed } = readings;
    let clue_inks = reading.puzzle.clues().marks().filter_map(|clue| inks.of_cell[clue.cell]);
    let clue_inks: BTreeSet<usize> = clue_inks.collect();
    let in_clue_ink = |&cell: &Cell| {
        !layouts.paints_clues && inks.of_cell[cell].is_some_and(|ink| clue_inks.contains(&ink))
    };
    // Only their shapes tell these from clues. Among several, a neat one would pass for print.
    let mut by_shape = reading.entries().map(|entry| entry.cell).filter(in_clue_ink).collect_vec();
    let cells = Cell::all(reading.puzzle.size());
    if by_shape.len() > 1 || inks.is_all_by_hand {
        by_shape = cells.clone().filter(in_clue_ink).collect();
    }
    // Under a cursor, or the edge of a shadow.
    let on_white = reversed
        .iter()
        .copied()
        .filter(|&cell| !layouts.paints_clues && !reading.puzzle.is_black(cell));
    let unclear = cells.filter(|&cell| certainty(readings, reading, cell) < UNSURE);
    chain!(by_shape, on_white, unclear, contents.illegible.clone()).collect()
}

/// Where to look first when the reading as a whole is in doubt.
fn suspects(readings: &Readings, reading: &Reading) -> Vec<Cell> {
    let certainty = |&cell: &Cell| certainty(readings, reading, cell);
    let cells = Cell::all(reading.puzzle.size());
    match reading.puzzle.broken_rule() {
        Some(violation) => violation.cells().to_vec(),
        None => {
            cells.k_smallest_by(SUSPECTS, |a, b| certainty(a).total_cmp(&certainty(b))).collect()
        }
    }
}
