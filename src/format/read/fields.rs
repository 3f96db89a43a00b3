//! The fields of a line in a list, and the names among them.

use std::ops::Range;

use super::resemblance::{is_near, resemblance};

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

pub fn is_separator(c: char) -> bool {
    c.is_ascii() && IS_SEPARATOR[c as usize]
}

/// The fields of a line, with their offsets.
pub fn fields(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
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

/// Puts `name:` before the line at `start`, in a form that reads back as a name and nothing else.
pub fn write_name(name: &str, start: usize, out: &mut Vec<u8>) {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '+' | '/');
    let mut safe = std::borrow::Cow::from(name);
    if !name.chars().all(is_plain) {
        safe = name.trim().chars().map(|c| if is_plain(c) || c == ' ' { c } else { '_' }).collect();
    }
    let length = out.len() - start - 1;
    let is_data = fields(&safe).any(|(_, field)| resemblance(field).is_some())
        || (2 * safe.len() > length && is_near(&safe, length));
    if !safe.is_empty() && safe.len() <= 200 && !is_data {
        out.splice(start..start, safe.bytes().chain([b':']));
    }
}
