//! What helps to find a cell on a board: labels for rows and columns, and frames. Frames need
//! neither colour nor a tint, and show on black cells and on shaded diagonals too.

use crate::puzzle::Cell;
use crate::render::Figure;
use crate::render::drawing::{DIGIT_HEIGHT, Metrics};
use crate::render::sheet::{BLACK, Sheet, TextStyle, WHITE};

/// The room between a label and the grid, in font sizes.
const LABEL_GAP: f64 = 0.35;
/// The distance of a frame from the lines around its cell, and its thickness, as shares of a cell.
const SOLID: (f64, f64) = (0.0, 0.11);
const DASHED: (f64, f64) = (0.06, 0.04);
/// The dashes and the gaps on each side of a dashed frame, together. It is odd, so that both ends
/// are dashes.
const DASHED_PIECES: usize = 7;

#[derive(Clone, Copy)]
pub enum CellFrame {
    Solid,
    Dashed,
}

impl Metrics {
    /// Writes r1, r2 and so on left of a grid that is drawn at the origin, and c1, c2 above it.
    pub(super) fn labels(self, figure: &Figure, style: TextStyle, sheet: &mut Sheet) {
        let (gap, half) = (LABEL_GAP * style.size, (self.cell + self.thin) / 2.0);
        for index in 0..figure.puzzle().size() {
            let (middle, number) = (self.corner(Cell::new(index, index)).0 + half, index + 1);
            let baseline = middle + DIGIT_HEIGHT * style.size / 2.0;
            sheet.text((-gap, baseline), &format!("r{number}"), TextStyle { anchor: 1.0, ..style });
            sheet.text((middle, -gap), &format!("c{number}"), TextStyle { anchor: 0.5, ..style });
        }
    }

    pub(super) fn frame(self, figure: &Figure, cell: Cell, kind: CellFrame, sheet: &mut Sheet) {
        let ((inset, thickness), pieces) = match kind {
            CellFrame::Solid => (SOLID, 1),
            CellFrame::Dashed => (DASHED, DASHED_PIECES),
        };
        let colour = if figure.puzzle().is_black(cell) { WHITE } else { BLACK };
        let ((x, y), side) = (self.corner(cell), 1.0 - 2.0 * inset);
        let length = side / pieces as f64;
        sheet.placed((x, y), self.cell + self.thin, |sheet| {
            for along in (0..pieces).step_by(2).map(|piece| inset + length * piece as f64) {
                for across in [inset, inset + side - thickness] {
                    sheet.rectangle((along, across), (length, thickness), colour);
                    sheet.rectangle((across, along), (thickness, length), colour);
                }
            }
        });
    }
}
