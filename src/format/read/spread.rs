//! Puzzles on one line with separators between their cells, and those below 4x4.

use super::fields::is_separator;
use super::one_line::{Sighting, read_as};
use super::resemblance::{LONG, SLACK};
use super::row::{self, Row, SYNTAXES};
use super::{Formats, Found, MIN_DETECTED};
use crate::format::Format;
use crate::format::square::Draft;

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
pub fn read(text: &str, formats: Formats) -> Option<Sighting> {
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
