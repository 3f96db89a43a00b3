//! The ways to read a grid, from the likeliest on.

use itertools::{Itertools, chain};

use super::choice::{Choice, combinations};
use super::contents::Contents;
use super::inks::Inks;
use super::layouts::Layouts;
use crate::puzzle::{Cell, CellMap, Digit, Grid, Mark, Puzzle, Rules};
use crate::scan::look::Look;

/// One cell as it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square {
    /// Black, in a layout that has black cells.
    pub is_painted: bool,
    pub digit: Option<Digit>,
    pub is_entry: bool,
}

pub struct Reading {
    pub puzzle: Puzzle,
    pub squares: CellMap<Square>,
    pub has_black: bool,
    pub cost: f32,
}

impl Reading {
    pub fn entries(&self) -> impl Iterator<Item = Mark> {
        let entries = self.squares.iter().filter(|(_, square)| square.is_entry);
        entries.filter_map(|(cell, square)| Some(Mark { cell, digit: square.digit? }))
    }
}

pub struct Readings {
    pub layouts: Layouts,
    pub contents: Contents,
    pub inks: Inks,
    /// The cells with a light digit where most have dark ones, or the other way round.
    pub reversed: Vec<Cell>,
}

impl Readings {
    pub fn of(look: &Look, rules: Option<Rules>) -> Readings {
        let (layouts, contents) = (Layouts::of(look, rules), Contents::of(look));
        let is_black = |cell| layouts.layout.option(0).has_black && layouts.painted[cell].option(0);
        let cells = Cell::all(look.frame.size);
        let white = cells.clone().filter(|&cell| !is_black(cell)).collect_vec();
        let digits = cells.filter(|&cell| contents.digits[cell].option(0).is_some());
        let (reversed, usual): (Vec<_>, Vec<_>) = digits.partition(|&cell| look.is_reversed(cell));
        Readings { inks: Inks::of(look, &usual, &reversed, &white), layouts, contents, reversed }
    }

    pub fn iter(&self) -> impl Iterator<Item = Reading> {
        let Readings { layouts, contents, inks, .. } = self;
        let costs = chain!(
            [layouts.layout.costs(), inks.of_clues.costs()],
            inks.is_also_of_clues.iter().map(Choice::costs),
            layouts.painted.values().iter().map(Choice::costs),
            contents.digits.values().iter().map(Choice::costs),
            inks.by_hand.values().iter().map(Choice::costs),
        );
        combinations(costs.collect()).map(|(ranks, cost)| self.reading(&ranks, cost))
    }

    /// `ranks` are in the order of the costs above.
    fn reading(&self, ranks: &[usize], cost: f32) -> Reading {
        let Readings { layouts, contents, inks, .. } = self;
        let (layout, clue_ink) = (layouts.layout.option(ranks[0]), inks.of_clues.option(ranks[1]));
        let (also, of_cells) = ranks[2..].split_at(inks.is_also_of_clues.len());
        let size = contents.digits.size();
        let squares = CellMap::from_fn(size, |cell| {
            let rank = |kind: usize| of_cells[kind * size * size + cell.index(size)];
            let is_painted = layouts.painted[cell].option(rank(0));
            let digit = contents.digits[cell].option(rank(1));
            let in_other_ink = inks.of_cell[cell].is_some_and(|ink| {
                ink != clue_ink && !inks.is_also_of_clues[ink].option(also[ink])
            });
            let is_unmarked = layouts.paints_clues && !is_painted;
            let is_players = in_other_ink || is_unmarked || inks.by_hand[cell].option(rank(2));
            let is_entry = digit.is_some() && is_players && !(layout.has_black && is_painted);
            Square { is_painted, digit, is_entry }
        });
        let clues = CellMap::from_fn(size, |c| squares[c].digit.filter(|_| !squares[c].is_entry));
        let black = CellMap::from_fn(size, |cell| layout.has_black && squares[cell].is_painted);
        let puzzle = Puzzle::from_parts(layout.rules, Grid(clues), black);
        let puzzle = puzzle.expect("only digits and rules that fit are options");
        Reading { puzzle, squares, has_black: layout.has_black, cost }
    }
}
