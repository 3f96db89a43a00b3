//! `decode`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::args::Common;
use crate::cli::input::{Item, Unreadable, is_stdin};
use crate::cli::report::Printer;
use crate::cli::status::Status;
use crate::cli::{console, files};
use crate::solve::Decoded;
use crate::{Error, format};

/// The largest CNF that `dimacs` writes is about 170 MiB.
const MAX_CNF: u64 = 256 << 20;
const MAX_RESULT: u64 = 64 << 20;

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

fn read(path: &Path, limit: u64) -> Result<String, Error> {
    let read = || {
        let source: Box<dyn Read + Send> = if is_stdin(path.as_os_str()) {
            if io::stdin().is_terminal() {
                console::note("Waiting for a solver's output: paste it and press Ctrl-D.");
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        format::read_text(source, limit)
    };
    read().map_err(|error| Error::Refused(format!("cannot read {}: {error}", files::shown(path))))
}

impl Decode {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let decode = || {
            let (cnf, result) = (read(&self.cnf, MAX_CNF)?, read(&self.result, MAX_RESULT)?);
            crate::decode(&cnf, &result, &common.options())
        };
        let printer = Printer::new(common);
        Ok(match decode() {
            Ok(Decoded { record, condition, outcome }) => {
                let item = Item { record, origin: files::shown(&self.cnf).into(), line: 1 };
                printer.one(Ok(item), |item, report| {
                    super::solve::show(item, outcome, condition.is_some(), report)
                })
            }
            Err(error) => printer
                .one(Err(Unreadable { name: None, message: error.to_string() }), |_, _| {
                    Ok(Status::Failed)
                }),
        })
    }
}
