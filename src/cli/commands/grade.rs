//! `grade`.

use clap::Args;

use crate::Error;
use crate::cli::args::{Common, ManyInputs};
use crate::cli::input::Inputs;
use crate::cli::report::Printer;
use crate::cli::status::Status;

/// Rate how hard puzzles are, and show why
#[derive(Args)]
pub struct Grade {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl Grade {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let options = common.options();
        Printer::new(common).each(
            Inputs::new(&self.inputs.names, common),
            common.jobs(),
            |item, report| {
                let grade = crate::grade(&item.record.puzzle, &options)?;
                report
                    .json(&item.record)
                    .key(
                        "moves",
                        grade.techniques.iter().map(|(t, n)| (t.name(), n)).collect::<Vec<_>>(),
                    )
                    .finish();
                report.stats(item, None);
                Ok(Status::Success)
            },
        )
    }
}
