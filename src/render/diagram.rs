//! A grid drawn in text: real black cells on a colour terminal, and plain characters elsewhere.

use std::collections::BTreeMap;
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use itertools::Itertools;

use crate::game::LineCount;
use crate::puzzle::{Cell, Digit, Game, Grid, Mark, Notation, Puzzle};

const PAPER: Ansi256Color = Ansi256Color(231);
const INK: Ansi256Color = Ansi256Color(16);
const PEN: Ansi256Color = Ansi256Color(26);
const PENCIL: Ansi256Color = Ansi256Color(240);
const DIAGONAL: Ansi256Color = Ansi256Color(253);
const RULING: Ansi256Color = Ansi256Color(244);

/// Why a cell is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marking {
    /// It is what the text is about.
    Subject,
    /// It is part of the reason.
    Reason,
}

/// A board in text, as the program prints it. Its look may change between releases.
///
/// ```
/// use str8ts_sat::{Diagram, Game, Notation};
///
/// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
/// let board = Diagram::pencilled(&game, false).draw(false, Notation::A1);
/// assert!(board.contains(" D ┃[1]│#2#│###│[3]┃"));
/// # Ok::<(), str8ts_sat::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram<'a> {
    puzzle: &'a Puzzle,
    digits: Grid,
    /// The candidates of those empty cells that show any.
    candidates: BTreeMap<Cell, Vec<u8>>,
    marks: BTreeMap<Cell, Marking>,
    /// The lines whose labels are marked as reasons.
    count: Option<&'a LineCount>,
}

impl<'a> Diagram<'a> {
    /// `digits` holds the clues, and any digits that were solved or entered.
    ///
    /// # Panics
    /// If it has another size than the puzzle.
    pub fn new(puzzle: &'a Puzzle, digits: &Grid) -> Diagram<'a> {
        assert_eq!(digits.size(), puzzle.size());
        Diagram {
            puzzle,
            digits: digits.clone(),
            candidates: BTreeMap::new(),
            marks: BTreeMap::new(),
            count: None,
        }
    }

    /// A game with its entries and pencil marks. `fills_in` gives the other cells their candidates.
    pub fn pencilled(game: &'a Game, fills_in: bool) -> Diagram<'a> {
        let diagram = Diagram::new(game.puzzle(), &game.filled());
        match fills_in {
            true => diagram.with_candidates(&game.empty_cells(), &game.all_candidates()),
            false => diagram.with_candidates(&[], game.pencil()),
        }
    }

    /// Shows just these candidates in their cells, and none in the others of `cells` that are
    /// empty.
    pub fn with_candidates(mut self, cells: &[Cell], candidates: &[Mark]) -> Self {
        self.candidates.extend(cells.iter().map(|&cell| (cell, Vec::new())));
        let sorted = candidates.iter().sorted().map(|mark| (mark.cell, mark.digit.get()));
        self.candidates.extend(sorted.into_group_map());
        self.candidates.retain(|&cell, _| {
            self.puzzle.validate_cell(cell).is_ok() && self.digits[cell].is_none()
        });
        self
    }

    /// Marks cells. An earlier marking of a cell wins.
    pub fn marking(mut self, marking: Marking, cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().for_each(|cell| _ = self.marks.entry(cell).or_insert(marking));
        self
    }

    /// Marks the lines of a count by Setti's rule.
    pub fn counting(self, count: Option<&'a LineCount>) -> Self {
        Diagram { count, ..self }
    }

    fn digit_width(&self) -> usize {
        if self.puzzle.size() < 10 { 1 } else { 2 }
    }

    /// Puts a cell's digit, or its candidates in braces, into `content`. `blank` pads a digit.
    fn content<'c>(&self, cell: Cell, blank: char, content: &'c mut String) -> &'c str {
        content.clear();
        let is_wide = self.digit_width() > 1;
        if let Some(digits) = self.candidates.get(&cell) {
            let digits = if is_wide { ranges(digits) } else { digits.iter().join("") };
            content.extend(["{", &digits, "}"]);
        } else {
            let value = self.digits[cell].map_or(0, Digit::get);
            let figure =
                |unit| if value < unit { blank } else { (b'0' + value / unit % 10).into() };
            content.extend(is_wide.then(|| figure(10)).into_iter().chain([figure(1)]));
        }
        content
    }

    /// What stands before and after a cell's content where there is no colour.
    fn signs(&self, cell: Cell) -> (Option<char>, char) {
        let sign = self.marks.get(&cell).map(|marking| marking.sign());
        let (left, right) = match sign {
            _ if self.candidates.contains_key(&cell) => (None, ' '),
            _ if self.puzzle.is_black(cell) => (Some('#'), '#'),
            _ if self.puzzle.clues()[cell].is_some() => (Some('['), ']'),
            Some('<') => (Some('>'), '<'),
            _ => (Some(' '), ' '),
        };
        (left, sign.unwrap_or(right))
    }

