//! `convert`.

use clap::Args;
use str8ts_sat::Marking;

use crate::args::Common;
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::printer::Printer;
use crate::status::Status;

/// Rewrite puzzles in another format
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat convert --to letters puzzle.json
  str8ts-sat convert --to link puzzle.json
  str8ts-sat convert photo.jpg           Show the puzzle as it was read")]
pub struct ConvertArgs {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl ConvertArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        Ok(Printer::new(common).each(self.inputs.open(common), common, |item, page| {
            if page.is_board() {
                page.heading(item, "");
                let doubtful = item.scan.iter().flat_map(|scan| scan.doubtful.iter().copied());
                page.board(&page.diagram(&item.game).marking(Marking::Subject, doubtful));
            }
            match &item.scan {
                Some(scan) if page.is_json() => page.json(scan),
                _ => page.data(item, &item.game)?,
            }
            page.stats(item, None);
            Ok(Status::Success)
        }))
    }
}
