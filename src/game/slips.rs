//! Which slip in typing a puzzle is the likeliest: the one whose correction looks most like a
//! published puzzle.

use itertools::Itertools;

use crate::generate::Symmetry;
use crate::puzzle::Puzzle;
use crate::solve::correction::{Correction, Move};

/// How many black cells have a white image, under the symmetry that fits best.
fn asymmetry(puzzle: &Puzzle) -> Option<usize> {
    let unmatched = |symmetry: Symmetry| {
        let cells = puzzle.black_cells().flat_map(|cell| symmetry.orbit(cell, puzzle.size()));
        cells.filter(|&cell| !puzzle.is_black(cell)).count()
    };
    [Symmetry::Point, Symmetry::Mirror, Symmetry::Diagonal].into_iter().map(unmatched).min()
}

/// How many black clues repeat the digit of another. In published dailies, none does.
fn repeats(puzzle: &Puzzle) -> usize {
    let digits = puzzle.black_cells().filter_map(|cell| puzzle.clues()[cell]);
    digits.counts().into_values().map(|count| count - 1).sum()
}

/// A clue has eight other digits but only a few places, so each move is likelier than each wrong
/// digit. But a digit on the wrong colour catches the eye.
fn rarity(puzzle: &Puzzle, correction: Correction) -> u8 {
    match correction {
        Correction::Move(Move { from, to }) if puzzle.is_black(from) != puzzle.is_black(to) => 2,
        Correction::Fix(_) => 1,
        Correction::Move(_) | Correction::Swap(_) => 0,
    }
}

pub fn likeliest_first(puzzle: &Puzzle, mut corrections: Vec<Correction>) -> Vec<Correction> {
    corrections.sort_by_cached_key(|correction| {
        let other = correction.apply(puzzle).expect("the correction is this puzzle's");
        (asymmetry(&other), repeats(&other), rarity(puzzle, *correction))
    });
    corrections
}

/// Whether a correction makes the black cells more symmetric, which chance seldom does.
pub fn restores_symmetry(puzzle: &Puzzle, correction: Correction) -> bool {
    correction.apply(puzzle).is_ok_and(|other| asymmetry(&other) < asymmetry(puzzle))
}
