//! `render`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::Args;

use crate::cli::args::{Common, ManyInputs, one_of};
use crate::cli::input::Item;
use crate::cli::report::{Printer, Report};
use crate::cli::status::Status;
use crate::cli::{console, files};
use crate::render::{self, Booklet, Figure, Paper};
use crate::text::counted;
use crate::{Error, Grid, Verdict};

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
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=48))]
    per_page: Option<u8>,
    /// The paper size of a PDF [default: a4]
    #[arg(long, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// Put the solutions at the back of a PDF
    #[arg(long)]
    answers: bool,
}

impl Render {
    pub fn run(self, common: &Common) -> Result<Status, Error> {
        let (kind, path) = (
            self.output.extension().unwrap_or_default().to_ascii_lowercase(),
            files::shown(&self.output),
        );
        if !["svg", "png", "pdf"].iter().any(|&known| kind == known) {
            return Err(Error::Refused(format!(
                "cannot tell what to draw into {path}: end its name with .svg, .png or .pdf"
            )));
        }
        if kind != "pdf" && (self.answers || self.per_page.is_some() || self.paper.is_some()) {
            return Err(Error::Refused(
                "--per-page, --paper and --answers are for PDF; --solved draws a solution".into(),
            ));
        }
        let figures = Mutex::new(Vec::new());
        let work = |item: &Item, report: &mut Report| {
            let figure = self.figures(item, common, report)?;
            figures
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push((report.position(), figure));
            report.data(item, &item.record)?;
            report.stats(item, None);
            Ok(Status::Success)
        };
        let (printer, inputs) =
            (Printer::new(common).with_words_as_notes(), self.inputs.open(common));
        let status = if kind == "pdf" {
            printer.each(inputs, common.jobs(), work)?
        } else {
            printer.one(inputs.only("an SVG or PNG (unlike a PDF)"), work)
        };
        if status != Status::Success {
            console::note(format_args!("{path} was not written."));
            return Ok(status);
        }

        let mut figures = figures.into_inner().unwrap_or_else(PoisonError::into_inner);
        figures.sort_by_key(|&(position, _)| position);
        let (puzzles, answers): (Vec<Figure>, Vec<Option<Figure>>) =
            figures.into_iter().map(|(_, pair)| pair).unzip();
        log::info!("drawing {} into {path}", counted(puzzles.len(), "puzzle"));
        let content = if kind == "svg" {
            render::svg(&puzzles[0])?
        } else if kind == "png" {
            render::png(&puzzles[0])?
        } else {
            let (per_page, paper) =
                (self.per_page.unwrap_or(1).into(), self.paper.unwrap_or_default());
            render::pdf(&Booklet {
                puzzles,
                answers: answers.into_iter().flatten().collect(),
                per_page,
                paper,
            })?
        };
        files::replace(&[(&self.output, &content)])?;
        Ok(Status::Success)
    }

    /// The picture of a puzzle, and that of its answer.
    fn figures(
        &self,
        item: &Item,
        common: &Common,
        report: &mut Report,
    ) -> Result<(Figure, Option<Figure>), Error> {
        let record = &item.record;
        let figure = |digits: Grid| Figure {
            puzzle: record.puzzle.clone(),
            digits,
            name: record.name.clone(),
            level: record.level.clone(),
        };
        if !self.solved && !self.answers {
            return Ok((figure(record.filled()), None));
        }
        let mut outcome = crate::solve::Query::new(&record.puzzle, &common.options()).decide(2)?;
        if outcome.verdict == Verdict::Multiple {
            report
                .note(format_args!("note: {item} has several solutions, and one of them is drawn"));
        }
        let solution = outcome.solutions.drain(..).next().ok_or(Error::NotUnique(Verdict::None))?;
        Ok((
            figure(if self.solved { solution.clone() } else { record.filled() }),
            self.answers.then(|| figure(solution)),
        ))
    }
}
