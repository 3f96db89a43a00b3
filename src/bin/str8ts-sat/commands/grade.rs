//! `grade`.

use clap::Args;
use itertools::Itertools;

use crate::args::Common;
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;

/// Rate how hard puzzles are, and show why
///
/// The levels are gentle, moderate, tough, diabolical and extreme.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat grade puzzle.txt
  str8ts-sat grade --json list.txt > graded.jsonl")]
pub struct GradeArgs {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl GradeArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let options = common.options();
        Ok(Printer::new(common).each(self.inputs.open(common), common, |item, page| {
            let grade = item.game.grade(&options, common.language)?;
            if page.is_json() {
                page.json(&item.game.report(&grade));
            } else {
                page.data(item, &item.game)?;
                page.heading(item, &format!(": {}", page.say(Phrase::Score(&grade))));
                for reason in grade.reasons.iter().filter(|reason| reason.count > 0) {
                    page.line(page.say(Phrase::Points(reason)));
                }
                if !grade.techniques.is_empty() {
                    let rounds = grade.techniques.iter();
                    let rounds = rounds
                        .map(|&(technique, count)| page.say(Phrase::Rounds(technique, count)))
                        .join(", ");
                    page.paragraph(&format!("   {}: ", page.say(Phrase::RoundsLabel)), &rounds);
                }
            }
            page.stats(item, None);
            Ok(Status::Success)
        }))
    }
}
