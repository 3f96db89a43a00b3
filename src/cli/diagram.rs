//! A grid drawn in text: real black cells on a colour terminal, and plain characters elsewhere.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use crate::{Cell, Grid, Puzzle};

const PAPER: Ansi256Color = Ansi256Color(231);
const INK: Ansi256Color = Ansi256Color(16);
const PEN: Ansi256Color = Ansi256Color(26);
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
    digits: &'a Grid,
    marks: Vec<(Cell, Marking)>,
}

impl<'a> Diagram<'a> {
    /// `digits` holds the clues, and any digits that were solved or entered.
    pub fn new(puzzle: &'a Puzzle, digits: &'a Grid) -> Diagram<'a> {
        Diagram { puzzle, digits, marks: Vec::new() }
    }

    /// Marks cells. An earlier marking of a cell wins.
    pub fn marking(mut self, marking: Marking, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, marking)));
        self
    }

    fn mark(&self, cell: Cell) -> Option<Marking> {
        self.marks.iter().find(|&&(marked, _)| marked == cell).map(|&(_, marking)| marking)
    }

    fn digit_width(&self) -> usize {
        self.puzzle.size().ilog10() as usize + 1
    }

    fn plain_cell(&self, cell: Cell) -> String {
        let (is_black, is_clue) = (self.puzzle.is_black(cell), self.puzzle.clues()[cell].is_some());
        let (left, right) = match self.mark(cell) {
            Some(marking) if is_black => ('#', marking.sign()),
            Some(marking @ Marking::Reason) if is_clue => ('[', marking.sign()),
            Some(marking @ Marking::Subject) => ('>', marking.sign()),
            Some(marking @ Marking::Reason) => (' ', marking.sign()),
            None if is_black => ('#', '#'),
            None if is_clue => ('[', ']'),
            None => (' ', ' '),
        };
        let (digit, width) = (
            self.digits[cell].map_or(String::new(), |digit| digit.to_string()),
            self.digit_width(),
        );
        if is_black {
            format!("{left}{digit:#>width$}{right}")
        } else {
            format!("{left}{digit:>width$}{right}")
        }
    }

    fn coloured_cell(&self, cell: Cell) -> String {
        let (puzzle, width) = (self.puzzle, self.digit_width());

        let ground = match (self.mark(cell), puzzle.is_black(cell)) {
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
            None => PEN.on(ground),
        };
        let digit = self.digits[cell].map_or(String::new(), |digit| digit.to_string());
        format!("{style} {digit:>width$} {style:#}")
    }

    pub fn draw(&self, colour: bool) -> String {
        let (size, width) = (self.puzzle.size(), self.digit_width());
        let (box_height, box_width) = self.puzzle.rules().box_shape(size);
        let ruling = if colour { RULING.on(PAPER) } else { Style::new() };
        let margin = " ".repeat(width + 2);
        let mut text = margin.clone();
        for column in 1..=size {
            let _ = write!(text, " {:>width$} ", format!("c{column}"), width = width + 1);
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
                text.extend(std::iter::repeat_n(stroke, width + 2));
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
                    let content =
                        if colour { self.coloured_cell(cell) } else { self.plain_cell(cell) };
                    let wall = if (cell.column() + 1) % box_width == 0 { '┃' } else { '│' };
                    let _ = write!(text, "{content}{ruling}{wall}{ruling:#}");
                }
                text.push('\n');
            }
        }
        text
    }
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
