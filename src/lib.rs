//! Solve, explain, grade, generate and draw Str8ts and Sudoku puzzles, through SAT or a native
//! engine, in English and German. The `str8ts-sat` program uses nothing but this API.
//!
//! A [`Game`] is a puzzle with a player's entries and pencil marks, and all work starts from it:
//!
//! ```
//! use str8ts_sat::{Cell, Digit, Game, Language, Options, Verdict};
//!
//! let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
//! let options = Options::default();
//! let outcome = game.solve(&options, Language::English)?.outcome;
//! assert_eq!(outcome.verdict, Verdict::Unique);
//! assert_eq!(outcome.solutions[0].to_rows()[1], [4, 3, 1, 2]);
//!
//! let game = game.with_entry(Cell::new(0, 0), Digit::new(3).unwrap())?;
//! let hint = game.hint(&options, Language::German)?;
//! assert_eq!(hint.sentences(Language::German, None), ["Dieser Eintrag ist falsch: r1c1=3."]);
//! println!("{}", serde_json::to_string(&game.report(&hint))?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read puzzles | [`str::parse`] for one, [`Reader`] for many, [`TypedGrid`] row by row |
//! | Read a photo or a screenshot | `Scan` |
//! | Play | [`Game::with_entry`], [`Game::with_pencil`], [`Game::candidates`], [`Game::clashes`], [`Game::mistakes`], [`Puzzle::compartments`] |
//! | Help a player | [`Game::nudge`], [`Game::hint_step`], [`Game::hint`], [`Game::with_hint`], [`Game::check`], [`Game::explain`], [`Game::resume`], [`Game::grade`] |
//! | Solve | [`Game::solve`], [`Game::count`], [`Game::crosscheck`], with [`Options`] |
//! | Work with SAT tools | [`Game::dimacs`], [`Game::decode`], [`Game::clauses`], [`Game::decode_model`], [`Game::prove`], [`Game::verify`], [`Family`] |
//! | Set a puzzle by hand | [`Game::advise`], [`Game::possible`], [`Game::explain_draft`], [`Recipe::draft`] |
//! | Generate | [`Series`], from a [`Recipe`] |
//! | Write and draw | [`Game::write`], [`Game::to_link`], [`Diagram`], [`Figure`], [`Figures`], and `Booklet` for books in PDF |
//! | Get the program's JSON | [`Game::report`], [`Setback`], [`ErrorObject`] |
//! | Stop long work | [`Options::timeout`], [`Cancel`] |
//!
//! The feature `print` adds PNG and PDF, and `scan` reads pictures. The default feature `cli` adds
//! both, and builds the program. Without `cli`, the library also runs on `wasm32-unknown-unknown`.

/// The manual's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

mod backend;
mod checker;
mod cnf;
mod deadline;
mod encode;
mod explain;
mod failure;
mod format;
mod game;
mod generate;
mod language;
mod native;
mod puzzle;
mod render;
#[cfg(feature = "scan")]
mod scan;
mod solve;
mod text;

pub use backend::{ExternalSolverError, Solver, SolverError, kill_external_solvers};
pub use checker::ProofError;
pub use cnf::{AtMostOne, SyntaxError};
pub use deadline::Cancel;
pub use encode::{Condition, Encoding};
pub use explain::link::LinkKind;
pub use explain::{Level, ScorePart, Technique};
pub use failure::Failure;
pub use format::{
    CnfError, Format, FormatError, LinkBase, LinkError, ReadError, ReadErrorKind, Reader, RowError,
    TypedGrid, write_json,
};
pub use game::{
    Addition, Advice, Check, Crosscheck, ErrorObject, Explanation, Grade, Hint, LineCount,
    LineDigits, Link, Mistakes, Nudge, Reason, Removal, Report, Setback, Solving, Statement, Step,
    Verification,
};
pub use generate::{
    Family, GenerateError, Generated, Recipe, RecipeError, Series, Shortfall, Sketch, Symmetry,
};
pub use language::{Language, Legend};
pub use puzzle::{
    Cell, Compartment, Digit, Game, GameError, Grid, Mark, Notation, Puzzle, PuzzleError, Rules,
    Unit, Verdict, Violation,
};
#[cfg(feature = "print")]
pub use render::{Booklet, Paper, RenderError, Undrawable};
pub use render::{Diagram, Figure, FigureRequest, Figures, Marking};
#[cfg(feature = "scan")]
pub use scan::{GridView, Scan, ScanError};
pub use solve::correction::{Correction, Fix, Move};
pub use solve::{Count, End, Engine, Flaw, Options, Outcome, Proof, Stats};
pub use text::{UnknownName, excerpt, printable};
