//! The phrases that sentences are made of.

use itertools::Itertools;

use crate::puzzle::Removals;
use crate::puzzle::{Cell, DigitSet};
use crate::text::list;

/// "3", "3 or 5", "1, 2 or 5-8", with `word` for "or".
pub fn digits(set: DigitSet, word: &str) -> String {
    let parts = blocks(set).flat_map(|block| match block.len() {
        ..4 => block.iter().map(|digit| digit.to_string()).collect_vec(),
        _ => vec![straight(block)],
    });
    list(parts, word)
}

/// The runs of consecutive digits in a set.
pub fn blocks(mut set: DigitSet) -> impl Iterator<Item = DigitSet> {
    std::iter::from_fn(move || {
        let start = set.lowest()?;
        let block = DigitSet::straight(start, (set.0 >> start.index()).trailing_ones() as usize);
        set -= block;
        Some(block)
    })
}

/// "3-6", or "3" for a straight of one.
pub fn straight(digits: DigitSet) -> String {
    digits.lowest().into_iter().chain(digits.highest()).dedup().join("-")
}

/// "2-4 or 6-8".
pub fn straights(starts: DigitSet, length: usize) -> String {
    list(starts.iter().map(|start| straight(DigitSet::straight(start, length))), "or")
}

/// A compartment: "r1c2-r1c5".
pub fn run(cells: &[Cell]) -> String {
    cells.first().into_iter().chain(cells.last()).dedup().join("-")
}

/// "Strike 7 and 8 from r1c3 and r1c4, and 9 from r1c5."
pub fn strike(removals: &Removals) -> String {
    let sets = removals.iter().map(|&(_, digits)| digits).unique();
    let mut parts = sets
        .map(|set| {
            let cells = removals.iter().filter(|&&(_, digits)| digits == set).map(|(cell, _)| cell);
            format!("{} from {}", digits(set, "and"), list(cells, "and"))
        })
        .collect_vec();
    if let [_, .., last] = &mut parts[..] {
        last.insert_str(0, "and ");
    }
    format!("Strike {}.", parts.join(if parts.len() > 2 { "; " } else { ", " }))
}

pub fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    text[..1].make_ascii_uppercase();
    text
}
