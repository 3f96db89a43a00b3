//! What a PDF holds.

use super::error::{MAX_PER_PAGE, RenderError};
use super::paper::{Paper, SIDES};
use crate::deadline::Cancel;
use crate::language::Language;
use crate::render::Figure;

/// Pages of captioned grids, with the answers at the back. Start from [`Booklet::default`].
///
/// ```
/// use str8ts_sat::{Booklet, Figure, Game, Language, Options, Paper};
///
/// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
/// let mut booklet = Booklet::default();
/// booklet.puzzles.push(Figure::new(&game));
/// booklet.answers.push(Figure::solved(&game, &Options::default())?.0);
/// booklet.title = Some("Straßen für unterwegs".into());
/// booklet.imprint = Some("© 2027 Erika Muster\nBeispielweg 1, 50667 Köln".into());
/// (booklet.language, booklet.paper, booklet.gutter) = (Language::German, Paper::A5, 8.0);
/// assert!(booklet.pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Booklet {
    /// The puzzles; at least one.
    pub puzzles: Vec<Figure>,
    /// Their answers in the same order, or none.
    pub answers: Vec<Figure>,
    /// The puzzles on a page, up to [`Booklet::MAX_PER_PAGE`].
    pub per_page: usize,
    /// The answers on a page. Unset, there are as many as stay legible.
    pub answers_per_page: Option<usize>,
    /// The text of a title page. Its first line is the running head, and any others are a subtitle.
    /// A booklet with a title has a worked example and an even number of pages, and its chapters
    /// and answers start on right-hand pages.
    pub title: Option<String>,
    /// The text on the back of the title page, with its lines kept. It needs a title, and must fit
    /// on that page. [`Booklet::read_imprint`] takes it from a file.
    pub imprint: Option<String>,
    /// Whether the puzzles are ordered by their levels, each level under its heading.
    pub chapters: bool,
    /// The number of the first puzzle. Unset, it is 1, and a puzzle that stands alone has none.
    pub first_number: Option<u64>,
    /// The paper size.
    pub paper: Paper,
    /// Extra room at the binding, in millimetres: left on odd pages, and right on even ones.
    pub gutter: f64,
    /// Whether to use black ink only, as [`Figure::monochrome`] does.
    pub monochrome: bool,
    /// The language of the headings, the rules and the levels.
    pub language: Language,
    /// A way to stop the drawing from outside.
    pub cancel: Option<Cancel>,
}

impl Default for Booklet {
    fn default() -> Booklet {
        Booklet {
            puzzles: Vec::new(),
            answers: Vec::new(),
            per_page: 1,
            answers_per_page: None,
            title: None,
            imprint: None,
            chapters: false,
            first_number: None,
            paper: Paper::default(),
            gutter: 0.0,
            monochrome: false,
            language: Language::default(),
            cancel: None,
        }
    }
}

impl Booklet {
    /// More grids on a page would be too small to write in.
    pub const MAX_PER_PAGE: usize = MAX_PER_PAGE;

    /// Refuses a paper, a gutter or a number of grids per page that makes no sense. It can be
    /// called before there are puzzles.
    pub fn validate_format(&self) -> Result<(), RenderError> {
        let sides = self.paper.sides();
        let mut counts = std::iter::once(self.per_page).chain(self.answers_per_page);
        if let Some(count) = counts.find(|count| !(1..=MAX_PER_PAGE).contains(count)) {
            Err(RenderError::PerPage(count))
        } else if !sides.iter().all(|side| SIDES.contains(side)) {
            Err(RenderError::Paper)
        } else if !(0.0..=sides[0] / 3.0).contains(&self.gutter) {
            Err(RenderError::Gutter)
        } else {
            Ok(())
        }
    }

    pub(super) fn validate(&self) -> Result<(), RenderError> {
        let (puzzles, answers) = (self.puzzles.len(), self.answers.len());
        if puzzles == 0 {
            Err(RenderError::NoPuzzles)
        } else if answers != 0 && answers != puzzles {
            Err(RenderError::Answers { puzzles, answers })
        } else {
            self.validate_format()
        }
    }

    /// A book with one puzzle per page is set in larger type.
    pub(super) fn is_large_print(&self) -> bool {
        self.per_page == 1 && self.running_head().is_some()
    }

    /// The first line of the title, if there is one.
    pub(super) fn running_head(&self) -> Option<&str> {
        self.title_lines().next()
    }

    /// The lines of the title that are not blank.
    pub(super) fn title_lines(&self) -> impl Iterator<Item = &str> {
        self.title
            .iter()
            .flat_map(|title| title.lines())
            .map(str::trim)
            .filter(|own| !own.is_empty())
    }
}
