//! `verify`.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use str8ts_sat::{Diagram, Failure, Game, Proof, Verdict, Verification, printable};

use crate::args::Common;
use crate::error::CommandError;
use crate::files;
use crate::item::{InputError, Item};
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;

/// Check the files that prove wrote
///
/// claim.cnf must be the encoding of the puzzle in its comments, with at most one more clause against
/// a valid solution. claim.drat must refute it, and so must claim.lrat if it is there.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat prove puzzle.txt -o proof
  str8ts-sat verify proof")]
pub struct VerifyArgs {
    /// The folder with claim.cnf and claim.drat
    #[arg(value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

impl VerifyArgs {
    fn verification(&self, common: &Common) -> Result<Verification, CommandError> {
        let [cnf, drat, lrat] = Proof::FILES.map(|name| self.folder.join(name));
        let open = |path: &PathBuf| {
            let cannot = |error| format!("cannot read {}: {error}", files::shown(path));
            File::open(path).map_err(|error: io::Error| CommandError::Other(cannot(error)))
        };
        let (cnf, drat, mut lrat) =
            (open(&cnf)?, open(&drat)?, lrat.exists().then(|| open(&lrat)).transpose()?);
        let lrat = lrat.as_mut().map(|file| file as &mut dyn Read);
        Game::verify(cnf, drat, lrat, &common.options(), common.language).map_err(|failure| {
            match failure {
                Failure::Io(error) => {
                    CommandError::Other(format!("cannot read the proof: {error}"))
                }
                failure => failure.into(),
            }
        })
    }

    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let (printer, folder) = (Printer::new(common), files::shown(&self.folder));
        let found = match self.verification(common) {
            Ok(found) => found,
            Err(error) => {
                let error = InputError::new(error.to_string());
                return Ok(printer.one(Err(error), |_, _| Ok(Status::Failed)));
            }
        };
        let status = match (found.is_verified(), &found.flaw) {
            (true, _) => Status::Success,
            (false, Some(_)) => Status::Negative,
            (false, None) => Status::Undecided,
        };
        let conclude = |page: &mut Page| {
            let (is_unique, is_conditional) =
                (found.verdict == Verdict::Unique, found.is_conditional);
            let message = found.message.as_deref().map(printable);
            let sentence = page.say(match &message {
                None => Phrase::Verified { is_unique, is_conditional },
                Some(message) => Phrase::NotVerified(message),
            });
            page.paragraph("", &sentence);
        };
        let Some(game) = found.game.clone() else {
            printer.without_puzzle(&found, conclude);
            return Ok(status);
        };
        Ok(printer.one(Ok(Item::of(game, folder.into())), |item, page| {
            if page.is_json() {
                page.json(&item.game.report(&found));
            } else if page.is_board() {
                page.heading(item, "");
                page.board(&Diagram::new(
                    item.puzzle(),
                    found.solution.as_ref().unwrap_or(item.puzzle().clues()),
                ));
            } else {
                page.data(item, &item.game)?;
            }
            conclude(page);
            page.stats(item, None);
            Ok(status)
        }))
    }
}
