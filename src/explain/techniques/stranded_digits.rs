//! Stranded digits: candidates that gaps cut off from any straight of the compartment's length.

use crate::explain::deduction::{Effect, Findings};
use crate::explain::position::Position;
use crate::explain::words;
use crate::puzzle::DigitSet;

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for run in position.runs().filter(|run| run.cells.len() > 1) {
        let (cells, length) = (run.cells, run.cells.len());
        let union = position.union(cells);
        let stranded = union - union.starts_within(length).in_any_straight(length);
        if !stranded.is_empty() {
            let gaps = (DigitSet(stranded.0 << 1 | stranded.0 >> 1)
                & DigitSet::up_to(position.size()))
                - union;
            found.add(Effect::Strike(position.removals(cells.iter().copied(), stranded)), cells, gaps, move || {
                let (gaps, stranded) = (words::digits(gaps, "or"), words::digits(stranded, "and"));
                format!("No cell of {} can be {gaps}, which cuts {stranded} off from any {length}-cell straight.", words::run(cells))
            });
        } else if let [a, b] = *cells {
            for (cell, other) in [(a, b), (b, a)] {
                let next_to = position.at(other);
                let alone = position.at(cell) - DigitSet(next_to.0 << 1 | next_to.0 >> 1);
                found.strike(position.removals([cell], alone), vec![other], move || {
                    format!(
                        "In their 2-cell straight, {cell} differs by 1 from {other}, which is {}.",
                        words::digits(next_to, "or")
                    )
                });
            }
        }
    }
}

/// Candidates in none of the straights that give every cell a digit and every digit a cell.
pub fn between_straights<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for run in position.runs() {
        let (cells, starts) = (run.cells, position.starts(run.cells));
        let stranded = DigitSet::ANY - starts.in_any_straight(cells.len());
        if !starts.is_empty() {
            found.strike(position.removals(cells.iter().copied(), stranded), cells, move || {
                let straights = words::straights(starts, cells.len());
                format!("{} can only be {straights}: any other straight has a digit that no cell can take, or a cell with no digit.", words::run(cells))
            });
        }
    }
}
