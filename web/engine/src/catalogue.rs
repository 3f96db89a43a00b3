//! All that the page shows of rule sets, levels and techniques.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use str8ts_sat::{Cell, Grid, Language, Level, Puzzle, Rules, Technique};

use crate::{make, practice};

/// Larger puzzles are pasted, not typed.
const TYPED_SIZES: RangeInclusive<usize> = 4..=16;

fn admits(rules: Rules, size: usize, black: Option<Cell>) -> bool {
    Grid::from_rows(&vec![vec![0; size]; size])
        .is_ok_and(|grid| Puzzle::new(rules, grid, black).is_ok())
}

pub fn catalogue(language: Language) -> Value {
    let rules = Rules::ALL.iter().map(|&rules| {
        json!({
            "name": rules,
            "title": rules.title(),
            "instructions": language.instructions(rules),
            "offers": make::offers(rules),
            "practice": practice::offers(rules),
            "sizes": Vec::from_iter(TYPED_SIZES.filter(|&size| admits(rules, size, None))),
            "hasBlack": admits(rules, 9, Some(Cell::new(0, 0))),
        })
    });
    let levels =
        Level::ALL.iter().map(|&level| json!({ "name": level, "title": language.level(level) }));
    let techniques = Technique::ALL.iter().map(|&technique| {
        json!({
            "name": technique,
            "title": language.technique(technique),
            "description": language.description(technique),
        })
    });
    json!({
        "rules": Vec::from_iter(rules),
        "levels": Vec::from_iter(levels),
        "techniques": Vec::from_iter(techniques),
    })
}
