//! `dimacs`.

use clap::Args;
use str8ts_sat::Failure;

use crate::args::{CnfFlags, Common, Output};
use crate::console;
use crate::error::CommandError;
use crate::input_args::OneInput;
use crate::printer::Printer;
use crate::status::Status;

/// Write a puzzle as DIMACS CNF
///
/// In an N x N grid, variable ((row-1)*N + (column-1))*N + digit says that the cell holds the
/// digit. The CNF has as many models as the puzzle has solutions.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat dimacs puzzle.txt > puzzle.cnf
  str8ts-sat dimacs --annotate --at-most-one sequential puzzle.txt | less
  str8ts-sat dimacs --encoding window --presolve puzzle.txt | cadical")]
pub struct DimacsArgs {
    #[command(flatten)]
    input: OneInput,
    /// Say in comments what each variable and each group of clauses means
    #[arg(long)]
    annotate: bool,
    #[command(flatten)]
    cnf: CnfFlags,
}

impl DimacsArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        if common.output() != Output::Board {
            return Err(CommandError::Other(
                "dimacs writes CNF, and takes neither --to nor --json".into(),
            ));
        }
        let mut options = self.cnf.options(common)?;
        options.annotate = self.annotate;
        Ok(Printer::new(common).one(self.input.open(common).only("dimacs"), |item, page| {
            let stats = match item.game.dimacs(&options, std::io::stdout().lock()) {
                Err(Failure::Io(error)) => console::exit_on_write_error(&error),
                result => result?,
            };
            page.stats(item, Some(stats));
            Ok(Status::Success)
        }))
    }
}
