//! A puzzle in a link, under any key or in the path.

use super::cause::Cause;
use super::common::{Draft, ParseError};
use super::expected::Expected;
use super::found::{Formats, FoundPuzzle};
use super::syntax::{Span, ends_item};
use super::{Format, code, digits, packed, query, string};
use crate::puzzle::Rules;

/// Under a key that is not known to hold puzzles, a value shorter than a 6x6 is more likely an id.
const MIN_LENGTH: usize = 36;

/// Each parameter's lowercase key, its value, and the value's offset. A link that is wrapped in
/// another, as by a mail filter, gives its own parameters.
fn parameters(text: &str) -> Vec<(String, String, usize)> {
    let mut all = Vec::new();
    let (mut start, has_path) = (0, text.contains("://"));
    for part in text.split(|c| ends_item(c) || "?&#/<>()[]".contains(c)) {
        let at = start + part.find('=').map_or(0, |at| at + 1);
        start += part.len() + 1;
        for (key, value) in form_urlencoded::parse(part.as_bytes()) {
            if !part.contains('=') {
                all.extend(has_path.then(|| (String::new(), key.into_owned(), at)));
            } else if let Some((_, query)) = value.split_once('?').or_else(|| fragment(&value)) {
                let inner = form_urlencoded::parse(query.as_bytes());
                all.extend(inner.map(|(key, value)| (key.to_lowercase(), value.into_owned(), at)));
            } else {
                all.push((key.to_lowercase(), value.into_owned(), at));
            }
        }
    }
    all
}

/// Splits a link at its `#`. In a value that is not a link, `#` is a black cell.
fn fragment(value: &str) -> Option<(&str, &str)> {
    value.split_once('#').filter(|(link, _)| link.contains("://"))
}

fn is_puzzle_key(key: &str, value: &str) -> bool {
    matches!(key, "bd" | "code") || (key == "game" && query::has_header(value))
}

/// Reads the puzzle in a value. Under a key that is known to hold puzzles, anything else is an
/// error.
fn puzzle(key: &str, whole: &str) -> Option<Result<FoundPuzzle, ParseError>> {
    if let Some(result) = (key == "game").then(|| query::read(whole)).flatten() {
        // This form is written for the puzzles that `packed` cannot hold. It counts as `packed`, so
        // that a list may mix the two.
        return Some(result.map(|draft| FoundPuzzle::new(draft, Formats::of([Format::Packed]))));
    }
    // Remove a sentence's full stop, and the padding of base64.
    let value = whole.trim_end_matches('.').trim_end_matches('=');
    let is_long = whole.len() >= MIN_LENGTH;
    let found = string::read(whole).or_else(|| string::read(value));
    let (format, read): (_, fn(&str) -> _) = match key {
        "bd" | "code" if found.is_some() => return found.map(Ok),
        "bd" if packed::expected_length(value).is_some() => (Format::Packed, packed::read),
        "bd" => (Format::Digits, digits::read),
        "code" if is_long || code::expected_length(value).is_some() => (Format::Code, code::read),
        _ => return found.filter(|_| is_long).map(Ok),
    };
    Some(read(value).map(|draft| FoundPuzzle::new(draft, Formats::of([format]))))
}

/// Joins the clues at offset `at` with their `digits` mask, if another parameter holds it.
fn with_mask(parameters: &[(String, String, usize)], at: usize) -> Option<Draft> {
    let (_, clues, _) = parameters.iter().find(|parameter| parameter.2 == at)?;
    let masks =
        parameters.iter().filter(|(_, mask, other)| *other != at && mask.len() == clues.len());
    let mut drafts = masks.filter_map(|(_, mask, _)| digits::read(&format!("{clues}{mask}")).ok());
    drafts.find(digits::has_certain_mask)
}

/// The puzzle in a line's link, and where the link starts. `under_puzzle_key` selects either the
/// keys that are known to hold puzzles, or all others. A puzzle is preferred to a solution.
pub fn read(text: &str, under_puzzle_key: bool) -> Option<(Result<FoundPuzzle, ParseError>, Span)> {
    memchr::memchr2(b'=', b'/', text.as_bytes())?;
    let parameters = parameters(text);
    let wanted =
        parameters.iter().filter(|(key, value, _)| is_puzzle_key(key, value) == under_puzzle_key);
    let puzzles = wanted.filter_map(|(key, value, at)| Some((puzzle(key, value)?, *at)));
    let (result, at) = puzzles.min_by_key(|(result, _)| {
        result.as_ref().map_or(2, |found| u8::from(found.draft.is_full()))
    })?;
    let mut result = result.map_err(|error| error.shifted(at));
    if let Some(draft) = with_mask(&parameters, at) {
        result = Ok(FoundPuzzle::new(draft, Formats::of([Format::Digits])));
    }
    let value_of =
        |wanted| parameters.iter().find(|(key, value, _)| key == wanted && !value.is_empty());
    if let (Ok(found), Some((_, kind, at))) = (&mut result, value_of("type")) {
        let rules = match &*kind.trim_end_matches('.').to_ascii_uppercase() {
            "X" => Some(Rules::Str8tsX),
            "B" => Some(Rules::Str8tsB),
            "BX" => Some(Rules::Str8tsBx),
            _ => None,
        };
        match (found.formats.contains(Format::Digits), rules) {
            (true, Some(_)) => found.draft.rules = rules,
            (true, None) => result = Err(ParseError::unexpected(*at, kind, Expected::LinkType)),
            (false, Some(_)) if found.formats.contains(Format::Sudoku) => {
                result = Err(ParseError::new(*at, Cause::TypeOnSudoku));
            }
            (false, _) => {}
        }
    }
    if let Ok(found) = &mut result {
        found.has_unread_work = found.formats.contains(Format::Code) && value_of("state").is_some();
    }
    let after_gap = || text[..at].rfind(ends_item).map_or(0, |gap| gap + 1);
    let start = text[..at].rfind("http").unwrap_or_else(after_gap);
    Some((result, start..start))
}
