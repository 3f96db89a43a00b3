//! Errors as the program tells them: the library's causes, with advice on flags.

use std::fmt;

use itertools::Itertools;

use crate::{CnfError, Failure, FormatError, ReadError, ReadErrorKind, RenderError};

pub enum Trouble {
    /// The library gave no answer.
    Work(Failure),
    /// Bad usage or input, or a file that cannot be written.
    Other(String),
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Trouble {
        Trouble::Work(failure)
    }
}

impl From<FormatError> for Trouble {
    fn from(error: FormatError) -> Trouble {
        Trouble::Work(error.into())
    }
}

impl From<RenderError> for Trouble {
    fn from(error: RenderError) -> Trouble {
        Trouble::Other(error.to_string())
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let failure = match self {
            Trouble::Work(failure) => failure,
            Trouble::Other(message) => return f.write_str(message),
        };
        let advice = match failure {
            Failure::ConditionInNativeEngine => ": use --engine sat or --engine hybrid",
            Failure::TooManyClauses { encoding: crate::Encoding::Span, .. } => {
                ": use --encoding order or --encoding window"
            }
            Failure::TooManyClauses { .. } => ": use another --at-most-one",
            Failure::Format(FormatError::NoSolution) => "",
            Failure::Format(_) => ": try json, comma or tokens",
            Failure::Cnf(CnfError::NoPuzzle) => ": write it with 'str8ts-sat dimacs'",
            _ => "",
        };
        write!(f, "{failure}{advice}")
    }
}

/// A fault in the input, with the flag that settles it.
pub fn advised(error: &ReadError) -> String {
    match error.kind() {
        ReadErrorKind::Ambiguous(formats) => {
            let flags = formats.iter().map(|format| format!("--from {format}"));
            format!("{error}: say {}", flags.format(" or "))
        }
        _ => error.to_string(),
    }
}
