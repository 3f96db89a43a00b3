//! Filling a layout with digits by random search, and putting digits on its black cells.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::random::Random;
use crate::native::Board;
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Puzzle};

/// A search that needs more tries than this for each cell is dropped: a new layout is cheaper.
const TRIES_A_CELL: usize = 3;
/// How many rows, and how many columns, one refill empties on average. A short search fills those.
const LINES_REFILLED: usize = 4;
/// With this many refills for each row, every line is emptied many times.
const REFILLS_A_ROW: usize = 4;
/// The share of black cells that show a digit: about three in ten, as in published puzzles.
const BLACK_CLUE_PERCENT: RangeInclusive<usize> = 20..=36;

/// A random solution, if a short search finds one.
pub fn search(puzzle: &Puzzle, random: &mut Random) -> Option<Grid> {
    let mut board = Board::new(puzzle, true);
    board.propagate().ok()?;
    let mut cells: Vec<Cell> = puzzle.open_cells().collect();
    cells.shuffle(random);
    let mut budget = TRIES_A_CELL * cells.len();
    descend(puzzle, &mut board, &cells, &mut budget, random)
}

fn descend(
    puzzle: &Puzzle,
    board: &mut Board,
    cells: &[Cell],
    budget: &mut usize,
    random: &mut Random,
) -> Option<Grid> {
    let open = cells
        .iter()
        .map(|&cell| (cell, board.get(cell)))
        .filter(|(_, digits)| digits.has_several());
    let Some((cell, digits)) = open.min_by_key(|(_, digits)| digits.len()) else {
        return Some(board.solution(puzzle));
    };
    let mut digits: Vec<Digit> = digits.iter().collect();
    digits.shuffle(random);
    digits.into_iter().find_map(|digit| {
        *budget = budget.checked_sub(1)?;
        board
            .suppose(cell, digit.into(), |board| descend(puzzle, board, cells, budget, random))
            .ok()?
    })
}

/// Another solution of a layout, reached by refilling a few rows and columns again and again.
pub fn scramble(blank: &Puzzle, mut grid: Grid, random: &mut Random) -> Grid {
    let size = blank.size();
    for _ in 0..REFILLS_A_ROW * size {
        let mut lines =
            || (0..size).map(|_| random.random_range(0..size) < LINES_REFILLED).collect::<Vec<_>>();
        let (rows, columns) = (lines(), lines());
        let mut kept = grid.clone();
        Cell::all(size)
            .filter(|cell| rows[cell.row()] || columns[cell.column()])
            .for_each(|cell| kept[cell] = None);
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
    // The lowest and highest digits are free far more often than the others, so a digit waits
    // for its second use until every cell has had a chance at a new one.
    let mut used = DigitSet::EMPTY;
    for (&cell, avoids_repeats) in
        [true, false].into_iter().flat_map(|pass| black.iter().zip(std::iter::repeat(pass)))
    {
        let taken: DigitSet = units
            .iter()
            .filter(|unit| unit.contains(&cell))
            .flatten()
            .map(|&other| solution[other])
            .collect();
        let free: Vec<Digit> = (DigitSet::up_to(size)
            - if avoids_repeats { taken | used } else { taken })
        .iter()
        .collect();
        if wanted > 0 && solution[cell].is_none() && !free.is_empty() {
            solution[cell] = free.choose(random).copied();
            used |= solution[cell].into();
            wanted -= 1;
        }
    }
}
