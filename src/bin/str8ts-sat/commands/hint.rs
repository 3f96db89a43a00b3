//! `hint`.

use clap::Args;
use str8ts_sat::{Game, Hint};

use crate::args::Common;
use crate::diagram::{Diagram, Marking};
use crate::error::CommandError;
use crate::input_args::{EntriesFlag, OneInput};
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::steps::Walkthrough;
use crate::words::Phrase;

/// A hint that is longer than so many boards with their steps shows only the first of them.
const MAX_SCREENS: usize = 2;

/// Show the steps up to the next digit, starting from your entries and pencil marks
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat hint photo.jpg                             From a photo or a screenshot
  str8ts-sat hint -i                                    Type in a puzzle and your digits
  str8ts-sat hint puzzle.txt --entries so-far.txt --nudge
  str8ts-sat hint puzzle.txt --step --apply --json > next.json
  str8ts-sat hint next.json --step")]
pub struct HintArgs {
    #[command(flatten)]
    input: OneInput,
    #[command(flatten)]
    entries: EntriesFlag,
    /// Only tell where to look, and with which technique
    #[arg(long, conflicts_with_all = ["step", "apply", "all"])]
    nudge: bool,
    /// Only the first step
    #[arg(long)]
    step: bool,
    /// Write the steps into the position that is printed, so that --json output is the next input
    #[arg(long)]
    apply: bool,
    /// Show every step, however far the next digit is
    #[arg(short, long)]
    all: bool,
}

impl HintArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let item =
            self.entries.read(self.input.open(common), self.input.interactive, "hint", common);
        let ask = match (self.nudge, self.step) {
            (true, _) => Game::nudge,
            (_, true) => Game::hint_step,
            _ => Game::hint,
        };
        Ok(Printer::of::<Hint>(common).one(item, |item, page| {
            let hint = ask(&item.game, &common.options(), common.language)?;
            let after =
                self.apply.then(|| item.game.with_hint(&hint).expect("it is this game's hint"));
            let printed = after.as_ref().unwrap_or(&item.game);
            if page.is_json() {
                page.json(&printed.report(&hint));
            } else {
                page.data(item, printed)?;
                page.heading(item, "");
                self.tell(&item.game, &hint, page);
                if self.apply && page.is_board() && !hint.steps.is_empty() {
                    page.line(page.say(Phrase::PositionNow));
                    page.board(&Diagram::pencilled(printed, common.candidates));
                }
            }
            page.stats(item, None);
            Ok(if hint.wrong.is_empty() { Status::Success } else { Status::Negative })
        }))
    }

    fn tell(&self, game: &Game, hint: &Hint, page: &mut Page) {
        let opening = hint.sentences(page.language(), page.legend());
        if hint.steps.is_empty() {
            let mut diagram = page
                .diagram(game)
                .marking(Marking::Subject, hint.wrong.iter().map(|entry| entry.cell));
            if let Some(nudge) = &hint.nudge {
                diagram = diagram
                    .marking(Marking::Subject, nudge.cells.clone())
                    .marking(Marking::Reason, nudge.because.clone());
            }
            page.board(&diagram);
            return opening.iter().for_each(|text| page.paragraph("", text));
        }
        let screens = if self.all || self.step { usize::MAX } else { MAX_SCREENS };
        let start = game.without_pencil(&hint.missing);
        let hidden =
            Walkthrough { page, draws_all: true, screens, opening }.print(&start, &hint.steps);
        if let Some(next) = hint.next_digit().filter(|_| hidden > 0) {
            page.paragraph("", &page.say(Phrase::MoreSteps(hidden, next.cell)));
        }
    }
}
