//! The statements that chains are made of, in the compact form that the search works on.

use std::ops::Not;

use itertools::Itertools;

use crate::explain::link::{Assertion, Place};
use crate::explain::position::{Geometry, Position};
use crate::puzzle::{Cell, Digit, DigitSet, Mark};

/// The cells that a statement is about. A house is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Cell(Cell),
    /// A house, and the index of one of its compartments.
    Compartment(u8, u8),
    Line(u8),
}

impl Scope {
    /// Its white cells.
    pub fn cells<'g>(self, geometry: &'g Geometry) -> &'g [Cell] {
        let layout = &geometry.layout;
        match self {
            Scope::Cell(cell) => geometry.as_slice(cell),
            Scope::Compartment(house, compartment) => {
                let mut compartments = layout.compartments(&layout.houses[usize::from(house)]);
                compartments.nth(compartment.into()).unwrap_or_default()
            }
            Scope::Line(house) => layout.cells(&layout.houses[usize::from(house)]),
        }
    }
}

/// A statement that one of the cells in `scope` holds a digit, or that none does. It is the compact
/// form of an [`Assertion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainStatement {
    pub scope: Scope,
    pub digit: Digit,
    pub holds: bool,
}

impl Not for ChainStatement {
    type Output = ChainStatement;

    fn not(self) -> ChainStatement {
        ChainStatement { holds: !self.holds, ..self }
    }
}

impl From<Mark> for ChainStatement {
    fn from(Mark { cell, digit }: Mark) -> ChainStatement {
        ChainStatement { scope: Scope::Cell(cell), digit, holds: true }
    }
}

impl ChainStatement {
    /// The candidate that it is about, if it is about one cell.
    pub fn mark(self) -> Option<Mark> {
        match self.scope {
            Scope::Cell(cell) => Some(Mark { cell, digit: self.digit }),
            Scope::Compartment(..) | Scope::Line(_) => None,
        }
    }

    /// The statement and its negation.
    pub fn with_negation(self) -> [ChainStatement; 2] {
        [self, !self]
    }

    pub fn to_assertion(self, geometry: &Geometry) -> Assertion {
        let place = match self.scope {
            Scope::Cell(cell) => Place::Cell(cell),
            Scope::Compartment(..) => Place::Compartment(self.scope.cells(geometry).into()),
            Scope::Line(house) => Place::Line(geometry.layout.houses[usize::from(house)].unit),
        };
        Assertion { place, digit: self.digit, holds: self.holds }
    }
}

/// One statement for each candidate of the open cells among `cells`: that the cell holds that
/// digit.
pub fn in_cells<'a>(
    position: &'a Position,
    cells: &'a [Cell],
) -> impl Iterator<Item = ChainStatement> + Clone + 'a {
    let open = cells.iter().copied().filter(|&cell| position.is_open(cell));
    open.flat_map(|cell| Mark::each(cell, position.at(cell)).map(ChainStatement::from))
}

/// One statement for each compartment of a house in which the digit has a place: that the
/// compartment holds the digit. If it has only one place there, the statement is about that cell.
pub fn in_compartments(position: &Position, house: usize, digit: Digit) -> Vec<ChainStatement> {
    let compartments = position.geometry.layout.compartments(&position.houses()[house]).zip(0..);
    let scopes = compartments.filter_map(|(cells, compartment)| {
        match position.places(cells, digit).at_most_one() {
            Ok(cell) => cell.map(Scope::Cell),
            Err(_) => Some(Scope::Compartment(house as u8, compartment)),
        }
    });
    scopes.map(|scope| ChainStatement { scope, digit, holds: true }).collect()
}

/// The undecided statements about a house's compartments and about the whole line. Each has the
/// smallest scope that contains all the places in question, so that no two statements are
/// equivalent.
pub fn in_house(position: &Position, house: usize) -> Vec<ChainStatement> {
    let (line, mut statements) = (position.combinations(house), Vec::new());
    let cells = position.cells(&position.houses()[house]);
    let sure = (0..line.compartments.len())
        .map(|compartment| line.required_of(compartment))
        .collect::<DigitSet>();
    for digit in (position.union(cells) - sure).iter() {
        let per_compartment = in_compartments(position, house, digit);
        if per_compartment.len() > 1 && !line.required().contains(digit) {
            statements.push(ChainStatement { scope: Scope::Line(house as u8), digit, holds: true });
        }
        statements
            .extend(per_compartment.into_iter().filter(|statement| statement.mark().is_none()));
    }
    statements
}
