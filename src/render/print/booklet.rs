//! What a PDF holds.

use crate::deadline::Cancel;
use crate::language::Language;
use crate::render::Figure;
use crate::text::named;

/// A paper size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

named!(Paper { A4 => "a4", Letter => "letter" });

impl Paper {
    pub(super) fn points(self) -> (f64, f64) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// Pages of captioned grids, with the answers at the back. Start from [`Booklet::default`].
///
/// ```
/// use str8ts_sat::{Booklet, Figure, Game, Language, Options};
///
/// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
/// let mut booklet = Booklet::default();
/// booklet.puzzles.push(Figure::new(&game));
/// booklet.answers.push(Figure::solved(&game, &Options::default())?.0);
/// booklet.language = Language::German;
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
    /// The paper size.
    pub paper: Paper,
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
            paper: Paper::default(),
            language: Language::default(),
            cancel: None,
        }
    }
}

impl Booklet {
    /// More grids on a page would be too small to write in.
    pub const MAX_PER_PAGE: usize = 48;

    pub(super) fn admit(&self) -> Result<(), RenderError> {
        let (puzzles, answers) = (self.puzzles.len(), self.answers.len());
        if puzzles == 0 {
            Err(RenderError::NoPuzzles)
        } else if answers != 0 && answers != puzzles {
            Err(RenderError::Answers { puzzles, answers })
        } else if !(1..=Booklet::MAX_PER_PAGE).contains(&self.per_page) {
            Err(RenderError::PerPage(self.per_page))
        } else {
            Ok(())
        }
    }
}

/// Why a booklet was not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum RenderError {
    #[error("a booklet needs at least one puzzle")]
    NoPuzzles,
    #[error("the numbers of puzzles and answers differ: {puzzles} and {answers}")]
    Answers { puzzles: usize, answers: usize },
    #[error("a page holds 1 to {} puzzles, not {}", Booklet::MAX_PER_PAGE, .0)]
    PerPage(usize),
    #[error("the drawing was cancelled")]
    Cancelled,
}
