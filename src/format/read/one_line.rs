//! Puzzles as one string: links, and fields among others.

use super::fields::{fields, is_separator};
use super::resemblance::{LONG, SLACK, is_near, resemblance, square_size};
use super::row::{Row, SYNTAXES};
use super::{Formats, Found};
use crate::format::square::{Draft, Fault, Square};
use crate::format::{Format, code, digits, letters, packed};
use crate::puzzle::Rules;

const SPLIT: &str = "a separator splits the puzzle in two";

/// A line that holds a puzzle, or nearly does.
pub struct Sighting {
    pub result: Result<Found, Fault>,
    /// Where the puzzle starts.
    pub start: usize,
}

/// Reads N² characters as `letters`, which is `sudoku` too if none is black.
fn read_characters(field: &str, size: usize, formats: Formats) -> Result<Found, Fault> {
    let syntax = SYNTAXES
        [usize::from(formats.contains(Format::Letters) || !formats.contains(Format::Sudoku))];
    let fitting = |byte| letters::read(byte).filter(|square| usize::from(square.value) <= size);
    let squares: Vec<Square> = field.bytes().map_while(fitting).collect();
    let has_black = squares.iter().any(|square| square.black);
    if squares.len() != field.len()
        || squares.len() != size * size
        || (has_black && syntax.format == Format::Sudoku)
    {
        Row::split(field, syntax).squares(field, syntax, size, size * size)?;
        return Err(Fault::new(squares.len(), "brackets do not belong in a puzzle on one line"));
    }
    let formats = if has_black {
        Formats::of(&[Format::Letters])
    } else {
        Formats::of(&[Format::Letters, Format::Sudoku])
    };
    Ok(Found { draft: Draft::from_squares(size, &squares), formats })
}

pub fn read_as(format: Format, field: &str, formats: Formats) -> Result<Found, Fault> {
    let draft = match format {
        Format::Digits => digits::read(field),
        Format::Packed => packed::read(field),
        Format::Code => code::read(field),
        _ => return read_characters(field, square_size(field.len()), formats),
    };
    Ok(Found { draft: draft?, formats: Formats::of(&[format]) })
}

/// Reads a field that resembles `format`, by the file's own format where that is known.
fn read_field(field: &str, format: Format, formats: Formats) -> Result<Found, Fault> {
    let is_cells = matches!(format, Format::Digits | Format::Letters);
    let characters = formats.contains(Format::Letters) || formats.contains(Format::Sudoku);
    match (formats.contains(Format::Digits), characters) {
        (true, false) if is_cells => read_as(Format::Digits, field, formats),
        (false, true) if is_cells => read_as(Format::Letters, field, formats),
        (true, true)
            if field.len() == 49
                && field.as_bytes()[24..].contains(&b'1')
                && digits::read(&format!("{field}0")).is_ok() =>
        {
            let cause = "this is a 5x5 in the digits format that is one digit short, or a 7x7";
            Err(Fault::ambiguous(field.len(), cause, &[Format::Sudoku]))
        }
        _ => read_as(format, field, formats),
    }
}

/// A string after `bd=` or `code=`, with the rules that the link states.
fn link(text: &str, formats: Formats) -> Option<Sighting> {
    memchr::memchr(b'=', text.as_bytes())?;
    let value_of = |key: &str| {
        let starts_key = |&(at, _): &(usize, &str)| {
            !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
        };
        let start = text.match_indices(key).find(starts_key)?.0 + key.len();
        let value = text[start..].split(|c| is_separator(c) || "&#<>)]".contains(c)).next()?;
        Some((start, value.trim_end_matches('.').trim_end_matches('=').trim_end_matches("%3D")))
    };
    let game_code = || {
        value_of("code=")
            .filter(|(_, value)| code::promised_length(value).is_some() || value.len() >= LONG)
    };
    let (format, (at, value)) = match value_of("bd=") {
        Some(board) if packed::promised_length(board.1).is_some() => (Format::Packed, board),
        Some(board) => (Format::Digits, board),
        None => (Format::Code, game_code()?),
    };
    let mut result = read_as(format, value, formats).map_err(|fault| fault.shifted(at));
    if let (Ok(found), Format::Digits, Some((at, kind))) = (&mut result, format, value_of("type="))
    {
        match &*kind.to_ascii_uppercase() {
            "" => {}
            "X" => found.draft.rules = Some(Rules::Str8tsX),
            "B" => found.draft.rules = Some(Rules::Str8tsB),
            "BX" => found.draft.rules = Some(Rules::Str8tsBx),
            _ => result = Err(Fault::unexpected(at, kind, "the type X, B or BX")),
        }
    }
    let start =
        text[..at].rfind("http").or_else(|| text[..at].rfind(is_separator).map(|gap| gap + 1));
    Some(Sighting { result, start: start.unwrap_or(0) })
}

