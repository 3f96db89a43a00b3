//! `grade`.

use std::collections::BTreeMap;

use clap::Args;
use itertools::Itertools;

use crate::cli::args::{Common, ManyInputs};
use crate::cli::report::Printer;
use crate::cli::status::Status;
use crate::{Error, Record};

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
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let options = common.options();
        Printer::new(common).each(self.inputs.open(common), common.jobs(), |item, report| {
            let crate::Grade { level, score, techniques, reasons } =
                crate::grade(&item.record.puzzle, &options)?;
            if report.is_json() {
                let record = Record { level: Some(level.to_string()), ..item.record.clone() };
                let rounds: BTreeMap<_, _> = techniques
                    .iter()
                    .map(|(technique, rounds)| (technique.name(), rounds))
                    .collect();
                report
                    .json(&record)
                    .key("score", score)
                    .key("reasons", reasons)
                    .key("techniques", rounds)
                    .finish();
            } else {
                report.data(item, &item.record)?;
                report.heading(item, &format!(": {level}, score {score:.1}"));
                for reason in reasons.iter().filter(|reason| reason.count > 0) {
                    report.line(format_args!(
                        "{:7.1} for {}: {}",
                        reason.points, reason.what, reason.count
                    ));
                }
                if !techniques.is_empty() {
                    let rounds = techniques
                        .iter()
                        .map(|(technique, rounds)| format!("{technique} {rounds}"))
                        .join(", ");
                    report.paragraph("   Rounds: ", &rounds);
                }
            }
            report.stats(item, None);
            Ok(Status::Success)
        })
    }
}
