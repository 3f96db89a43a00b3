//! A command's output for all its puzzles: in order, with failures reported and statuses counted.

use str8ts_sat::{
    ErrorObject, Failure, Game, Language, Report, Setback, Solving, Verdict, printable,
};

use super::args::Common;
use super::batch::{self, Turn};
use super::console;
use super::error::CommandError;
use super::input::Inputs;
use super::item::{InputError, Item};
use super::page::{Buffers, OutputStyle, Page};
use super::progress;
use super::status::Status;
use super::words::Phrase;

/// The bytes of output beyond which a thread waits for its turn to print, rather than go on.
const MAX_PENDING: usize = 4 << 20;

/// The number of puzzles for each status.
#[derive(Clone, Copy, Default)]
pub struct StatusCounts([u64; 4]);

impl StatusCounts {
    pub fn count(self, status: Status) -> u64 {
        self.0[status as usize]
    }

    pub fn status(self) -> Status {
        let worst_first = [Status::Failed, Status::Undecided, Status::Negative];
        worst_first.into_iter().find(|&status| self.count(status) > 0).unwrap_or_default()
    }
}

/// The output for some puzzles, waiting for its turn.
#[derive(Default)]
pub struct Pending {
    buffers: Buffers,
    counts: StatusCounts,
}

impl Pending {
    /// Prints, and adds the puzzles' statuses to `counts`.
    pub fn print(self, counts: &mut StatusCounts) {
        self.buffers.print();
        counts.0.iter_mut().zip(self.counts.0).for_each(|(total, count)| *total += count);
    }
}

pub struct Printer {
    style: OutputStyle,
    setback: fn(&Game, &Failure, Language) -> Option<Setback>,
    jobs: usize,
}

impl Printer {
    pub fn new(common: &Common) -> Printer {
        Printer::of::<Solving>(common)
    }

    /// For a command whose results are `T`. The JSON of a setback then has the same lists as a
    /// result.
    pub fn of<T: Report>(common: &Common) -> Printer {
        Printer { style: OutputStyle::new(common), setback: Setback::of::<T>, jobs: common.jobs() }
    }

    /// For a command whose result is a file.
    pub fn with_words_as_notes(mut self) -> Printer {
        self.style.words_are_results = false;
        self
    }

    /// For results that go to a file, whatever standard output is.
    pub fn without_colour(mut self) -> Printer {
        self.style.colour = false;
        self
    }

    /// For work that must not wait for another thread's output.
    pub fn on_one_thread(self) -> Printer {
        Printer { jobs: 1, ..self }
    }

    /// Lets `work` report on the puzzle at some position of the input, and reports its failure.
    pub fn report(
        &self,
        position: u64,
        item: Result<Item, InputError>,
        pending: &mut Pending,
        turn: Turn,
        work: impl FnOnce(&Item, &mut Page) -> Result<Status, CommandError>,
    ) {
        let mut page = Page::new(&self.style, &mut pending.buffers, position, turn);
        let _busy = progress::busy();
        let status = match item {
            Err(InputError { name, message }) => error(name.as_deref(), &message, &mut page),
            Ok(item) => {
                log::info!("{item}: {0}x{0} {1}", item.puzzle().size(), item.puzzle().rules());
                if item.lost_work {
                    page.tell(Phrase::StateIgnored { item: &item });
                }
                if item.name().is_some_and(|name| {
                    !name.is_ascii() && name.contains(char::REPLACEMENT_CHARACTER)
                }) {
                    page.tell(Phrase::NameNotUtf8 { item: &item });
                }
                work(&item, &mut page)
                    .unwrap_or_else(|cause| self.report_error(&item, &cause, &mut page))
            }
        };
        if page.bytes() > MAX_PENDING {
            page.print();
        }
        pending.counts.0[status as usize] += 1;
    }

    fn report_error(&self, item: &Item, cause: &CommandError, page: &mut Page) -> Status {
        let setback = match cause {
            CommandError::Library(failure) => (self.setback)(&item.game, failure, page.language()),
            CommandError::Other(_) => None,
        };
        let Some(mut setback) = setback else {
            return error(item.name(), &format!("{item}: {cause}"), page);
        };
        setback.message = page.notation().rewrite(setback.message);
        let is_decided = setback.verdict != Verdict::Unknown;
        if page.is_json() {
            page.json(&item.game.report(&setback));
        } else {
            let message = printable(&setback.message);
            let message = page.say(if is_decided {
                Phrase::NotUnique(&message)
            } else {
                Phrase::CutShort(&message)
            });
            page.line(format_args!("{item}: {message}"));
        }
        if is_decided { Status::Negative } else { Status::Undecided }
    }

    /// Reports on one puzzle.
    pub fn one(
        &self,
        item: Result<Item, InputError>,
        work: impl FnOnce(&Item, &mut Page) -> Result<Status, CommandError>,
    ) -> Status {
        let (mut pending, mut counts) = (Pending::default(), StatusCounts::default());
        self.report(0, item, &mut pending, &|_| true, work);
        pending.print(&mut counts);
        counts.status()
    }

    /// Reports on every puzzle of the inputs.
    pub fn each(
        &self,
        inputs: Inputs,
        common: &Common,
        work: impl Fn(&Item, &mut Page) -> Result<Status, CommandError> + Sync,
    ) -> Status {
        let mut counts = StatusCounts::default();
        batch::run(
            inputs,
            self.jobs,
            common.language,
            None,
            |position, item, pending, turn| self.report(position, item, pending, turn, &work),
            |pending: Pending| pending.print(&mut counts),
        );
        counts.status()
    }

    /// Reports a result that has no puzzle to go with it: as JSON, and in the words of `say`.
    pub fn without_puzzle(&self, result: &impl serde::Serialize, say: impl FnOnce(&mut Page)) {
        let mut buffers = Buffers::default();
        let mut page = Page::new(&self.style, &mut buffers, 0, &|_| true);
        say(&mut page);
        if page.is_json() {
            page.json(result);
        }
        buffers.print();
    }

    /// Ends the program on a failure that has no puzzle to go with it.
    pub fn give_up(&self, object: &ErrorObject, note: &str, status: Status) -> ! {
        self.without_puzzle(object, |page| page.note(note));
        console::exit(status.code())
    }
}

fn error(name: Option<&str>, message: &str, page: &mut Page) -> Status {
    page.note(format_args!("error: {message}"));
    if page.is_json() {
        page.json(&ErrorObject::new(name, message));
    }
    Status::Failed
}
