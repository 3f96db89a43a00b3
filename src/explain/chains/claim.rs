//! The statements that chains are made of, in the small form that the search works on.

use std::ops::Not;

use itertools::Itertools;

use crate::explain::link::{Assertion, Place};
use crate::explain::position::{Geometry, Position};
use crate::puzzle::{Cell, Digit, DigitSet, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Cell(Cell),
    /// A house, and the number of one of its compartments.
    Run(u8, u8),
    Line(u8),
}

impl Extent {
    /// Its white cells.
    pub fn cells<'g>(self, geometry: &'g Geometry) -> &'g [Cell] {
        let layout = &geometry.layout;
        match self {
            Extent::Cell(cell) => geometry.alone(cell),
            Extent::Run(house, run) => {
                let mut runs = layout.compartments(&layout.houses[usize::from(house)]);
                runs.nth(run.into()).unwrap_or_default()
            }
            Extent::Line(house) => layout.cells(&layout.houses[usize::from(house)]),
        }
    }
}

/// That some cells hold a digit, or that they do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub extent: Extent,
    pub digit: Digit,
    pub holds: bool,
}

impl Not for Claim {
    type Output = Claim;

    fn not(self) -> Claim {
        Claim { holds: !self.holds, ..self }
    }
}

impl From<Mark> for Claim {
    fn from(Mark { cell, digit }: Mark) -> Claim {
        Claim { extent: Extent::Cell(cell), digit, holds: true }
    }
}

impl Claim {
    /// The candidate that it is about, if it is about one cell.
    pub fn mark(self) -> Option<Mark> {
        match self.extent {
            Extent::Cell(cell) => Some(Mark { cell, digit: self.digit }),
            Extent::Run(..) | Extent::Line(_) => None,
        }
    }

    /// Itself and its opposite.
    pub fn both_ways(self) -> [Claim; 2] {
        [self, !self]
    }

    pub fn told(self, geometry: &Geometry) -> Assertion {
        let place = match self.extent {
            Extent::Cell(cell) => Place::Cell(cell),
            Extent::Run(..) => Place::Run(self.extent.cells(geometry).into()),
            Extent::Line(house) => Place::Line(geometry.layout.houses[usize::from(house)].unit),
        };
        Assertion { place, digit: self.digit, holds: self.holds }
    }
}

/// That each candidate of these cells is the cell's digit.
pub fn in_cells<'a>(
    position: &'a Position,
    cells: &'a [Cell],
) -> impl Iterator<Item = Claim> + Clone + 'a {
    let open = cells.iter().copied().filter(|&cell| position.is_open(cell));
    open.flat_map(|cell| Mark::each(cell, position.at(cell)).map(Claim::from))
}

/// For each compartment of a house in which a digit has a place, that it holds the digit. With one
/// place, that is said of the cell.
pub fn in_runs(position: &Position, house: usize, digit: Digit) -> Vec<Claim> {
    let runs = position.geometry.layout.compartments(&position.houses()[house]).zip(0..);
    let extents =
        runs.filter_map(|(cells, run)| match position.places(cells, digit).at_most_one() {
            Ok(cell) => cell.map(Extent::Cell),
            Err(_) => Some(Extent::Run(house as u8, run)),
        });
    extents.map(|extent| Claim { extent, digit, holds: true }).collect()
}

/// What is still open about a house's compartments and about the whole line. Each is said of the
/// smallest extent that has all the digit's places, so that no two claims say the same.
pub fn in_house(position: &Position, house: usize) -> Vec<Claim> {
    let (line, mut claims) = (position.combinations(house), Vec::new());
    let cells = position.cells(&position.houses()[house]);
    let sure = (0..line.runs.len()).map(|run| line.required_of(run)).collect::<DigitSet>();
    for digit in (position.union(cells) - sure).iter() {
        let parts = in_runs(position, house, digit);
        if parts.len() > 1 && !line.required().contains(digit) {
            claims.push(Claim { extent: Extent::Line(house as u8), digit, holds: true });
        }
        claims.extend(parts.into_iter().filter(|claim| claim.mark().is_none()));
    }
    claims
}
