//! Enumerates the ways to read a grid, the likeliest first.

use itertools::{Itertools, chain};

use super::contents::CellContents;
use super::inks::Inks;
use super::options::{RankedOptions, combinations};
use super::shading::RulesAndShading;
use crate::puzzle::{Cell, CellMap, Digit, Grid, Mark, Puzzle, Rules};
use crate::scan::look::GridAppearance;

/// One cell as it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellReading {
    /// A shaded cell is black if the reading `has_black`.
    pub is_shaded: bool,
    pub digit: Option<Digit>,
    pub is_entry: bool,
}

/// One way to read the whole grid. `cost` is the sum of the costs of the options that it takes.
pub struct GridReading {
    pub puzzle: Puzzle,
    pub cells: CellMap<CellReading>,
    pub has_black: bool,
    pub cost: f32,
}

impl GridReading {
    pub fn entries(&self) -> impl Iterator<Item = Mark> {
        let entries = self.cells.iter().filter(|(_, read)| read.is_entry);
        entries.filter_map(|(cell, read)| Some(Mark { cell, digit: read.digit? }))
    }
}

/// The options for all open questions about a grid.
pub struct ReadingOptions {
    pub shading: RulesAndShading,
    pub contents: CellContents,
    pub inks: Inks,
    /// The cells with a light digit while most digits are dark, or the other way round.
    pub inverted: Vec<Cell>,
}

impl ReadingOptions {
    pub fn of(appearance: &GridAppearance, rules: Option<Rules>) -> ReadingOptions {
        let (shading, contents) =
            (RulesAndShading::of(appearance, rules), CellContents::of(appearance));
        let is_black = |cell| shading.kind.option(0).has_black && shading.shaded[cell].option(0);
        let cells = Cell::all(appearance.frame.size);
        let white = cells.clone().filter(|&cell| !is_black(cell)).collect_vec();
        let digits = cells.filter(|&cell| contents.digits[cell].option(0).is_some());
        let (inverted, normal): (Vec<_>, Vec<_>) =
            digits.partition(|&cell| appearance.has_inverted_ink(cell));
        ReadingOptions {
            inks: Inks::of(appearance, &normal, &inverted, &white),
            shading,
            contents,
            inverted,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = GridReading> {
        let ReadingOptions { shading, contents, inks, .. } = self;
        let costs = chain!(
            [shading.kind.costs(), inks.clue_ink.costs()],
            inks.is_also_clue_ink.iter().map(RankedOptions::costs),
            shading.shaded.values().iter().map(RankedOptions::costs),
            contents.digits.values().iter().map(RankedOptions::costs),
            inks.is_handwritten.values().iter().map(RankedOptions::costs),
        );
        combinations(costs.collect()).map(|(ranks, cost)| self.reading(&ranks, cost))
    }

    /// `ranks` selects one option for each question, in the order in which `iter` chains their
    /// costs.
    fn reading(&self, ranks: &[usize], cost: f32) -> GridReading {
        let ReadingOptions { shading, contents, inks, .. } = self;
        let (kind, clue_ink) = (shading.kind.option(ranks[0]), inks.clue_ink.option(ranks[1]));
        let (also, of_cells) = ranks[2..].split_at(inks.is_also_clue_ink.len());
        let size = contents.digits.size();
        let cells = CellMap::from_fn(size, |cell| {
            let rank = |group: usize| of_cells[group * size * size + cell.index(size)];
            let is_shaded = shading.shaded[cell].option(rank(0));
            let digit = contents.digits[cell].option(rank(1));
            let in_other_ink = inks.of_cell[cell].is_some_and(|ink| {
                ink != clue_ink && !inks.is_also_clue_ink[ink].option(also[ink])
            });
            let is_unmarked = shading.shades_clues && !is_shaded;
            let is_players =
                in_other_ink || is_unmarked || inks.is_handwritten[cell].option(rank(2));
            let is_entry = digit.is_some() && is_players && !(kind.has_black && is_shaded);
            CellReading { is_shaded, digit, is_entry }
        });
        let clues = CellMap::from_fn(size, |c| cells[c].digit.filter(|_| !cells[c].is_entry));
        let black = CellMap::from_fn(size, |cell| kind.has_black && cells[cell].is_shaded);
        let puzzle = Puzzle::from_parts(kind.rules, Grid(clues), black);
        let puzzle = puzzle.expect("only digits and rules that fit are options");
        GridReading { puzzle, cells, has_black: kind.has_black, cost }
    }
}
