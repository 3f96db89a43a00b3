//! `check`.

use clap::Args;
use str8ts_sat::{Marking, Verdict};

use crate::args::{Common, NotesFlag};
use crate::error::CommandError;
use crate::input_args::{EntriesFlag, ManyInputs};
use crate::item::Item;
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;

/// Tell whether a puzzle is a proper one and your entries are right, and if not, why
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat check puzzle.txt
  str8ts-sat check puzzle.txt --entries so-far.txt")]
pub struct CheckArgs {
    #[command(flatten)]
    inputs: ManyInputs,
    #[command(flatten)]
    entries: EntriesFlag,
    #[command(flatten)]
    notes: NotesFlag,
}

impl CheckArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let options = self.notes.options(common);
        let work = |item: &Item, page: &mut Page| {
            let game = &item.game;
            let check = game.check(&options)?;
            if page.is_json() {
                page.json(&item.with_doubtful(game.report(&check)));
            } else {
                page.data(item, game)?;
                page.heading(item, "");
                page.board(
                    &page
                        .diagram(game)
                        .marking(Marking::Subject, check.subjects())
                        .marking(Marking::Reason, check.reasons()),
                );
                page.findings(check.sentences(common.language, page.legend()));
                if check.verdict == Verdict::Multiple && !check.blames_layout() {
                    page.paragraph("", &page.say(Phrase::AdviseForDraft));
                }
            }
            page.stats(item, None);
            Ok(match check.is_decided() {
                false => Status::Undecided,
                true if check.has_passed() => Status::Success,
                true => Status::Negative,
            })
        };
        let (printer, inputs) = (Printer::new(common), self.inputs.open(common));
        let is_typed = self.inputs.interactive;
        Ok(match self.entries.is_given() || is_typed {
            true => {
                printer.one(self.entries.read(inputs, is_typed, "check --entries", common), work)
            }
            false => printer.each(inputs, common, work),
        })
    }
}
