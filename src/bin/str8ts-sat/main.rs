//! The `str8ts-sat` program: the only code that prints or exits.

mod archive;
mod args;
mod batch;
mod book;
mod commands;
mod console;
mod error;
mod files;
mod hint_file;
mod input;
mod input_args;
mod interactive;
mod item;
mod listing;
mod outcome;
mod page;
mod picture;
mod pipe;
mod printer;
mod progress;
mod signals;
mod stats;
mod status;
mod steps;
mod time_limit;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::Common;
use commands::Command;
use status::Status;

/// Solve, explain, grade, generate and draw Str8ts and Sudoku puzzles.
#[derive(Parser)]
#[command(name = "str8ts-sat", version, max_term_width = 100, after_help = OVERVIEW)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

const OVERVIEW: &str = "\
Examples:
  str8ts-sat solve -i                 Type in a puzzle and see it solved
  str8ts-sat hint puzzle.txt          Get the next step
  str8ts-sat hint -i --lang de        Type one in, and get a hint in German
  str8ts-sat generate --level tough   Make a new puzzle

Exit codes:
  0  success
  1  a negative answer: no solution, a failed check, a disagreement
  2  bad input or usage, or a solver that failed
  3  undecided: a limit on time or attempts was reached";

/// The cells of a 4x4.
const SHORTEST_PUZZLE: usize = 16;

fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse_from(std::env::args_os().map(protect_puzzle_argument));
    console::start_log(common.verbose);
    // The CNF goes straight to the terminal, where a spinner would get into it.
    if !matches!(command, Command::Dimacs(_)) {
        progress::watch(common.language);
    }
    let status = common
        .validate()
        .and_then(|()| command.run(&common, Cli::command))
        .unwrap_or_else(|error| {
            console::note(format_args!("error: {error}"));
            Status::Failed
        });
    progress::hide();
    status.into()
}

/// A puzzle typed in place may start with a negative number, or with a dash for a blank, and would
/// then be parsed as a flag. Every flag has a letter, so an argument without one gets a leading
/// space.
fn protect_puzzle_argument(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| match text.as_bytes() {
        [b'-', b'1'..=b'9' | b' ', ..] if text.contains(' ') => true,
        [b'-', ..] => text.len() >= SHORTEST_PUZZLE && !text.contains(char::is_alphabetic),
        _ => false,
    };
    argument.to_str().filter(is_puzzle).map(|text| format!(" {text}").into()).unwrap_or(argument)
}
