//! `render`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::Args;

use crate::cli::args::{Common, one_of};
use crate::cli::input_args::ManyInputs;
use crate::cli::item::Item;
use crate::cli::page::Page;
use crate::cli::printer::Printer;
use crate::cli::status::Status;
use crate::cli::trouble::Trouble;
use crate::cli::words::Phrase;
use crate::cli::{console, files, progress};
use crate::{Booklet, Figure, Paper, Verdict};

/// Draw a puzzle as SVG or PNG, or any number of them as PDF
#[derive(Args)]
#[command(after_help = "\
Examples:
  str8ts-sat render puzzle.txt --solved -o solution.png
  str8ts-sat render list.txt --per-page 6 --answers -o book.pdf")]
pub struct Render {
    #[command(flatten)]
    inputs: ManyInputs,
    /// The file to write: .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw the solutions instead of the puzzles
    #[arg(long)]
    solved: bool,
    /// Puzzles on each page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Booklet::MAX_PER_PAGE as i64))]
    per_page: Option<u8>,
    /// The paper size of a PDF [default: a4]
    #[arg(long, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// Put the solutions at the back of a PDF
    #[arg(long)]
    answers: bool,
}

impl Render {
    pub fn run(self, common: &Common) -> Result<Status, Trouble> {
        let kind = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let path = &files::shown(&self.output);
        if !["svg", "png", "pdf"].iter().any(|&known| kind == known) {
            return Err(Trouble::Other(format!(
                "cannot tell what to draw into {path}: end its name with .svg, .png or .pdf"
            )));
        }
        if kind != "pdf" && (self.answers || self.per_page.is_some() || self.paper.is_some()) {
            return Err(Trouble::Other(
                "--per-page, --paper and --answers are for PDF; --solved draws a solution".into(),
            ));
        }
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
        files::admit(&self.output, |file| inputs.include(file))?;
        let status = if kind == "pdf" {
            printer.each(inputs, common, work)
        } else {
            printer.one(inputs.only("an SVG or PNG (unlike a PDF)"), work)
        };
        if status != Status::Success {
            console::note(common.say(Phrase::NotWritten { path }));
            return Ok(status);
        }

        let mut figures = figures.into_inner().unwrap_or_else(PoisonError::into_inner);
        figures.sort_by_key(|&(position, _)| position);
        let (puzzles, answers): (Vec<Figure>, Vec<Option<Figure>>) =
            figures.into_iter().map(|(_, pair)| pair).unzip();
        log::info!("drawing into {path}");
        let _busy = progress::busy();
        let content = if kind == "svg" {
            puzzles[0].svg().into_bytes()
        } else if kind == "png" {
            puzzles[0].png()
        } else {
            let mut booklet = Booklet::default();
            (booklet.puzzles, booklet.answers) = (puzzles, answers.into_iter().flatten().collect());
            booklet.per_page = self.per_page.map_or(booklet.per_page, usize::from);
            (booklet.paper, booklet.language) = (self.paper.unwrap_or_default(), common.language);
            booklet.pdf().map_err(|error| Trouble::Other(error.to_string()))?
        };
        files::replace(&[(&self.output, &content)])?;
        Ok(Status::Success)
    }

    /// The picture of a puzzle, and that of its answer.
    fn figures(
        &self,
        item: &Item,
        common: &Common,
        page: &mut Page,
    ) -> Result<(Figure, Option<Figure>), Trouble> {
        let unsolved = if common.candidates { Figure::with_candidates } else { Figure::new };
        if !self.solved && !self.answers {
            return Ok((unsolved(&item.game), None));
        }
        let (solved, verdict) = Figure::solved(&item.game, &common.options())?;
        if verdict == Verdict::Multiple {
            page.tell(Phrase::OneOfSeveralDrawn { item });
        }
        let puzzle = if self.solved { solved.clone() } else { unsolved(&item.game) };
        Ok((puzzle, self.answers.then_some(solved)))
    }
}
