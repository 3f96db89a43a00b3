//! Puzzles on one line: strings and links among other fields, or cells with spaces between.

use std::ops::Range;

use super::row::{self, Row, SYNTAXES};
use super::{Formats, Found, MIN_DETECTED};
use crate::format::square::{Draft, Fault, Square};
use crate::format::{Format, code, digits, letters, packed};
use crate::puzzle::Rules;

/// How far a length may be from a puzzle's for a short field to be nearly a puzzle.
const SLACK: usize = 3;
/// From this length on, a field of cells is data whatever its length.
const LONG: usize = 24;

/// A line that holds a puzzle, or nearly does.
pub struct Sighting {
    pub result: Result<Found, Fault>,
    /// Where the puzzle starts.
    pub start: usize,
}

const fn separator_table() -> [bool; 256] {
    let (mut table, separators) = ([false; 256], b":,; \t\"'|");
    let mut index = 0;
    while index < separators.len() {
        table[separators[index] as usize] = true;
        index += 1;
    }
    table
}

const IS_SEPARATOR: [bool; 256] = separator_table();

fn is_separator(c: char) -> bool {
    c.is_ascii() && IS_SEPARATOR[c as usize]
}

/// The fields of a line, with their offsets.
fn fields(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !IS_SEPARATOR[usize::from(byte)])?;
        // Most of a list is digits, which can be passed in blocks.
        let all_digits =
            |block: &&[u8]| block.iter().fold(true, |all, byte| all & byte.is_ascii_digit());
        end = start + 16 * bytes[start..].chunks_exact(16).take_while(all_digits).count();
        end += bytes[end..].iter().take_while(|&&byte| !IS_SEPARATOR[usize::from(byte)]).count();
        Some((start, &text[start..end]))
    })
}

/// The field before the one at `start`. It may hold spaces unless only spaces end it.
pub fn name_before(text: &str, start: usize) -> Option<Range<usize>> {
    let before = text[..start].trim_end_matches(is_separator);
    let gap = &text[before.len()..start];
    let from = match gap.chars().next() {
        Some('"') => before.rfind('"'),
        _ if gap.bytes().all(|byte| byte == b' ') => before.rfind(is_separator),
        _ => before.rfind([':', ',', ';', '\t', '|']),
    };
    let name = before[from.map_or(0, |at| at + 1)..].trim_start();
    (!name.is_empty()).then(|| before.len() - name.len()..before.len())
}

/// Appends `name:` in a form that reads back as a name and as nothing else.
pub fn write_name(name: &str, out: &mut Vec<u8>) {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '+' | '/');
    let mut safe = std::borrow::Cow::from(name);
    if !name.chars().all(is_plain) {
        safe = name.trim().chars().map(|c| if is_plain(c) || c == ' ' { c } else { '_' }).collect();
    }
    if !safe.is_empty()
        && safe.len() <= 200
        && fields(&safe).all(|(_, field)| resemblance(field).is_none())
    {
        out.extend(safe.as_bytes());
        out.push(b':');
    }
}

fn square_size(length: usize) -> usize {
    (MIN_DETECTED..=9).min_by_key(|size| (size * size).abs_diff(length)).unwrap_or(9)
}

/// The format that a field is in, or nearly in.
fn resemblance(field: &str) -> Option<Format> {
    let length = field.len();
    if packed::promised_length(field)
        .is_some_and(|promised| length + SLACK >= promised.clamp(5 + SLACK, LONG))
    {
        return Some(Format::Packed);
    }
    let count =
        |test: fn(u8) -> bool| field.bytes().fold(0, |count, byte| count + usize::from(test(byte)));
    if length + SLACK >= MIN_DETECTED * MIN_DETECTED {
        let numerals = count(|byte| byte.is_ascii_digit());
        let size = square_size(length);
        let is_square = size * size == length;
        let as_digits = (MIN_DETECTED..=9).map(|size| (2 * size * size).abs_diff(length)).min();
        let nearer_digits = as_digits < Some((size * size).abs_diff(length));
        if length >= LONG && nearer_digits && (numerals + SLACK >= length || length == 243) {
            return Some(Format::Digits);
        }
        let fits =
            |byte| letters::read(byte).is_some_and(|square| length >= LONG || square.value <= 4);
        let strays = field.chars().filter(|&c| !c.is_ascii() || !fits(c as u8)).count();
        let (blanks, dots) =
            (count(|byte| matches!(byte, b'.' | b'0' | b'#')), count(|byte| byte == b'.'));
        let resembles = match length {
            _ if is_square
                && strays == 0
                && field.bytes().all(|byte| {
                    letters::read(byte).is_some_and(|s| usize::from(s.value) <= size)
                }) =>
            {
                true
            }
            LONG.. => {
                strays * 5 <= length
                    && (blanks * 5 >= length || numerals + SLACK >= length)
                    && dots < length
            }
            _ => {
                length <= 16 + SLACK
                    && strays <= 1
                    && (blanks >= 4 || numerals + 1 >= length)
                    && dots < length
                    && (strays == 0 || length >= 16)
            }
        };
        if resembles {
            return Some(if nearer_digits && numerals * 10 >= length * 8 && dots == 0 {
                Format::Digits
            } else {
                Format::Letters
            });
        }
    }
    // Many words start like the 9x9 code, and next to none like the other.
    let least =
        |promised: usize| if field.starts_with('A') { promised - SLACK } else { promised.min(10) };
    let has_header = code::promised_length(field).is_some_and(|promised| length >= least(promised));
    (has_header || is_scrambled(field)).then_some(Format::Code)
}

