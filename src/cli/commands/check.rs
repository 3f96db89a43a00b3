//! `check`.

use clap::Args;

use crate::cli::args::Common;
use crate::cli::diagram::Marking;
use crate::cli::input_args::{EntriesFlag, ManyInputs};
use crate::cli::item::Item;
use crate::cli::page::Page;
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;

/// Tell whether a puzzle is a proper one and your entries are right, and if not, why
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat check puzzle.txt
  str8ts-sat check puzzle.txt --entries so-far.txt")]
pub struct Check {
    #[command(flatten)]
    inputs: ManyInputs,
    #[command(flatten)]
    entries: EntriesFlag,
}

impl Check {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
        let options = common.options();
        let work = |item: &Item, page: &mut Page| {
            let game = &item.game;
            let check = game.check(&options)?;
            if page.is_json() {
                page.json(&game.report(&check));
            } else {
                page.data(item, game)?;
                page.heading(item, "");
                page.board(
                    &page
                        .diagram(game)
                        .marking(Marking::Subject, check.subjects())
                        .marking(Marking::Reason, check.reasons()),
                );
                for text in check.sentences(common.language, page.legend()) {
                    page.paragraph(if text.starts_with("- ") { "  " } else { "" }, &text);
                }
            }
            page.stats(item, None);
            Ok(match check.is_complete() {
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
