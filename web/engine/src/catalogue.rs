//! All that the page shows of rule sets, levels and techniques.

use serde_json::{Value, json};
use str8ts_sat::{Language, Level, Rules, Technique};

use crate::make;

pub fn catalogue(language: Language) -> Value {
    let rules = Rules::ALL.iter().map(|&rules| {
        json!({
            "name": rules,
            "title": rules.title(),
            "instructions": language.instructions(rules),
            "offers": make::offers(rules),
        })
    });
    let levels = Level::ALL
        .iter()
        .map(|&level| json!({ "name": level, "title": language.level(level) }));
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