/// The first field of a line that is a puzzle, or else the first that nearly is one.
pub fn among_fields(text: &str, formats: Formats) -> Option<Sighting> {
    let Some(link) = link(text, formats) else { return first_field(text, formats) };
    first_field(&text[..link.start], formats)
        .filter(|earlier| earlier.result.is_ok())
        .or(Some(link))
}

fn first_field(text: &str, formats: Formats) -> Option<Sighting> {
    let mut candidates =
        fields(text).filter_map(|(at, field)| Some((at, field, resemblance(field)?))).peekable();
    let mut near: Option<(usize, Sighting)> = None;
    while let Some((start, field, format)) = candidates.next() {
        let mut result = read_field(field, format, formats).map_err(|fault| fault.shifted(start));
        let end = start + field.len();
        // Dots that stand alone among words are a leader, as in "Name: ....".
        if field.bytes().all(|byte| byte == b'.') && text[..start].trim_start().ends_with(' ') {
            continue;
        }
        // A short number before a puzzle is its name.
        if field.len() < LONG && candidates.peek().is_some_and(|next| next.1.len() >= 32) {
            let joined = candidates.peek().map_or(0, |next| field.len() + next.1.len());
            if digits::size_of(joined).is_none() && joined != 81 {
                continue;
            }
        }
        if result.is_ok()
            && formats.contains(Format::Digits) | (format == Format::Letters)
            && is_split(field, &text[end..])
        {
            result = Err(Fault::new(end, SPLIT));
        }
        match (&result, &near) {
            // A solution must not stand in for the damaged puzzle before it.
            (Ok(found), _)
                if start > field.len() / 2
                    && is_full(&found.draft)
                    && is_near(&text[..start], field.len()) =>
            {
                let fault = Fault::new(0, "the puzzle before this solution is damaged");
                return near
                    .map(|(_, sighting)| sighting)
                    .or(Some(Sighting { result: Err(fault), start: 0 }));
            }
            (Ok(_), Some((length, _))) if length + SLACK >= field.len() => break,
            (Ok(_), _) => return Some(Sighting { result, start }),
            (Err(_), None) => near = Some((field.len(), Sighting { result, start })),
            (Err(_), Some(_)) => {}
        }
    }
    near.map(|(_, sighting)| sighting)
}

fn is_full(draft: &Draft) -> bool {
    draft.black.iter().all(|(cell, &black)| black || draft.clues[cell].is_some())
}

/// Whether a field that reads as a puzzle is only the start of a larger one.
fn is_split(field: &str, rest: &str) -> bool {
    let Some((_, next)) = fields(rest).next().filter(|(_, next)| next.len() >= 9) else {
        return false;
    };
    let is_mask = next.bytes().all(|byte| byte == b'0' || byte == b'1');
    if next.len() == field.len() || 2 * next.len() == field.len() {
        return is_mask && digits::read(&[field, next].concat()).is_ok();
    }
    [[field, next].concat(), [field, "0", next].concat()].iter().any(|whole| {
        digits::read(whole).is_ok()
            || read_characters(whole, square_size(whole.len()), Formats::ALL).is_ok()
    })
}

/// A line that starts with `#`, if it is a puzzle in `letters` and no comment.
pub fn after_hash(text: &str, formats: Formats, banners_count: bool) -> Option<Sighting> {
    let (start, field) = fields(text).next()?;
    let split = fields(text).nth(1).filter(|&(at, next)| {
        let joined = [field, next].concat();
        let is_cells =
            joined.bytes().all(|byte| letters::read(byte).is_some()) && joined.contains(['.', '0']);
        let is_whole = |length: usize| square_size(length).pow(2) == length;
        at == start + field.len() + 1
            && is_cells
            && (is_whole(joined.len()) || is_whole(joined.len() + 1))
            && field.len() > 1
    });
    if let Some((at, _)) = split.filter(|_| square_size(field.len()).pow(2) != field.len()) {
        return Some(Sighting { result: Err(Fault::new(at - 1, SPLIT)), start });
    }
    resemblance(field).filter(|&format| format == Format::Letters)?;
    let result = read_characters(field, square_size(field.len()), formats)
        .map_err(|fault| fault.shifted(start));
    let is_banner = field.bytes().all(|byte| byte == b'#');
    let is_struck_out = || !field[1..].contains(|c: char| !c.is_ascii_digit() && c != '.');
    let is_data = match result {
        Ok(_) => !is_banner || banners_count,
        Err(_) => {
            !is_banner
                && field.len() <= 81 + SLACK
                && !(is_struck_out() && (field.len() - 1).isqrt().pow(2) == field.len() - 1)
        }
    };
    is_data.then_some(Sighting { result, start })
}
