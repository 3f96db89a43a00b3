//! Cuts JSON objects out of a stream: one a line, pretty-printed, or in an array of any length.

use super::lines::{Lines, MAX_PUZZLE_TEXT};
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::json::Source;

const MAX_JSON_DEPTH: usize = 100;

/// A position in a stream of JSON.
#[derive(Default)]
pub struct Objects {
    /// The bytes of the first line, or piece of a line, that are used up.
    offset: usize,
    /// The characters of the whole line that are used up.
    column: usize,
    /// Where the array that is still open began.
    array: Option<(u64, usize)>,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// The start of the text ahead, without white space and up to the first `]` or `{`.
fn opening(lines: &mut Lines) -> String {
    let mut opening = String::new();
    for index in 0.. {
        let Some(line) = lines.peek(index) else { break };
        for c in line.text.chars().filter(|c| !c.is_whitespace()) {
            opening.push(c);
            let may_go_on = c == '[' || (opening.starts_with("[[[") && "-,0123456789".contains(c));
            if !may_go_on || opening.len() > 2 * MAX_JSON_DEPTH {
                return opening;
            }
        }
    }
    opening
}

/// Whether rows of cells start here, each a list of candidates, and not a list of grids of digits.
fn starts_lists(lines: &mut Lines) -> bool {
    let opening = opening(lines);
    let cell = opening.strip_prefix("[[[").and_then(|rest| rest.strip_suffix(']'));
    let digits: Option<Vec<i8>> =
        cell.and_then(|cell| cell.split(',').map(|digit| digit.parse().ok()).collect());
    digits.is_some_and(|digits| digits.len() == 1 || (digits[0] > 0 && digits.is_sorted_by(i8::lt)))
}

/// Whether JSON starts at the first line. Arrays of digits are rows like any others.
pub fn starts(lines: &mut Lines) -> bool {
    let text = lines.seen(0).text.trim_start();
    match text.as_bytes().first() {
        Some(b'{') => !text[1..].trim_start().starts_with(char::is_alphanumeric),
        Some(b'[') => opening(lines).ends_with(['{', '[']) || starts_lists(lines),
        _ => false,
    }
}

/// How far an object has been scanned.
#[derive(Default)]
struct Scan {
    depth: usize,
    in_string: bool,
    escaped: bool,
    too_deep: bool,
}

impl Scan {
    /// Appends `text` up to the end of the object, and returns how many bytes that took.
    fn take(&mut self, text: &str, object: &mut String) -> usize {
        let (mut copied, mut end) = (0, text.len());
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                _ if self.escaped => self.escaped = false,
                b'"' => self.in_string ^= true,
                b'\\' if self.in_string => self.escaped = true,
                _ if self.in_string => {}
                b'{' | b'[' => {
                    self.depth += 1;
                    self.too_deep |= self.depth > MAX_JSON_DEPTH;
                }
                b'}' | b']' => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        end = at + 1;
                        break;
                    }
                }
                // Indentation with non-breaking spaces is not JSON, but it is what people paste.
                0xc0.. => {
                    if let Some(space) = text[at..].chars().next().filter(|&c| is_space(c)) {
                        object.extend([&text[copied..at], " "]);
                        copied = at + space.len_utf8();
                    }
                }
                _ => {}
            }
        }
        object.push_str(&text[copied..end]);
        end
    }
}

impl Objects {
    /// Whether the stream is in the middle of a line or an array.
    pub fn is_open(&self) -> bool {
        self.offset > 0 || self.column > 0 || self.array.is_some()
    }

    fn next_line(&mut self, lines: &mut Lines) {
        (self.offset, self.column) = (0, if lines.seen(0).is_cut { self.column } else { 0 });
        lines.skip(1);
    }

    fn drop_line(&mut self, lines: &mut Lines) {
        if self.column > 0 {
            lines.skip_whole();
        }
        (self.offset, self.column) = (0, 0);
    }

    /// The next object, or `None` if the first line has no more.
    pub fn next(&mut self, lines: &mut Lines, in_list: bool) -> Option<Result<Source, ReadError>> {
        if !self.is_open() && starts_lists(lines) {
            return Some(self.object(lines, false));
        }
        let Some(line) = lines.peek(0) else {
            let (line, column) = std::mem::take(self).array?;
            return Some(Err(ReadError::at(line, column, Cause::OpenArray)));
        };
        for c in line.body()[self.offset..].chars() {
            match c {
                '[' if self.array.is_none() => self.array = Some((line.number, self.column + 1)),
                ']' if self.array.is_some() => self.array = None,
                _ if c == ',' || is_space(c) => {}
                '{' | '[' => return Some(self.object(lines, in_list)),
                _ => {
                    self.column += 1;
                    let error = ReadError::at(line.number, self.column, Cause::NoObject(c));
                    self.array.take_if(|&mut (number, _)| number == line.number);
                    self.drop_line(lines);
                    return Some(Err(error));
                }
            }
            self.offset += c.len_utf8();
            self.column += 1;
        }
        self.next_line(lines);
        None
    }

    /// In a list of one-line objects, a pause ends an object too.
    fn object(&mut self, lines: &mut Lines, in_list: bool) -> Result<Source, ReadError> {
        let mut object =
            Source { text: String::new(), line: lines.seen(0).number, column: self.column + 1 };
        let mut scan = Scan::default();
        while let Some(line) = lines.peek(0) {
            let rest = &line.body()[self.offset..];
            // An object that starts no further in than this one is the next: this one is cut short.
            let indent = rest.len() - rest.trim_start().len();
            let is_next =
                self.column == 0 && indent < object.column && rest.trim_start().starts_with("{\"");
            if is_next && line.number > object.line {
                break;
            }
            let taken = scan.take(rest, &mut object.text);
            self.column += rest[..taken].chars().count();
            self.offset += taken;
            let limit = if scan.too_deep {
                Cause::DeepJson { depth: MAX_JSON_DEPTH }
            } else if object.text.len() > MAX_PUZZLE_TEXT {
                Cause::LargeObject { mib: MAX_PUZZLE_TEXT >> 20 }
            } else {
                let (is_cut, line_is_done) = (line.is_cut, rest[taken..].trim().is_empty());
                if line_is_done {
                    self.next_line(lines);
                }
                if scan.depth == 0 || (!is_cut && (scan.in_string || (in_list && lines.pauses()))) {
                    break;
                }
                object.text.extend((!is_cut).then_some('\n'));
                continue;
            };
            let error = ReadError::at(object.line, object.column, limit);
            // Only where an object has its line to itself is the way to the next one known.
            let is_fatal = self.array.is_some() || line.number > object.line;
            if !is_fatal {
                self.drop_line(lines);
            }
            return Err(if is_fatal { error.fatal() } else { error });
        }
        object.text.truncate(object.text.trim_end().len());
        Ok(object)
    }
}
