//! The imprint on the back of a title page. It is a legal notice, so it is printed whole or refused.

use std::io::{self, Read};

use super::arrangement::PrintArea;
use super::typeset::{self, LEADING, MIN_LEGIBLE, plain};
use super::{Booklet, RenderError};
use crate::format::read_text;
use crate::render::sheet::Sheet;
use crate::text::needs_escape;

/// The most bytes that are read.
const MAX_FILE: u64 = 1 << 20;
/// A longer imprint is refused without being set.
const MAX_CHARACTERS: usize = 20_000;
/// What ends a line, with the separators that word processors write.
const LINE_ENDS: [char; 6] = ['\n', '\r', '\x0b', '\x0c', '\u{2028}', '\u{2029}'];

impl Booklet {
    /// Takes the [`imprint`](Booklet::imprint) from a text file: UTF-8, or UTF-16 with a byte order
    /// mark.
    ///
    /// ```
    /// let mut booklet = str8ts_sat::Booklet::default();
    /// booklet.read_imprint("\u{feff}© 2027\r\nKöln".as_bytes())?;
    /// assert_eq!(booklet.imprint.as_deref(), Some("© 2027\nKöln"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn read_imprint(&mut self, file: impl Read) -> io::Result<()> {
        self.imprint = Some(read_text(file, MAX_FILE)?);
        Ok(())
    }

    /// As [`Booklet::validate_format`], and also refuses an imprint that cannot be printed whole.
    pub fn validate_imprint(&self) -> Result<(), RenderError> {
        self.validate_format().and_then(|()| Imprint::new(self).map(drop))
    }

    /// Every line of the imprint, with a space for each tab.
    pub(super) fn imprint_lines(&self) -> impl Iterator<Item = String> {
        let lines = self.imprint.iter().flat_map(|text| text.lines());
        lines.flat_map(|line| line.split(LINE_ENDS)).map(|line| line.replace('\t', " "))
    }
}

/// An imprint that fits its page.
pub struct Imprint {
    size: f64,
    lines: Vec<String>,
}

/// Refuses the mark that a decoder leaves for a stray byte, and control characters.
fn validate_characters(lines: &[String]) -> Result<(), RenderError> {
    let is_damage = |&own: &char| own == char::REPLACEMENT_CHARACTER || needs_escape(own);
    lines.iter().zip(1..).try_for_each(|(text, line)| match text.chars().find(is_damage) {
        Some('\0' | char::REPLACEMENT_CHARACTER) => Err(RenderError::ImprintEncoding { line }),
        Some(character) => Err(RenderError::ImprintCharacter { line, character }),
        None => Ok(()),
    })
}

impl Imprint {
    /// The booklet's imprint, if it has one, in the page's font size or as much smaller as it needs.
    pub fn new(booklet: &Booklet) -> Result<Option<Imprint>, RenderError> {
        let Some(text) = &booklet.imprint else { return Ok(None) };
        booklet.running_head().ok_or(RenderError::ImprintWithoutTitle)?;
        let lines = Vec::from_iter(booklet.imprint_lines());
        validate_characters(&lines)?;
        let has_text = |line: &String| !line.trim().is_empty();
        let ends = lines.iter().position(has_text).zip(lines.iter().rposition(has_text));
        let (first, last) = ends.ok_or(RenderError::EmptyImprint)?;
        if text.chars().count() > MAX_CHARACTERS {
            return Err(RenderError::LongImprint);
        }

        let area = PrintArea::new(booklet, 2);
        let set = |size: f64| {
            let wrapped = |line: &String| match has_text(line) {
                true => typeset::wrap_whole(line, plain(size), area.width),
                false => vec![String::new()],
            };
            Imprint { size, lines: lines[first..=last].iter().flat_map(wrapped).collect() }
        };
        let larger = typeset::shrinking(area.font_size).take_while(|&size| size > MIN_LEGIBLE);
        let mut tries = larger.chain([MIN_LEGIBLE.min(area.font_size)]).map(set);
        tries.find(|own| own.height() <= area.height).map(Some).ok_or(RenderError::LongImprint)
    }

    fn height(&self) -> f64 {
        LEADING * self.size * self.lines.len() as f64
    }

    /// Draws it at the foot of the page.
    pub fn draw(&self, area: PrintArea, sheet: &mut Sheet) {
        let mut y = area.top + area.height - self.height();
        for line in &self.lines {
            sheet.text((area.left, y + self.size), line, plain(self.size));
            y += LEADING * self.size;
        }
    }
}
