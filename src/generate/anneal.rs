//! Filling a large, fixed layout by simulated annealing.

use rand::RngExt;

use super::conflicts::ConflictCounts;
use super::random::Random;
use crate::deadline::{Deadline, Halt};
use crate::puzzle::{Cell, Grid, Puzzle};

/// The odds of taking a step that raises the cost by one, at the start and at the end. They equal
/// temperatures of 0.34 and 0.22, between which grids of 12x12 to 30x30 settle.
const ODDS: (f64, f64) = (0.055, 0.01);
/// The odds fall in this many stages.
const STAGES: u32 = 64;
/// The number of moves after which the list of units that break a rule is updated.
const BURST: usize = 64;
/// A stage has this many moves for each digit of each cell.
const MOVES_PER_CANDIDATE: usize = 5;

/// Gives a white cell a random digit: one of the cheapest or, with the relative weight `odds`, one
/// that costs one more.
fn redraw(conflicts: &mut ConflictCounts, cell: Cell, odds: f64, random: &mut Random) {
    let [best, next] = conflicts.cheapest(cell);
    let (stay, rise) = (best.len() as f64, next.len() as f64 * odds);
    let roll = random.random::<f64>() * (stay + rise);
    let (pool, index) = if roll < stay { (best, roll) } else { (next, (roll - stay) / odds) };
    if let Some(digit) = pool.iter().nth(index as usize).or(best.lowest())
        && conflicts.get(cell) != digit.into()
    {
        conflicts.set(cell, digit);
    }
}

pub fn fill(blank: &Puzzle, random: &mut Random, deadline: Deadline) -> Result<Option<Grid>, Halt> {
    let (size, mut conflicts, mut odds) = (blank.size(), ConflictCounts::new(blank), ODDS.0);
    blank.white_cells().for_each(|cell| redraw(&mut conflicts, cell, odds, random));

    // Square roots, unlike powers, round the same on every machine.
    let ratio = (0..STAGES.ilog2()).fold(ODDS.1 / ODDS.0, |ratio: f64, _| ratio.sqrt());
    let mut faulty = Vec::new();
    for stage in 0..STAGES {
        for _ in 0..MOVES_PER_CANDIDATE * size.pow(3) / BURST {
            deadline.check()?;
            faulty.clear();
            faulty.extend(conflicts.faulty_units());
            if faulty.is_empty() {
                log::debug!("annealing fills the grid in stage {stage} of {STAGES}");
                return Ok(Some(conflicts.grid()));
            }
            for _ in 0..BURST {
                let unit = faulty[random.random_range(0..faulty.len())];
                let cell = conflicts.cell(unit, random.random_range(0..size));
                if !blank.is_black(cell) {
                    redraw(&mut conflicts, cell, odds, random);
                }
            }
        }
        odds *= ratio;
    }
    Ok(None)
}
