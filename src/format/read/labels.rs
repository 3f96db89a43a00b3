//! Stage 4, trim: the labels of rows and columns.

use super::split::{self, SplitBy};
use crate::format::MIN_DETECTED;
use crate::format::common::number;
use crate::puzzle::Notation;

/// Whether a label is a letter, and its position. `3.`, `r3` and `Row 3` are 3, and so is `C`.
pub type AxisLabel = (bool, u8);

pub fn label(text: &str) -> Option<AxisLabel> {
    let text = text.trim_end_matches(['.', ':']).trim_matches('*');
    let digits = text.trim_start_matches(char::is_alphabetic);
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((true, letter % 32)),
        // These are cells of `comma`.
        [b'w' | b'b' | b'W' | b'B', b'0'..=b'9', ..] => None,
        [b'A' | b'B', b'A'..=b'Z'] => Some((true, Notation::row_of_letters(text)? as u8 + 2)),
        _ => Some((false, number(digits.trim_start_matches([' ', '_']))?)),
    }
}

/// How many of the leading labels form an ascending series that starts at 0, 1 or A.
pub fn series(labels: impl Iterator<Item = Option<AxisLabel>> + Clone) -> usize {
    let Some(Some((kind, first @ 0..=1))) = labels.clone().next() else { return 0 };
    // Some series skip the letter I, because it looks like a 1.
    let is_next = |&(label, place): &(_, u8)| {
        label == Some((kind, place)) || (kind && place >= 9 && label == Some((true, place + 1)))
    };
    labels.zip(first..u8::MAX).take_while(is_next).count()
}

/// For a line of column labels only: their number, and whether a corner cell precedes them.
pub fn heading(text: &str) -> Option<(usize, bool)> {
    let has_in_order = |series: &[u8]| {
        let mut bytes = text.bytes();
        series.iter().all(|wanted| bytes.any(|byte| byte.eq_ignore_ascii_case(wanted)))
    };
    (has_in_order(b"123") || has_in_order(b"abc")).then_some(())?;
    SplitBy::all(text).into_iter().find_map(|mode| {
        let cells = split::cells(text, text, mode);
        let labels = cells.iter().filter(|cell| !cell.is_empty()).map(|c| label(&text[c.clone()]));
        let corners = 0..=usize::from(mode != SplitBy::Characters);
        let mut counts = corners.map(|corner| (series(labels.clone().skip(corner)), corner));
        let (count, corner) =
            counts.find(|(count, corner)| count + corner == labels.clone().count())?;
        (count >= MIN_DETECTED).then_some((count, corner > 0))
    })
}

/// The label that a row starts with, and the rest of the row.
pub fn leading(text: &str) -> Option<(AxisLabel, &str)> {
    let text = text.trim_start_matches(split::is_separator);
    // The end of the first word, or of the second as in "Row 1".
    let mut ends = text.match_indices(|c| split::is_separator(c) || c == ':').take(2);
    ends.find_map(|(end, _)| Some((label(&text[..end])?, text[end..].trim_start_matches(':'))))
}
