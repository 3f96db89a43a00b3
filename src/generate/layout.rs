//! Random layouts of black cells.

use rand::seq::SliceRandom;

use super::random::Random;
use crate::puzzle::{Cell, CellMap};
use crate::text::named;

/// With more than one black cell in this many, clumps cannot be avoided.
const VERY_DARK: usize = 3;
/// How often each cell is tried. One that would cut the area at first may be free to go later.
const PASSES: usize = 3;

/// How the black cells of a layout, or the clues of a Sudoku, mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after half a turn.
    #[default]
    Point,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped.
    Diagonal,
    /// No symmetry.
    None,
}

named!(Symmetry { Point => "point", Mirror => "mirror", Diagonal => "diagonal", None => "none" });

impl Symmetry {
    /// A cell and its image, or the cell alone if it is its own.
    pub(super) fn orbit(self, cell: Cell, size: usize) -> Vec<Cell> {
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

/// Whether a layout is fit to print: its white cells are one area, which walls none of them in,
/// and unless it is very dark, its black cells do not clump.
pub fn is_shapely(black: &CellMap<bool>) -> bool {
    let bits = |row: &[bool], colour: bool| {
        row.iter().rev().fold(0u64, |bits, &black| bits << 1 | u64::from(black == colour))
    };
    let (white, dark): (Vec<u64>, Vec<u64>) =
        black.rows().map(|row| (bits(row, false), bits(row, true))).unzip();
    let is_very_dark = VERY_DARK * dark.iter().map(|row| row.count_ones() as usize).sum::<usize>()
        > black.values().len();
    if !is_very_dark && clumps(&dark) {
        return false;
    }
    let Some(first) = white.iter().position(|&row| row != 0) else { return false };
    let mut reached = vec![0; white.len() + 2];
    reached[first + 1] = white[first] & white[first].wrapping_neg();
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for row in (1..=white.len()).chain((1..white.len()).rev()) {
            let own = reached[row];
            reached[row] =
                white[row - 1] & (own | own << 1 | own >> 1 | reached[row - 1] | reached[row + 1]);
            is_growing |= reached[row] != own;
        }
    }
    reached[1..=white.len()] == white
}

/// Whether four black cells form a block or a bar, or a line is more than half black.
fn clumps(dark: &[u64]) -> bool {
    let size = dark.len();
    let in_column = |column: usize| dark.iter().filter(|&row| row >> column & 1 == 1).count();
    dark.windows(2).any(|rows| rows[0] & rows[1] & (rows[0] & rows[1]) >> 1 != 0)
        || dark.windows(4).any(|rows| rows[0] & rows[1] & rows[2] & rows[3] != 0)
        || dark.iter().any(|row| row & row >> 1 & row >> 2 & row >> 3 != 0)
        || (0..size)
            .any(|line| in_column(line).max(dark[line].count_ones() as usize) > size.div_ceil(2))
}

/// A shapely layout with `count` black cells, or one fewer where the symmetry needs that.
pub fn random(
    size: usize,
    count: usize,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<CellMap<bool>> {
    let (mut black, mut left) = (CellMap::filled(size, false), count);
    let orbits = symmetry.shuffled_orbits(size, random);
    for orbit in orbits.iter().cycle().take(PASSES * orbits.len()) {
        if orbit.len() <= left && !black[orbit[0]] {
            orbit.iter().for_each(|&cell| black[cell] = true);
            if is_shapely(&black) {
                left -= orbit.len();
            } else {
                orbit.iter().for_each(|&cell| black[cell] = false);
            }
        }
    }
    (left <= 1).then_some(black)
}