/// Whether a field switches between capitals, small letters and digits as a code does and words
/// do not, so that a code is noticed even with its header damaged.
fn is_scrambled(field: &str) -> bool {
    let bytes = field.as_bytes();
    let kind = |byte: u8| (byte.is_ascii_uppercase(), byte.is_ascii_lowercase());
    bytes.len() >= 12
        && 6 * bytes.iter().filter(|byte| byte.is_ascii_uppercase()).count() >= bytes.len()
        && bytes
            .iter()
            .filter(|&&byte| !byte.is_ascii_alphanumeric() && !b"-_".contains(&byte))
            .count()
            <= 1
        && 2 * bytes.windows(2).filter(|pair| kind(pair[0]) != kind(pair[1])).count() + 2
            >= bytes.len()
        && bytes.iter().any(u8::is_ascii_lowercase)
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

fn read_as(format: Format, field: &str, formats: Formats) -> Result<Found, Fault> {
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
                && field[24..].contains("1")
                && digits::read(&format!("{field}0")).is_ok() =>
        {
            let cause = "this is a 5x5 in the digits format that is one digit short, or a 7x7 (say --from sudoku)";
            Err(Fault::new(field.len(), cause))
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
    if let Some(sighting) = link(text, formats) {
        return Some(sighting);
    }
    let mut candidates =
        fields(text).filter_map(|(at, field)| Some((at, field, resemblance(field)?))).peekable();
    let mut near: Option<(usize, Sighting)> = None;
    while let Some((start, field, format)) = candidates.next() {
        let mut result = read_field(field, format, formats).map_err(|fault| fault.shifted(start));
        let end = start + field.len();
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
            result = Err(Fault::new(end, "a separator splits the puzzle in two"));
        }
        match (&result, &near) {
            // A solution must not stand in for the damaged puzzle before it.
            (Ok(_), Some((length, _))) if length + SLACK >= field.len() => break,
            (Ok(_), _) => return Some(Sighting { result, start }),
            (Err(_), None) => near = Some((field.len(), Sighting { result, start })),
            (Err(_), Some(_)) => {}
        }
    }
    near.map(|(_, sighting)| sighting)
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
    let (start, field) =
        fields(text).next().filter(|&(_, field)| resemblance(field) == Some(Format::Letters))?;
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

/// A puzzle below 4x4 that is alone on its line, in the one format asked for.
pub fn tiny(text: &str, format: Format) -> Option<Found> {
    let (field, formats) = (text.trim_matches(is_separator), Formats::of(&[format]));
    if format == Format::Digits {
        return read_as(format, field, formats).ok();
    }
    let syntax = SYNTAXES.into_iter().find(|syntax| syntax.format == format)?;
    let row = Row::split(field, syntax);
    let size = Some(row.width().isqrt()).filter(|size| (1..MIN_DETECTED).contains(size))?;
    Some(Found {
        draft: Draft::from_squares(size, &row.squares(field, syntax, size, size * size).ok()?),
        formats,
    })
}

/// All cells on one line with separators between them, alone or as one field among others.
pub fn spread(text: &str, formats: Formats) -> Option<Sighting> {
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let after_name =
        text.trim_start().split_once(' ').filter(|(name, _)| name.contains(char::is_alphabetic));
    let parts = text
        .split([':', ',', ';', '\t'])
        .chain([text])
        .chain(text.split(':'))
        .chain(after_name.map(|(_, rest)| rest));
    let mut nearest: Option<(usize, Sighting)> = None;
    for part in parts.filter(|part| row::words(part).nth(MIN_DETECTED - 1).is_some()) {
        let start = offset(part) + part.len() - part.trim_start().len();
        let mut found: Option<Found> = None;
        for syntax in SYNTAXES.into_iter().filter(|syntax| formats.contains(syntax.format)) {
            let row = Row::split(part, syntax);
            let (width, group) =
                (row.width(), row::words(part).next().map_or(0, |(_, word)| word.len()));
            let size = (MIN_DETECTED..=*syntax.format.sizes().end())
                .min_by_key(|size| (size * size).abs_diff(width))?;
            let is_grouped = !syntax.by_character
                || (row.is_even && (group == 1 || group == size || group * group == size));
            if !is_grouped
                || width + SLACK < size * size && width < LONG
                || row.strays() * 8 > width
            {
                continue;
            }
            match (row.squares(part, syntax, size, size * size), &mut found) {
                (Ok(squares), None) => {
                    found = Some(Found {
                        draft: Draft::from_squares(size, &squares),
                        formats: Formats::of(&[syntax.format]),
                    })
                }
                (Ok(squares), Some(found))
                    if found.draft == Draft::from_squares(size, &squares) =>
                {
                    found.formats.insert(syntax.format)
                }
                (Ok(_), Some(_)) => {}
                (Err(fault), _) => {
                    let distance = row.misfits(size) + width.abs_diff(size * size);
                    if nearest.as_ref().is_none_or(|&(least, _)| distance < least) {
                        nearest = Some((
                            distance,
                            Sighting { result: Err(fault.shifted(offset(part))), start },
                        ));
                    }
                }
            }
        }
        if let Some(found) = found {
            return Some(Sighting { result: Ok(found), start });
        }
    }
    nearest.map(|(_, sighting)| sighting)
}

/// Whether a line below a list of strings is what is left of one more.
pub fn is_remnant(text: &str) -> bool {
    fields(text).last().is_some_and(|(_, field)| {
        let is_cells = field.bytes().all(|byte| letters::read(byte).is_some());
        is_cells
            && field.len() >= 5
            && (field.contains("00") || field.contains(".."))
            && field.bytes().any(|byte| byte != b'.')
    })
}
