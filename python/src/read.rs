//! The games in bytes that Python supplies: text in any format, or a picture.

use std::io::{self, Cursor, Read};
use std::sync::Mutex;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};
use str8ts_sat::{Format, Game, Language, ReadErrorKind, Reader, Rules, Scan, Verdict, printable};

use crate::arguments::for_each_keyword;
use crate::errors::{ReadError, warn};
use crate::game::NativeGame;
use crate::text::label;
use crate::work::{call_back, released};

/// The most games that are read while the GIL is released once.
const BATCH: usize = 256;

/// An iterator of `bytes`. Python does the reading, so that Ctrl-C ends a wait for a pipe.
struct Chunks {
    chunks: Py<PyIterator>,
    current: Cursor<Vec<u8>>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let next = call_back(|py| match self.chunks.bind(py).clone().next() {
                Some(chunk) => chunk?.extract(),
                None => Ok(Vec::new()),
            });
            self.current = Cursor::new(next.ok_or(io::ErrorKind::Other)?);
        }
        self.current.read(buffer)
    }
}

/// A game, with the names of the cells that deserve a second look if it is from a picture.
type Found = (NativeGame, Option<Vec<String>>);

#[pyclass(name = "Reader", module = "str8ts_sat._native")]
pub struct NativeReader {
    /// The input until its first bytes are read, and after that the reader of its text.
    unopened: Option<Chunks>,
    text: Option<Mutex<Reader<'static>>>,
    origin: String,
    format: Option<Format>,
    rules: Option<Rules>,
    language: Language,
    /// Whether a second puzzle is an error.
    only: bool,
    count: u64,
    warnings: Vec<String>,
}

impl NativeReader {
    fn error(&self, place: Option<(u64, usize)>, cause: String) -> PyErr {
        let (line, column) = place.unzip();
        ReadError::new_err((cause, self.origin.clone(), line, column))
    }

    fn scan(&mut self, file: &[u8]) -> PyResult<Found> {
        let Scan { game, doubtful, verdict, .. } = Scan::read(file, self.rules)
            .map_err(|error| self.error(None, self.language.scan_error(&error)))?;
        let (origin, doubtful) =
            (&self.origin, Vec::from_iter(doubtful.iter().map(|cell| cell.to_string())));
        if verdict != Verdict::Unique {
            self.warnings.push(format!(
                "{origin}: as it was read, the puzzle's verdict is '{verdict}'; a cell may be misread, or the grid cut off"
            ));
        }
        if !doubtful.is_empty() {
            self.warnings
                .push(format!("{origin}: compare with the picture: {}", doubtful.join(", ")));
        }
        Ok((NativeGame(game), Some(doubtful)))
    }

    fn accept(&mut self, game: Game, reader: &Reader) -> PyResult<Found> {
        let place = || format!("{}:{}", self.origin, reader.line());
        self.count += 1;
        if self.only && self.count > 1 {
            let cause = "a second puzzle starts here: parse_all takes several";
            return Err(self.error(Some((reader.line(), 1)), cause.into()));
        }
        if reader.passed_over_work() {
            let loss = "the player's work after state= in the link was passed over";
            self.warnings.push(format!("{}: {loss}", place()));
        }
        if let Some(name) = label(&game).filter(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            let loss = "has lost letters, since its file is not in UTF-8";
            self.warnings.push(format!("{}: the name '{name}' {loss}", place()));
        }
        Ok((NativeGame(game), None))
    }

    fn refuse(&self, error: &str8ts_sat::ReadError) -> PyErr {
        let mut cause = self.language.read_error(error);
        if let ReadErrorKind::Ambiguous(formats) = error.kind() {
            let choices = Vec::from_iter(formats.iter().map(|format| format!("format='{format}'")));
            cause = format!("{cause}: pass {}", choices.join(" or "));
        }
        self.error(Some((error.line(), error.column())), cause)
    }

    fn batch(&mut self) -> PyResult<Vec<PyResult<Found>>> {
        if let Some(mut source) = self.unopened.take() {
            let mut start = Vec::new();
            (&mut source).take(Scan::SIGNATURE_BYTES as u64).read_to_end(&mut start)?;
            if Scan::is_picture(&start) {
                source.take(Scan::MAX_BYTES).read_to_end(&mut start)?;
                return Ok(vec![self.scan(&start)]);
            }
            let mut reader = Reader::new(Cursor::new(start).chain(source));
            if let Some(format) = self.format {
                reader = reader.format(format);
            }
            if let Some(rules) = self.rules {
                reader = reader.rules(rules);
            }
            self.text = Some(reader.into());
        }
        let mut batch = Vec::new();
        let Some(Ok(mut reader)) = self.text.take().map(Mutex::into_inner) else {
            return Ok(batch);
        };
        while batch.is_empty() || (batch.len() < BATCH && !reader.is_drained()) {
            batch.push(match reader.next() {
                Some(Ok(game)) => self.accept(game, &reader),
                Some(Err(error)) => Err(self.refuse(&error)),
                None => return Ok(batch),
            });
        }
        self.text = Some(reader.into());
        Ok(batch)
    }
}

#[pymethods]
impl NativeReader {
    #[new]
    fn new(
        chunks: Py<PyIterator>,
        origin: &str,
        only: bool,
        keywords: &Bound<PyDict>,
    ) -> PyResult<Self> {
        let (mut format, mut rules, mut language) = (None, None, Language::default());
        for_each_keyword(keywords, |argument| {
            match argument.0 {
                "format" => format = Some(argument.parse()?),
                "rules" => rules = Some(argument.parse()?),
                _ => language = argument.parse()?,
            }
            Ok(())
        })?;
        let unopened = Some(Chunks { chunks, current: Cursor::default() });
        let (origin, warnings) = (printable(origin).into(), Vec::new());
        Ok(NativeReader {
            unopened,
            text: None,
            origin,
            format,
            rules,
            language,
            only,
            count: 0,
            warnings,
        })
    }

    /// The next games, with an exception in place of each bad one. It is empty at the end.
    fn take(&mut self, py: Python) -> PyResult<Vec<Py<PyAny>>> {
        let batch = released(py, || self.batch())?;
        warn(py, std::mem::take(&mut self.warnings), 3)?;
        let object = |item: PyResult<Found>| match item {
            Ok(found) => found.into_py_any(py),
            Err(error) => error.into_py_any(py),
        };
        batch.into_iter().map(object).collect()
    }
}
