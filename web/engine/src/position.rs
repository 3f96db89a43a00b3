//! What the page needs to draw a puzzle and to take moves in it.

use serde::Serialize;
use str8ts_sat::{Cell, Game, Mark, Puzzle};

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
