//! Why nothing was drawn.

use super::paper::SIDES;

/// More grids on a page would be too small to write in.
pub const MAX_PER_PAGE: usize = 48;
/// A wider picture would take over 256 MB to draw.
pub const MAX_PIXELS: u32 = 8192;

/// Why a booklet or a picture was not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum RenderError {
    #[error("a booklet needs at least one puzzle")]
    NoPuzzles,
    #[error("the numbers of puzzles and answers differ: {puzzles} and {answers}")]
    Answers { puzzles: usize, answers: usize },
    #[error("a page holds 1 to {MAX_PER_PAGE} puzzles, not {0}")]
    PerPage(usize),
    #[error("the drawing was cancelled")]
    Cancelled,
    #[error(
        "a paper is {} to {} millimetres wide and high: for inches, write a size such as 6x9in",
        SIDES.start(), SIDES.end()
    )]
    Paper,
    #[error("a gutter goes from 0 to a third of the paper's width")]
    Gutter,
    #[error("this paper has no room for {0} to a page: take larger paper, or fewer")]
    NoRoom(usize),
    #[error("an imprint stands on the back of the title page, so it needs a title")]
    ImprintWithoutTitle,
    #[error("the imprint has no text")]
    EmptyImprint,
    #[error("the imprint does not fit on one page: shorten it, or take larger paper")]
    LongImprint,
    #[error("line {line} of the imprint is damaged or in another encoding: save it as UTF-8")]
    ImprintEncoding { line: usize },
    #[error("line {line} of the imprint has the control character U+{:04X}", u32::from(*character))]
    ImprintCharacter { line: usize, character: char },
    #[error("a picture of a {size}x{size} grid is {least} to {MAX_PIXELS} pixels wide")]
    Pixels { size: usize, least: u32 },
}
