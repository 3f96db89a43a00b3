//! The one drawing of a grid, in the style of a newspaper.

use super::Figure;
use super::sheet::{BLACK, Colour, Sheet, Type, WHITE};
use crate::puzzle::Cell;

/// Lengths are whole units, so that lines are crisp where a unit is a pixel.
const CELL: f64 = 48.0;
const THIN: f64 = 1.0;
const THICK: f64 = 3.0;
const MARGIN: f64 = 8.0;
/// The height of a digit, as a share of the font size.
const DIGIT_HEIGHT: f64 = 0.73;

/// The size of a digit as a share of a cell, and that of a number with two.
const FONT_SIZES: [f64; 2] = [0.64, 0.54];

/// The same for a candidate, as a share of its spot.
const PENCIL_SIZES: [f64; 2] = [0.9, 0.72];
const PENCIL_MARGIN: f64 = 2.0;

const PENCIL: Colour = [0x48; 3];
const PEN: Colour = [0x1c, 0x55, 0xb4];
const DIAGONAL: Colour = [0xdc; 3];
/// Lines between black cells, which keep them countable.
const SEAM: Colour = [0x5a; 3];

/// The width of a grid with its frame.
pub fn side(figure: &Figure) -> f64 {
    figure.puzzle().size() as f64 * CELL + 2.0 * THICK - THIN
}

/// A grid on a white sheet of its own.
pub fn alone(figure: &Figure) -> Sheet {
    let side = side(figure) + 2.0 * MARGIN;
    let mut sheet = Sheet::new(side, side);
    sheet.rectangle((0.0, 0.0), (side, side), WHITE);
    sheet.placed((MARGIN, MARGIN), 1.0, |sheet| grid(figure, sheet));
    sheet
}

/// Draws a grid with the corner of its frame at the origin.
pub fn grid(figure: &Figure, sheet: &mut Sheet) {
    let (puzzle, size, side) = (figure.puzzle(), figure.puzzle().size(), side(figure));
    // Where the thin line before a row or column starts.
    let edge = |index: usize| THICK - THIN + index as f64 * CELL;
    let corner = |cell: Cell| (edge(cell.column()), edge(cell.row()));
    let is_shaded = |cell: &Cell| puzzle.rules().on_diagonal(*cell, size);
    for cell in Cell::all(size).filter(|cell| puzzle.is_black(*cell) || is_shaded(cell)) {
        sheet.rectangle(
            corner(cell),
            (CELL + THIN, CELL + THIN),
            if puzzle.is_black(cell) { BLACK } else { DIAGONAL },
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
        sheet.rectangle(corner, extent, BLACK);
    };
    for index in 0..=size {
        rule(index, box_height, true);
        rule(index, box_width, false);
    }
    for cell in puzzle.black_cells() {
        let (x, y) = corner(cell);
        if cell.column() > 0 && puzzle.is_black(Cell::new(cell.row(), cell.column() - 1)) {
            sheet.rectangle((x, y + THIN), (THIN, CELL - THIN), SEAM);
        }
        if cell.row() > 0 && puzzle.is_black(Cell::new(cell.row() - 1, cell.column())) {
            sheet.rectangle((x + THIN, y), (CELL - THIN, THIN), SEAM);
        }
    }

    let font_size = CELL * FONT_SIZES[size.ilog10() as usize];
    for mark in figure.digits.marks() {
        let (is_clue, (x, y)) = (puzzle.clues()[mark.cell].is_some(), corner(mark.cell));
        let colour = if puzzle.is_black(mark.cell) {
            WHITE
        } else if is_clue {
            BLACK
        } else {
            PEN
        };
        let middle = (CELL + THIN) / 2.0;
        let style = Type { size: font_size, colour, bold: is_clue, anchor: 0.5 };
        sheet.text(
            (x + middle, y + middle + font_size * DIGIT_HEIGHT / 2.0),
            &mark.digit.to_string(),
            style,
        );
    }
    candidates(figure, sheet, corner);
}

/// Each digit has its own spot in a cell, as on a keypad.
fn candidates(figure: &Figure, sheet: &mut Sheet, corner: impl Fn(Cell) -> (f64, f64)) {
    let size = figure.puzzle().size();
    let across = (size - 1).isqrt() + 1;
    let (room, down) = (CELL - THIN - 2.0 * PENCIL_MARGIN, size.div_ceil(across));
    let font_size = room / across.max(3) as f64 * PENCIL_SIZES[size.ilog10() as usize];
    let style = Type { size: font_size, colour: PENCIL, bold: false, anchor: 0.5 };
    let middle = |spot: usize, spots: usize| {
        THIN + PENCIL_MARGIN + room * (spot as f64 + 0.5) / spots as f64
    };
    for mark in &figure.candidates {
        let ((x, y), index) = (corner(mark.cell), mark.digit.index());
        let (x, y) = (x + middle(index % across, across), y + middle(index / across, down));
        sheet.text((x, y + font_size * DIGIT_HEIGHT / 2.0), &mark.digit.to_string(), style);
    }
}
