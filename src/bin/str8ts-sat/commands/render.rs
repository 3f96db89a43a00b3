//! `render`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use clap::Args;
use itertools::Itertools;
use str8ts_sat::{Booklet, Failure, FigureRequest, Figures, Undrawable, Verdict, excerpt};

use crate::args::Common;
use crate::book::BookFlags;
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::item::Item;
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;
use crate::{console, files, progress, time_limit};

/// The most texts that are named in warnings about missing glyphs, and the most characters of each.
const MAX_WARNINGS: (usize, usize) = (10, 40);

/// Draw puzzles as SVG or PNG, or make a PDF book of them
// clap prints `{n}` as a line break. An empty ANSI style inside the braces prevents that.
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat render puzzle.txt --solved -o solution.png
  str8ts-sat render week.jsonl --first-number 101 --pixels 1080 -o 'day-{\x1b[0mn}.png'
  str8ts-sat render list.txt --per-page 6 --answers -o sheets.pdf
  str8ts-sat render list.jsonl --title 'My Book' --chapters --paper a5 --gutter 8 --answers -o book.pdf
  str8ts-sat render list.jsonl --title 'My Book' --imprint imprint.txt --paper 6x9in -o book.pdf")]
pub struct RenderArgs {
    #[command(flatten)]
    inputs: ManyInputs,
    #[arg(
        short,
        long,
        value_name = "FILE",
        help = "\
The file to write: .svg, .png or .pdf. With {\x1b[0mn} in its name, one for each puzzle, by its number"
    )]
    output: PathBuf,
    /// Draw the solutions instead of the puzzles
    #[arg(long)]
    solved: bool,
    /// Use black ink only
    #[arg(long)]
    monochrome: bool,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// Order the puzzles by level, in a PDF each under its heading. Those without a level are graded
    #[arg(long)]
    chapters: bool,
    /// The width of a PNG [default: 96 a cell, or 48 above 25x25]
    #[arg(long, value_name = "N")]
    pixels: Option<u32>,
    #[command(flatten)]
    book: BookFlags,
}

#[derive(Clone, Copy, PartialEq)]
enum FileType {
    Svg,
    Png,
    Pdf,
}

