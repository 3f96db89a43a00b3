//! Why text is not a puzzle, as data and in English.

use super::Format;
use super::expected::Expected;
use crate::puzzle::{Cell, GameError, MAX_SIZE, PuzzleError};
use crate::text::{UnknownName, a_square, counted, excerpt, list};

/// How many characters of a bad cell a message quotes, so that a huge one cannot flood it.
pub const CELL_EXCERPT: usize = 20;
/// The same limit for a size line, which may hold two numbers.
pub const SIZE_EXCERPT: usize = 30;
/// The same limit for a line of prose: enough to recognise the line.
pub const LINE_EXCERPT: usize = 40;

/// The cause of a [`ReadError`](super::ReadError). Any text from the input in it has been shortened
/// and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    // The input as a whole.
    #[error("cannot read on: {0}")]
    Io(String),
    #[error("cannot read on: the line does not seem to end")]
    EndlessLine,
    #[error("this line is longer than the limit of {mib} MiB")]
    LongLine { mib: usize },
    #[error(
        "found zero bytes: this is not a text file, or it is unmarked UTF-16: save it as UTF-8"
    )]
    Binary,
    #[error("this text is not in UTF-8: save the file as UTF-8")]
    NotUtf8,
    #[error("found no puzzle: the input is empty, or has only comments")]
    Empty,
    #[error("found no puzzle in any known format")]
    NoPuzzle,
    #[error("found no puzzle in the {0} format")]
    NoPuzzleIn(Format),
    #[error("found no puzzle in the {lines} lines from here on")]
    OnlyWords { lines: usize },
    #[error("a second puzzle starts here, but only one can be taken")]
    SecondPuzzle,

    // Puzzles that cannot be read whole.
    #[error("the variant '{0}' is not supported, and without its rules this is another puzzle")]
    Variant(String),
    #[error(
        "this puzzle comes with a grid of regions or cages, as a jigsaw or a killer does, and such \
         rules are not supported"
    )]
    Regions,
    /// With the name of the form.
    #[error("the {0} format is not supported: copy the puzzle as a plain grid")]
    Foreign(&'static str),
    #[error(
        "it is not known what the link's second grid '{0}' means, and it may change the puzzle"
    )]
    UnknownGrid(String),
    #[error("the link's page or type is for other rules than its puzzle")]
    OtherRules,
    #[error("every candidate of {0} is deleted")]
    AllDeleted(Cell),

    // Lists.
    #[error(
        "this line is cut short: it is like the start of the puzzle above it (if it is a smaller \
         puzzle, end it with a line break, and if it is a note, start it with '#')"
    )]
    CutShort,
    #[error("'{0}' stands between puzzles, but is none (a comment starts with '#')")]
    Words(String),
    #[error(
        "this line is like the puzzles next to it, but is only part of a puzzle or has stray \
         characters"
    )]
    NearMiss,
    #[error("a separator splits the puzzle in two")]
    Split,
    #[error("this XML or array has several puzzles on one line: give each its own")]
    Crowded,
    #[error("this puzzle is in the {} format, not in {named}", list(found, "or"))]
    NotAsNamed { found: Vec<Format>, named: Format },
    #[error(
        "this puzzle is in the {} format, but the file began as {}",
        list(found, "or"),
        list(first, "or")
    )]
    NotAsFirst { found: Vec<Format>, first: Vec<Format> },

    // Text that can be read if the user names its format.
    #[error("this grid is one puzzle as {0} and another as {1}")]
    TwoReadings(Format, Format),
    #[error(
        "these lines are one {size}x{size} grid in {as_grid} or a list of {side}x{side} puzzles in \
         {as_list}"
    )]
    GridOrList { size: usize, as_grid: Format, side: usize, as_list: Format },
    #[error("this is a 5x5 in the digits format that is one digit short, or a 7x7")]
    ShortByOne,
    #[error("a stray character in this Sudoku, or a Str8ts with one black cell")]
    OneBlackCell,
    #[error("a string with the header X is a Str8ts BX (packed) or SudokuWiki's Sudoku X (sudoku)")]
    TwoMeaningsOfX,
    #[error("b may be black, or a black 2")]
    BlackOrTwo,
    #[error("a grid below 4x4 needs its format named")]
    Tiny,

    // Cells.
    #[error("unexpected '{found}': expected {expected}")]
    Unexpected { found: String, expected: Expected },
    #[error("'{found}' is out of range: the digits of {} grid go up to {size}", a_square(*size))]
    TooLarge { found: String, size: usize },
    #[error("found {}, but a row of this grid has {size}", counted(*found, "cell"))]
    RowLength { found: usize, size: usize },
    #[error(
        "found {}, but {} puzzle has {}",
        counted(*found, "cell"), a_square(*size), size * size
    )]
    CellCount { found: usize, size: usize },
    #[error("it is not clear what these signs stand for")]
    UnclearSigns,
    #[error("these lines are like a grid, but in no format: write each blank as '.'")]
    LikeGrid,
    #[error(
        "this board was drawn in colour, and as text it no longer shows its black cells and clues: \
         let the program write it to a file"
    )]
    ColoursLost,

    // The shape of a grid.
    #[error(
        "the size '{0}' is not possible: a grid is square, and the limit is 1 to {MAX_SIZE} rows"
    )]
    ImpossibleSize(String),
    #[error("a row of {cells} cells is over the limit of {MAX_SIZE}")]
    LongRow { cells: usize },
    #[error("the {format} format ends at {most}x{most}, not at {size}x{size}")]
    PastFormat { format: Format, most: usize, size: usize },
    #[error("this is a row too many for a grid of {size} columns")]
    ExtraRow { size: usize },
    #[error("the grid ends here after {}, but it should have {size}", counted(*rows, "row"))]
    MissingRows { rows: usize, size: usize },
    #[error(
        "the rows from here on do not come out as whole grids of {size}, so none of them was read. \
         A row is missing or extra: put a title or an empty line between the grids to find it"
    )]
    BrokenStack { size: usize },
    #[error("over {0} grids follow each other with nothing between them: add empty lines")]
    LongStack(usize),
    #[error(
        "this grid or sheet passes the limit of {lines} lines or {mib} MiB, or has an \
         overlong line"
    )]
    LongGrid { lines: usize, mib: usize },
    #[error("the rows have {width} fields, but this one has {found}")]
    FieldCount { found: usize, width: usize },
    #[error("this sheet has {columns} columns and {rows} rows, but a grid is square")]
    OblongSheet { columns: usize, rows: usize },
    #[error(
        "empty rows or columns leave it open where this grid starts and ends: remove those that \
         are not part of it, or write a '.' in each empty row that is"
    )]
    OpenMargins,
    /// `height` and `width` are those of the boxes that the rules require.
    #[error(
        "these boxes are ruled {width} high and {height} wide, but the rules have them {height} \
         high and {width} wide: swap the grid's rows and columns"
    )]
    TurnedBoxes { height: usize, width: usize },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),

    // Strings and links.
    #[error(
        "found {found} digits, but {} puzzle in the digits format has {length}",
        a_square(*size)
    )]
    DigitsLength { found: usize, size: usize, length: usize },
    #[error(
        "this is the older 243-character base-32 form of str8ts.com, which is not supported: open \
         the puzzle there and copy its current link"
    )]
    Base32,
    #[error("found {found} characters, but a packed {size}x{size} puzzle has {length}")]
    PackedLength { found: usize, size: usize, length: usize },
    #[error("a code starts with version 128 and a size from 2 to 31, or with version 2")]
    CodeHeader,
    #[error("found {found} characters, but {} puzzle's code has {length}", a_square(*size))]
    CodeLength { found: usize, size: usize, length: usize },
    #[error("the code goes on after the last cell of its {size}x{size} grid")]
    CodeGoesOn { size: usize },
    #[error("this link is cut short: its closing 'z' is missing")]
    LinkCutShort,
    #[error("this link goes on after its closing 'z'")]
    LinkGoesOn,

    // JSON.
    /// With the JSON parser's message.
    #[error("bad JSON: {0}")]
    BadJson(String),
    #[error("bad JSON: expected an object, found '{}'", .0.escape_debug())]
    NoObject(char),
    #[error("this array is never closed: the file is cut short")]
    OpenArray,
    #[error("this object is larger than the limit of {mib} MiB")]
    LargeObject { mib: usize },
    /// An object that reports an error, and its message.
    #[error("{}", .0.as_deref().unwrap_or("an earlier error"))]
    EarlierError(Option<String>),
    #[error("the object has no \"digits\"")]
    NoDigits,
    #[error("the key for black cells is \"black\", not \"{0}\"")]
    BlackKey(String),
    #[error("the key for a variant is \"rules\", not \"{0}\"")]
    RulesKey(String),
    #[error("\"black\" must be {size} rows of {size}, like \"digits\"")]
    BlackShape { size: usize },
    /// An error in the value of a key.
    #[error("\"{0}\": {1}")]
    InKey(&'static str, Box<Cause>),
    #[error(transparent)]
    UnknownRules(UnknownName),
    #[error("'{found}' is not a cell of {} grid", a_square(*size))]
    NoCell { found: String, size: usize },
    #[error("{digit} in {cell} is out of range")]
    NoDigit { cell: Cell, digit: u8 },
    #[error(transparent)]
    Mark(#[from] GameError),
    #[error("these {size} rows must each have {size} lists of candidates")]
    ListsShape { size: usize },
    #[error("the candidates of {cell} must rise, and lie within 1 to {size}")]
    BadCandidates { cell: Cell, size: usize },
}

impl Cause {
    pub fn impossible_size(line: &str) -> Cause {
        Cause::ImpossibleSize(excerpt(line.trim_matches(|c: char| !c.is_numeric()), SIZE_EXCERPT))
    }

    pub fn in_key(key: &'static str, cause: impl Into<Cause>) -> Cause {
        Cause::InKey(key, Box::new(cause.into()))
    }
}
