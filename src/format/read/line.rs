//! Stage 2, unwrap: a line without what a mail, forum or word processor put around or into it.

use encoding_rs::WINDOWS_1252;

use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::square::Fault;
use crate::format::syntax::Span;

/// The tags of forums and of HTML that people put around a puzzle.
const TAGS: &str = "code quote spoiler font size color center pre tt br p div span blockquote";
/// More layers of quoting and tags than any thread of mails has. It bounds the work on a line.
const MAX_LAYERS: usize = 32;

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// The line without its wrapping, and with typographic characters made plain.
    pub text: String,
    /// The line as it was, if that differs, and the part of it inside the wrapping.
    original: Option<(String, Span)>,
    /// Whether the line passes the limit, so that the next `Line` holds more of it.
    pub is_cut: bool,
    /// Whether it had more zero bytes in a row than text in UTF-16 has.
    pub is_binary: bool,
}

/// The plain character for a typographic one, and how many of it.
fn plain(c: char) -> (char, usize) {
    match c {
        '\u{2026}' => ('.', 3),
        '\u{2025}' => ('.', 2),
        '\u{b7}' | '\u{2022}' | '\u{25a1}' | '\u{25cb}' => ('.', 1),
        '\u{25a0}' | '\u{2588}' => ('#', 1),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ('-', 1),
        '\u{2018}'..='\u{201f}' | '\u{ab}' | '\u{bb}' => ('"', 1),
        '\u{2502}' | '\u{2503}' | '\u{2551}' => ('|', 1),
        '\u{2500}'..='\u{257f}' => ('+', 1),
        '\u{ff01}'..='\u{ff5e}' => (char::from((c as u32 - 0xfee0) as u8), 1),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => (' ', 0),
        _ if c.is_whitespace() && c != '\t' => (' ', 1),
        _ => (c, 1),
    }
}

/// Whether the text between brackets is one of `TAGS`, with or without attributes.
fn is_tag(inside: &str) -> bool {
    let name = inside.trim_matches('/').split(['=', ' ']).next().unwrap_or_default();
    TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name))
}

/// The text after `[code]` or before `[/code]`, where words share the tag's line, and not JSON.
fn around_code(text: &str) -> Option<&str> {
    (!text.contains('"')).then_some(())?;
    text.split_once("[code]").map(|parts| parts.1).or_else(|| Some(text.split_once("[/code]")?.0))
}

/// The text inside one layer of wrapping: a mail's quoting, a tag, or Markdown's fence.
fn peeled(text: &str) -> Option<&str> {
    // Every wrapping has one of these, and few other lines have.
    memchr::memchr3(b'[', b'>', b'`', text.as_bytes())?;
    let is_space = |c: char| c.is_whitespace() && c != '\t';
    let (start, end) = (text.trim_start_matches(is_space), text.trim_end_matches(is_space));
    let in_tag = |(open, close): (char, char)| {
        let leading = start.strip_prefix(open).and_then(|rest| rest.split_once(close));
        let trailing = end.strip_suffix(close).and_then(|rest| rest.rsplit_once(open));
        let trailing = trailing.map(|(rest, tag)| (tag, rest));
        trailing.into_iter().chain(leading).find(|(tag, _)| is_tag(tag)).map(|(_, rest)| rest)
    };
    match end.trim_start().strip_prefix("```") {
        Some(language) if language.chars().all(char::is_alphabetic) => Some(&language[..0]),
        Some(rest) => Some(rest.trim_end_matches('`')),
        None => start
            .strip_prefix('>')
            .or_else(|| end.strip_suffix("```"))
            .or_else(|| [('[', ']'), ('<', '>')].into_iter().find_map(in_tag))
            .or_else(|| around_code(text)),
    }
}

impl Line {
    pub fn new(number: u64, mut bytes: Vec<u8>, is_cut: bool) -> Line {
        let mut is_binary = false;
        if memchr::memchr(0, &bytes).is_some() {
            is_binary = memchr::memmem::find(&bytes, &[0; 3]).is_some();
            bytes.retain(|&byte| byte != 0);
        }
        // DOS ended a file with Ctrl-Z.
        bytes.pop_if(|byte| *byte == 0x1a);
        let whole = String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        let layers = std::iter::successors(Some(&*whole), |text| peeled(text).filter(|_| !is_cut));
        let body = layers.take(MAX_LAYERS).last().unwrap_or_default();
        if body.len() == whole.len() && whole.is_ascii() {
            return Line { number, text: whole, original: None, is_cut, is_binary };
        }
        let start = body.as_ptr() as usize - whole.as_ptr() as usize;
        let text = body.chars().map(plain).flat_map(|(c, n)| std::iter::repeat_n(c, n)).collect();
        let span = start..start + body.len();
        Line { number, text, original: Some((whole, span)), is_cut, is_binary }
    }

    /// The line without its wrapping, but otherwise as it was.
    pub fn body(&self) -> &str {
        self.original.as_ref().map_or(&self.text, |(whole, span)| &whole[span.clone()])
    }

    /// The byte of the body from which a byte of `text` came.
    fn origin(&self, offset: usize) -> usize {
        let (body, mut end) = (self.body(), 0);
        let covers = |&(_, c): &(usize, char)| {
            let (plain, count) = plain(c);
            end += plain.len_utf8() * count;
            end > offset
        };
        match self.original {
            None => offset.min(body.len()),
            Some(_) => body.char_indices().find(covers).map_or(body.len(), |(at, _)| at),
        }
    }

    /// The characters that were at this range of `text`.
    pub fn original_at(&self, span: Span) -> &str {
        &self.body()[self.origin(span.start)..self.origin(span.end)]
    }

    /// The wrapping before the body.
    pub fn margin(&self) -> &str {
        self.original.as_ref().map_or("", |(whole, body)| &whole[..body.start])
    }

    /// An error in the line as a whole.
    pub fn fault(&self, cause: Cause) -> ReadError {
        ReadError::at(self.number, 1, cause)
    }

    pub fn error(&self, fault: Fault) -> ReadError {
        let before = self.margin().chars().chain(self.original_at(0..fault.offset).chars());
        ReadError::at(self.number, before.count() + 1, fault.cause).of_kind(fault.kind)
    }
}
