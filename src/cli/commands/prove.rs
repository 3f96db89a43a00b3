//! `prove`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{Common, EncodingFlag, OneInput};
use crate::cli::files;
use crate::cli::report::Printer;
use crate::cli::status::Status;
use crate::{Error, Options, Verdict};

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
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let options = Options { encoding: self.encoding.encoding, ..common.options() };
        Ok(Printer::new(common).one(self.input.open(common).only("prove"), |item, report| {
            let (outcome, proof) = crate::prove(&item.record.puzzle, &options)?;
            let (verdict, is_written) = (outcome.verdict, proof.is_some());
            if let Some(proof) = proof {
                let folder = files::shown(&self.output);
                std::fs::create_dir_all(&self.output)
                    .map_err(|error| Error::Refused(format!("cannot create {folder}: {error}")))?;
                let (cnf, drat) = (self.output.join("claim.cnf"), self.output.join("claim.drat"));
                files::replace(&[(&cnf, &proof.cnf), (&drat, &proof.drat)])?;
                let claim =
                    if verdict == Verdict::None { "no solution" } else { "no other solution" };
                report.note(format_args!(
                    "{} and {} prove that there is {claim}.",
                    files::shown(&cnf),
                    files::shown(&drat)
                ));
            } else {
                report.note(format_args!(
                    "No proof was written: the puzzle has {}.",
                    verdict.in_words()
                ));
            }
            if !is_written && self.output.join("claim.cnf").exists() {
                report.note(format_args!(
                    "The files in {} are from an earlier run.",
                    files::shown(&self.output)
                ));
            }
            let status = super::solve::show(item, outcome, false, report)?;
            Ok(if verdict == Verdict::Multiple { Status::Negative } else { status })
        }))
    }
}
