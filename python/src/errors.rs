//! The library's errors as the exceptions of `_errors.py`.

use std::ffi::CString;
use std::fmt::Display;

use pyo3::exceptions::PyTimeoutError;
use pyo3::import_exception;
use pyo3::prelude::*;
use str8ts_sat::{Failure, Language};

import_exception!(str8ts_sat._errors, InputError);
import_exception!(str8ts_sat._errors, ReadError);
import_exception!(str8ts_sat._errors, NotUniqueError);
import_exception!(str8ts_sat._errors, GenerateError);
import_exception!(str8ts_sat._errors, SolverError);
import_exception!(str8ts_sat._errors, InternalError);
import_exception!(str8ts_sat._errors, PuzzleWarning);

pub fn bad_input(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

pub fn failed(failure: Failure, language: Language) -> PyErr {
    let message = language.failure(&failure);
    match failure {
        Failure::TimedOut => PyTimeoutError::new_err(message),
        Failure::Solver(_) | Failure::GaveUp => SolverError::new_err(message),
        Failure::WrongGrid(_) | Failure::WrongStep(_) => InternalError::new_err(message),
        _ => bad_input(message),
    }
}

/// As [`failed`], where the answer that is judged came from the caller.
pub fn undecodable(failure: Failure, language: Language) -> PyErr {
    match failure {
        Failure::Solver(_) | Failure::WrongGrid(_) => bad_input(language.failure(&failure)),
        _ => failed(failure, language),
    }
}

/// Issues warnings for the code that is `depth` Python frames up. Their text must be printable.
pub fn warn(py: Python, messages: Vec<String>, depth: i32) -> PyResult<()> {
    let category = py.get_type::<PuzzleWarning>();
    messages
        .into_iter()
        .try_for_each(|text| PyErr::warn(py, &category, &CString::new(text)?, depth))
}
