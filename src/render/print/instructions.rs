//! The rules of the game or a step of an example, as a block of text.

use super::typeset::{self, LEADING, bold, plain};
use crate::language::Language;
use crate::puzzle::Rules;
use crate::render::sheet::Sheet;

/// The room between two paragraphs, in font sizes.
const PARAGRAPH_GAP: f64 = 0.45;

/// Paragraphs, each of which may open with a name and a colon in bold.
pub struct Instructions {
    size: f64,
    width: f64,
    /// The lines of each paragraph.
    paragraphs: Vec<Vec<String>>,
}

/// A paragraph for each rule set.
pub fn paragraphs(rules: &[Rules], language: Language) -> Vec<String> {
    let told = |&own: &Rules| format!("{}: {}", own.title(), language.instructions(own).join(" "));
    rules.iter().map(told).collect()
}

impl Instructions {
    pub fn new(texts: &[String], size: f64, width: f64) -> Instructions {
        // The name in bold is wider than it is measured here, so one letter of room is kept free.
        let lines = |text: &String| typeset::wrap(text, plain(size), width - size);
        Instructions { size, width, paragraphs: texts.iter().map(lines).collect() }
    }

    /// The largest block of at most this font size that fits the room.
    pub fn within(texts: &[String], size: f64, (width, height): (f64, f64)) -> Instructions {
        let mut blocks = typeset::shrinking(size).map(|size| Instructions::new(texts, size, width));
        blocks.find(|block| block.height() <= height.max(1.0)).expect("small enough text fits")
    }

    pub fn size(&self) -> f64 {
        self.size
    }

    pub fn height(&self) -> f64 {
        let lines: usize = self.paragraphs.iter().map(Vec::len).sum();
        let gaps = self.paragraphs.len().saturating_sub(1);
        self.size * (LEADING * lines as f64 + PARAGRAPH_GAP * gaps as f64)
    }

    pub fn draw(&self, (x, mut y): (f64, f64), sheet: &mut Sheet) {
        let size = self.size;
        for lines in &self.paragraphs {
            for (number, line) in lines.iter().enumerate() {
                let name = line.find(':').filter(|_| number == 0).map_or(0, |colon| colon + 1);
                let (name, rest) = line.split_at(name);
                let indent = typeset::fit(sheet, (x, y + size), name, bold(size), self.width);
                typeset::fit(sheet, (x + indent, y + size), rest, plain(size), self.width - indent);
                y += LEADING * size;
            }
            y += PARAGRAPH_GAP * size;
        }
    }
}
