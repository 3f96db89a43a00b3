//! Decodes bytes into lines, with a bounded lookahead.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line::{Ending, Line};
use crate::format::cause::Cause;
use crate::format::error::ReadError;

/// How many bytes are read from the source at once: a little over the capacity of a pipe. It is no
/// multiple of the page size, since some processors copy slowly between buffers that far apart.
const BUFFER_SIZE: usize = 66_000;
/// The most bytes in a line. For JSON, the size of each object is limited instead.
pub const MAX_LINE: usize = 1 << 20;
/// The most bytes of an overlong line that are skipped in search of the next line.
const MAX_DISCARDED: usize = 512 << 20;
/// The most bytes in the text of one puzzle or one sheet.
pub const MAX_PUZZLE_TEXT: usize = 16 << 20;
/// The most lines in one grid or one sheet, blank lines and comments included.
const MAX_PUZZLE_LINES: usize = 200_000;

#[derive(Default)]
pub struct Lines<'a> {
    /// `None` at the end.
    input: Option<BufReader<Box<dyn Read + Send + 'a>>>,
    ahead: VecDeque<Arc<Line>>,
    bytes_ahead: usize,
    /// How many line ends have been read.
    line_count: u64,
    /// The start of the line that is being read.
    pending: Vec<u8>,
    after_cr: bool,
    /// How many more pieces of an overlong line may be skipped, while one is.
    discards: Option<usize>,
    /// Whether the source has said, since the last line, that it has no more for now.
    is_paused: bool,
    /// Whether `peek` takes such a pause for the end, for any line but the first.
    pub stops_at_pause: bool,
    /// The failure that ended the input early.
    pub failure: Option<Cause>,
    /// Whether `peek` ran into the limits on one puzzle's text.
    pub hit_limit: bool,
}

/// UTF-8, or UTF-16 with a byte order mark. Any other byte becomes U+FFFD.
fn decoded(source: impl Read) -> impl Read {
    let utf8 = Some(encoding_rs::UTF_8);
    let mut decoder = DecodeReaderBytesBuilder::new();
    let decoder = decoder.encoding(utf8).bom_override(true);
    // The decoder reads on after the end, which at a terminal would take a second Ctrl-D.
    let source = source.chain(io::empty());
    decoder.build_with_buffer(source, vec![0; BUFFER_SIZE]).expect("the buffer is large enough")
}

/// Reads a file of at most `limit` bytes. Lines end in LF.
pub fn read_text(source: impl Read, limit: u64) -> io::Result<String> {
    let mut source = decoded(source).take(limit + 1);
    let text = io::read_to_string(&mut source);
    if source.limit() == 0 {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::other(cause));
    }
    Ok(text?.replace("\r\n", "\n").replace('\r', "\n"))
}

