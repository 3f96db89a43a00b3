//! Stage 1, text: decodes bytes into lines, with a bounded lookahead.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line::Line;
use super::split;
use crate::format::cause::Cause;

/// How many bytes are read from the source at once: the capacity of a pipe.
const BUFFER_SIZE: usize = 1 << 16;
/// The most bytes in a line. For JSON, the size of each object is limited instead.
pub const MAX_LINE: usize = 1 << 20;
/// The most bytes of an overlong line that are skipped in search of the next line.
const MAX_DISCARDED: usize = 512 << 20;
/// The most bytes in one puzzle's text.
pub const MAX_PUZZLE_TEXT: usize = 16 << 20;
/// The most lines in one grid, blank lines and comments included.
pub const MAX_PUZZLE_LINES: usize = 10_000;

#[derive(Default)]
pub struct Lines<'a> {
    /// `None` at the end.
    input: Option<BufReader<Box<dyn Read + Send + 'a>>>,
    ahead: VecDeque<Arc<Line>>,
    bytes_ahead: usize,
    /// How many line ends have been read.
    line_count: u64,
    /// The first bytes of a character that straddles two pieces of an overlong line.
    carry: Vec<u8>,
    after_cr: bool,
    /// Whether the rest of the current line is to be skipped.
    discards: bool,
    /// Waits briefly for more input, and returns whether none came.
    pub pause_test: Option<Box<dyn FnMut() -> bool + Send + 'a>>,
    is_paused: bool,
    /// Whether `peek` gives up when the source pauses, since its writer may await an answer.
    pub stops_at_pause: bool,
    /// The failure that ended the input early.
    pub failure: Option<Cause>,
    /// Whether `peek` ran into the limits on one puzzle's text.
    pub hit_limit: bool,
}

fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Reads a file of at most `limit` bytes. Lines end in LF, and zero bytes are dropped.
pub fn read_text(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if decoded(source).take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::other(cause));
    }
    bytes.retain(|&byte| byte != 0);
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Lines<'a> {
        let source: Box<dyn Read + Send> = Box::new(decoded(source));
        Lines { input: Some(BufReader::with_capacity(BUFFER_SIZE, source)), ..Lines::default() }
    }

    /// The line `index` lines ahead, unless the input ends, a limit is hit or a pause stops it.
    pub fn peek(&mut self, index: usize) -> Option<&Arc<Line>> {
        while self.ahead.len() <= index {
            let is_full =
                self.ahead.len() >= MAX_PUZZLE_LINES || self.bytes_ahead > MAX_PUZZLE_TEXT;
            if is_full || self.ahead.back().is_some_and(|line| line.is_partial) {
                self.hit_limit = true;
                return None;
            }
            let may_wait = self.stops_at_pause && !self.ahead.is_empty() && self.is_buffer_empty();
            if may_wait && (self.pause_test.is_none() || self.source_pauses()) {
                return None;
            }
            let line = self.next_line().unwrap_or_else(|failure| {
                (self.failure, self.input) = (Some(failure), None);
                None
            })?;
            self.bytes_ahead += line.text.len();
            self.ahead.push_back(line.into());
        }
        Some(&self.ahead[index])
    }

    /// A line that has been peeked at.
    pub fn peeked(&self, index: usize) -> &Arc<Line> {
        &self.ahead[index]
    }

    /// The number of lines from the first up to and including `line`, which has been peeked at.
    pub fn count_through(&self, line: &Line) -> usize {
        (line.number - self.ahead[0].number) as usize + 1
    }

    /// Moves past lines that have been peeked at.
    pub fn skip(&mut self, count: usize) {
        let passed = (0..count).filter_map(|_| self.ahead.pop_front());
        self.bytes_ahead -= passed.map(|line| line.text.len()).sum::<usize>();
        self.hit_limit = false;
    }

    /// Calls `look` with the first line, and any blank lines after it, temporarily removed.
    pub fn look_below<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let mut is_blank = |index| Some(split::is_blank(&self.peek(index)?.text));
        let count = (1..).find(|&index| is_blank(index) != Some(true))?;
        self.peek(count).filter(|line| !line.is_partial)?;
        let above: Vec<_> = self.ahead.drain(..count).collect();
        let result = look(self);
        above.into_iter().rev().for_each(|line| self.ahead.push_front(line));
        Some(result)
    }

    /// Skips the first line. The rest of an overlong one is read only when the next is needed.
    pub fn skip_whole(&mut self) {
        if let Some(is_partial) = self.peek(0).map(|line| line.is_partial) {
            self.discards = is_partial;
            self.skip(1);
        }
    }

    /// About how many bytes have been read from the source and not yet skipped.
    pub fn bytes_ahead(&self) -> usize {
        self.bytes_ahead + self.input.as_ref().map_or(0, |input| input.buffer().len())
    }

    /// Whether no complete line that could hold a puzzle is buffered.
    pub fn is_drained(&self) -> bool {
        let Some(buffer) = self.input.as_ref().map(BufReader::buffer) else { return false };
        let ends = memchr::memchr2_iter(b'\n', b'\r', buffer);
        let buffered = ends.scan(0, |start, end| Some(&buffer[std::mem::replace(start, end)..end]));
        !self.ahead.iter().map(|line| line.text.as_bytes()).chain(buffered).any(|line| {
            !line.trim_ascii_start().starts_with(b"#") && line.iter().any(u8::is_ascii_alphanumeric)
        })
    }

    /// Whether every line has been skipped, and the source is known to have paused.
    pub fn pauses(&mut self) -> bool {
        self.ahead.is_empty() && self.source_pauses()
    }

    fn is_buffer_empty(&self) -> bool {
        let is_line_end = |byte| b"\r\n\0".contains(byte);
        self.input.as_ref().is_some_and(|input| input.buffer().iter().all(is_line_end))
    }

    fn source_pauses(&mut self) -> bool {
        self.is_paused = self.is_buffer_empty()
            && (self.is_paused || self.pause_test.as_mut().is_some_and(|pauses| pauses()));
        self.is_paused
    }

    fn next_line(&mut self) -> Result<Option<Line>, Cause> {
        self.is_paused = false;
        for _ in 0..MAX_DISCARDED / MAX_LINE {
            match self.read_line().map_err(|error| Cause::Io(error.to_string()))? {
                Some(line) if self.discards => self.discards = line.is_partial,
                line => return Ok(line),
            }
        }
        Err(Cause::EndlessLine)
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = std::mem::take(&mut self.carry);
        while let Some(input) = &mut self.input {
            let buffer = match input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            let room = &buffer[..buffer.len().min(MAX_LINE + 1 - bytes.len())];
            let end = memchr::memchr2(b'\n', b'\r', room);
            bytes.extend_from_slice(&room[..end.unwrap_or(room.len())]);
            let (ending, taken) = (end.map(|end| room[end]), end.map_or(room.len(), |end| end + 1));
            input.consume(taken);
            if let Some(ending) = ending {
                let after_cr = std::mem::replace(&mut self.after_cr, ending == b'\r');
                if !(after_cr && ending == b'\n' && matches!(bytes[..], [] | [0])) {
                    self.line_count += 1;
                    return Ok(Some(Line::new(self.line_count, bytes, false)));
                }
                bytes.clear();
            } else if taken == 0 {
                self.input = None;
            } else if bytes.len() > MAX_LINE {
                let starts_character = |&at: &usize| bytes[at] & 0xc0 != 0x80;
                let end = (MAX_LINE - 3..=MAX_LINE).rfind(starts_character).unwrap_or(MAX_LINE);
                self.carry = bytes.split_off(end);
                return Ok(Some(Line::new(self.line_count + 1, bytes, true)));
            }
        }
        Ok((!bytes.is_empty()).then(|| Line::new(self.line_count + 1, bytes, false)))
    }
}
