//! One line, split into the cells of a format.

use std::ops::Range;

use itertools::Itertools;

use crate::format::square::{Fault, Square, Syntax};
use crate::format::{comma, letters, parens, signed, sudoku, tokens};
use crate::puzzle::MAX_SIZE;
use crate::text::counted;

/// The formats with a row a line, from the plainest on.
pub const SYNTAXES: [&Syntax; 6] = [
    &sudoku::SYNTAX,
    &letters::SYNTAX,
    &signed::SYNTAX,
    &parens::SYNTAX,
    &tokens::SYNTAX,
    &comma::SYNTAX,
];

/// No line with more words than this is looked at further.
const MAX_WORDS: usize = MAX_SIZE * MAX_SIZE + 8;

/// Whether a character stands between cells and means nothing else.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0c' | ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']')
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

/// Whether a line is drawn, like the rule of a table or the line between boxes.
pub fn is_ruled(text: &str) -> bool {
    let only = |marks: &str| text.chars().all(|c| is_separator(c) || marks.contains(c));
    (only("-+=") && (text.contains(['+', '=']) || text.contains("--")))
        || (only("-+=.*:") && text.contains("---"))
}

/// The runs of characters between separators, with their byte offsets.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let offset = move |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    text.split(is_separator)
        .filter(|word| !word.is_empty())
        .take(MAX_WORDS)
        .map(move |word| (offset(word), word))
}

pub struct Token {
    pub span: Range<usize>,
    /// `None` if the format has no such cell.
    pub square: Option<Square>,
}

pub struct Row {
    pub tokens: Vec<Token>,
    /// Whether the characters come in groups of one length, as rows do and prose does not.
    pub is_even: bool,
}

impl Row {
    pub fn split(text: &str, syntax: &Syntax) -> Row {
        let token = |at: usize, text: &str| Token {
            span: at..at + text.len(),
            square: (syntax.square)(text),
        };
        if !syntax.by_character {
            return Row {
                tokens: words(text).map(|(at, word)| token(at, word)).collect(),
                is_even: true,
            };
        }
        let characters = text.char_indices().filter(|&(_, c)| !is_separator(c)).take(MAX_WORDS);
        Row {
            tokens: characters.map(|(at, c)| token(at, &text[at..at + c.len_utf8()])).collect(),
            is_even: words(text).map(|(_, word)| word.len()).all_equal(),
        }
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    /// How many tokens are no cell of the format.
    pub fn strays(&self) -> usize {
        self.tokens.iter().filter(|token| token.square.is_none()).count()
    }

    /// How many tokens are no cell of a grid of this size.
    pub fn misfits(&self, size: usize) -> usize {
        self.tokens
            .iter()
            .filter(|token| token.square.is_none_or(|square| usize::from(square.value) > size))
            .count()
    }

    pub fn has_blank(&self) -> bool {
        self.tokens.iter().any(|token| token.square == Some(Square::BLANK))
    }

    /// Whether this looks more like a row than like words, many of which use the letters a to i.
    pub fn is_plausible(&self, text: &str, syntax: &Syntax) -> bool {
        let has_signs = !syntax.by_character
            || text.contains(|c: char| c.is_ascii_digit() || c == '.' || c == '#');
        self.strays() == 0 || (has_signs && self.strays() * 3 <= self.width())
    }

    /// The squares, if there are `count` and all fit a grid of this size.
    pub fn squares(
        &self,
        text: &str,
        syntax: &Syntax,
        size: usize,
        count: usize,
    ) -> Result<Vec<Square>, Fault> {
        if let Some(Token { span, .. }) = self.tokens.iter().find(|token| token.square.is_none()) {
            return Err(Fault::unexpected(span.start, &text[span.clone()], syntax.expected));
        }
        if self.width() != count {
            let end = self.tokens.last().map_or(0, |token| token.span.end);
            let whole = if count == size {
                "a row of this grid".into()
            } else {
                format!("a {size}x{size} puzzle")
            };
            let cause = format!("found {}, but {whole} has {count}", counted(self.width(), "cell"));
            return Err(Fault::new(
                self.tokens.get(count).map_or(end, |token| token.span.start),
                cause,
            ));
        }
        let in_range = |Token { span, square }: &Token| {
            let square = square.filter(|square| usize::from(square.value) <= size);
            square.ok_or_else(|| Fault::too_large(span.start, &text[span.clone()], size))
        };
        self.tokens.iter().map(in_range).collect()
    }
}

/// Whether a line that starts with `#` is a row of `letters` at about this width, not a comment.
pub fn is_hash_row(text: &str, size: Option<usize>) -> bool {
    let row = Row::split(text, &letters::SYNTAX);
    let is_phrase = text.trim_start().starts_with("# ") && !row.is_even;
    let is_exact = row.strays() == 0 && size.is_none_or(|size| row.width() == size);
    let is_close = row.strays() <= 1 && size.is_none_or(|size| row.width().abs_diff(size) <= 2);
    !is_phrase
        && row.width() <= 9 + 2
        && (is_exact || (is_close && (text.contains('.') || text.contains("00"))))
}

/// Whether a line that starts with `#` is a whole puzzle in `letters`, with spaces in it.
pub fn is_hash_spread(text: &str) -> bool {
    let row = Row::split(text, &letters::SYNTAX);
    row.is_even && row.strays() <= 1 && row.has_blank() && words(text).nth(3).is_some()
}

pub fn starts_with_hash(text: &str) -> bool {
    text.trim_start_matches(is_separator).starts_with('#')
}

/// Whether a line is a spreadsheet's row that starts with an error value such as `#REF!`.
pub fn is_error_row(text: &str, syntax: &Syntax) -> bool {
    let Some((first, rest)) = text.split_once([',', ';', '\t']) else { return false };
    let rest = Row::split(rest, syntax);
    !first.trim().contains(' ') && first.trim().len() > 1 && rest.width() >= 3 && rest.strays() == 0
}
