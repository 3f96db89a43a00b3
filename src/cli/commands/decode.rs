//! `decode`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::Game;
use crate::cli::args::Common;
use crate::cli::input::is_stdin;
use crate::cli::item::{Item, Unreadable};
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;
use crate::cli::words::Phrase;
use crate::cli::{console, files, outcome};

/// Turn a SAT solver's answer back into a checked grid
///
/// The comments of the CNF carry the puzzle. A claim of "unsatisfiable" is solved again before it
/// is believed.
#[derive(Args)]
#[command(after_help = "\
Examples:
  minisat puzzle.cnf result.txt; str8ts-sat decode puzzle.cnf result.txt
  cadical puzzle.cnf | str8ts-sat decode puzzle.cnf")]
pub struct Decode {
    /// The file that dimacs wrote
    cnf: PathBuf,
    /// The solver's output, or MiniSat's result file
    #[arg(default_value = "-")]
    result: PathBuf,
}

fn open(path: &Path, common: &Common) -> Result<Box<dyn Read + Send>, Trouble> {
    if is_stdin(path.as_os_str()) {
        if io::stdin().is_terminal() {
            console::note(common.say(Phrase::WaitingForResult));
        }
        return Ok(Box::new(io::stdin()));
    }
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    match file {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Trouble::Other(format!("cannot read {}: {error}", files::shown(path)))),
    }
}

impl Decode {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
        let decode = || -> Result<_, Trouble> {
            let (cnf, result) = (open(&self.cnf, common)?, open(&self.result, common)?);
            Ok(Game::decode(cnf, result, &common.options(), common.language)?)
        };
        let printer = Printer::new(common);
        Ok(match decode() {
            Ok((game, solving)) => {
                let item = Item { game, origin: files::shown(&self.cnf).into(), line: 1 };
                printer.one(Ok(item), |item, page| outcome::show(item, solving, None, page))
            }
            Err(trouble) => {
                printer.one(Err(Unreadable::new(trouble.to_string())), |_, _| Ok(Status::Failed))
            }
        })
    }
}
