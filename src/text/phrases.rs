//! Lists, plurals and articles in messages.

use std::fmt::Display;

use itertools::Itertools;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(list([1], "or"), "1");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(counted(1usize, "cell"), "1 cell");
        assert_eq!(counted(0usize, "cell"), "0 cells");
    }
}
