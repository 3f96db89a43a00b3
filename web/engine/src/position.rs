//! What the page needs to draw a puzzle and to take moves in it.

use std::collections::BTreeMap;

use serde::Serialize;
use str8ts_sat::{Cell, Digit, Engine, Failure, Game, Language, Mark, Options, Puzzle, Verdict};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    /// The sets of cells in which no digit repeats.
    units: Vec<Vec<Cell>>,
    compartments: Vec<Vec<Cell>>,
    diagonals: Vec<Cell>,
    box_shape: (usize, usize),
}

pub fn layout(puzzle: &Puzzle) -> Layout {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    let cells = (0..size * size).map(|index| Cell::new(index / size, index % size));
    Layout {
        units: puzzle.units().map(|(_, cells)| cells).collect(),
        compartments: puzzle.compartments().into_iter().map(|own| own.cells).collect(),
        diagonals: cells.filter(|&cell| rules.on_diagonal(cell, size)).collect(),
        box_shape: rules.box_shape(size),
    }
}

/// The digit of each open cell in the only solution.
pub fn solution(game: &Game) -> Result<BTreeMap<Cell, Digit>, Failure> {
    let mut options = Options::default();
    options.engine = Engine::Hybrid;
    let outcome = game.solve(&options, Language::default())?.outcome;
    let (Verdict::Unique, [grid]) = (outcome.verdict, &outcome.solutions[..]) else {
        return Err(Failure::NotUnique(outcome.verdict));
    };
    Ok(game.puzzle().open_cells().filter_map(|cell| Some((cell, grid[cell]?))).collect())
}

#[derive(Serialize)]
pub struct Status {
    clashes: Vec<Mark>,
    /// Whether the verifier accepts the entries.
    solved: bool,
}

pub fn status(game: &Game) -> Status {
    Status { clashes: game.clashes(), solved: game.is_solved() }
}

/// The candidates of the empty cells, with no regard to pencil marks.
pub fn candidates(game: &Game) -> Vec<Mark> {
    game.without_pencil(&game.empty_cells()).all_candidates()
}
