//! `hint`.

use std::path::PathBuf;

use clap::Args;
use str8ts_sat::{Diagram, Game, Hint, Marking};

use crate::args::{Common, StepFlags};
use crate::error::CommandError;
use crate::hint_file::HintFile;
use crate::input_args::{EntriesFlag, OneInput};
use crate::item::Item;
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::steps::{Detail, Walkthrough};
use crate::words::Phrase;
use crate::{console, files};

/// A hint that is longer than so many boards with their steps shows only the first of them.
const MAX_SCREENS: usize = 2;

/// Show the steps up to the next digit, starting from your entries and pencil marks
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat hint photo.jpg                             From a photo or a screenshot
  str8ts-sat hint -i                                    Type in a puzzle and your digits
  str8ts-sat hint puzzle.txt --entries so-far.txt --nudge
  str8ts-sat hint puzzle.txt --step --apply --json -o next.json
  str8ts-sat hint next.json --step                      See the next step
  str8ts-sat hint next.json --step --apply --json -o next.json")]
pub struct HintArgs {
    #[command(flatten)]
    input: OneInput,
    #[command(flatten)]
    entries: EntriesFlag,
    #[command(flatten)]
    steps: StepFlags,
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
    /// Write the output to this file, whole or not at all. With --apply, it may be the input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl HintArgs {
    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let (inputs, printer) = (self.input.open(common), Printer::of::<Hint>(common));
        let read = |inputs| self.entries.read(inputs, self.input.interactive, "hint", common);
        let Some(path) = self.output.as_deref().filter(|&path| path != "-") else {
            return Ok(printer.one(read(inputs), |item, page| {
                self.show(item, common, page).map(|(hint, _)| status_of(&hint))
            }));
        };

        let is_input = |file: &_| inputs.include(file) || self.entries.names(file, common);
        let file = HintFile::open(path, self.apply, is_input, common);
        let mut is_written = false;
        let status = printer.without_colour().one(read(inputs), |item, page| {
            let file = file?;
            let (hint, end) = self.show(item, common, page)?;
            file.write(&page.take_results(), &item.game, &end)?;
            is_written = true;
            // Other outputs have put these sentences on standard error already.
            if !hint.wrong.is_empty() && (page.is_json() || page.is_board()) {
                hint.sentences(common.language, None).iter().for_each(|text| page.note(text));
            }
            Ok(status_of(&hint))
        });
        if !is_written {
            console::note(common.say(Phrase::NotWritten { path: &files::shown(path) }));
        }
        Ok(status)
    }

    /// Puts the hint on the page, and returns it with the position that is printed.
    fn show(
        &self,
        item: &Item,
        common: &Common,
        page: &mut Page,
    ) -> Result<(Hint, Game), CommandError> {
        let ask = match (self.nudge, self.step) {
            (true, _) => Game::nudge,
            (_, true) => Game::hint_step,
            _ => Game::hint,
        };
        let hint = ask(&item.game, &self.steps.options(common), common.language)?;
        let printed = match self.apply {
            true => item.game.with_hint(&hint).expect("it is this game's hint"),
            false => item.game.clone(),
        };
        if page.is_json() {
            page.json(&item.with_doubtful(printed.report(&hint)));
        } else {
            page.data(item, &printed)?;
            page.heading(item, "");
            self.tell(&item.game, &hint, page);
            if self.apply && page.is_board() && !hint.steps.is_empty() {
                page.line(page.say(Phrase::PositionNow));
                page.board(&Diagram::pencilled(&printed, common.candidates));
            }
        }
        if self.apply && !hint.steps.is_empty() {
            if !hint.missing.is_empty() {
                page.tell(Phrase::MarksReplaced { item });
            } else if printed.entries() == item.game.entries() && self.steps.are_notes() {
                page.tell(Phrase::StepComesAgain { item });
            }
        }
        page.stats(item, None);
        Ok((hint, printed))
    }

    fn tell(&self, game: &Game, hint: &Hint, page: &mut Page) {
        let mut opening = hint.sentences(page.language(), page.legend());
        if !hint.missing.is_empty() && (hint.nudge.is_some() || !hint.steps.is_empty()) {
            opening[0] = format!("{} {}", opening[0], page.say(Phrase::MayBeNotes));
        }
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
        let hidden = Walkthrough { page, detail: Detail::AllBoards, screens, opening }
            .print(&hint.start, &hint.steps);
        if let Some(next) = hint.next_digit().filter(|_| hidden > 0) {
            let cell = page.notation().cell(next.cell);
            page.paragraph("", &page.say(Phrase::MoreSteps(hidden, &cell)));
        }
    }
}

fn status_of(hint: &Hint) -> Status {
    if hint.wrong.is_empty() { Status::Success } else { Status::Negative }
}
