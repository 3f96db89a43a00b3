//! Puzzle to CNF, and model to grid. The pages in `encodings/` derive the clauses.

mod comments;
mod condition;
mod error;
mod order;
mod span;
mod straight;
mod variables;
mod window;

pub use comments::Preamble;
pub use condition::Condition;
pub use error::CnfError;
use straight::Straight;
pub use variables::{CellVars, Numbering};

use crate::cnf::{AtMostOne, Cnf, Term};
use crate::puzzle::{Candidates, Cell, Digit, DigitSet, Grid, House, Layout, Mark, Puzzle};
use crate::text::named;

/// The most clauses that an encoding may have. Only `span` can pass it.
pub const MAX_CLAUSES: usize = 10_000_000;

/// How a compartment becomes a straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// Variables that say "the lowest digit is at least s".
    #[default]
    Order,
    /// One selector for each possible lowest digit.
    Window,
    /// No two digits as far apart as the compartment is long. No extra variables at all.
    Span,
}

named!(Encoding { Order => "order", Window => "window", Span => "span" });

impl Encoding {
    /// The number of a puzzle's clauses if that passes the limit, found without making any.
    pub(crate) fn excess(self, puzzle: &Puzzle) -> Option<usize> {
        let clauses = (self == Encoding::Span).then(|| span::clause_count(puzzle));
        clauses.filter(|&clauses| clauses > MAX_CLAUSES)
    }
}

/// A puzzle's clauses, and the meaning of their variables.
pub struct Encoded {
    pub cnf: Cnf,
    pub cells: CellVars,
    at_most_one: AtMostOne,
}

impl Encoded {
    /// The whole puzzle, with its clues as unit clauses and nothing deduced.
    pub fn whole(puzzle: &Puzzle, encoding: Encoding) -> Encoded {
        let mut cnf = Cnf::default();
        let cells = CellVars::whole(puzzle, &mut cnf);
        Encoded::with_rules(puzzle, encoding, cnf, cells)
    }

    /// What is left once propagation has reached a fixed point with these candidates.
    pub fn presolved(
        puzzle: &Puzzle,
        left: Candidates,
        encoding: Encoding,
        numbering: Numbering,
    ) -> Encoded {
        let mut cnf = Cnf::default();
        let cells = CellVars::presolved(puzzle, left, numbering, &mut cnf);
        Encoded::with_rules(puzzle, encoding, cnf, cells)
    }

    fn with_rules(puzzle: &Puzzle, encoding: Encoding, cnf: Cnf, cells: CellVars) -> Encoded {
        let at_most_one =
            if encoding == Encoding::Span { AtMostOne::Pairwise } else { AtMostOne::BySize };
        let mut encoded = Encoded { cnf, cells, at_most_one };
        for cell in puzzle.white_cells() {
            let digits = encoded.cells.of(cell);
            encoded.cnf.add(digits.iter().copied());
            encoded.cnf.at_most_one(digits, at_most_one);
        }
        let layout = Layout::new(puzzle);
        for house in &layout.houses {
            encoded.add_house(puzzle, &layout, house, encoding);
        }
        encoded
    }

    /// No digit twice in a house, and a straight in each of its compartments.
    fn add_house(&mut self, puzzle: &Puzzle, layout: &Layout, house: &House, encoding: Encoding) {
        let size = layout.size;
        // A holder is a cell or a compartment: for each digit, a term that says it holds it.
        let mut holders: Vec<Term> = Vec::with_capacity(size * size);
        let mut by_cell = true;
        for run in layout.compartments(house) {
            let add_straight = match encoding {
                Encoding::Order => order::add,
                Encoding::Window => window::add,
                Encoding::Span => {
                    span::add(&mut self.cnf, &self.cells, run);
                    continue;
                }
            };
            by_cell = false;
            let (first, starts) = (holders.len(), self.cells.starts(run));
            self.define_holds(run, starts.in_every_straight(run.len()), &mut holders);
            if run.len() > 1 && starts.has_several() {
                add_straight(
                    &mut self.cnf,
                    &Straight { length: run.len(), starts, holds: &holders[first..] },
                );
            }
        }
        house.unit.for_each_cell(size, |cell| {
            if by_cell || puzzle.is_black(cell) {
                holders.extend(self.cells.of(cell));
            }
        });
        let holds_every_digit = by_cell && layout.cells(house).len() == size;
        let mut terms = Vec::with_capacity(size);
        for digit in 0..size {
            terms.clear();
            terms.extend(holders[digit..].iter().step_by(size));
            self.cnf.at_most_one(&terms, self.at_most_one);
            if holds_every_digit {
                self.cnf.add(terms.iter().copied());
            }
        }
    }

    /// Appends a term for each digit that says "this compartment holds it", in one cell at most.
    fn define_holds(&mut self, run: &[Cell], sure: DigitSet, holds: &mut Vec<Term>) {
        let mut places = Vec::with_capacity(run.len());
        for digit in (0..self.cells.size()).map(Digit::from_index) {
            places.clear();
            places.extend(run.iter().map(|&cell| self.cells.term(Mark { cell, digit })));
            self.cnf.at_most_one(&places, self.at_most_one);
            holds.push(if sure.contains(digit) {
                self.cnf.add(places.iter().copied());
                Term::TRUE
            } else {
                self.cnf.or(&places)
            });
        }
    }

    /// Requires that one of these cells holds a digit outside its set.
    pub fn forbid(&mut self, cells: &[(Cell, DigitSet)]) {
        let all = DigitSet::up_to(self.cells.size());
        let outside = cells.iter().flat_map(|&(cell, digits)| {
            (all - digits).iter().map(move |digit| Mark { cell, digit })
        });
        self.cnf.add(outside.map(|mark| self.cells.term(mark)));
    }

    /// Adds the one clause that rules out a solution.
    pub fn block(&mut self, puzzle: &Puzzle, solution: &Grid) {
        let white = solution.marks().filter(|mark| !puzzle.is_black(mark.cell));
        self.cnf.add(white.map(|mark| !self.cells.term(mark)));
    }

    pub fn require(&mut self, condition: &Condition) {
        condition.assert(&mut self.cnf, &self.cells);
    }
}
