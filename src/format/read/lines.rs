//! Bytes to lines, whatever their encoding and line ends, with a bounded look ahead.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_LINE, MAX_PUZZLE_LINES, MAX_PUZZLE_TEXT, ReadError};
use crate::format::square::Fault;

/// How much of an overlong line is passed over in search of the next.
const MAX_DISCARDED: usize = 512 << 20;

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// The line with typographic spaces, dashes and quotes made plain, character for character.
    pub text: String,
    /// The line as it was, if that differs.
    original: Option<String>,
    /// Whether the line passes the limit, so that the next `Line` holds more of it.
    pub is_cut: bool,
}

fn plain(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201f}' => '"',
        '\u{b7}' | '\u{2022}' => '.',
        '\u{2502}' | '\u{2503}' | '\u{2551}' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() && c != '\t' => ' ',
        _ => c,
    }
}

impl Line {
    pub fn new(number: u64, mut bytes: Vec<u8>, is_cut: bool) -> Line {
        // DOS ended a file with Ctrl-Z.
        bytes.pop_if(|byte| *byte == 0x1a);
        let text = String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        if text.is_ascii() {
            return Line { number, text, original: None, is_cut };
        }
        Line { number, text: text.chars().map(plain).collect(), original: Some(text), is_cut }
    }

    pub fn original(&self) -> &str {
        self.original.as_deref().unwrap_or(&self.text)
    }

    /// The characters that were at this range of `text`.
    pub fn original_at(&self, range: std::ops::Range<usize>) -> String {
        let Some(original) = &self.original else { return self.text[range].into() };
        let before = self.text[..range.start].chars().count();
        original.chars().skip(before).take(self.text[range].chars().count()).collect()
    }

    pub fn error(&self, fault: Fault) -> ReadError {
        let column = self.text.char_indices().take_while(|&(at, _)| at < fault.offset).count() + 1;
        ReadError::at(self.number, column, fault.cause).of_kind(fault.kind)
    }
}

pub struct Lines<'a> {
    input: Input<'a>,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    number: u64,
    /// The start of a character that a cut went through.
    carry: Vec<u8>,
    after_return: bool,
    /// Whether the rest of the current line is unwanted.
    discards: bool,
    /// The failure that ended the input early.
    pub failure: Option<io::Error>,
    /// Whether a look ahead ran into the limits on one puzzle's text.
    pub hit_limit: bool,
}

type Source<'a> = Box<dyn Read + Send + 'a>;

enum Input<'a> {
    Unopened(Source<'a>),
    Open(BufReader<Source<'a>>),
    Ended,
}

/// Turns UTF-16, with or without a byte-order mark, into UTF-8, and leaves other bytes alone.
fn decoded<'a>(mut source: Source<'a>) -> io::Result<BufReader<Source<'a>>> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    let encoding = match start[..] {
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
    Ok(BufReader::with_capacity(
        1 << 16,
        Box::new(decoder.build(io::Cursor::new(start).chain(source))),
    ))
}

/// A whole text file of at most `limit` bytes.
pub fn read_text(source: impl Read + Send, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if decoded(Box::new(source))?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {} MiB",
            limit >> 20
        )));
    }
    if !bytes.contains(&b'\n') {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Lines<'a> {
        Lines {
            input: Input::Unopened(source),
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            number: 1,
            carry: Vec::new(),
            after_return: false,
            discards: false,
            failure: None,
            hit_limit: false,
        }
    }

    /// The line so far ahead, unless the input or the limits end before it.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let behind_cut = self.ahead.back().is_some_and(|line| line.is_cut);
            if behind_cut
                || self.ahead.len() >= MAX_PUZZLE_LINES
                || self.bytes_ahead > MAX_PUZZLE_TEXT
            {
                self.hit_limit = true;
                return None;
            }
            let line = self.wanted_line().unwrap_or_else(|failure| {
                (self.failure, self.input) = (Some(failure), Input::Ended);
                None
            })?;
            self.bytes_ahead += line.text.len();
            self.ahead.push_back(line);
        }
        Some(&self.ahead[index])
    }

    /// A line that has been peeked at.
    pub fn seen(&self, index: usize) -> &Line {
        &self.ahead[index]
    }

    /// Moves past lines that have been peeked at.
    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.bytes_ahead -= self.ahead.pop_front().map_or(0, |line| line.text.len());
        }
        self.hit_limit = false;
    }

    /// Moves past the first line, however long it is. Its rest is not read until more is wanted.
    pub fn skip_whole(&mut self) {
        if let Some(is_cut) = self.peek(0).map(|line| line.is_cut) {
            self.discards = is_cut;
            self.skip(1);
        }
    }

    /// About how much has been taken from the source and not yet moved past.
    pub fn bytes_ahead(&self) -> usize {
        self.bytes_ahead
            + if let Input::Open(input) = &self.input { input.buffer().len() } else { 0 }
    }

    /// Whether reading on may have to wait for the source.
    pub fn is_drained(&self) -> bool {
        let Input::Open(input) = &self.input else { return false };
        let rest = input.buffer().trim_ascii_start();
        self.ahead.iter().all(|line| line.text.trim().is_empty())
            && memchr::memchr2(b'\n', b'\r', rest).is_none()
    }

    fn wanted_line(&mut self) -> io::Result<Option<Line>> {
        for _ in 0..MAX_DISCARDED / MAX_LINE {
            match self.read_line()? {
                Some(line) if self.discards => self.discards = line.is_cut,
                line => return Ok(line),
            }
        }
        Err(io::Error::other("the line does not seem to end"))
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        if matches!(self.input, Input::Unopened(_))
            && let Input::Unopened(source) = std::mem::replace(&mut self.input, Input::Ended)
        {
            self.input = Input::Open(decoded(source)?);
        }
        let mut bytes = std::mem::take(&mut self.carry);
        while let Input::Open(input) = &mut self.input {
            let buffer = match input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            if buffer.is_empty() {
                self.input = Input::Ended;
            } else if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                input.consume(1);
            } else if let Some(end) =
                memchr::memchr2(b'\n', b'\r', buffer).filter(|end| bytes.len() + end <= MAX_LINE)
            {
                bytes.extend_from_slice(&buffer[..end]);
                self.after_return = buffer[end] == b'\r';
                input.consume(end + 1);
                self.number += 1;
                return Ok(Some(Line::new(self.number - 1, bytes, false)));
            } else {
                let taken = buffer.len().min(MAX_LINE + 1 - bytes.len());
                bytes.extend_from_slice(&buffer[..taken]);
                input.consume(taken);
                if bytes.len() > MAX_LINE {
                    let starts_character = |&at: &usize| bytes[at] & 0xc0 != 0x80;
                    let cut = (MAX_LINE - 3..=MAX_LINE).rfind(starts_character).unwrap_or(MAX_LINE);
                    self.carry = bytes.split_off(cut);
                    return Ok(Some(Line::new(self.number, bytes, true)));
                }
            }
        }
        Ok((!bytes.is_empty()).then(|| Line::new(self.number, bytes, false)))
    }
}
