//! A puzzle's units with their white cells and compartments.

use std::ops::Range;

use super::{Cell, DigitSet, Puzzle, Unit};

/// A puzzle's units and compartments, worked out from its rules and black cells. Solvers read this
/// and never the rule set.
#[derive(Clone, Debug)]
pub struct Layout {
    pub size: usize,
    pub houses: Vec<House>,
    /// The white cells of every house, one house after another.
    cells: Vec<Cell>,
    /// The compartments of every house, as ranges of `cells`.
    compartments: Vec<Range<usize>>,
}

/// A unit as it stands in one puzzle.
#[derive(Clone, Debug)]
pub struct House {
    pub unit: Unit,
    /// The digits on its black cells.
    pub black_digits: DigitSet,
    /// Whether two of its black cells show the same digit.
    pub black_repeat: bool,
    cells: Range<usize>,
    compartments: Range<usize>,
}

impl Layout {
    pub fn new(puzzle: &Puzzle) -> Layout {
        let size = puzzle.size();
        let mut houses = Vec::with_capacity(3 * size + 2);
        let mut cells = Vec::with_capacity(houses.capacity() * size);
        let mut compartments: Vec<Range<usize>> = Vec::with_capacity(6 * size);
        for unit in puzzle.rules().units(size) {
            let (first_cell, first_compartment) = (cells.len(), compartments.len());
            let (mut black_digits, mut black_repeat) = (DigitSet::EMPTY, false);
            let has_straights = unit.is_line() && puzzle.has_straights();
            let mut after_white = false;
            unit.for_each_cell(size, |cell| {
                let white = !puzzle.black()[cell];
                if white {
                    cells.push(cell);
                    match compartments.last_mut() {
                        _ if !has_straights => {}
                        Some(open) if after_white => open.end += 1,
                        _ => compartments.push(cells.len() - 1..cells.len()),
                    }
                } else {
                    let digit = DigitSet::from(puzzle.clues()[cell]);
                    black_repeat |= black_digits.meets(digit);
                    black_digits |= digit;
                }
                after_white = white;
            });
            houses.push(House {
                unit,
                black_digits,
                black_repeat,
                cells: first_cell..cells.len(),
                compartments: first_compartment..compartments.len(),
            });
        }
        Layout { size, houses, cells, compartments }
    }

    /// The white cells of a house.
    #[inline]
    pub fn cells(&self, house: &House) -> &[Cell] {
        &self.cells[house.cells.clone()]
    }

    /// The runs of a house that must be straights: none for a box, or in Sudoku.
    #[inline]
    pub fn compartments<'a>(
        &'a self,
        house: &House,
    ) -> impl ExactSizeIterator<Item = &'a [Cell]> + Clone + use<'a> {
        self.compartments[house.compartments.clone()].iter().map(|run| &self.cells[run.clone()])
    }
}

/// A run of white cells in a line, which must hold a straight.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct Compartment {
    /// The row, column or diagonal.
    pub unit: Unit,
    /// Its cells, from the top or the left.
    pub cells: Vec<Cell>,
}

impl Puzzle {
    /// Every compartment, those of one cell included: of the rows, the columns, and any diagonals.
    /// A Sudoku has none.
    pub fn compartments(&self) -> Vec<Compartment> {
        let layout = Layout::new(self);
        let of = |house: &House| {
            let unit = house.unit;
            layout.compartments(house).map(move |cells| Compartment { unit, cells: cells.into() })
        };
        layout.houses.iter().flat_map(of).collect()
    }

    /// Every unit with its cells, the black ones included: rows, columns, diagonals and boxes.
    pub fn units(&self) -> impl Iterator<Item = (Unit, Vec<Cell>)> + '_ {
        self.rules().units(self.size()).map(|unit| (unit, unit.cells(self.size())))
    }
}
