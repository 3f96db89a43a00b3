//! `advise`.

use clap::Args;
use str8ts_sat::{Diagram, Marking, Verdict};

use crate::args::Common;
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;

/// For setters: which digits a draft allows, and what each clue more or less would do
///
/// The board shows the digits that are in some solution, and marks the cells of the best choices.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat advise draft.txt
  str8ts-sat advise draft.txt --limit 1000 --json")]
pub struct AdviseArgs {
    #[command(flatten)]
    inputs: ManyInputs,
    /// Stop counting here, and say "at least"
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
}

impl AdviseArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let options = common.options();
        Ok(Printer::new(common).each(self.inputs.open(common), common, |item, page| {
            let (puzzle, advice) = (item.puzzle(), item.game.advise(self.limit, &options)?);
            if page.is_json() {
                page.json(&item.game.report(&advice));
            } else {
                page.data(item, &item.game)?;
                page.heading(item, "");
                page.board(
                    &Diagram::new(puzzle, puzzle.clues())
                        .with_candidates(&[], &advice.possible)
                        .marking(
                            Marking::Subject,
                            advice.best_additions().iter().map(|own| own.cell),
                        )
                        .marking(
                            Marking::Subject,
                            advice.best_removals().iter().map(|own| own.cell),
                        ),
                );
                page.findings(advice.sentences(common.language));
                if advice.verdict == Verdict::None {
                    page.line(page.say(Phrase::CheckForClash));
                }
            }
            page.stats(item, None);
            Ok(match advice.verdict {
                _ if !advice.is_decided() => Status::Undecided,
                Verdict::None => Status::Negative,
                _ => Status::Success,
            })
        }))
    }
}
