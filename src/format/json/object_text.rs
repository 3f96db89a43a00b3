//! The text of one JSON puzzle, and its place in the input.

use super::schema;
use crate::format::cause::Cause;
use crate::format::error::{ReadError, ReadErrorKind};
use crate::puzzle::{Game, Rules};

pub struct ObjectText {
    pub text: String,
    pub line: u64,
    pub column: usize,
}

impl ObjectText {
    /// `with_claim` also keeps the verdict and solutions of a solver's output.
    pub fn read(&self, rules: Option<Rules>, with_claim: bool) -> Result<Game, ReadError> {
        schema::read(&self.text, rules, with_claim).map_err(|error| {
            let (line, byte) = error.position;
            let text = self.text.lines().nth(line - 1).unwrap_or_default();
            let column = text.char_indices().take_while(|&(at, _)| at < byte).count();
            let column = column + if line == 1 { self.column } else { 1 };
            let kind = match error.cause {
                Cause::EarlierError(_) => ReadErrorKind::EarlierError,
                _ => ReadErrorKind::Malformed,
            };
            ReadError::at(self.line + line as u64 - 1, column, error.cause)
                .of_kind(kind)
                .named(error.name)
        })
    }
}
