//! Solve, explain, grade and generate Str8ts and Sudoku puzzles, through SAT or a native engine.
//!
//! ```
//! use str8ts_sat::{Options, Puzzle, Verdict};
//!
//! let puzzle: Puzzle = ".##.\n...2\n.4..\n1b#3".parse()?;
//! let outcome = str8ts_sat::solve(&puzzle, &Options::default())?;
//! assert_eq!(outcome.verdict, Verdict::Unique);
//! assert_eq!(outcome.solutions[0].to_rows()[1], [4, 3, 1, 2]);
//!
//! let mut cnf = Vec::new();
//! str8ts_sat::dimacs(&puzzle, &Options::default(), &mut cnf)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Reader`] reads files of many puzzles, and [`Options`] chooses the engine, the encoding and
//! the SAT solver. Turn off the default feature `cli` to leave out the program and its pictures.

// Some of the crate's internals serve only the program.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod backend;
#[cfg(feature = "cli")]
mod cli;
mod cnf;
mod deadline;
mod encode;
mod error;
mod explain;
mod format;
mod generate;
mod native;
mod puzzle;
#[cfg(feature = "cli")]
mod render;
mod solve;
mod text;

pub use backend::Solver;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use cnf::SyntaxError;
pub use encode::{Condition, Encoding};
pub use error::Error;
pub use explain::{Grade, Level, Step, Technique, explain, grade};
pub use format::{Format, ReadError, Reader, Record};
pub use generate::{Generator, Recipe, Symmetry};
pub use puzzle::{Cell, Digit, Grid, Mark, Puzzle, PuzzleError, Rules, Verdict, Violation};
pub use solve::{Count, Decoded, End, Engine, Options, Outcome, Proof, Stats};
pub use solve::{count, decode, dimacs, prove, solve, solve_all, solve_first, write};
pub use text::UnknownName;
