//! Splits a stream into JSON objects: one per line, pretty-printed, or in an array of any length.

use super::lines::{Lines, MAX_PUZZLE_TEXT};
use crate::format::cause::Cause;
use crate::format::error::ReadError;
use crate::format::json::ObjectText;

const MAX_JSON_DEPTH: usize = 100;

/// A position in a stream of JSON.
#[derive(Default)]
pub struct ObjectStream {
    /// How many bytes of the first line, or piece of an overlong line, have been consumed.
    offset: usize,
    /// How many characters of the whole line have been consumed.
    column: usize,
    /// The line and column of the `[` of the enclosing array, while it is open.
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

/// Whether a grid of candidate lists starts here, as opposed to an array of grids of digits.
fn starts_candidate_lists(lines: &mut Lines) -> bool {
    let opening = opening(lines);
    let cell = opening.strip_prefix("[[[").and_then(|rest| rest.strip_suffix(']'));
    let digits: Option<Vec<i8>> =
        cell.and_then(|cell| cell.split(',').map(|digit| digit.parse().ok()).collect());
    digits.is_some_and(|digits| digits.len() == 1 || (digits[0] > 0 && digits.is_sorted_by(i8::lt)))
}

/// Whether JSON starts at the first line. An array of digits does not count: it is read as a row.
pub fn starts(lines: &mut Lines) -> bool {
    let text = lines.peeked(0).text.trim_start();
    match text.as_bytes().first() {
        Some(b'{') => !text[1..].trim_start().starts_with(char::is_alphanumeric),
        Some(b'[') => opening(lines).ends_with(['{', '[']) || starts_candidate_lists(lines),
        _ => false,
    }
}

/// The state of matching brackets and quotes to find the end of an object.
#[derive(Default)]
struct BracketState {
    depth: usize,
    in_string: bool,
    escaped: bool,
    too_deep: bool,
}

impl BracketState {
    /// Appends `text` up to the end of the object, and returns how many bytes that took.
    fn feed(&mut self, text: &str, object: &mut String) -> usize {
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

impl ObjectStream {
    /// Whether the stream is in the middle of a line or an array.
    pub fn is_open(&self) -> bool {
        self.offset > 0 || self.column > 0 || self.array.is_some()
    }

    fn next_line(&mut self, lines: &mut Lines) {
        (self.offset, self.column) = (0, if lines.peeked(0).is_partial { self.column } else { 0 });
        lines.skip(1);
    }

    fn drop_line(&mut self, lines: &mut Lines) {
        if self.column > 0 {
            lines.skip_whole();
        }
        (self.offset, self.column) = (0, 0);
    }

    /// The next object, or `None` if the first line has no more.
    pub fn next(
        &mut self,
        lines: &mut Lines,
        in_list: bool,
    ) -> Option<Result<ObjectText, ReadError>> {
        if !self.is_open() && starts_candidate_lists(lines) {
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

    /// Collects one object's text. In a list of one-line objects, a pause in the input ends it.
    fn object(&mut self, lines: &mut Lines, in_list: bool) -> Result<ObjectText, ReadError> {
        let (line, column) = (lines.peeked(0).number, self.column + 1);
        let mut object = ObjectText { text: String::new(), line, column };
        let mut state = BracketState::default();
        while let Some(line) = lines.peek(0) {
            let rest = &line.body()[self.offset..];
            // An object indented no more than this one is the next, so this one is truncated.
            let indent = rest.len() - rest.trim_start().len();
            let is_next =
                self.column == 0 && indent < object.column && rest.trim_start().starts_with("{\"");
            if is_next && line.number > object.line {
                break;
            }
            let used = state.feed(rest, &mut object.text);
            self.column += rest[..used].chars().count();
            self.offset += used;
            let limit = if state.too_deep {
                Cause::DeepJson { depth: MAX_JSON_DEPTH }
            } else if object.text.len() > MAX_PUZZLE_TEXT {
                Cause::LargeObject { mib: MAX_PUZZLE_TEXT >> 20 }
            } else {
                let (is_partial, line_is_done) = (line.is_partial, rest[used..].trim().is_empty());
                if line_is_done {
                    self.next_line(lines);
                }
                let mut is_unfinished = || state.in_string || (in_list && lines.pauses());
                if state.depth == 0 || (!is_partial && is_unfinished()) {
                    break;
                }
                object.text.extend((!is_partial).then_some('\n'));
                continue;
            };
            let error = ReadError::at(object.line, object.column, limit);
            // Reading can resume at the next line only if the object has one line to itself.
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
