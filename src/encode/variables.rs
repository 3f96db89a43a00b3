//! The one-hot variables: for each cell and digit, a term that says the cell holds it.

use std::collections::HashSet;

use crate::cnf::{Cnf, Lit, Model, Term, Var};
use crate::puzzle::{Candidates, Cell, CellMap, Digit, DigitSet, Grid, Mark, Puzzle};

/// Which variables a presolved puzzle gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering<'a> {
    /// All N³, as `dimacs` promises, with unit clauses for those that are known.
    Standard,
    /// Only those of the candidates that are still open. The grid, if given, is a guess at the
    /// solution. Solvers try false first, so its digits get negated variables and are tried first.
    Compact(Option<&'a Grid>),
}

pub struct CellVars {
    /// The digits whose terms are not known to be false. Black cells have none.
    possible: Candidates,
    terms: Vec<Term>,
}

impl CellVars {
    /// The term of a mark in the standard numbering.
    pub fn standard(mark: Mark, size: usize) -> Term {
        Self::standard_literal(mark, size).into()
    }

    pub fn standard_literal(mark: Mark, size: usize) -> Lit {
        Var::from_index(mark.cell.index(size) * size + mark.digit.index()).positive()
    }

    /// The mark of a DIMACS literal of either sign, if its variable is a cell's.
    pub fn standard_mark(literal: i64, size: usize) -> Option<Mark> {
        let index = Lit::from_dimacs(literal, size.pow(3))?.var().index();
        let (cell, digit) = (Cell::from_index(index / size, size), Digit::from_index(index % size));
        Some(Mark { cell, digit })
    }

    /// The cell variables among DIMACS literals, which may end with 0. Those left out are false.
    pub fn standard_model(literals: &[i64], size: usize) -> Result<Model, String> {
        let literals = literals.strip_suffix(&[0]).unwrap_or(literals);
        if literals.contains(&0) {
            return Err("the model has a 0, which is no literal".into());
        }
        let all: HashSet<i64> = literals.iter().copied().collect();
        let mut grid = Grid::blank(size);
        for &literal in literals.iter().filter(|&&literal| literal > 0) {
            if all.contains(&-literal) {
                return Err(format!("the model has {literal} and its negation"));
            } else if let Some(Mark { cell, digit }) = Self::standard_mark(literal, size)
                && let Some(other) = grid[cell].replace(digit).filter(|&other| other != digit)
            {
                return Err(format!("the model puts both {other} and {digit} in {cell}"));
            }
        }
        Ok((1..=size.pow(3) as i64).map(|variable| all.contains(&variable)).collect())
    }

    /// The grid that a model in the standard numbering stands for.
    pub fn standard_grid(model: &Model, size: usize) -> Grid {
        let digit =
            |cell| all_marks(cell, size).find(|&mark| model.value(Self::standard(mark, size)));
        Grid(CellMap::from_fn(size, |cell| digit(cell).map(|mark| mark.digit)))
    }

    /// Every variable of a white cell stays open, and clues are unit clauses.
    pub(super) fn whole(puzzle: &Puzzle, cnf: &mut Cnf) -> CellVars {
        let size = puzzle.size();
        let mut terms = Vec::with_capacity(size.pow(3));
        cnf.group(|| "the clues, and no other digit in a black cell".into());
        for mark in Cell::all(size).flat_map(|cell| all_marks(cell, size)) {
            let variable = fresh(cnf, mark);
            let is_clue = puzzle.clues()[mark.cell] == Some(mark.digit);
            let never = puzzle.is_black(mark.cell) && !is_clue;
            if is_clue || never {
                cnf.add([if never { !variable } else { variable }]);
            }
            terms.push(if never { Term::FALSE } else { variable });
        }
        let digits =
            |cell| if puzzle.is_black(cell) { DigitSet::EMPTY } else { DigitSet::up_to(size) };
        CellVars { possible: CellMap::from_fn(size, digits), terms }
    }

    /// Solved cells and removed candidates become constants.
    pub(super) fn presolved(
        puzzle: &Puzzle,
        candidates: Candidates,
        numbering: Numbering,
        cnf: &mut Cnf,
    ) -> CellVars {
        let size = puzzle.size();
        let mut terms = Vec::with_capacity(size.pow(3));
        cnf.group(|| "the clues, and what presolving has settled".into());
        for cell in Cell::all(size) {
            let digits = candidates[cell] | puzzle.clues()[cell].into();
            for mark in all_marks(cell, size) {
                let possible = digits.contains(mark.digit);
                if possible && digits.has_several() {
                    let is_guess = matches!(numbering, Numbering::Compact(Some(guess)) if guess[cell] == Some(mark.digit));
                    terms.push(if is_guess { !fresh(cnf, mark) } else { fresh(cnf, mark) });
                    continue;
                }
                if numbering == Numbering::Standard {
                    let variable = fresh(cnf, mark);
                    cnf.add([if possible { variable } else { !variable }]);
                }
                terms.push(Term::Const(possible));
            }
        }
        CellVars { possible: candidates, terms }
    }

    pub fn size(&self) -> usize {
        self.possible.size()
    }

    /// The terms of a cell, digit by digit.
    pub fn of(&self, cell: Cell) -> &[Term] {
        &self.terms[cell.index(self.size()) * self.size()..][..self.size()]
    }

    #[inline]
    pub fn term(&self, mark: Mark) -> Term {
        self.terms[mark.cell.index(self.size()) * self.size() + mark.digit.index()]
    }

    /// The digits that any of some cells may hold.
    pub(super) fn possible_in(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().map(|&cell| self.possible[cell]).collect()
    }

    /// The digits at which a compartment's straight may start.
    pub(super) fn starts(&self, compartment: &[Cell]) -> DigitSet {
        DigitSet::straight_starts(compartment.iter().map(|&cell| self.possible[cell]))
    }

    /// The grid that a model stands for. It still has to pass the verifier.
    pub fn grid(&self, model: &Model) -> Grid {
        let digit = |cell| self.of(cell).iter().position(|&term| model.value(term));
        Grid(CellMap::from_fn(self.size(), |cell| digit(cell).map(Digit::from_index)))
    }
}

fn fresh(cnf: &mut Cnf, mark: Mark) -> Term {
    let variable = cnf.fresh();
    cnf.name(variable, || mark.to_string())
}

fn all_marks(cell: Cell, size: usize) -> impl Iterator<Item = Mark> {
    (0..size).map(move |index| Mark { cell, digit: Digit::from_index(index) })
}
