//! A position as the query of a link: `bd=` and a packed string, or `game=RULES.SIZE.CELLSz`.

use std::fmt::Write;

use super::cause::{Cause, SIZE_EXCERPT};
use super::common::{Draft, ParseError};
use super::expected::Expected;
use super::{Format, packed};
use crate::puzzle::{Cell, CellMap, Digit, DigitSet, Game, Grid, MAX_SIZE, Mark, Rules};
use crate::text::excerpt;

/// Follows the last cell, so that a link that is truncated inside its last number is detected.
const END: char = 'z';

/// The rules, the size as it is written, and the rest.
fn header(text: &str) -> Option<(Rules, &str, &str)> {
    let (rules, rest) = text.split_once('.')?;
    let (size, cells) = rest.split_once('.')?;
    let is_number = !size.is_empty() && size.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some((rules.parse().ok()?, size, cells))
}

/// Whether a value under `game=` starts with this format's header. Other sites use that key too.
pub fn has_header(text: &str) -> bool {
    header(text).is_some()
}

/// The position in a value under `game=`, if it has the header.
pub fn read(text: &str) -> Option<Result<Draft, ParseError>> {
    let (rules, size, cells) = header(text)?;
    let start = text.len() - cells.len();
    Some(match size.parse() {
        Ok(size @ 1..=MAX_SIZE) => grid(rules, size, cells).map_err(|error| error.shifted(start)),
        _ => Err(ParseError::new(
            start - size.len() - 1,
            Cause::ImpossibleSize(excerpt(size, SIZE_EXCERPT)),
        )),
    })
}

fn grid(rules: Rules, size: usize, text: &str) -> Result<Draft, ParseError> {
    // Punctuation after the link belongs to the sentence around it.
    let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let Some(end) = text.rfind(END) else {
        return Err(ParseError::new(text.len(), Cause::LinkCutShort));
    };
    let expected = Expected::QueryCell;
    let is_known = |c: char| c.is_ascii_digit() || "wbep".contains(c);
    ParseError::validate_characters(&text[..end], is_known, expected)?;
    if text[end + 1..].starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Err(ParseError::new(end + 1, Cause::LinkGoesOn));
    }
    let mut draft =
        Draft { rules: Some(rules), ..Draft::new(Grid::blank(size), CellMap::filled(size, false)) };
    let (mut cells, mut offset) = (Cell::all(size), 0);
    let words = text.as_bytes()[..end].chunk_by(|_, next| next.is_ascii_digit());
    let miscount =
        |offset| ParseError::new(offset, Cause::CellCount { found: words.clone().count(), size });
    for length in words.clone().map(<[u8]>::len) {
        let word = &text[offset..offset + length];
        let (letter, number) = word.split_at(1);
        let digits = match letter {
            "w" | "b" if number.is_empty() => Some(DigitSet::EMPTY),
            _ if number.is_empty() || number.starts_with('0') || !"wbep".contains(letter) => {
                return Err(ParseError::unexpected(offset, word, expected));
            }
            "p" => number.parse().ok().map(DigitSet),
            _ => number.parse().ok().and_then(Digit::new).map(DigitSet::from),
        };
        let digits = digits.filter(|&digits| (digits - DigitSet::up_to(size)).is_empty());
        let digits = digits.ok_or_else(|| ParseError::too_large(offset, word, size))?;
        let cell = cells.next().ok_or_else(|| miscount(offset))?;
        match letter {
            "e" => draft.entries.extend(Mark::each(cell, digits)),
            "p" => draft.pencil.extend(Mark::each(cell, digits)),
            _ => (draft.clues[cell], draft.black[cell]) = (digits.only(), letter == "b"),
        }
        offset += length;
    }
    if cells.next().is_some() { Err(miscount(end)) } else { Ok(draft) }
}

/// The key and the value for a game.
pub fn write(game: &Game) -> String {
    let puzzle = &game.puzzle;
    if Format::Packed.validate(puzzle).is_ok() && Format::Packed.carries_rules(puzzle) {
        let mut line = Vec::new();
        packed::write(game, &mut line);
        return format!("bd={}", String::from_utf8_lossy(&line).trim_end());
    }
    let (size, filled) = (puzzle.size(), puzzle.clues_with(&game.entries));
    let mut pencil = CellMap::filled(size, DigitSet::EMPTY);
    game.pencil.iter().for_each(|mark| pencil[mark.cell] |= mark.digit.into());
    let mut text = format!("game={}.{size}.", puzzle.rules());
    for cell in Cell::all(size) {
        let digit = u64::from(Digit::or_zero(filled[cell]));
        let (letter, number) = match filled[cell] {
            _ if puzzle.is_black(cell) => ('b', digit),
            Some(_) if puzzle.clues()[cell].is_none() => ('e', digit),
            None if !pencil[cell].is_empty() => ('p', pencil[cell].0),
            _ => ('w', digit),
        };
        text.push(letter);
        if number > 0 {
            _ = write!(text, "{number}");
        }
    }
    text.push(END);
    text
}
