//! A game's clauses, models and files for SAT tools.

use std::io::{Read, Write};

use super::solve::Solving;
use crate::backend::{MAX_OUTPUT, SolverError};
use crate::cnf::dimacs;
use crate::encode::CellVars;
use crate::failure::Failure;
use crate::format::{CnfComments, CnfError, read_text};
use crate::language::Language;
use crate::puzzle::{Game, Mark};
use crate::solve::{self, Options, Proof, Stats};

/// The most bytes of a CNF that are read back. The largest CNF that is written has about 170 MiB.
pub(super) const MAX_CNF: u64 = 256 << 20;

impl Game {
    /// Writes the puzzle as DIMACS CNF, with as many models as it has solutions, and tells the size
    /// of that CNF.
    ///
    /// In an N×N grid, variable `((row-1)*N + (column-1))*N + digit` says that the cell holds the
    /// digit. The comments carry the puzzle and its name, for [`Game::decode`].
    pub fn dimacs(&self, options: &Options, out: impl Write) -> Result<Stats, Failure> {
        let (cnf, comments) = solve::export(&self.puzzle, self.name(), options)?;
        dimacs::write(&cnf, &comments, out)?;
        Ok(Stats::of(&cnf))
    }

    /// The clauses of [`Game::dimacs`], for a SAT solver in the same process. Each is followed by 0.
    ///
    /// ```
    /// use str8ts_sat::{Game, Language, Options, Verdict};
    ///
    /// let (game, options): (Game, _) = (".##.\n...2\n.4..\n1b#3".parse()?, Options::default());
    /// let clue = game.puzzle().clues().marks().next().unwrap();
    /// let variable = game.variable(clue).unwrap();
    /// assert!(game.clauses(&options)?.split(|&literal| literal == 0).any(|own| own == [variable]));
    /// assert_eq!((variable, game.mark_of(variable)), (30, Some(clue)));
    ///
    /// let model: Vec<i64> = game.solution(&options)?.marks().flat_map(|m| game.variable(m)).collect();
    /// let solving = game.decode_model(Some(&model), &options, Language::English)?;
    /// assert_eq!(solving.outcome.verdict, Verdict::Solved);
    /// assert!(game.decode_model(Some(&model[1..]), &options, Language::English).is_err());
    /// assert!(game.decode_model(None, &options, Language::English).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clauses(&self, options: &Options) -> Result<Vec<i64>, Failure> {
        let (cnf, _) = solve::export(&self.puzzle, None, options)?;
        let clauses = cnf.clauses();
        Ok(clauses
            .flat_map(|own| own.iter().map(|literal| literal.to_dimacs()).chain([0]))
            .collect())
    }

    /// The variable which says that a cell holds a digit, if the grid has that cell and digit.
    pub fn variable(&self, mark: Mark) -> Option<i64> {
        let size = self.puzzle.size();
        let fits = mark.cell.is_within(size) && mark.digit.index() < size;
        fits.then(|| CellVars::standard_literal(mark, size).to_dimacs())
    }

    /// The cell and digit of a variable or its negation. Auxiliary variables have none.
    pub fn mark_of(&self, literal: i64) -> Option<Mark> {
        CellVars::standard_mark(literal, self.puzzle.size())
    }

    /// Turns a model of [`Game::clauses`] into a verified grid. Only its cell variables count, so
    /// it may come from any encoding, and from further clauses. `None` is a claim of
    /// "unsatisfiable", which is confirmed as in [`Game::decode`]. The condition and
    /// [`Options::claims_unique`] must be those of the clauses.
    pub fn decode_model(
        &self,
        model: Option<&[i64]>,
        options: &Options,
        language: Language,
    ) -> Result<Solving, Failure> {
        let outcome = solve::decode_model(&self.puzzle, model, options)?;
        Ok(Solving::new(self, outcome, options, language))
    }

    /// Turns a solver's output, or MiniSat's result file, into a verified grid. `cnf` is what
    /// [`Game::dimacs`] wrote, and the game is the one in its comments.
    ///
    /// A claim of "unsatisfiable" is not trusted: the puzzle is solved again, within the time limit
    /// of `options`, unless they [trust the solver](Options::trusts_solver).
    pub fn decode(
        cnf: impl Read + Send,
        result: impl Read + Send,
        options: &Options,
        language: Language,
    ) -> Result<(Game, Solving), Failure> {
        let cnf = read_text(cnf, MAX_CNF).map_err(CnfError::Io)?;
        let result = read_text(result, MAX_OUTPUT).map_err(SolverError::Io)?;
        let (CnfComments { puzzle, name, condition }, outcome) =
            solve::decode(&cnf, &result, options)?;
        let game = Game { name, ..puzzle.into() };
        let mut solving = Solving::new(&game, outcome, options, language);
        solving.is_conditional = condition.is_some();
        Ok((game, solving))
    }

    /// A checked DRAT proof that the puzzle has no solution, or none but one. Other verdicts come
    /// without a proof. A condition becomes part of the claim. The proof rests on the encoding in
    /// `options` alone: nothing is presolved.
    pub fn prove(
        &self,
        options: &Options,
        language: Language,
    ) -> Result<(Solving, Option<Proof>), Failure> {
        let (outcome, proof) = solve::prove(&self.puzzle, options)?;
        Ok((Solving::new(self, outcome, options, language), proof))
    }
}
