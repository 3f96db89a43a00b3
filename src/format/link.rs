//! A puzzle in a link, under any key or in the path.

use itertools::Itertools;

use super::cause::{CELL_EXCERPT, Cause};
use super::common::{Draft, ParseError};
use super::expected::Expected;
use super::found::{Formats, FoundPuzzle};
use super::packed::{self, Family};
use super::page::{self, Page};
use super::syntax::{Span, ends_item};
use super::{Format, code, digits, query, string, variant};
use crate::puzzle::{Digit, Rules};
use crate::text::excerpt;

/// Under a key that is not known to hold puzzles, a value shorter than a 6x6 is more likely an id.
const MIN_LENGTH: usize = 36;
/// The key under which the browser app writes a puzzle's name, which may be any text.
const NAME_KEY: &str = "name";

struct Parameter {
    /// In lowercase. It is empty for a part of the path.
    key: String,
    value: String,
    /// The offset of the value in the line.
    at: usize,
}

/// A link that is wrapped in another, as by a mail filter, gives its own parameters.
fn parameters(text: &str) -> Vec<Parameter> {
    let mut all = Vec::new();
    let (mut start, has_path) = (0, text.contains("://"));
    for part in text.split(|c| ends_item(c) || "?&#/<>()[]".contains(c)) {
        let at = start + part.find('=').map_or(0, |at| at + 1);
        start += part.len() + 1;
        let new =
            |key: &str, value: &str| Parameter { key: key.to_lowercase(), value: value.into(), at };
        for (key, value) in form_urlencoded::parse(part.as_bytes()) {
            if !part.contains('=') {
                all.extend(has_path.then(|| new("", &key)));
            } else if key != NAME_KEY
                && let Some((_, query)) = value.split_once('?').or_else(|| fragment(&value))
            {
                all.extend(form_urlencoded::parse(query.as_bytes()).map(|(k, v)| new(&k, &v)));
            } else {
                all.push(new(&key, &value));
            }
        }
    }
    all
}

/// Splits a link at its `#`. In a value that is not a link, `#` is a black cell.
fn fragment(value: &str) -> Option<(&str, &str)> {
    value.split_once('#').filter(|(link, _)| link.contains("://"))
}

/// The link around an offset of the line.
fn extent(text: &str, at: usize) -> Span {
    let after = |gap: Option<usize>| gap.map_or(0, |gap| gap + 1);
    let word = after(text[..at].rfind([' ', '\t', '"']));
    let scheme = text[word..at].to_ascii_lowercase().rfind("http").map(|start| word + start);
    let end =
        text[at..].find([' ', '\t', '"', '<', '>', '[', ']']).map_or(text.len(), |end| at + end);
    scheme.unwrap_or_else(|| after(text[..at].rfind(ends_item)))..end
}

/// The host and path of a link, with any route after `#`, and without a puzzle among them.
fn address(link: &str) -> String {
    let decoded = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    // The last link that has a query is the one inside any wrapping. Later ones are mere values.
    let before = &decoded[..decoded.rfind(['?', '#']).unwrap_or(decoded.len())];
    let innermost = &decoded[before.rfind("://").map_or(0, |at| at + "://".len())..];
    let mut parts = innermost.split(['?', '#']);
    let (page, rest) = (parts.next(), parts.filter(|part| !part.contains('=')));
    let segments = page.into_iter().chain(rest).flat_map(|part| part.split('/'));
    let is_name = |segment: &&str| !segment.contains('=') && string::read(segment).is_none();
    segments.filter(is_name).collect::<Vec<_>>().join("/")
}

impl Parameter {
    fn has_puzzle_key(&self) -> bool {
        matches!(&*self.key, "bd" | "code") || self.is_own_query()
    }

    fn is_own_query(&self) -> bool {
        self.key == "game" && query::has_header(&self.value)
    }

    /// The puzzle in the value. Under a key that is known to hold puzzles, anything else is an
    /// error. `family` is that of the link's page.
    fn puzzle(&self, family: Option<Family>) -> Option<Result<FoundPuzzle, ParseError>> {
        let (key, whole) = (&*self.key, &*self.value);
        let of = |format| move |draft| FoundPuzzle::new(draft, Formats::of([format]));
        if self.is_own_query() {
            // This form is written for the puzzles that `packed` cannot hold. It counts as
            // `packed`, so that a list may mix the two.
            return Some(query::read(whole)?.map(of(Format::Packed)));
        }
        // Remove a sentence's full stop, and the padding of base64.
        let value = whole.trim_end_matches('.').trim_end_matches('=');
        let is_long = whole.len() >= MIN_LENGTH;
        if packed::expected_length(value).is_some_and(|length| key == "bd" || length == value.len())
        {
            return Some(packed::read(value, family));
        }
        match (key, string::read(whole).or_else(|| string::read(value))) {
            ("bd" | "code", Some(found)) => Some(Ok(found)),
            ("bd", None) => Some(match packed::read_base_32(value) {
                Some(draft) if family == Some(Family::Sudoku) => Ok(of(Format::Sudoku)(draft)),
                _ => digits::read(value).map(of(Format::Digits)),
            }),
            ("code", None) if is_long || code::expected_length(value).is_some() => {
                Some(code::read(value).map(of(Format::Code)))
            }
            (_, found) => found.filter(|_| is_long).map(Ok),
        }
    }

