//! Stage 3, split: splits a line into characters, words or fields.

use itertools::Itertools;

use crate::format::MIN_DETECTED;
use crate::format::common::number;
use crate::format::lines::{DELIMITERS, each_field};
use crate::format::syntax::{Span, ends_item};
use crate::puzzle::MAX_SIZE;

/// The most pieces that a line is split into. It is more than any puzzle has cells.
const MAX_CELLS: usize = (MAX_SIZE + 1) * (MAX_SIZE + 1);
/// The bytes that are tested at once: the size of a vector register.
const BLOCK: usize = 16;

/// How a line is split into cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SplitBy {
    #[default]
    Words,
    Characters,
    /// The fields of a spreadsheet with this delimiter. An empty field is a blank cell.
    Fields(u8),
    /// The text between the vertical bars of the program's own board.
    Walls,
}

impl SplitBy {
    /// Every way to split a line that is no part of a board.
    pub fn all(text: &str) -> [SplitBy; 3] {
        [SplitBy::Words, SplitBy::Characters, SplitBy::Fields(delimiter(text).0)]
    }

    pub fn is_fields(self) -> bool {
        matches!(self, SplitBy::Fields(_))
    }
}

/// Whether a character stands between cells and means nothing else.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0c' | ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']')
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

/// Whether a line has enough delimiters for a row of a sheet.
pub fn has_fields(text: &str) -> bool {
    delimiter(text).1 + 1 >= MIN_DETECTED
}

pub fn is_empty_row(text: &str) -> bool {
    is_blank(text) && has_fields(text)
}

/// Whether a line is a horizontal divider, such as a table's border or the line between boxes.
pub fn is_divider(text: &str) -> bool {
    let only = |marks: &str| text.chars().all(|c| is_separator(c) || marks.contains(c));
    let is_drawn = |marks, stroke| only(marks) && text.contains(stroke);
    !text.bytes().any(|byte| byte.is_ascii_alphanumeric() || byte == b'#')
        && ((only("-+=*_~") && !is_blank(text) && !text.contains("_,"))
            || is_drawn("-+=.*:'", "---")
            || is_drawn("-:", "-"))
}

/// Whether a line only opens or closes an element of XML, such as a folder of games.
pub fn is_markup(text: &str) -> bool {
    let text = text.trim();
    text.starts_with('<') && text.ends_with('>') && !text.ends_with("/>") && !text.contains("data=")
}

pub fn starts_with_hash(text: &str) -> bool {
    text.trim_start_matches(is_separator).starts_with('#')
}

/// The byte range of `part`, which must be a slice of `text`.
pub fn span_of(part: impl AsRef<[u8]>, text: &str) -> Span {
    let start = part.as_ref().as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.as_ref().len()
}

/// Extends a number's span over parentheses right around it, since `(5)` may mean -5.
#[inline]
fn with_parentheses(text: &str, span: Span) -> Span {
    let is_enclosed =
        text.as_bytes().get(span.end) == Some(&b')') && text[..span.start].ends_with('(');
    let keeps = is_enclosed && number(&text[span.clone()]).is_some();
    if keeps { span.start - 1..span.end + 1 } else { span }
}

/// The runs of characters between separators in `part`, which is a part of `text`.
pub fn words<'a>(part: &'a str, text: &'a str) -> impl Iterator<Item = Span> + Clone + 'a {
    let (Span { mut start, end }, bytes) = (span_of(part, text), text.as_bytes());
    (0..MAX_CELLS).map_while(move |_| {
        let first = (start..end).find(|&at| !is_separator(bytes[at].into()))?;
        start = (first + 1..end).find(|&at| is_separator(bytes[at].into())).unwrap_or(end);
        Some(with_parentheses(text, first..start))
    })
}

/// The cells of `part`, which is `text` or what follows a label in it.
pub fn cells(part: &str, text: &str, mode: SplitBy) -> Vec<Span> {
    let mut cells = Vec::with_capacity(part.len().min(MAX_SIZE));
    let span = |cell| span_of(cell, text);
    let (characters, walls) = (part.matches(|c| !is_separator(c)), part.split('|'));
    match mode {
        SplitBy::Words => cells.extend(words(part, text)),
        SplitBy::Characters => cells.extend(characters.take(MAX_CELLS).map(span)),
        SplitBy::Walls => cells.extend(walls.dropping(1).dropping_back(1).map(str::trim).map(span)),
        SplitBy::Fields(delimiter) => fields(part, text, delimiter, &mut cells),
    }
    cells
}

/// The fields of a sheet's row, without padding, quotes, or Markdown's bold type and escapes.
fn fields(part: &str, text: &str, delimiter: u8, cells: &mut Vec<Span>) {
    // Skip the text outside a table's outer bars, and the remainder of the label's field.
    let is_framed = text.trim_start().starts_with('|') && text.trim_end().ends_with('|');
    let rest = part.trim_start_matches(['"', ' ']).strip_prefix(char::from(delimiter));
    let part = rest.filter(|_| is_framed || part.len() < text.len()).unwrap_or(part);
    each_field(part, delimiter, MAX_CELLS, |field, _| {
        let field = field.trim_matches(is_separator);
        let bold = field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        let span = span_of(bold.unwrap_or(field).trim_start_matches('\\'), text);
        cells.push(with_parentheses(text, span));
    });
    cells.truncate(cells.len() - usize::from(is_framed));
}

/// Whether all words of a text have the same length, as in a row and unlike in prose.
pub fn is_uniform(text: &str) -> bool {
    words(text, text).map(|word| word.len()).all_equal()
}

/// The most frequent delimiter in a spreadsheet's row, and how often it occurs.
pub fn delimiter(text: &str) -> (u8, usize) {
    let count = |delimiter| (delimiter, memchr::memchr_iter(delimiter, text.as_bytes()).count());
    DELIMITERS.map(count).into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// The items of a line in a list: names, puzzles, solutions and so on.
pub fn items(text: &str) -> impl Iterator<Item = Span> + Clone {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !ends_item(byte.into()))?;
        // Most of a list is digits and dots, which can be skipped a block at a time.
        let is_plain =
            |block: &&[u8]| block.iter().fold(true, |all, b| all & matches!(b, b'.'..=b'9'));
        end = start + BLOCK * bytes[start..].chunks_exact(BLOCK).take_while(is_plain).count();
        end += bytes[end..].iter().take_while(|&&byte| !ends_item(byte.into())).count();
        Some(start..end)
    })
    .take(MAX_CELLS)
}
