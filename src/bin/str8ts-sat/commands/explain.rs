//! `explain`.

use clap::Args;
use str8ts_sat::{Diagram, Explanation, Game, Marking, Verdict};

use crate::args::{Common, StepFlags};
use crate::error::CommandError;
use crate::input_args::{EntriesFlag, ManyInputs};
use crate::item::Item;
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::steps::{Detail, Walkthrough};
use crate::words::Phrase;

/// Solve puzzles step by step, as a person would
///
/// Each step that looks beyond one compartment gets a board. With --candidates, all steps do.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat explain puzzle.txt | less
  str8ts-sat explain puzzle.txt --brief --notation a1 --assume-unique
  str8ts-sat explain puzzle.txt --entries so-far.txt
  str8ts-sat explain draft.txt --draft --brief
  str8ts-sat explain --json list.txt")]
pub struct ExplainArgs {
    #[command(flatten)]
    inputs: ManyInputs,
    /// Go on from your entries and pencil marks, and not from the clues. --entries implies it
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    entries: EntriesFlag,
    /// Show only the key steps, and for the steps between them the digits that they place
    #[arg(long)]
    brief: bool,
    /// Allow several solutions, and go as far as logic gets without a trial
    #[arg(long, conflicts_with_all = ["resume", "entries"])]
    draft: bool,
    #[command(flatten)]
    steps: StepFlags,
}

impl ExplainArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let (options, resumes) =
            (self.steps.options(common), self.resume || self.entries.is_given());
        let work = |item: &Item, page: &mut Page| {
            let game = &item.game;
            let start = if resumes { game.clone() } else { Game::new(game.puzzle().clone()) };
            if game.has_work() && !resumes && !self.draft {
                page.tell(Phrase::FromTheClues { item });
            }
            let explanation = match self.draft {
                true => start.explain_draft(&options, common.language)?,
                false => start.resume(&options, common.language)?,
            };
            if page.is_json() {
                page.json(&game.report(&explanation));
            } else {
                page.data(item, game)?;
                page.heading(item, "");
                tell(&explanation, self.brief, common, page);
            }
            page.stats(item, None);
            Ok(if explanation.wrong.is_empty() { Status::Success } else { Status::Negative })
        };
        let (printer, inputs) = (Printer::of::<Explanation>(common), self.inputs.open(common));
        let is_typed = self.inputs.interactive && resumes;
        Ok(match self.entries.is_given() || is_typed {
            true => {
                printer.one(self.entries.read(inputs, is_typed, "explain --entries", common), work)
            }
            false => printer.each(inputs, common, work),
        })
    }
}

fn tell(explanation: &Explanation, is_brief: bool, common: &Common, page: &mut Page) {
    let (start, wrong) = (&explanation.start, explanation.wrong.iter().map(|entry| entry.cell));
    page.board(&Diagram::pencilled(start, common.candidates).marking(Marking::Subject, wrong));
    let warning = explanation.warning(common.language);
    let opening = Vec::from_iter(warning.map(|text| text + " " + &page.say(Phrase::MayBeNotes)));
    let detail = match (is_brief, common.candidates) {
        (true, _) => Detail::KeySteps,
        (_, true) => Detail::AllBoards,
        _ => Detail::AllSteps,
    };
    Walkthrough { page, detail, screens: usize::MAX, opening }.print(start, &explanation.steps);
    page.paragraph("", &explanation.summary(common.language, page.legend()));
    if explanation.verdict == Verdict::Multiple {
        let steps = explanation.steps.iter();
        let end = steps.fold(start.clone(), |game, step| {
            game.with_step(step).expect("the steps are this game's")
        });
        page.board(&Diagram::pencilled(&end, true));
    } else if explanation.wrong.is_empty() {
        page.board(&Diagram::new(start.puzzle(), &explanation.solution));
    }
}