    /// Fails if the value is another grid, unless it is known to leave the puzzle as it is: a
    /// solution or a player's digits, which keep the clues, or flags that mark the clues.
    fn validate_beside(&self, draft: &Draft) -> Result<(), ParseError> {
        let (value, clues) = (self.value.as_bytes(), draft.clues.0.values());
        let is_numbers = value.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'_'));
        let cells = || value.iter().zip(clues).map(|(byte, &clue)| (byte.wrapping_sub(b'0'), clue));
        let keeps = |(digit, clue): (u8, Option<Digit>)| {
            !(1..=9).contains(&digit) || clue.is_none_or(|_| clue == Digit::new(digit))
        };
        let is_flags = || cells().map(|(flag, clue)| (flag == 1) == clue.is_some()).all_equal();
        let is_known = value.len() == clues.len() && (cells().all(keeps) || is_flags());
        let cause = if value.len() == clues.len() && variant::is_region_string(&self.value) {
            Cause::Regions
        } else if is_numbers && value.len() >= clues.len().max(MIN_LENGTH) && !is_known {
            Cause::UnknownGrid(excerpt(&self.value, CELL_EXCERPT))
        } else {
            return Ok(());
        };
        Err(ParseError::new(self.at, cause))
    }
}

/// Reads the puzzle in `own`, in the light of the link's page and its other parameters.
fn read_in(link: &str, own: &Parameter, others: &[&Parameter]) -> Result<FoundPuzzle, ParseError> {
    let at_puzzle = |cause| ParseError::new(own.at, cause);
    // The links that are written here state their rules, whatever page the app was put on.
    let is_own = own.is_own_query() || packed::is_surely_str8ts(&own.value);
    let address = if is_own { String::new() } else { address(link) };
    let (names, others): (Vec<&Parameter>, Vec<_>) =
        others.iter().partition(|other| is_own && other.key == NAME_KEY);
    let mut page = Page::of(&address).map_err(at_puzzle)?;
    for other in others.iter().filter(|other| !other.key.is_empty()) {
        page.add(&other.key, &other.value).map_err(|cause| ParseError::new(other.at, cause))?;
    }
    let found = own.puzzle(page.family).expect("the value was chosen for its puzzle");
    let mut found = found.map_err(|error| error.shifted(own.at))?;
    found.name = names.first().map(|name| name.value.clone()).filter(|name| !name.is_empty());
    for other in &others {
        match digits::with_mask(&own.value, &other.value) {
            Some(draft) => found = FoundPuzzle::new(draft, Formats::of([Format::Digits])),
            None => other.validate_beside(&found.draft)?,
        }
    }
    let value_of = |key| others.iter().find(|other| other.key == key && !other.value.is_empty());
    if let Some(kind) = value_of("type").filter(|_| found.formats.contains(Format::Digits))
        && page::variant_of(&variant::squashed(&kind.value)).is_none()
    {
        return Err(ParseError::unexpected(kind.at, &kind.value, Expected::LinkType));
    }
    found.has_unread_work = found.formats.contains(Format::Code) && value_of("state").is_some();
    let is_publisher = page.family == Some(Family::Str8ts) && address.contains("str8ts.com/");
    if is_publisher && found.formats.contains(Format::Sudoku) {
        // The link has lost its mask.
        digits::read(&own.value).map_err(|error| error.shifted(own.at))?;
    }
    apply(&page, &mut found).map_err(at_puzzle)?;
    Ok(found)
}

/// Gives a puzzle the variant that its page names.
fn apply(page: &Page, found: &mut FoundPuzzle) -> Result<(), Cause> {
    let Some(variant) = page.variant else { return Ok(()) };
    let is_sudoku = found.formats.contains(Format::Sudoku);
    found.draft.rules = Some(match (page.family, is_sudoku) {
        (Some(Family::Sudoku) | None, true) if variant == Rules::Str8tsX => Rules::Str8tsBx,
        (Some(Family::Str8ts) | None, false)
            if found.draft.rules.is_none_or(|rules| rules == variant) =>
        {
            variant
        }
        _ => return Err(Cause::OtherRules),
    });
    Ok(())
}

/// Lets a link that stands before a puzzle in its line, as its source, decide the puzzle's rules.
pub fn apply_source(before: &str, found: &mut FoundPuzzle) -> Result<(), Cause> {
    let Some(at) = before.rfind("://") else { return Ok(()) };
    let link = before[at..].split(|c| c != ':' && ends_item(c)).next().unwrap_or_default();
    apply(&Page::of(&address(link))?, found)
}

/// The puzzle in a line's link, and where the link starts. `under_puzzle_key` selects either the
/// keys that are known to hold puzzles, or all others. A puzzle is preferred to a solution.
pub fn read(text: &str, under_puzzle_key: bool) -> Option<(Result<FoundPuzzle, ParseError>, Span)> {
    memchr::memchr2(b'=', b'/', text.as_bytes())?;
    let all = parameters(text);
    let wanted = all.iter().filter(|one| one.has_puzzle_key() == under_puzzle_key);
    let rank = |found: FoundPuzzle| u8::from(found.draft.is_full());
    let ranked = wanted.filter_map(|one| Some((one, one.puzzle(None)?.map_or(2, rank))));
    let (own, _) = ranked.min_by_key(|&(_, rank)| rank)?;
    let span = extent(text, own.at);
    let is_other = |other: &&Parameter| span.contains(&other.at) && !std::ptr::eq(*other, own);
    let others: Vec<_> = all.iter().filter(is_other).collect();
    Some((read_in(&text[span.clone()], own, &others), span.start..span.start))
}
