//! Small helpers for messages: safe quoting, lists, plurals and named choices.

use std::borrow::Cow;
use std::fmt::Display;

use itertools::Itertools;

/// Whether a character could steer a terminal, turn the direction of writing or end a line.
pub fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Users' text, such as a puzzle's name, with everything escaped that could steer a terminal or
/// end a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    // Every name of a list comes here, and most are plain ASCII.
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for c in text.chars() {
        if steers(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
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

/// "a", "a and b", "a, b and c", with `word` for "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let items = items.into_iter().collect_vec();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.to_string(),
        [most @ .., last] => format!("{} {word} {last}", most.iter().format(", ")),
    }
}

/// "1 cell", "2 cells".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A size with its article: "a 9x9", "an 8x8".
pub fn a_square(size: usize) -> String {
    format!("{} {size}x{size}", if matches!(size, 8 | 11 | 18) { "an" } else { "a" })
}

/// A name that is none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name '{found}': expected {expected}")]
pub struct UnknownName {
    found: String,
    expected: String,
}

impl UnknownName {
    pub(crate) fn new(found: &str, choices: impl Iterator<Item = &'static str>) -> UnknownName {
        UnknownName { found: excerpt(found, 30), expected: list(choices, "or") }
    }

    pub(crate) fn found(&self) -> &str {
        &self.found
    }
}

/// Gives an enum `ALL`, `name`, `Display`, `Serialize` and `FromStr` from one table of names.
macro_rules! named {
    ($type:ident { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every choice.
            pub const ALL: &'static [$type] = &[$($type::$variant),+];

            /// The name used on the command line and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let all = || Self::ALL.iter().copied();
                all()
                    .find(|choice| choice.name().eq_ignore_ascii_case(text))
                    .ok_or_else(|| $crate::text::UnknownName::new(text, all().map(Self::name)))
            }
        }
    };
}
pub(crate) use named;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("a\u{1b}[2J\nß\u{202e}"), "a\\u{1b}[2J\\nß\\u{202e}");
        assert_eq!(excerpt("äöü", 2), "äö…");
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(list([1], "or"), "1");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(counted(1usize, "cell"), "1 cell");
        assert_eq!(counted(0usize, "cell"), "0 cells");
    }
}
