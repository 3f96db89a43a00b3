//! Puzzle to CNF, and model to grid. The pages in `encodings/` derive the clauses.

mod condition;
mod order;
mod size;
mod span;
mod straight;
mod style;
mod variables;
mod window;

pub use condition::Condition;
pub use size::MAX_CLAUSES;
use straight::{CellRange, StraightInput};
pub use style::{Encoding, Style};
pub use variables::{CellVars, Numbering};

use crate::cnf::{AtMostOne, Cnf, Term};
use crate::puzzle::{Candidates, Cell, DigitSet, Grid, House, Layout, Mark, Puzzle};

/// A puzzle's clauses, and the meaning of their variables.
pub struct Encoded {
    pub cnf: Cnf,
    pub cells: CellVars,
    at_most_one: AtMostOne,
}

impl Encoded {
    /// The whole puzzle, with its clues as unit clauses and nothing deduced.
    pub fn whole(puzzle: &Puzzle, style: Style) -> Encoded {
        let mut cnf = style.empty_cnf();
        let cells = CellVars::whole(puzzle, &mut cnf);
        Encoded::with_rules(puzzle, style, cnf, cells)
    }

    /// The part of the puzzle that is still open once propagation has reached these candidates.
    pub fn presolved(
        puzzle: &Puzzle,
        candidates: Candidates,
        style: Style,
        numbering: Numbering,
    ) -> Encoded {
        let mut cnf = style.empty_cnf();
        let cells = CellVars::presolved(puzzle, candidates, numbering, &mut cnf);
        Encoded::with_rules(puzzle, style, cnf, cells)
    }

    fn with_rules(puzzle: &Puzzle, style: Style, cnf: Cnf, cells: CellVars) -> Encoded {
        let at_most_one = style.at_most_one();
        let mut encoded = Encoded { cnf, cells, at_most_one };
        for cell in puzzle.white_cells() {
            let digits = encoded.cells.of(cell);
            if digits.contains(&Term::TRUE) {
                continue;
            }
            encoded.cnf.group(|| format!("{cell} holds exactly one digit"));
            encoded.cnf.add(digits.iter().copied());
            encoded.cnf.at_most_one(digits, at_most_one);
        }
        let layout = Layout::new(puzzle);
        for house in &layout.houses {
            encoded.add_house(puzzle, &layout, house, style.encoding);
        }
        encoded
    }

    /// Adds the clauses of a house: no digit occurs twice, and each compartment holds a straight.
    fn add_house(&mut self, puzzle: &Puzzle, layout: &Layout, house: &House, encoding: Encoding) {
        let size = layout.size;
        // A holder is a cell or a compartment. Each adds `size` terms here, one per digit, which is
        // true if the holder contains that digit.
        let mut holders: Vec<Term> = Vec::with_capacity(size * size);
        let mut by_cell = true;
        for compartment in layout.compartments(house) {
            let add_straight = match encoding {
                Encoding::Order => order::add,
                Encoding::Window => window::add,
                Encoding::Span => {
                    span::add(&mut self.cnf, &self.cells, compartment);
                    continue;
                }
            };
            by_cell = false;
            let (first, starts) = (holders.len(), self.cells.starts(compartment));
            self.define_holds(
                compartment,
                starts.in_every_straight(compartment.len()),
                &mut holders,
            );
            if compartment.len() > 1 && starts.has_several() {
                let (holds, at_most_one) = (&holders[first..], self.at_most_one);
                add_straight(
                    &mut self.cnf,
                    &StraightInput {
                        compartment: CellRange(compartment),
                        at_most_one,
                        starts,
                        holds,
                    },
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
            let how_often = if holds_every_digit { "exactly" } else { "at most" };
            self.cnf.group(|| format!("{} holds {} {how_often} once", house.unit, digit + 1));
            self.cnf.at_most_one(&terms, self.at_most_one);
            if holds_every_digit {
                self.cnf.add(terms.iter().copied());
            }
        }
    }

    /// Appends to `holds` a term for each digit that says "this compartment holds it", and adds
    /// clauses that allow the digit in at most one of its cells.
    fn define_holds(&mut self, compartment: &[Cell], sure: DigitSet, holds: &mut Vec<Term>) {
        let (first, mut places) = (holds.len(), Vec::with_capacity(compartment.len()));
        holds.resize(first + self.cells.size(), Term::FALSE);
        for digit in self.cells.possible_in(compartment).iter() {
            places.clear();
            places.extend(compartment.iter().map(|&cell| self.cells.term(Mark { cell, digit })));
            let (is_sure, compartment) = (sure.contains(digit), CellRange(compartment));
            let how_often = if is_sure { "exactly one cell" } else { "one cell, or in none" };
            self.cnf.group(|| format!("{compartment} holds {digit} in {how_often}"));
            self.cnf.at_most_one(&places, self.at_most_one);
            holds[first + digit.index()] = if is_sure {
                self.cnf.add(places.iter().copied());
                Term::TRUE
            } else {
                let held = self.cnf.or(&places);
                self.cnf.name(held, || format!("{compartment} holds {digit}"))
            };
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

    /// A term that is true if the grid is consistent with a clue that is not in the puzzle. For a
    /// clue on a black cell, that means no white cell in any of its units holds the digit.
    pub fn keeps(&mut self, puzzle: &Puzzle, clue: Mark) -> Term {
        if !puzzle.is_black(clue.cell) {
            return self.cells.term(clue);
        }
        let units = puzzle.units().filter(|(_, cells)| cells.contains(&clue.cell));
        let seen = units.flat_map(|(_, cells)| cells).map(|cell| Mark { cell, ..clue });
        let holders: Vec<Term> = seen.map(|mark| self.cells.term(mark)).collect();
        !self.cnf.or(&holders)
    }

    pub fn require(&mut self, condition: &Condition) {
        self.cnf.group(|| "the condition".into());
        condition.assert(&mut self.cnf, &self.cells);
    }
}
