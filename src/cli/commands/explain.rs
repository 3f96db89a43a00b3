//! `explain`.

use clap::Args;

use crate::Explanation;
use crate::cli::args::Common;
use crate::cli::diagram::Diagram;
use crate::cli::input_args::ManyInputs;
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;

/// Solve puzzles step by step, as a person would
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat explain puzzle.txt | less
  str8ts-sat explain --json list.txt")]
pub struct Explain {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl Explain {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
        let options = common.options();
        Ok(Printer::of::<Explanation>(common).each(
            self.inputs.open(common),
            common,
            |item, page| {
                let (game, puzzle) = (&item.game, item.puzzle());
                let explanation = game.explain(&options, common.language)?;
                if page.is_json() {
                    page.json(&game.report(&explanation));
                } else {
                    page.data(item, game)?;
                    page.heading(item, "");
                    page.board(&Diagram::new(puzzle, puzzle.clues()));
                    page.steps(&explanation.steps, 0);
                    page.line(explanation.summary(common.language));
                    page.board(&Diagram::new(puzzle, &explanation.solution));
                }
                page.stats(item, None);
                Ok(Status::Success)
            },
        ))
    }
}
