//! Users' text, made safe to print.

use std::borrow::Cow;

/// Whether a character could control a terminal, change the direction of writing or end a line.
pub fn needs_escape(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Users' text, such as a puzzle's name, with everything escaped that could control a terminal or
/// end a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    // Every name of a list comes here, and most are plain ASCII.
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(needs_escape) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for c in text.chars() {
        if needs_escape(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    Cow::Owned(safe)
}

/// The first `max` characters of users' text, [`printable`], with an ellipsis if there were more.
pub fn excerpt(text: &str, max: usize) -> String {
    match text.char_indices().nth(max) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("a\u{1b}[2J\nß\u{202e}"), "a\\u{1b}[2J\\nß\\u{202e}");
        assert_eq!(excerpt("äöü", 2), "äö…");
    }
}
