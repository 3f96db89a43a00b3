//! `prove`.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use str8ts_sat::{Failure, Proof, Solver, Verdict};

use crate::args::{self, Common, ConditionFlag, EncodingFlags, SolverArgs};
use crate::error::CommandError;
use crate::input_args::OneInput;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;
use crate::{files, outcome};

/// Write a checked proof that a puzzle has no solution, or no other
///
/// claim.cnf is the whole puzzle and any condition, with a last clause against the solution if there
/// is one. claim.drat refutes it, and is checked before anything is written.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat prove puzzle.txt -o proof
  str8ts-sat verify proof
  str8ts-sat prove puzzle.txt --solver cadical --where 'r1c2=5' -o proof")]
pub struct ProveArgs {
    #[command(flatten)]
    input: OneInput,
    /// The folder for claim.cnf and claim.drat
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Also write claim.lrat, the format that verified checkers read
    #[arg(long)]
    lrat: bool,
    /// The solver that writes the proof: varisat, or a program that writes DRAT, such as cadical
    #[arg(long, default_value = "varisat", value_parser = args::solver, value_hint = ValueHint::CommandName)]
    solver: Solver,
    #[command(flatten)]
    solver_args: SolverArgs,
    #[command(flatten)]
    encoding: EncodingFlags,
    #[command(flatten)]
    condition: ConditionFlag,
}

impl ProveArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let mut options = self.encoding.options(common);
        options.solver_args = self.solver_args.prepare(std::slice::from_ref(&self.solver))?;
        (options.prover, options.condition) = (self.solver, self.condition.parse()?);
        options.lrat = self.lrat;
        let [cnf, drat, lrat] = Proof::FILES.map(|name| self.output.join(name));
        let inputs = self.input.open(common);
        let validated = [&cnf, &drat, &lrat]
            .into_iter()
            .try_for_each(|path| files::validate(path, |file| inputs.include(file)));
        Ok(Printer::new(common).one(inputs.only("prove"), |item, page| {
            validated?;
            let (solving, proof) = item.game.prove(&options, common.language)?;
            let (verdict, folder) = (solving.outcome.verdict, &files::shown(&self.output));
            if let Some(proof) = proof {
                let mut written = vec![(&*cnf, &*proof.cnf), (&drat, &proof.drat)];
                written.extend(proof.lrat.as_deref().map(|bytes| (&*lrat, bytes)));
                files::replace_in(&self.output, &written)?;
                if !self.lrat {
                    // One from an earlier run does not go with the new claim.
                    files::remove(&lrat)?;
                }
                let (cnf, drat) = (&files::shown(&cnf), &files::shown(&drat));
                let (is_unique, is_conditional) =
                    (verdict == Verdict::Unique, solving.is_conditional);
                page.tell(Phrase::Proved { cnf, drat, is_unique, is_conditional });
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
