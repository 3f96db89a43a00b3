//! Stage 4, trim: the labels of rows and columns.

use super::split::{self, Cut};
use crate::format::MIN_DETECTED;
use crate::format::square::number;

/// A label: whether it is a letter, and its place. `3.`, `r3` and `Row 3` are 3, and so is `C`.
pub type Label = (bool, u8);

pub fn label(text: &str) -> Option<Label> {
    let text = text.trim_end_matches(['.', ':']).trim_matches('*');
    let digits = text.trim_start_matches(char::is_alphabetic);
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((true, letter % 32)),
        // These are cells of `comma`.
        [b'w' | b'b' | b'W' | b'B', b'0'..=b'9', ..] => None,
        _ => Some((false, number(digits.trim_start_matches([' ', '_']))?)),
    }
}

/// How many labels count up from the start, which is 0, 1 or A.
pub fn series(labels: impl Iterator<Item = Option<Label>> + Clone) -> usize {
    let Some(Some((kind, first @ 0..=1))) = labels.clone().next() else { return 0 };
    // Some series leave out the letter I, which is like a 1.
    let is_next = |&(label, place): &(_, u8)| {
        label == Some((kind, place)) || (label, place) == (Some((true, 10)), 9)
    };
    labels.zip(first..u8::MAX).take_while(is_next).count()
}

/// How many columns a line labels, if it does nothing else, and whether it has a corner too.
pub fn heading(text: &str) -> Option<(usize, bool)> {
    let has_in_order = |series: &[u8]| {
        let mut bytes = text.bytes();
        series.iter().all(|wanted| bytes.any(|byte| byte.eq_ignore_ascii_case(wanted)))
    };
    (has_in_order(b"123") || has_in_order(b"abc")).then_some(())?;
    let fields = Cut::Fields(split::delimiter(text).0);
    [Cut::Words, Cut::Characters, fields].into_iter().find_map(|cut| {
        let cells = split::cells(text, text, cut);
        let labels = cells.iter().filter(|cell| !cell.is_empty()).map(|c| label(&text[c.clone()]));
        let corners = 0..=usize::from(cut != Cut::Characters);
        let mut counts = corners.map(|corner| (series(labels.clone().skip(corner)), corner));
        let (count, corner) =
            counts.find(|(count, corner)| count + corner == labels.clone().count())?;
        (count >= MIN_DETECTED).then_some((count, corner > 0))
    })
}

/// The label that a row starts with, and the rest of the row.
pub fn leading(text: &str) -> Option<(Label, &str)> {
    let text = text.trim_start_matches(split::is_separator);
    // The end of the first word, or of the second as in "Row 1".
    let mut ends = text.match_indices(|c| split::is_separator(c) || c == ':').take(2);
    ends.find_map(|(end, _)| Some((label(&text[..end])?, text[end..].trim_start_matches(':'))))
}