    fn style(&self, cell: Cell) -> Style {
        let puzzle = self.puzzle;
        let ground = match (self.marks.get(&cell), puzzle.is_black(cell)) {
            (Some(Marking::Subject), true) => Ansi256Color(88),
            (Some(Marking::Subject), false) => Ansi256Color(217),
            (Some(Marking::Reason), true) => Ansi256Color(58),
            (Some(Marking::Reason), false) => Ansi256Color(229),
            (None, true) => INK,
            (None, false) if puzzle.rules().on_diagonal(cell, puzzle.size()) => DIAGONAL,
            (None, false) => PAPER,
        };
        match puzzle.clues()[cell] {
            _ if puzzle.is_black(cell) => PAPER.on(ground).bold(),
            Some(_) => INK.on(ground).bold(),
            None if self.candidates.contains_key(&cell) => PENCIL.on(ground),
            None => PEN.on(ground),
        }
    }

    /// Appends a cell, centred in `width`. A batch has millions, so it avoids formatting.
    fn plain_cell(&self, cell: Cell, width: usize, scratch: &mut String, text: &mut String) {
        let is_black = self.puzzle.is_black(cell);
        let blank = if is_black { '#' } else { ' ' };
        let (content, (left, right)) = (self.content(cell, blank, scratch), self.signs(cell));
        let room = width - usize::from(left.is_some()) - content.len() - 1;
        // A black cell's closing sign stands at the cell's edge, and a white cell's next to its
        // content.
        let (inside, outside) = if is_black { (room, 0) } else { (0, room) };
        let pad = |text: &mut String, count| (0..count).for_each(|_| text.push(blank));
        pad(text, room / 2);
        left.into_iter().for_each(|left| text.push(left));
        content.chars().for_each(|c| text.push(c));
        pad(text, inside.div_ceil(2));
        text.push(right);
        pad(text, outside.div_ceil(2));
    }

    /// Each column is as wide as its candidates need, with a sign after them.
    fn widths(&self, scratch: &mut String) -> Vec<usize> {
        let mut widths = vec![self.digit_width() + 2; self.puzzle.size()];
        for &cell in self.candidates.keys() {
            let width = &mut widths[cell.column()];
            *width = (self.content(cell, ' ', scratch).len() + 1).max(*width);
        }
        widths
    }

    /// The lines of the board. With `colour`, they have a terminal's escape codes in place of signs.
    pub fn draw(&self, colour: bool, notation: Notation) -> String {
        let (size, width) = (self.puzzle.size(), self.digit_width());
        let (box_height, box_width) = self.puzzle.rules().box_shape(size);
        let ruling = if colour { RULING.on(PAPER) } else { Style::new() };
        let (on, off) = (ruling.to_string(), format!("{ruling:#}"));
        let [thin_wall, thick_wall] = ["│", "┃"].map(|wall| [&on, wall, &off].concat());
        let (margin, scratch) = (" ".repeat(width + 2), &mut String::new());
        let widths = self.widths(scratch);
        // The characters are the left end, a thin crossing, a thick crossing, the right end, and
        // the line itself.
        let rule = |[left, thin, thick, right, stroke]: [char; 5]| {
            let mut rule = format!("{margin}{on}{left}");
            for (column, &room) in (1..).zip(&widths) {
                rule.extend(std::iter::repeat_n(stroke, room));
                let crossing = if column % box_width == 0 { thick } else { thin };
                rule.push(if column == size { right } else { crossing });
            }
            rule + &off + "\n"
        };
        let thin_rule = rule(['┠', '┼', '╂', '┨', '─']);

        let mut text = String::with_capacity(2 * (size + 1) * thin_rule.len());
        let (rows, columns) =
            self.count.map_or((&[][..], &[][..]), |own| (&own.rows, &own.columns));
        let sign = |counted: &[usize], line: usize| {
            if counted.contains(&(line + 1)) { Marking::Reason.sign() } else { ' ' }
        };
        text += &margin;
        for (column, room) in widths.iter().enumerate() {
            let (label, sign) = (notation.column(column), sign(columns, column));
            let label = format!("{label:>width$}{sign}", width = width + 1);
            let _ = write!(text, " {label:^room$}");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
        for row in 0..size {
            match row {
                0 => text += &rule(['┏', '┯', '┳', '┓', '━']),
                _ if row % box_height == 0 => text += &rule(['┣', '┿', '╋', '┫', '━']),
                _ => text += &thin_rule,
            }
            let (label, sign) = (notation.row(row), sign(rows, row));
            let _ = write!(text, "{label:>width$}{sign}{thick_wall}", width = width + 1);
            for (column, &room) in widths.iter().enumerate() {
                let cell = Cell::new(row, column);
                if colour {
                    let (style, content) = (self.style(cell), self.content(cell, ' ', scratch));
                    let _ = write!(text, "{style}{content:^room$}{style:#}");
                } else {
                    self.plain_cell(cell, room, scratch, &mut text);
                }
                text += if (column + 1) % box_width == 0 { &thick_wall } else { &thin_wall };
            }
            text.push('\n');
        }
        text + &rule(['┗', '┷', '┻', '┛', '━'])
    }
}

/// "1-4,7,12". A lone number has a comma after it, so that 12 does not read as 1 and 2.
fn ranges(digits: &[u8]) -> String {
    let ends = digits.iter().map(|&digit| (digit, digit));
    let runs = ends.coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
    let text = runs.map(|(low, high)| [low, high].iter().dedup().join("-")).join(",");
    if matches!(digits, [only] if *only > 9) { text + "," } else { text }
}

impl Marking {
    /// What follows a cell with this marking, where there is no colour.
    pub fn sign(self) -> char {
        match self {
            Marking::Subject => '<',
            Marking::Reason => '*',
        }
    }
}
