//! The flags of `render` that only a PDF takes.

use std::fs::File;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueHint};
use same_file::Handle;
use str8ts_sat::{Booklet, Paper, RenderError};

use super::error::CommandError;
use super::files;

fn per_page() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Booklet::MAX_PER_PAGE as u64)
}

fn millimetres(text: &str) -> Result<f64, &'static str> {
    Paper::parse_length(text).ok_or("expected millimetres, such as 8, or inches, such as 0.375in")
}

#[derive(Args)]
#[command(next_help_heading = "For a PDF")]
pub struct BookFlags {
    /// Make a book with this title page and running head. Further lines of the text are a subtitle
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// This text, on the back of the title page
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    imprint: Option<PathBuf>,
    /// a4, a5, letter, legal, or WxH in millimetres or inches, such as 170x240 or 6x9in [default: a4]
    #[arg(long)]
    paper: Option<Paper>,
    /// Extra room at the binding, in millimetres or inches, such as 8 or 0.375in [default: 0]
    #[arg(long, value_name = "LENGTH", value_parser = millimetres, allow_negative_numbers = true)]
    gutter: Option<f64>,
    /// Puzzles on each page [default: 1]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<usize>,
    /// Put the solutions at the back
    #[arg(long)]
    answers: bool,
    /// The same, with so many on each page [default: as many as stay legible]
    #[arg(long, value_name = "N", value_parser = per_page())]
    answers_per_page: Option<usize>,
}

impl BookFlags {
    pub fn has_answers(&self) -> bool {
        self.answers || self.answers_per_page.is_some()
    }

    /// The name of a flag that was given.
    pub fn first_given(&self) -> Option<&'static str> {
        [
            ("--answers", self.answers),
            ("--answers-per-page", self.answers_per_page.is_some()),
            ("--title", self.title.is_some()),
            ("--imprint", self.imprint.is_some()),
            ("--paper", self.paper.is_some()),
            ("--gutter", self.gutter.is_some()),
            ("--per-page", self.per_page.is_some()),
        ]
        .into_iter()
        .find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn is_imprint(&self, file: &Handle) -> bool {
        self.imprint.as_deref().and_then(files::identity).as_ref() == Some(file)
    }

    /// A booklet of this format, with no puzzles yet.
    pub fn booklet(&self) -> Result<Booklet, CommandError> {
        let mut booklet = Booklet::default();
        (booklet.title, booklet.paper) = (self.title.clone(), self.paper.unwrap_or_default());
        booklet.gutter = self.gutter.unwrap_or(booklet.gutter);
        booklet.per_page = self.per_page.unwrap_or(booklet.per_page);
        booklet.answers_per_page = self.answers_per_page;
        if let Some(path) = &self.imprint {
            File::open(path).and_then(|file| booklet.read_imprint(file)).map_err(|error| {
                CommandError::Other(format!(
                    "cannot read the imprint {}: {error}",
                    files::shown(path)
                ))
            })?;
        }
        match booklet.validate_imprint() {
            Err(error @ RenderError::ImprintWithoutTitle) => {
                Err(CommandError::Other(format!("{error}: add --title")))
            }
            result => Ok(result.map(|()| booklet)?),
        }
    }
}
