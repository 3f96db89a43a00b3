//! The one drawing of a grid, in the style of a newspaper.

use super::Figure;
use super::sheet::{BLACK, Colour, Sheet, TextStyle, WHITE};
use crate::puzzle::Cell;

/// The height of a digit, as a share of the font size.
pub const DIGIT_HEIGHT: f64 = 0.73;

/// The size of a digit as a share of a cell, and that of a number with two.
const FONT_SIZES: [f64; 2] = [0.64, 0.54];

/// The same for a candidate, as a share of its spot.
const PENCIL_SIZES: [f64; 2] = [0.9, 0.72];
/// The room around a cell's candidates, as a share of the cell.
const PENCIL_MARGIN: f64 = 1.0 / 24.0;

const PENCIL: Colour = [0x48; 3];
const PEN: Colour = [0x1c, 0x55, 0xb4];
const DIAGONAL: Colour = [0xdc; 3];
/// Lines between black cells, which keep them countable.
const SEAM: Colour = [0x5a; 3];

/// The lengths of a drawing. They are whole units, so that lines are crisp where a unit is a pixel.
#[derive(Clone, Copy)]
pub struct Metrics {
    /// From one thin line to the next.
    pub cell: f64,
    pub thin: f64,
    pub thick: f64,
    /// The room on both sides of a grid that stands alone, together.
    pub margins: f64,
}

impl Metrics {
    pub const USUAL: Metrics = Metrics { cell: 48.0, thin: 1.0, thick: 3.0, margins: 16.0 };

    /// The width of a grid with its frame.
    pub fn side(self, figure: &Figure) -> f64 {
        figure.puzzle().size() as f64 * self.cell + 2.0 * self.thick - self.thin
    }

    /// A grid on a white sheet of its own.
    pub fn alone(self, figure: &Figure) -> Sheet {
        let (side, margin) = (self.side(figure) + self.margins, (self.margins / 2.0).floor());
        let mut sheet = Sheet::new(side, side);
        sheet.rectangle((0.0, 0.0), (side, side), WHITE);
        sheet.placed((margin, margin), 1.0, |sheet| self.draw(figure, sheet));
        sheet
    }

    /// Draws a grid with the corner of its frame at the origin.
    pub fn draw(self, figure: &Figure, sheet: &mut Sheet) {
        let outer = sheet.is_monochrome;
        sheet.is_monochrome |= figure.is_monochrome;
        self.cells(figure, sheet);
        self.lines(figure, sheet);
        self.digits(figure, sheet);
        self.candidates(figure, sheet);
        sheet.is_monochrome = outer;
    }

    /// Where the thin line before a row or column starts.
    fn edge(self, index: usize) -> f64 {
        self.thick - self.thin + index as f64 * self.cell
    }

    pub fn corner(self, cell: Cell) -> (f64, f64) {
        (self.edge(cell.column()), self.edge(cell.row()))
    }

    fn cells(self, figure: &Figure, sheet: &mut Sheet) {
        let (puzzle, side) = (figure.puzzle(), self.cell + self.thin);
        for cell in Cell::all(puzzle.size()) {
            if puzzle.is_black(cell) {
                sheet.rectangle(self.corner(cell), (side, side), BLACK);
            } else if puzzle.rules().on_diagonal(cell, puzzle.size()) {
                sheet.rectangle(self.corner(cell), (side, side), DIAGONAL);
            }
        }
    }

    fn lines(self, figure: &Figure, sheet: &mut Sheet) {
        let Metrics { thin, thick, .. } = self;
        let (puzzle, size, side) = (figure.puzzle(), figure.puzzle().size(), self.side(figure));
        let (box_height, box_width) = puzzle.rules().box_shape(size);
        let mut rule = |index: usize, period: usize, is_row: bool| {
            let (start, width) = match index {
                0 => (0.0, thick),
                _ if index == size => (self.edge(size), thick),
                _ if index.is_multiple_of(period) => {
                    (self.edge(index) - ((thick - thin) / 2.0).floor(), thick)
                }
                _ => (self.edge(index), thin),
            };
            let (corner, extent) =
                if is_row { ((0.0, start), (side, width)) } else { ((start, 0.0), (width, side)) };
            sheet.rectangle(corner, extent, BLACK);
        };
        for index in 0..=size {
            rule(index, box_height, true);
            rule(index, box_width, false);
        }
        // A printing press would break a thin grey line into dots.
        let seam = if sheet.is_monochrome { WHITE } else { SEAM };
        for cell in puzzle.black_cells() {
            let (x, y) = self.corner(cell);
            if cell.column() > 0 && puzzle.is_black(Cell::new(cell.row(), cell.column() - 1)) {
                sheet.rectangle((x, y + thin), (thin, self.cell - thin), seam);
            }
            if cell.row() > 0 && puzzle.is_black(Cell::new(cell.row() - 1, cell.column())) {
                sheet.rectangle((x + thin, y), (self.cell - thin, thin), seam);
            }
        }
    }

    fn digits(self, figure: &Figure, sheet: &mut Sheet) {
        let (puzzle, middle) = (figure.puzzle(), (self.cell + self.thin) / 2.0);
        let size = self.cell * FONT_SIZES[puzzle.size().ilog10() as usize];
        for mark in figure.digits.marks() {
            let (is_clue, (x, y)) = (puzzle.clues()[mark.cell].is_some(), self.corner(mark.cell));
            let ink = if is_clue { BLACK } else { PEN };
            let colour = if puzzle.is_black(mark.cell) { WHITE } else { ink };
            let style = TextStyle { size, colour, bold: is_clue, anchor: 0.5 };
            let at = (x + middle, y + middle + size * DIGIT_HEIGHT / 2.0);
            sheet.text(at, &mark.digit.to_string(), style);
        }
    }

    /// Each digit has its own spot in a cell, as on a keypad.
    fn candidates(self, figure: &Figure, sheet: &mut Sheet) {
        let (size, margin) = (figure.puzzle().size(), PENCIL_MARGIN * self.cell);
        let across = (size - 1).isqrt() + 1;
        let (room, down) = (self.cell - self.thin - 2.0 * margin, size.div_ceil(across));
        let font_size = room / across.max(3) as f64 * PENCIL_SIZES[size.ilog10() as usize];
        let style = TextStyle { size: font_size, colour: PENCIL, bold: false, anchor: 0.5 };
        let middle = |spot: usize, spots: usize| {
            self.thin + margin + room * (spot as f64 + 0.5) / spots as f64
        };
        for mark in &figure.candidates {
            let ((x, y), index) = (self.corner(mark.cell), mark.digit.index());
            let (x, y) = (x + middle(index % across, across), y + middle(index / across, down));
            sheet.text((x, y + font_size * DIGIT_HEIGHT / 2.0), &mark.digit.to_string(), style);
        }
    }
}
