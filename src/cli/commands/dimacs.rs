//! `dimacs`.

use clap::Args;

use crate::Error;
use crate::cli::args::{CnfFlags, Common, OneInput, Output};
use crate::cli::console;
use crate::cli::report::Printer;
use crate::cli::status::Status;
use crate::solve::export;

/// Write a puzzle as DIMACS CNF
///
/// In an N x N grid, variable ((row-1)*N + (column-1))*N + digit says that the cell holds the
/// digit. The CNF has as many models as the puzzle has solutions.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat dimacs puzzle.txt > puzzle.cnf
  str8ts-sat dimacs --encoding window --presolve puzzle.txt | cadical")]
pub struct Dimacs {
    #[command(flatten)]
    input: OneInput,
    #[command(flatten)]
    cnf: CnfFlags,
}

impl Dimacs {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        if common.output() != Output::Board {
            return Err(Error::Refused(
                "dimacs writes CNF, and takes neither --to nor --json".into(),
            ));
        }
        let options = self.cnf.options(common)?;
        Ok(Printer::new(common).one(self.input.open(common).only("dimacs"), |item, report| {
            let stats = match export(&item.record, &options, std::io::stdout().lock()) {
                Err(Error::Io(error)) => console::exit_on_write_error(&error),
                result => result?,
            };
            report.stats(item, Some(stats));
            Ok(Status::Success)
        }))
    }
}
