//! Black cells as bits, and whether they make a presentable layout.

use crate::puzzle::{Cell, CellMap};

/// With more than one black cell in this many, clumps cannot be avoided.
const VERY_DARK: usize = 3;

/// The black cells of a grid, with a word for each row and each column.
#[derive(Clone)]
pub struct Mask {
    rows: Vec<u64>,
    columns: Vec<u64>,
    /// A bit for each cell of a line.
    all: u64,
}

impl Mask {
    /// A grid with no black cell.
    pub fn white(size: usize) -> Mask {
        Mask { rows: vec![0; size], columns: vec![0; size], all: u64::MAX >> (64 - size) }
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn cells(&self) -> CellMap<bool> {
        CellMap::from_fn(self.size(), |cell| self.is_black(cell))
    }

    pub fn is_black(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.column() & 1 == 1
    }

    /// Gives cells the other colour.
    pub fn flip<'a>(&mut self, cells: impl IntoIterator<Item = &'a Cell>) {
        for cell in cells {
            self.rows[cell.row()] ^= 1 << cell.column();
            self.columns[cell.column()] ^= 1 << cell.row();
        }
    }

    /// The lengths of the runs of one colour that end beside a cell: left and right, then above
    /// and below. A run of the other colour counts 0.
    pub fn runs_beside(&self, cell: Cell, black: bool) -> [[usize; 2]; 2] {
        let (row, column) = (cell.row(), cell.column());
        [(self.rows[row], column), (self.columns[column], row)].map(|(line, place)| {
            let own = if black { line } else { self.all & !line };
            [(own << 1 << (63 - place)).leading_ones(), (own >> 1 >> place).trailing_ones()]
                .map(|length| length as usize)
        })
    }

    /// How many compartments of the rows and columns have one cell.
    pub fn one_cell_compartments(&self) -> usize {
        let white = self.rows.iter().chain(&self.columns).map(|line| self.all & !line);
        white.map(|line| (line & !(line << 1) & !(line >> 1)).count_ones() as usize).sum()
    }

    /// Whether a layout is fit to print: its white cells are one connected area, and its black
    /// cells do not clump, unless there are too many to avoid that.
    pub fn is_presentable(&self) -> bool {
        let black: usize = self.rows.iter().map(|row| row.count_ones() as usize).sum();
        (VERY_DARK * black > self.size().pow(2) || !self.clumps()) && self.is_one_area()
    }

    /// Whether four black cells form a block or a bar, or a line is more than half black.
    fn clumps(&self) -> bool {
        let most = self.size().div_ceil(2);
        self.rows.windows(2).any(|rows| rows[0] & rows[1] & (rows[0] & rows[1]) >> 1 != 0)
            || self.rows.iter().chain(&self.columns).any(|line| {
                line & line >> 1 & line >> 2 & line >> 3 != 0 || line.count_ones() as usize > most
            })
    }

    fn is_one_area(&self) -> bool {
        let (size, white) = (self.size(), |row: usize| self.all & !self.rows[row]);
        let Some(first) = (0..size).find(|&row| white(row) != 0) else { return false };
        // The rows count from 1 here, between two empty ones.
        let mut reached = [0; u64::BITS as usize + 2];
        reached[first + 1] = white(first) & white(first).wrapping_neg();
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for row in (1..=size).chain((1..size).rev()) {
                let own = reached[row];
                reached[row] = white(row - 1)
                    & (own | own << 1 | own >> 1 | reached[row - 1] | reached[row + 1]);
                is_growing |= reached[row] != own;
            }
        }
        (0..size).all(|row| reached[row + 1] == white(row))
    }
}
