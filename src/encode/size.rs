//! The limit on a CNF's size. Only encodings with a clause for each pair of terms can exceed it.

use itertools::Itertools;

use super::{Encoding, Style};
use crate::cnf::AtMostOne;
use crate::puzzle::{Layout, Puzzle};

/// The most clauses that a CNF may have.
pub const MAX_CLAUSES: usize = 10_000_000;

impl Style {
    /// A lower bound on the number of clauses for the whole puzzle, if it exceeds `MAX_CLAUSES`. No
    /// clause is built to compute it.
    pub fn excess(self, puzzle: &Puzzle) -> Option<usize> {
        let (is_span, is_pairwise) =
            (self.encoding == Encoding::Span, self.at_most_one() == AtMostOne::Pairwise);
        (is_span || is_pairwise).then_some(())?;
        let (size, layout) = (puzzle.size(), Layout::new(puzzle));
        let pairs = |count: usize| count * count.saturating_sub(1) / 2;
        let white = puzzle.white_cells().count();
        let white_clues = white - puzzle.open_cells().count();
        let mut plain = white_clues + (size * size - white) * size + white;
        let (mut at_most_one, mut spans) = (white * pairs(size), 0);
        for house in &layout.houses {
            let (white, compartments) = (layout.cells(house).len(), layout.compartments(house));
            spans += compartments
                .clone()
                .map(|compartment| {
                    pairs(compartment.len()) * 2 * pairs(size - compartment.len() + 1)
                })
                .sum::<usize>();
            if is_span || compartments.len() == 0 {
                let black =
                    house.unit.cells(size).into_iter().filter(|&cell| puzzle.is_black(cell));
                let shown = black.filter_map(|cell| puzzle.clues()[cell]).counts();
                at_most_one += shown.values().map(|count| pairs(white + count)).sum::<usize>();
                at_most_one += (size - shown.len()) * pairs(white);
                plain += if white == size { size } else { 0 };
            } else {
                at_most_one +=
                    compartments.map(|compartment| size * pairs(compartment.len())).sum::<usize>();
            }
        }
        let clauses = plain + at_most_one * usize::from(is_pairwise) + spans * usize::from(is_span);
        Some(clauses).filter(|&clauses| clauses > MAX_CLAUSES)
    }
}
