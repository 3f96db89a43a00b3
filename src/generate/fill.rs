//! Filling a layout with digits by random search, and putting digits on its black cells.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::random::Random;
use crate::native::Board;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Puzzle, USUAL_SIZE};

/// A search that needs more tries than this for each cell is dropped: a new layout is cheaper.
const TRIES_PER_CELL: usize = 3;
/// How many rows, and how many columns, one refill empties on average. So few that a short search
/// can fill them again.
const LINES_REFILLED: usize = 4;
/// With this many refills for each row, every line is emptied many times.
const REFILLS_PER_ROW: usize = 4;
/// The share of black cells that show a digit: about a quarter, as in published puzzles.
const BLACK_CLUE_PERCENT: RangeInclusive<usize> = 21..=33;

/// A random solution, if a short search finds one.
pub fn search(puzzle: &Puzzle, random: &mut Random) -> Option<Grid> {
    let mut board = Board::new(puzzle, true);
    board.propagate().ok()?;
    descend(puzzle, &mut board, &mut (TRIES_PER_CELL * puzzle.open_cells().count()), random)
}

fn descend(
    puzzle: &Puzzle,
    board: &mut Board,
    budget: &mut usize,
    random: &mut Random,
) -> Option<Grid> {
    let Some(cell) = board.branch_cell() else {
        return Some(board.solution(puzzle));
    };
    let mut digits: Vec<Digit> = board.get(cell).iter().collect();
    digits.shuffle(random);
    digits.into_iter().find_map(|digit| {
        *budget = budget.checked_sub(1)?;
        board.suppose(cell, digit.into(), |board| descend(puzzle, board, budget, random)).ok()?
    })
}

/// Another solution of a layout, reached by refilling a few rows and columns again and again.
pub fn scramble(blank: &Puzzle, mut grid: Grid, random: &mut Random) -> Grid {
    let size = blank.size();
    for _ in 0..REFILLS_PER_ROW * size {
        let mut lines =
            || (0..size).map(|_| random.random_range(0..size) < LINES_REFILLED).collect::<Vec<_>>();
        let (rows, columns) = (lines(), lines());
        let mut kept = grid.clone();
        Cell::all(size)
            .filter(|cell| rows[cell.row()] || columns[cell.column()])
            .for_each(|cell| kept[cell] = blank.clues()[cell]);
        grid = search(&blank.with_clues(kept), random).unwrap_or(grid);
    }
    grid
}

/// Gives some black cells a digit, where one is free.
pub fn add_black_digits(blank: &Puzzle, solution: &mut Grid, random: &mut Random) {
    let size = blank.size();
    let mut black: Vec<Cell> = blank.black_cells().collect();
    black.shuffle(random);
    let mut wanted = (black.len() * random.random_range(BLACK_CLUE_PERCENT) + 50) / 100;
    let units: Vec<Vec<Cell>> = blank.rules().units(size).map(|unit| unit.cells(size)).collect();
    // The lowest and highest digits are free far more often than the others, so no digit is used
    // again until every cell has had a chance at a new one. Up to 9x9, none is used again.
    for _ in 0..if size > USUAL_SIZE { wanted } else { 1 } {
        let mut used = DigitSet::EMPTY;
        for &cell in &black {
            if wanted > 0 && solution[cell].is_none() {
                let peers = units.iter().filter(|unit| unit.contains(&cell)).flatten();
                let taken: DigitSet = peers.map(|&other| solution[other]).collect();
                let free: Vec<Digit> = (DigitSet::up_to(size) - taken - used).iter().collect();
                solution[cell] = free.choose(random).copied();
                used |= solution[cell].into();
                wanted -= usize::from(!free.is_empty());
            }
        }
    }
}