impl RenderArgs {
    /// What the name of the output asks for, if the flags go with it.
    fn kind(&self) -> Result<FileType, CommandError> {
        let refuse = |why: String| Err(CommandError::Other(why));
        let kind = match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => FileType::Svg,
            Some("png") => FileType::Png,
            Some("pdf") => FileType::Pdf,
            _ => {
                let path = files::shown(&self.output);
                return refuse(format!(
                    "cannot tell what to draw into {path}: end its name with .svg, .png or .pdf"
                ));
            }
        };
        match self.book.first_given() {
            Some(flag) if kind != FileType::Pdf && self.book.has_answers() => {
                refuse(format!("{flag} is for PDF; --solved draws a solution"))
            }
            Some(flag) if kind != FileType::Pdf => refuse(format!("{flag} is for PDF")),
            _ if kind != FileType::Png && self.pixels.is_some() => {
                refuse("--pixels is for PNG".into())
            }
            _ => Ok(kind),
        }
    }

    /// The name of the output, if it makes one file for each puzzle.
    fn template(&self) -> Option<&str> {
        self.output.to_str().filter(|name| name.contains(files::NUMBER))
    }

    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let (kind, mut booklet) = (self.kind()?, self.book.booklet()?);
        (booklet.chapters, booklet.first_number) =
            (self.chapters, self.first_number.map(u64::from));
        (booklet.monochrome, booklet.language) = (self.monochrome, common.language);
        // This second `Inputs` is never read from, so it can tell at any time which files are
        // inputs.
        let unread = self.inputs.open(common);
        let validate_output = |path: &PathBuf| {
            files::validate(path, |file| unread.include(file) || self.book.is_imprint(file))
        };
        if self.template().is_none() {
            validate_output(&self.output)?;
        }
        let (status, times) = self.gather(kind, &mut booklet, common);
        let path = &files::shown(&self.output);
        let not_written = |status| {
            console::note(common.say(Phrase::NotWritten { path }));
            Ok(status)
        };
        if status != Status::Success {
            return not_written(status);
        }

        log::info!("drawing into {path}");
        let _busy = progress::busy();
        let undrawable = if kind == FileType::Pdf { booklet.undrawable() } else { Vec::new() };
        let drawn: Result<Vec<(PathBuf, Vec<u8>)>, _> = match self.template() {
            None => {
                // A book gets the time that all its puzzles have left.
                let add = |sum: Duration, time: Option<_>| Some(sum.saturating_add(time?));
                let time = times.into_iter().try_fold(Duration::ZERO, add);
                self.draw(kind, booklet, time).map(|bytes| vec![(self.output.clone(), bytes)])
            }
            Some(template) => singles(booklet)
                .zip(times)
                .map(|((number, single), time)| {
                    let path = template.replace(files::NUMBER, &number.to_string()).into();
                    validate_output(&path)?;
                    Ok((path, self.draw(kind, single, time)?))
                })
                .collect(),
        };
        if let Err(CommandError::Library(failure @ Failure::TimedOut)) = &drawn {
            console::note(common.say(Phrase::CutShort(&common.language.failure(failure))));
            return not_written(Status::Undecided);
        }
        let drawn = drawn?;
        files::replace(&drawn.iter().map(|(path, bytes)| (&**path, &**bytes)).collect_vec())?;
        warn_of_boxes(&undrawable, common);
        Ok(Status::Success)
    }

    /// Reads the puzzles into a booklet, with their answers. Returns the time that each has left.
    fn gather(
        &self,
        kind: FileType,
        booklet: &mut Booklet,
        common: &Common,
    ) -> (Status, Vec<Option<Duration>>) {
        let mut request = FigureRequest::default();
        (request.solved, request.answer) = (self.solved, self.book.has_answers());
        (request.candidates, request.graded) = (common.candidates, self.chapters);
        let figures = Mutex::new(Vec::new());
        let work = |item: &Item, page: &mut Page| {
            let own = Figures::of(&item.game, request, &common.options())?;
            warn_of_verdict(item, own.verdict, request, page);
            figures.lock().unwrap_or_else(PoisonError::into_inner).push((page.position(), own));
            page.data(item, &item.game)?;
            page.stats(item, None);
            Ok(Status::Success)
        };
        let (printer, inputs) =
            (Printer::new(common).with_words_as_notes(), self.inputs.open(common));
        let status = if kind == FileType::Pdf || self.template().is_some() {
            printer.each(inputs, common, work)
        } else {
            printer.one(inputs.only("an SVG or PNG without {n} in its name"), work)
        };
        let figures = figures.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut times = Vec::new();
        for (_, own) in figures.into_iter().sorted_by_key(|&(position, _)| position) {
            let Figures { puzzle, answer, time_left, .. } = own;
            booklet.puzzles.push(if self.monochrome { puzzle.monochrome() } else { puzzle });
            booklet.answers.extend(answer);
            times.push(time_left);
        }
        (status, times)
    }

    fn draw(
        &self,
        kind: FileType,
        booklet: Booklet,
        time: Option<Duration>,
    ) -> Result<Vec<u8>, CommandError> {
        let pixels = self.pixels;
        let draw = move || match (kind, pixels) {
            (FileType::Svg, _) => Ok(booklet.puzzles[0].svg().into_bytes()),
            (FileType::Png, None) => Ok(booklet.puzzles[0].png()),
            (FileType::Png, Some(width)) => booklet.puzzles[0].png_of_width(width),
            (FileType::Pdf, _) => booklet.pdf(),
        };
        Ok(time_limit::within(time, draw)??)
    }
}

/// A booklet for each puzzle, with the number that it has in the whole.
fn singles(mut whole: Booklet) -> impl Iterator<Item = (u64, Booklet)> {
    let numbers = whole.numbers();
    let (puzzles, answers) =
        (std::mem::take(&mut whole.puzzles), std::mem::take(&mut whole.answers));
    let mut answers = answers.into_iter();
    numbers.into_iter().zip(puzzles).map(move |(number, puzzle)| {
        let mut single = whole.clone();
        (single.puzzles, single.answers) = (vec![puzzle], Vec::from_iter(answers.next()));
        single.first_number = Some(number);
        (number, single)
    })
}

fn warn_of_verdict(item: &Item, verdict: Verdict, request: FigureRequest, page: &mut Page) {
    if verdict == Verdict::Unique {
        return;
    }
    if request.graded && item.game.level().is_none() {
        page.tell(Phrase::NoChapter { item });
    }
    if request.solved || request.answer {
        page.tell(Phrase::OneOfSeveralDrawn { item });
    } else if item.scan.is_none() {
        // A picture's puzzle has had its warning when it was read.
        page.tell(Phrase::DrawnNotUnique { item, verdict });
    }
}

fn warn_of_boxes(texts: &[Undrawable], common: &Common) {
    let (most, length) = MAX_WARNINGS;
    for own in texts.iter().take(most) {
        let [text, characters] = [&own.text, &own.characters].map(|text| excerpt(text, length));
        console::note(common.say(Phrase::Undrawable { text: &text, characters: &characters }));
    }
    if texts.len() > most {
        console::note(common.say(Phrase::MoreUndrawable(texts.len() - most)));
    }
}
