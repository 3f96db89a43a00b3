//! The one drawing of a grid, in the style of a newspaper.

use super::Figure;
use super::svg::{Svg, Type};
use crate::puzzle::Cell;

/// Lengths are whole units, so that lines are crisp where a unit is a pixel.
const CELL: f64 = 48.0;
const THIN: f64 = 1.0;
const THICK: f64 = 3.0;
const MARGIN: f64 = 8.0;
/// The height of a digit, as a share of the font size.
const DIGIT_HEIGHT: f64 = 0.73;

const INK: &str = "#000";
const PEN: &str = "#1c55b4";
const DIAGONAL: &str = "#dcdcdc";
/// Lines between black cells, which keep them countable.
const SEAM: &str = "#5a5a5a";

/// The width of a grid with its frame.
pub fn side(figure: &Figure) -> f64 {
    figure.puzzle.size() as f64 * CELL + 2.0 * THICK - THIN
}

pub fn side_alone(figure: &Figure) -> u32 {
    (side(figure) + 2.0 * MARGIN) as u32
}

/// A grid on a sheet of its own.
pub fn alone(figure: &Figure) -> Svg {
    let mut svg = Svg::new(side_alone(figure).into(), side_alone(figure).into());
    svg.placed((MARGIN, MARGIN), 1.0, |svg| grid(figure, svg));
    svg
}

/// Draws a grid with the corner of its frame at the origin.
pub fn grid(figure: &Figure, svg: &mut Svg) {
    let (puzzle, size, side) = (&figure.puzzle, figure.puzzle.size(), side(figure));
    // Where the thin line before a row or column starts.
    let edge = |index: usize| THICK - THIN + index as f64 * CELL;
    let corner = |cell: Cell| (edge(cell.column()), edge(cell.row()));
    let is_shaded = |cell: &Cell| puzzle.rules().on_diagonal(*cell, size);
    for cell in Cell::all(size).filter(|cell| puzzle.is_black(*cell) || is_shaded(cell)) {
        svg.rectangle(
            corner(cell),
            (CELL + THIN, CELL + THIN),
            if puzzle.is_black(cell) { INK } else { DIAGONAL },
        );
    }

    let (box_height, box_width) = puzzle.rules().box_shape(size);
    let mut rule = |index: usize, period: usize, is_row: bool| {
        let (start, width) = match index {
            0 => (0.0, THICK),
            _ if index == size => (edge(size), THICK),
            _ if index.is_multiple_of(period) => (edge(index) - (THICK - THIN) / 2.0, THICK),
            _ => (edge(index), THIN),
        };
        let (corner, extent) =
            if is_row { ((0.0, start), (side, width)) } else { ((start, 0.0), (width, side)) };
        svg.rectangle(corner, extent, INK);
    };
    for index in 0..=size {
        rule(index, box_height, true);
        rule(index, box_width, false);
    }
    for cell in puzzle.black_cells() {
        let (x, y) = corner(cell);
        if cell.column() > 0 && puzzle.is_black(Cell::new(cell.row(), cell.column() - 1)) {
            svg.rectangle((x, y + THIN), (THIN, CELL - THIN), SEAM);
        }
        if cell.row() > 0 && puzzle.is_black(Cell::new(cell.row() - 1, cell.column())) {
            svg.rectangle((x + THIN, y), (CELL - THIN, THIN), SEAM);
        }
    }

    let font_size = if size > 9 { 0.54 * CELL } else { 0.64 * CELL };
    for mark in figure.digits.marks() {
        let (is_clue, (x, y)) = (puzzle.clues()[mark.cell].is_some(), corner(mark.cell));
        let colour = if puzzle.is_black(mark.cell) {
            "#fff"
        } else if is_clue {
            INK
        } else {
            PEN
        };
        let middle = (CELL + THIN) / 2.0;
        let style = Type { size: font_size, colour, bold: is_clue, anchor: "middle" };
        svg.text(
            (x + middle, y + middle + font_size * DIGIT_HEIGHT / 2.0),
            &mark.digit.to_string(),
            style,
        );
    }
}