impl<'a> Lines<'a> {
    pub fn of_bytes(source: impl Read + Send + 'a) -> Lines<'a> {
        Lines::of_utf8(Box::new(decoded(source)))
    }

    pub fn of_text(text: &'a str) -> Lines<'a> {
        Lines::of_utf8(Box::new(text.strip_prefix('\u{feff}').unwrap_or(text).as_bytes()))
    }

    fn of_utf8(source: Box<dyn Read + Send + 'a>) -> Lines<'a> {
        Lines { input: Some(BufReader::with_capacity(BUFFER_SIZE, source)), ..Lines::default() }
    }

    /// The line `index` lines ahead, unless the input ends, a limit is hit or a pause stops it.
    pub fn peek(&mut self, index: usize) -> Option<&Arc<Line>> {
        while self.ahead.len() <= index {
            let is_full =
                self.ahead.len() >= MAX_PUZZLE_LINES || self.bytes_ahead > MAX_PUZZLE_TEXT;
            if is_full || self.ahead.back().is_some_and(|line| line.is_partial()) {
                self.hit_limit = true;
                return None;
            }
            self.read_ahead(self.stops_at_pause && !self.ahead.is_empty())?;
        }
        Some(&self.ahead[index])
    }

    /// As `peek` for the first two lines, but it never waits for a writer to begin the second.
    pub fn peek_arrived(&mut self, index: usize) -> Option<&Arc<Line>> {
        let has_begun = |input: &BufReader<_>| !input.buffer().trim_ascii_start().is_empty();
        (index < self.ahead.len() || self.input.as_ref().is_some_and(has_begun)).then_some(())?;
        self.peek(index)
    }

    /// A line that has been peeked at.
    pub fn peeked(&self, index: usize) -> &Arc<Line> {
        &self.ahead[index]
    }

    /// The number of lines from the first up to and including the one with this number.
    pub fn count_through(&self, number: u64) -> usize {
        (number - self.ahead[0].number) as usize + 1
    }

    /// The error for a grid from the first line on that has hit a limit.
    pub fn over_limit(&self) -> ReadError {
        self.ahead[0].error(Cause::LongGrid { lines: MAX_PUZZLE_LINES, mib: MAX_PUZZLE_TEXT >> 20 })
    }

    /// Moves past lines that have been peeked at.
    pub fn skip(&mut self, count: usize) {
        let passed = (0..count).filter_map(|_| self.ahead.pop_front());
        self.bytes_ahead -= passed.map(|line| line.text.len()).sum::<usize>();
        self.hit_limit = false;
    }

    /// Calls `look` as if the first `count` lines had been skipped, if a whole line follows them.
    pub fn look_past<T>(&mut self, count: usize, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.peek(count).filter(|line| !line.is_partial())?;
        let above: Vec<_> = self.ahead.drain(..count).collect();
        let result = look(self);
        above.into_iter().rev().for_each(|line| self.ahead.push_front(line));
        Some(result)
    }

    /// Skips the first line. The rest of an overlong one is read only when the next is needed.
    pub fn skip_whole(&mut self) {
        if let Some(is_partial) = self.peek(0).map(|line| line.is_partial()) {
            self.discards = is_partial.then_some(MAX_DISCARDED / MAX_LINE);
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

    /// Whether every line has been skipped, and the source has no more for now.
    pub fn pauses(&mut self) -> bool {
        self.ahead.is_empty() && self.read_ahead(true).is_none() && self.is_paused
    }

    /// Adds a line to those ahead.
    fn read_ahead(&mut self, stops_at_pause: bool) -> Option<()> {
        while !(stops_at_pause && self.is_paused) {
            self.is_paused = false;
            match (self.read_line(), self.discards) {
                (Err(error), _) if error.kind() == ErrorKind::Interrupted => {}
                (Err(error), _) if error.kind() == ErrorKind::WouldBlock => {
                    self.is_paused = self.pending.is_empty();
                }
                (Err(error), _) => self.fail(Cause::Io(error.to_string())),
                (Ok(Some(_)), Some(0)) => self.fail(Cause::EndlessLine),
                (Ok(line), Some(left)) => self.discards = line?.is_partial().then(|| left - 1),
                (Ok(line), None) => {
                    let line = line?;
                    self.bytes_ahead += line.text.len();
                    self.ahead.push_back(line.into());
                    return Some(());
                }
            }
        }
        None
    }

    fn fail(&mut self, cause: Cause) {
        (self.failure, self.input, self.pending) = (Some(cause), None, Vec::new());
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let number = self.line_count + 1;
        let line = |bytes, ending| {
            let text =
                String::from_utf8(bytes).expect("the text is decoded, and cut at characters");
            Some(Line::new(number, text, ending))
        };
        while let Some(input) = &mut self.input {
            let buffer = input.fill_buf()?;
            let room = &buffer[..buffer.len().min(MAX_LINE + 1 - self.pending.len())];
            let end = memchr::memchr2(b'\n', b'\r', room);
            self.pending.extend_from_slice(&room[..end.unwrap_or(room.len())]);
            let (ending, taken) = (end.map(|end| room[end]), end.map_or(room.len(), |end| end + 1));
            input.consume(taken);
            if let Some(ending) = ending {
                let after_cr = std::mem::replace(&mut self.after_cr, ending == b'\r');
                if !(after_cr && ending == b'\n' && self.pending.is_empty()) {
                    self.line_count += 1;
                    return Ok(line(std::mem::take(&mut self.pending), Ending::LineEnd));
                }
            } else if taken == 0 {
                self.input = None;
            } else if self.pending.len() > MAX_LINE {
                let last_character = self.pending.iter().rposition(|byte| byte & 0xc0 != 0x80);
                let piece = self.pending.drain(..last_character.unwrap_or(0)).collect();
                return Ok(line(piece, Ending::Overlong));
            }
        }
        let rest = Some(std::mem::take(&mut self.pending)).filter(|rest| !rest.is_empty());
        Ok(rest.and_then(|rest| line(rest, Ending::InputEnd)))
    }
}
