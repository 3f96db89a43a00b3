//! How to solve.

use std::ffi::OsString;
use std::time::Duration;

use crate::backend::Solver;
use crate::cnf::AtMostOne;
use crate::deadline::{Cancel, Deadline};
use crate::encode::{Condition, Encoding, Style};
use crate::failure::Failure;
use crate::puzzle::{Notation, Puzzle};
use crate::text::named_enum;

named_enum! {
    /// What does the solving.
    #[derive(Default)]
    pub enum Engine {
        /// Encode, call a SAT solver, decode.
        #[default]
        Sat = "sat",
        /// Bitmask search, with no SAT.
        Native = "native",
        /// Native search and a clause-learning solver, which take turns.
        Hybrid = "hybrid",
    }
}

/// How to solve. Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The engine.
    pub engine: Engine,
    /// The SAT solver. The hybrid engine has a solver of its own in place of varisat.
    pub solver: Solver,
    /// The solver that writes the proof of [`Game::prove`](crate::Game::prove). It must write DRAT.
    pub prover: Solver,
    /// What an external solver gets on its command line, before its file.
    pub solver_args: Vec<OsString>,
    /// Whether an external solver's "unsatisfiable" is taken unconfirmed, for timing studies.
    pub trusts_solver: bool,
    /// Whether [`Game::prove`](crate::Game::prove) also gives its proof in LRAT.
    pub lrat: bool,
    /// Whether [`Game::dimacs`](crate::Game::dimacs) writes the CNF of a proof, which has a clause
    /// against one solution, and so has no model unless there are several. Nothing is presolved.
    pub claims_unique: bool,
    /// The encoding of straights.
    pub encoding: Encoding,
    /// How "at most one" is written.
    pub at_most_one: AtMostOne,
    /// Whether [`Game::dimacs`](crate::Game::dimacs) says what each variable and each group of
    /// clauses means.
    pub annotate: bool,
    /// Whether to propagate first and encode only what is left. Unset, it is on for varisat, and
    /// off for external solvers and for [`Game::dimacs`](crate::Game::dimacs).
    pub presolve: Option<bool>,
    /// An extra condition on solutions. The native engine refuses one.
    pub condition: Option<Condition>,
    /// Whether pencil marks are notes and not candidates. Then no step uses them, and none is
    /// reported as lacking its digit.
    pub notes: bool,
    /// Whether hints and explanations may use
    /// [`Technique::Uniqueness`](crate::Technique::Uniqueness).
    pub assumes_unique: bool,
    /// How the sentences of a result name cells and rows.
    pub notation: Notation,
    /// The time allowed for one call.
    pub timeout: Option<Duration>,
    /// A way to stop a call from outside.
    pub cancel: Option<Cancel>,
    /// Whether propagation may use AVX2 where the processor has it. That changes only the speed.
    pub simd: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            engine: Engine::default(),
            solver: Solver::default(),
            prover: Solver::default(),
            solver_args: Vec::new(),
            trusts_solver: false,
            lrat: false,
            claims_unique: false,
            encoding: Encoding::default(),
            at_most_one: AtMostOne::default(),
            annotate: false,
            presolve: None,
            condition: None,
            notes: false,
            assumes_unique: false,
            notation: Notation::default(),
            timeout: None,
            cancel: None,
            simd: true,
        }
    }
}

impl Options {
    /// The fastest way to a verdict, for the questions that other features ask.
    pub(crate) const FASTEST: &'static Options = &Options {
        engine: Engine::Hybrid,
        solver: Solver::Varisat,
        prover: Solver::Varisat,
        solver_args: Vec::new(),
        trusts_solver: false,
        lrat: false,
        claims_unique: false,
        encoding: Encoding::Order,
        at_most_one: AtMostOne::Auto,
        annotate: false,
        presolve: None,
        condition: None,
        notes: false,
        assumes_unique: false,
        notation: Notation::RowColumn,
        timeout: None,
        cancel: None,
        simd: true,
    };

    /// SAT on the whole puzzle, which shares no reasoning with the native engine.
    pub(crate) fn unpresolved() -> Options {
        Options { presolve: Some(false), ..Options::default() }
    }

    /// The time limit and cancelling, for a call that starts now.
    pub(crate) fn deadline(&self) -> Deadline<'_> {
        Deadline::new(self.timeout, self.cancel.as_ref())
    }

    /// Refuses a puzzle that the condition does not fit, or whose CNF would be too large.
    pub(super) fn validate_cnf(&self, puzzle: &Puzzle) -> Result<(), Failure> {
        self.condition.iter().try_for_each(|condition| condition.validate(puzzle))?;
        let Options { encoding, at_most_one, .. } = *self;
        let excess = self.style().excess(puzzle);
        excess.map_or(Ok(()), |clauses| {
            Err(Failure::TooManyClauses { encoding, at_most_one, clauses })
        })
    }

    pub(super) fn style(&self) -> Style {
        Style { encoding: self.encoding, at_most_one: self.at_most_one, ..Style::default() }
    }

    /// Whether formulas go to the learner, which takes varisat's place in the hybrid engine.
    pub(super) fn uses_learner(&self) -> bool {
        self.engine == Engine::Hybrid && self.solver == Solver::Varisat
    }

    /// The style of a formula that is solved here, and not written to a file.
    pub(super) fn solving_style(&self) -> Style {
        Style { keeps_groups: self.uses_learner(), ..self.style() }
    }

    pub(crate) fn presolves(&self) -> bool {
        self.presolve.unwrap_or(self.solver == Solver::Varisat)
    }
}
