//! Which of a booklet's texts the font cannot draw.

use itertools::Itertools;

use super::Booklet;
use super::chapters::level_name;
use super::shaping::shape;
use crate::render::font;
use crate::text::printable;

/// A title, a line of the imprint, a name or a level with characters that the built-in font lacks.
/// Each is printed as a box.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undrawable {
    /// The whole text.
    pub text: String,
    /// The characters, each once.
    pub characters: String,
}

/// Shaping hides some characters that have no glyph, and builds others from their parts.
fn is_missing(character: char, bold: bool) -> bool {
    font::face(bold).charmap().map_unicode(character).is_none()
        && shape(&character.to_string(), bold).glyphs.iter().any(|glyph| glyph.id == 0)
}

impl Booklet {
    /// The texts that would be printed with boxes in them, each once.
    ///
    /// ```
    /// let mut booklet = str8ts_sat::Booklet::default();
    /// booklet.title = Some("Größe 数独".into());
    /// assert_eq!(booklet.undrawable()[0].characters, "数独");
    /// ```
    pub fn undrawable(&self) -> Vec<Undrawable> {
        let figures = || self.puzzles.iter().chain(&self.answers);
        let names = figures().filter_map(|figure| figure.game.given_name());
        let levels = figures().filter_map(|figure| level_name(figure, self.language));
        let imprint = self.imprint_lines().collect_vec();
        // Each text, and whether it is also set in bold.
        let texts = (self.title_lines().zip(0..).map(|(line, number)| (line, number == 0)))
            .chain(imprint.iter().map(|line| (line.trim(), false)))
            .chain(names.map(|name| (name, false)))
            .chain(levels.map(|level| (level, self.chapters)));
        let lacking = |(text, bold): (&str, bool)| {
            let is_lacking =
                |&own: &char| is_missing(own, false) || (bold && is_missing(own, true));
            let characters: String = printable(text).chars().unique().filter(is_lacking).collect();
            (!characters.is_empty()).then(|| Undrawable { text: text.into(), characters })
        };
        texts.unique_by(|&(text, _)| text).filter_map(lacking).collect()
    }
}
