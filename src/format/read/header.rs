//! Grids below a size line or an opening parenthesis.

use itertools::Itertools;

use super::faulty::faulty;
use super::grid::{Block, Setting, next_row, whole};
use super::lines::Lines;
use super::row::{self, SYNTAXES};
use super::{Formats, MIN_DETECTED};
use crate::format::Format;
use crate::format::square::{Fault, Syntax, number};
use crate::puzzle::MAX_SIZE;
use crate::text::excerpt;

/// Whether a size line and its whole grid follow a line, which then is no row of anything.
pub fn is_above_header(lines: &mut Lines, index: usize) -> bool {
    let Some(next) = next_row(lines, index + 1, &crate::format::comma::SYNTAX, None) else {
        return false;
    };
    let numbers: Vec<_> =
        row::words(&lines.seen(next.index).text).take(3).map(|(_, word)| number(word)).collect();
    let size =
        numbers.iter().all_equal_value().ok().copied().flatten().filter(|_| numbers.len() <= 2);
    let setting = |size: u8| Setting {
        formats: Formats::ALL,
        first: next.index + 1,
        size: Some(size.into()),
        allows_tiny: false,
    };
    size.is_some_and(|size| whole(lines, setting(size)).is_some())
}

/// The grid below a size line or an opening parenthesis, if the first line is one.
pub fn read(lines: &mut Lines, formats: Formats) -> Option<Block> {
    let text = &lines.seen(0).text;
    if text.trim() == "(" {
        let setting = Setting {
            formats: formats.and(Formats::of(&[Format::Parens])),
            first: 1,
            size: None,
            allows_tiny: true,
        };
        return whole(lines, setting).or_else(|| faulty(lines, setting, None));
    }
    let words = row::words(text).take(3).map(|(_, word)| word.to_string()).collect_vec();
    let numbers: Vec<usize> =
        words.iter().map(|word| number(word).map(usize::from)).collect::<Option<_>>()?;
    let size = *numbers.first().filter(|_| numbers.len() <= 2)?;
    let own = formats.and(Formats::of(&[Format::Comma, Format::Tokens]));
    let setting = Setting { formats: own, first: 1, size: Some(size), allows_tiny: true };
    let is_sound = numbers.iter().all_equal() && (1..=MAX_SIZE).contains(&size);
    let any_format = Setting { formats, allows_tiny: false, ..setting };
    if is_sound
        && let Some(block) = whole(lines, setting)
            .or_else(|| whole(lines, any_format))
            .or_else(|| super::sheet::read(lines, Setting { formats, ..setting }, 0))
    {
        return Some(block);
    }
    // A number is a size line for certain only above rows with these formats' own signs.
    let is_own_row = |lines: &mut Lines, syntax: &Syntax| {
        next_row(lines, 1, syntax, None).is_some_and(|ahead| {
            let text = &lines.seen(ahead.index).text;
            ahead.is_plausible
                && row::words(text)
                    .any(|(_, word)| number(word).is_none() && (syntax.square)(word).is_some())
        })
    };
    let above_own =
        SYNTAXES.into_iter().any(|syntax| own.contains(syntax.format) && is_own_row(lines, syntax));
    if is_sound {
        return faulty(lines, if above_own { setting } else { any_format }, None)
            .filter(|_| above_own || size >= MIN_DETECTED);
    }
    let is_huge = size > MAX_SIZE && numbers.iter().all_equal();
    let is_unmistakable = is_huge
        && (words.len() == 2 && words[0] == words[1]
            || words[0].len() >= 10 && lines.peek(1).is_none());
    if !above_own && !is_unmistakable {
        return None;
    }
    let cause = format!(
        "the size '{}' is not possible: a grid is square, and the limit is 1 to {MAX_SIZE} rows",
        excerpt(&words.join(" "), 30)
    );
    let error = lines.seen(0).error(Fault::new(0, cause));
    let rows = Setting { size: None, ..setting };
    let length =
        whole(lines, rows).or_else(|| faulty(lines, rows, None)).map_or(1, |block| block.lines);
    Some(Block { result: Err(error), lines: length })
}
