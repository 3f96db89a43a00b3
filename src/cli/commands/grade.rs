//! `grade`.

use clap::Args;
use itertools::Itertools;

use crate::cli::args::Common;
use crate::cli::input_args::ManyInputs;
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;
use crate::cli::words::Phrase;

/// Rate how hard puzzles are, and show why
///
/// The levels are gentle, moderate, tough, diabolical and extreme.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat grade puzzle.txt
  str8ts-sat grade --json list.txt > graded.jsonl")]
pub struct Grade {
    #[command(flatten)]
    inputs: ManyInputs,
}

impl Grade {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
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
