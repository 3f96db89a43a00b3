//! The symmetries of a layout.

use rand::seq::SliceRandom;

use super::random::Random;
use crate::puzzle::Cell;
use crate::text::named_enum;

named_enum! {
    /// How the black cells of a layout, or the clues of a Sudoku, mirror each other.
    #[derive(Default)]
    pub enum Symmetry {
        /// The same after half a turn.
        #[default]
        Point = "point",
        /// The same with left and right swapped.
        Mirror = "mirror",
        /// The same with rows and columns swapped.
        Diagonal = "diagonal",
        /// No symmetry.
        None = "none",
    }
}

impl Symmetry {
    /// A cell and its image, or the cell alone if it is its own.
    pub(crate) fn orbit(self, cell: Cell, size: usize) -> Vec<Cell> {
        let (row, column) = (cell.row(), cell.column());
        let image = match self {
            Symmetry::Point => Cell::new(size - 1 - row, size - 1 - column),
            Symmetry::Mirror => Cell::new(row, size - 1 - column),
            Symmetry::Diagonal => Cell::new(column, row),
            Symmetry::None => cell,
        };
        if image == cell { vec![cell] } else { vec![cell, image] }
    }

    /// Every orbit once, in random order.
    pub(super) fn shuffled_orbits(self, size: usize, random: &mut Random) -> Vec<Vec<Cell>> {
        let mut orbits: Vec<_> = Cell::all(size)
            .map(|cell| self.orbit(cell, size))
            .filter(|orbit| orbit.is_sorted())
            .collect();
        orbits.shuffle(random);
        orbits
    }
}
