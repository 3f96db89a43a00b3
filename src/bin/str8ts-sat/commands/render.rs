//! `render`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::Args;
use itertools::Itertools;
use str8ts_sat::{Booklet, Failure, Figure, Game, Verdict, excerpt};

use crate::args::Common;
use crate::book::BookFlags;
use crate::error::CommandError;
use crate::input_args::ManyInputs;
use crate::item::Item;
use crate::page::Page;
use crate::printer::Printer;
use crate::status::Status;
use crate::words::Phrase;
use crate::{console, files, progress};

/// In the name of the output, this stands for the number of each puzzle.
const NUMBER: &str = "{n}";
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
  str8ts-sat render list.jsonl --title 'My Book' --chapters --paper a5 --gutter 8 --answers -o book.pdf")]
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
        self.output.to_str().filter(|name| name.contains(NUMBER))
    }

    pub fn run(self, common: &Common) -> Result<Status, CommandError> {
        let (kind, mut booklet) = (self.kind()?, self.book.booklet()?);
        (booklet.chapters, booklet.first_number) =
            (self.chapters, self.first_number.map(u64::from));
        (booklet.monochrome, booklet.language) = (self.monochrome, common.language);
        // This second `Inputs` is never read from, so it can tell at any time which files are
        // inputs.
        let unread = self.inputs.open(common);
        let validate_output = |path: &PathBuf| files::validate(path, |file| unread.include(file));
        if self.template().is_none() {
            validate_output(&self.output)?;
        }
        let (status, path) = (self.gather(kind, &mut booklet, common), &files::shown(&self.output));
        if status != Status::Success {
            console::note(common.say(Phrase::NotWritten { path }));
            return Ok(status);
        }

        log::info!("drawing into {path}");
        let _busy = progress::busy();
        let drawn: Vec<(PathBuf, Vec<u8>)> = match self.template() {
            None => vec![(self.output.clone(), self.draw(kind, &booklet)?)],
            Some(template) => singles(booklet.clone())
                .map(|(number, single)| {
                    let path = template.replace(NUMBER, &number.to_string()).into();
                    validate_output(&path)?;
                    Ok::<_, CommandError>((path, self.draw(kind, &single)?))
                })
                .try_collect()?,
        };
        files::replace(&drawn.iter().map(|(path, bytes)| (&**path, &**bytes)).collect_vec())?;
        if kind == FileType::Pdf {
            warn_of_boxes(&booklet, common);
        }
        Ok(Status::Success)
    }

    /// Reads the puzzles into a booklet, with their answers.
    fn gather(&self, kind: FileType, booklet: &mut Booklet, common: &Common) -> Status {
        let figures = Mutex::new(Vec::new());
        let work = |item: &Item, page: &mut Page| {
            let pair = self.figures(item, common, page)?;
            figures.lock().unwrap_or_else(PoisonError::into_inner).push((page.position(), pair));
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
        for (_, (puzzle, answer)) in figures.into_iter().sorted_by_key(|&(position, _)| position) {
            booklet.puzzles.push(if self.monochrome { puzzle.monochrome() } else { puzzle });
            booklet.answers.extend(answer);
        }
        status
    }

    /// The picture of a puzzle, and that of its answer.
    fn figures(
        &self,
        item: &Item,
        common: &Common,
        page: &mut Page,
    ) -> Result<(Figure, Option<Figure>), CommandError> {
        let game = &if self.chapters { with_level(item, common, page)? } else { item.game.clone() };
        let unsolved = if common.candidates { Figure::with_candidates } else { Figure::new };
        if !self.solved && !self.book.has_answers() {
            return Ok((unsolved(game), None));
        }
        let (solved, verdict) = Figure::solved(game, &common.options())?;
        if verdict == Verdict::Multiple {
            page.tell(Phrase::OneOfSeveralDrawn { item });
        }
        let puzzle = if self.solved { solved.clone() } else { unsolved(game) };
        Ok((puzzle, self.book.has_answers().then_some(solved)))
    }

    fn draw(&self, kind: FileType, booklet: &Booklet) -> Result<Vec<u8>, CommandError> {
        Ok(match (kind, self.pixels) {
            (FileType::Svg, _) => booklet.puzzles[0].svg().into_bytes(),
            (FileType::Png, None) => booklet.puzzles[0].png(),
            (FileType::Png, Some(width)) => booklet.puzzles[0].png_of_width(width)?,
            (FileType::Pdf, _) => booklet.pdf()?,
        })
    }
}

/// A game with the level of its file, or else that of its grade if it has one.
fn with_level(item: &Item, common: &Common, page: &mut Page) -> Result<Game, Failure> {
    let game = item.game.clone();
    if game.level().is_some() {
        return Ok(game);
    }
    match game.grade(&common.options(), common.language) {
        Ok(grade) => Ok(game.with_level(grade.level)),
        Err(Failure::NotUnique(_)) => {
            page.tell(Phrase::NoChapter { item });
            Ok(game)
        }
        Err(failure) => Err(failure),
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

fn warn_of_boxes(booklet: &Booklet, common: &Common) {
    let (texts, (most, length)) = (booklet.undrawable(), MAX_WARNINGS);
    for own in texts.iter().take(most) {
        let [text, characters] = [&own.text, &own.characters].map(|text| excerpt(text, length));
        console::note(common.say(Phrase::Undrawable { text: &text, characters: &characters }));
    }
    if texts.len() > most {
        console::note(common.say(Phrase::MoreUndrawable(texts.len() - most)));
    }
}
