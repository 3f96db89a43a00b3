//! A puzzle in a link, under any key or in the path.

use super::cause::Cause;
use super::expected::Expected;
use super::found::{Formats, Found};
use super::square::{Draft, Fault};
use super::syntax::{Span, ends_item};
use super::{Format, code, digits, packed, query, string};
use crate::puzzle::Rules;

/// Under a key that promises no puzzle, anything shorter than a 6x6 is more likely an id.
const SHORTEST: usize = 36;

/// The keys in small letters, the values, and where each value is. A mail filter's link is opened.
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

/// A link and what follows its `#`. In any other value, `#` is a black cell.
fn fragment(value: &str) -> Option<(&str, &str)> {
    value.split_once('#').filter(|(link, _)| link.contains("://"))
}

fn promises_puzzle(key: &str, value: &str) -> bool {
    matches!(key, "bd" | "code") || (key == "game" && query::has_header(value))
}

/// The puzzle in a value. A key that promises one makes a fault of anything else.
fn puzzle(key: &str, whole: &str) -> Option<Result<Found, Fault>> {
    if let Some(result) = (key == "game").then(|| query::read(whole)).flatten() {
        // It stands where `packed` falls short, so a list may mix the two.
        return Some(result.map(|draft| Found::new(draft, Formats::of([Format::Packed]))));
    }
    // The end of a sentence, and the padding of base64.
    let value = whole.trim_end_matches('.').trim_end_matches('=');
    let is_long = whole.len() >= SHORTEST;
    let found = string::read(whole).or_else(|| string::read(value));
    let (format, read): (_, fn(&str) -> _) = match key {
        "bd" | "code" if found.is_some() => return found.map(Ok),
        "bd" if packed::promised_length(value).is_some() => (Format::Packed, packed::read),
        "bd" => (Format::Digits, digits::read),
        "code" if is_long || code::promised_length(value).is_some() => (Format::Code, code::read),
        _ => return found.filter(|_| is_long).map(Ok),
    };
    Some(read(value).map(|draft| Found::new(draft, Formats::of([format]))))
}

/// The puzzle of the clues at `at`, if another key has the mask that `digits` puts after them.
fn with_mask(parameters: &[(String, String, usize)], at: usize) -> Option<Draft> {
    let (_, clues, _) = parameters.iter().find(|parameter| parameter.2 == at)?;
    let masks = parameters.iter().filter(|(_, mask, own)| *own != at && mask.len() == clues.len());
    let mut drafts = masks.filter_map(|(_, mask, _)| digits::read(&format!("{clues}{mask}")).ok());
    drafts.find(digits::has_certain_mask)
}

/// The puzzle in the link of a line, and where the link starts. `is_named` asks only for one under
/// a key that promises it. A puzzle counts before a solution.
pub fn read(text: &str, is_named: bool) -> Option<(Result<Found, Fault>, Span)> {
    memchr::memchr2(b'=', b'/', text.as_bytes())?;
    let parameters = parameters(text);
    let own = parameters.iter().filter(|(key, value, _)| promises_puzzle(key, value) == is_named);
    let puzzles = own.filter_map(|(key, value, at)| Some((puzzle(key, value)?, *at)));
    let (result, at) = puzzles.min_by_key(|(result, _)| {
        result.as_ref().map_or(2, |found| u8::from(found.draft.is_full()))
    })?;
    let mut result = result.map_err(|fault| fault.shifted(at));
    if let Some(draft) = with_mask(&parameters, at) {
        result = Ok(Found::new(draft, Formats::of([Format::Digits])));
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
            (true, None) => result = Err(Fault::unexpected(*at, kind, Expected::LinkType)),
            (false, Some(_)) if found.formats.contains(Format::Sudoku) => {
                result = Err(Fault::new(*at, Cause::TypeOnSudoku));
            }
            (false, _) => {}
        }
    }
    if let Ok(found) = &mut result {
        found.has_state = found.formats.contains(Format::Code) && value_of("state").is_some();
    }
    let after_gap = || text[..at].rfind(ends_item).map_or(0, |gap| gap + 1);
    let start = text[..at].rfind("http").unwrap_or_else(after_gap);
    Some((result, start..start))
}
