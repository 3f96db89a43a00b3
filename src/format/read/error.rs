//! Errors that point at a line and a column.

use std::fmt;

use crate::format::ReadErrorKind;

/// A fault in the input. It prints as `line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: u64,
    column: usize,
    cause: String,
    kind: ReadErrorKind,
    name: Option<String>,
    is_fatal: bool,
}

impl ReadError {
    pub(crate) fn at(line: u64, column: usize, cause: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details {
            line,
            column,
            cause: cause.into(),
            kind: ReadErrorKind::Malformed,
            name: None,
            is_fatal: false,
        }))
    }

    pub(super) fn of_kind(mut self, kind: ReadErrorKind) -> ReadError {
        self.0.kind = kind;
        self
    }

    pub(super) fn named(mut self, name: Option<String>) -> ReadError {
        self.0.name = name;
        self
    }

    /// Marks an error after which nothing more can be read.
    pub(super) fn fatal(mut self) -> ReadError {
        self.0.is_fatal = true;
        self
    }

    pub(super) fn is_fatal(&self) -> bool {
        self.0.is_fatal
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The character in the line, counted from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What kind of fault that is.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0.kind
    }

    /// The name of the faulty puzzle, where it has one.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line(), self.column(), self.cause())
    }
}
