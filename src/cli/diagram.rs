//! A grid drawn in text: real black cells on a colour terminal, and plain characters elsewhere.

use std::collections::BTreeMap;
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use itertools::Itertools;

use crate::{Cell, Game, Grid, Mark, Puzzle};

const PAPER: Ansi256Color = Ansi256Color(231);
const INK: Ansi256Color = Ansi256Color(16);
const PEN: Ansi256Color = Ansi256Color(26);
const PENCIL: Ansi256Color = Ansi256Color(240);
const DIAGONAL: Ansi256Color = Ansi256Color(253);
const RULING: Ansi256Color = Ansi256Color(244);

/// Why a cell is marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    /// It is what the text is about.
    Subject,
    /// It is part of the reason.
    Reason,
}

pub struct Diagram<'a> {
    puzzle: &'a Puzzle,
    digits: Grid,
    /// For the empty cells that show theirs.
    candidates: BTreeMap<Cell, Vec<u8>>,
    marks: BTreeMap<Cell, Marking>,
}

impl<'a> Diagram<'a> {
    /// `digits` holds the clues, and any digits that were solved or entered.
    pub fn new(puzzle: &'a Puzzle, digits: &Grid) -> Diagram<'a> {
        Diagram {
            puzzle,
            digits: digits.clone(),
            candidates: BTreeMap::new(),
            marks: BTreeMap::new(),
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

    /// Shows just these candidates in their cells, and none in the others of `cells` that are empty.
    pub fn with_candidates(mut self, cells: &[Cell], candidates: &[Mark]) -> Self {
        self.candidates.extend(cells.iter().map(|&cell| (cell, Vec::new())));
        let sorted = candidates.iter().sorted().map(|mark| (mark.cell, mark.digit.get()));
        self.candidates.extend(sorted.into_group_map());
        self.candidates
            .retain(|&cell, _| self.digits[cell].is_none() && !self.puzzle.is_black(cell));
        self
    }

    /// Marks cells. An earlier marking of a cell wins.
    pub fn marking(mut self, marking: Marking, cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().for_each(|cell| _ = self.marks.entry(cell).or_insert(marking));
        self
    }

    fn digit_width(&self) -> usize {
        self.puzzle.size().ilog10() as usize + 1
    }

    /// A cell's digit, or its candidates in braces.
    fn content(&self, cell: Cell) -> String {
        match (self.candidates.get(&cell), self.digits[cell]) {
            (Some(digits), _) if self.digit_width() == 1 => {
                format!("{{{}}}", digits.iter().join(""))
            }
            (Some(digits), _) => format!("{{{}}}", ranges(digits)),
            (None, Some(digit)) => format!("{digit:>width$}", width = self.digit_width()),
            (None, None) => " ".repeat(self.digit_width()),
        }
    }

    /// What a white cell shows, which is then centred in its column.
    fn plain_cell(&self, cell: Cell) -> String {
        let (content, sign) =
            (self.content(cell), self.marks.get(&cell).map(|marking| marking.sign()));
        let (left, right) = match sign {
            _ if self.candidates.contains_key(&cell) => {
                return format!("{content}{}", sign.unwrap_or(' '));
            }
            _ if self.puzzle.clues()[cell].is_some() => ('[', ']'),
            Some('<') => ('>', '<'),
            _ => (' ', ' '),
        };
        format!("{left}{content}{}", sign.unwrap_or(right))
    }

    fn coloured_cell(&self, cell: Cell, width: usize) -> String {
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
        let style = match puzzle.clues()[cell] {
            _ if puzzle.is_black(cell) => PAPER.on(ground).bold(),
            Some(_) => INK.on(ground).bold(),
            None if self.candidates.contains_key(&cell) => PENCIL.on(ground),
            None => PEN.on(ground),
        };
        format!("{style}{:^width$}{style:#}", self.content(cell))
    }

    fn cell(&self, cell: Cell, width: usize, colour: bool) -> String {
        match (colour, self.puzzle.is_black(cell)) {
            (true, _) => self.coloured_cell(cell, width),
            (false, true) => {
                let sign = self.marks.get(&cell).map_or('#', |marking| marking.sign());
                format!("#{:#^1$}{sign}", self.content(cell).replace(' ', "#"), width - 2)
            }
            (false, false) => format!("{:^width$}", self.plain_cell(cell)),
        }
    }

    /// Each column is as wide as its candidates need.
    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![self.digit_width() + 2; self.puzzle.size()];
        for &cell in self.candidates.keys() {
            widths[cell.column()] = widths[cell.column()].max(self.plain_cell(cell).len());
        }
        widths
    }

    pub fn draw(&self, colour: bool) -> String {
        let (size, width) = (self.puzzle.size(), self.digit_width());
        let (box_height, box_width) = self.puzzle.rules().box_shape(size);
        let ruling = if colour { RULING.on(PAPER) } else { Style::new() };
        let margin = " ".repeat(width + 2);
        let mut text = margin.clone();
        let widths = self.widths();
        for (column, room) in (1..).zip(&widths) {
            let label = format!("{:>width$} ", format!("c{column}"), width = width + 1);
            let _ = write!(text, " {label:^room$}");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
        for row in 0..=size {
            // The left end, a thin crossing, a thick crossing, the right end, and the stroke.
            let [left, thin, thick, right, stroke] = match row {
                0 => ['┏', '┯', '┳', '┓', '━'],
                _ if row == size => ['┗', '┷', '┻', '┛', '━'],
                _ if row % box_height == 0 => ['┣', '┿', '╋', '┫', '━'],
                _ => ['┠', '┼', '╂', '┨', '─'],
            };
            let _ = write!(text, "{margin}{ruling}{left}");
            for column in 1..=size {
                text.extend(std::iter::repeat_n(stroke, widths[column - 1]));
                text.push(if column == size {
                    right
                } else if column % box_width == 0 {
                    thick
                } else {
                    thin
                });
            }
            let _ = writeln!(text, "{ruling:#}");
            if row < size {
                let _ = write!(
                    text,
                    "{:>width$} {ruling}┃{ruling:#}",
                    format!("r{}", row + 1),
                    width = width + 1
                );
                for cell in (0..size).map(|column| Cell::new(row, column)) {
                    let content = self.cell(cell, widths[cell.column()], colour);
                    let wall = if (cell.column() + 1) % box_width == 0 { '┃' } else { '│' };
                    let _ = write!(text, "{content}{ruling}{wall}{ruling:#}");
                }
                text.push('\n');
            }
        }
        text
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
