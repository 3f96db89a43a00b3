//! `hint`.

use clap::Args;

use crate::cli::args::Common;
use crate::cli::diagram::{Diagram, Marking};
use crate::cli::input_args::{EntriesFlag, OneInput};
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;

/// Show the steps up to the next digit, starting from your entries
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat hint puzzle.txt
  str8ts-sat hint puzzle.txt --entries so-far.txt")]
pub struct Hint {
    #[command(flatten)]
    input: OneInput,
    #[command(flatten)]
    entries: EntriesFlag,
}

impl Hint {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
        let item = self.entries.read(self.input.open(common), "hint", common);
        Ok(Printer::of::<crate::Hint>(common).one(item, |item, page| {
            let game = &item.game;
            let hint = game.hint(&common.options(), common.language)?;
            if page.is_json() {
                page.json(&game.report(&hint));
            } else {
                page.data(item, game)?;
                page.heading(item, "");
                page.board(
                    &Diagram::new(game.puzzle(), &game.filled())
                        .marking(Marking::Subject, hint.subjects())
                        .marking(Marking::Reason, hint.reasons()),
                );
                page.paragraph("", &hint.summary(common.language, page.legend()));
                page.steps(&hint.steps, 0);
            }
            page.stats(item, None);
            Ok(if hint.wrong.is_empty() { Status::Success } else { Status::Negative })
        }))
    }
}
