//! `prove`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{Common, EncodingFlag};
use crate::cli::input_args::OneInput;
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;
use crate::cli::words::Phrase;
use crate::cli::{files, outcome};
use crate::{Failure, Verdict};

/// Write a checkable proof that a puzzle has no solution, or no other
///
/// claim.cnf is the whole puzzle, with a last clause against its solution if it has one.
/// claim.drat refutes it.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat prove puzzle.txt -o proof
  rate proof/claim.cnf proof/claim.drat")]
pub struct Prove {
    #[command(flatten)]
    input: OneInput,
    /// The folder for claim.cnf and claim.drat
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Prove {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
        let options = self.encoding.options(common);
        let (cnf, drat) = (self.output.join("claim.cnf"), self.output.join("claim.drat"));
        let inputs = self.input.open(common);
        let admitted = [&cnf, &drat]
            .into_iter()
            .try_for_each(|path| files::admit(path, |file| inputs.include(file)));
        Ok(Printer::new(common).one(inputs.only("prove"), |item, page| {
            admitted?;
            let (solving, proof) = item.game.prove(&options, common.language)?;
            let (verdict, folder) = (solving.outcome.verdict, &files::shown(&self.output));
            if let Some(proof) = proof {
                files::replace_in(&self.output, &[(&cnf, &proof.cnf), (&drat, &proof.drat)])?;
                let (cnf, drat) = (&files::shown(&cnf), &files::shown(&drat));
                page.tell(Phrase::Proved { cnf, drat, is_unique: verdict == Verdict::Unique });
            } else {
                page.tell(Phrase::NoProof(&common.language.failure(&Failure::NotUnique(verdict))));
                if cnf.exists() {
                    page.tell(Phrase::EarlierProof { folder });
                }
            }
            let status = outcome::show(item, solving, None, page)?;
            Ok(if verdict == Verdict::Multiple { Status::Negative } else { status })
        }))
    }
}
