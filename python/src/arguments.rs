//! Python's arguments as the library's values, with errors that name the argument.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyDict;
use str8ts_sat::{
    Digit, Engine, Failure, Game, Language, Options, Report, Setback, Solver, write_json,
};

use crate::errors::{NotUniqueError, bad_input, failed};
use crate::game::NativeGame;
use crate::work::on_signal;

/// As many threads as the program takes.
const MAX_JOBS: u64 = 1024;

/// An argument's name and value.
pub struct Argument<'a, 'py>(pub &'a str, pub &'a Bound<'py, PyAny>);

impl<'py> Argument<'_, 'py> {
    pub fn refuse(&self, cause: impl Display) -> PyErr {
        bad_input(format!("{}: {cause}", self.0))
    }

    pub fn get<T: FromPyObjectOwned<'py>>(&self) -> PyResult<T> {
        let py = self.1.py();
        self.1.extract().map_err(Into::into).map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(py) {
                self.refuse("the number is out of range")
            } else if error.is_instance_of::<PyTypeError>(py) {
                PyTypeError::new_err(format!("{}: {}", self.0, error.value(py)))
            } else {
                error
            }
        })
    }

    pub fn parse<T: FromStr<Err: Display>>(&self) -> PyResult<T> {
        self.get::<PyBackedStr>()?.parse().map_err(|cause| self.refuse(cause))
    }

    /// Each item of an iterable, read by `read`.
    pub fn each<T>(&self, read: impl Fn(&Argument<'_, 'py>) -> PyResult<T>) -> PyResult<Vec<T>> {
        self.1.try_iter()?.map(|item| read(&Argument(self.0, &item?))).collect()
    }

    pub fn positive(&self) -> PyResult<u64> {
        let number = u64::try_from(self.get::<i128>()?).ok().filter(|&number| number > 0);
        number.ok_or_else(|| self.refuse("expected a number from 1 on"))
    }

    pub fn jobs(&self) -> PyResult<usize> {
        Ok(self.positive()?.min(MAX_JOBS) as usize)
    }

    pub fn digit(&self) -> PyResult<Digit> {
        Digit::new(self.get()?).ok_or_else(|| self.refuse("the number is out of range"))
    }

    pub fn seconds(&self) -> PyResult<Duration> {
        match self.get::<f64>()? {
            seconds @ 0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
            _ => Err(self.refuse("expected a number of seconds, such as 10 or 0.5")),
        }
    }

    pub fn game(&self) -> PyResult<Game> {
        Ok(self.get::<Py<NativeGame>>()?.get().0.clone())
    }

    fn solver(&self) -> PyResult<Solver> {
        self.get::<PathBuf>().map(Solver::named)
    }
}

/// Calls `take` with each keyword argument that is not `None`.
pub fn for_each_keyword(
    keywords: &Bound<PyDict>,
    mut take: impl FnMut(&Argument) -> PyResult<()>,
) -> PyResult<()> {
    let mut given = keywords.iter().filter(|(_, value)| !value.is_none());
    given.try_for_each(|(name, value)| take(&Argument(&name.extract::<PyBackedStr>()?, &value)))
}

/// The keyword arguments of work on a game. The package lets each call have only those that it uses.
pub struct Request {
    pub options: Options,
    pub language: Language,
    pub limit: u64,
    pub jobs: Option<usize>,
    /// The solvers and the answer of a cross-check.
    pub solvers: Vec<Solver>,
    pub answer: Option<Game>,
}

impl Request {
    pub fn new() -> Request {
        let mut options = Options::default();
        (options.engine, options.cancel) = (Engine::Hybrid, Some(on_signal()));
        let language = Language::default();
        Request {
            options,
            language,
            limit: u64::MAX,
            jobs: None,
            solvers: Vec::new(),
            answer: None,
        }
    }

    /// The exception for a failure of work that was to give a `T`.
    pub fn failed<T: Report>(&self, game: &Game, failure: Failure) -> PyErr {
        match Setback::of::<T>(game, &failure, self.language) {
            Some(mut setback) if matches!(failure, Failure::NotUnique(_)) => {
                setback.message = self.options.notation.rewrite(setback.message);
                let mut json = Vec::new();
                write_json(&game.report(&setback), &mut json).expect("a vector takes any write");
                NotUniqueError::new_err((json,))
            }
            _ => failed(failure, self.language),
        }
    }

    pub fn take(&mut self, argument: &Argument) -> PyResult<()> {
        let options = &mut self.options;
        match argument.0 {
            "lang" => self.language = argument.parse()?,
            "limit" => self.limit = argument.positive()?,
            "jobs" => self.jobs = Some(argument.jobs()?),
            "solvers" => self.solvers = argument.each(|solver| solver.solver())?,
            "answer" => self.answer = Some(argument.game()?),
            "annotate" => options.annotate = argument.get()?,
            "assume_unique" => options.assumes_unique = argument.get()?,
            "at_most_one" => options.at_most_one = argument.parse()?,
            "encoding" => options.encoding = argument.parse()?,
            "engine" => options.engine = argument.parse()?,
            "lrat" => options.lrat = argument.get()?,
            "notation" => options.notation = argument.parse()?,
            "notes" => options.notes = argument.get()?,
            "presolve" => options.presolve = Some(argument.get()?),
            "prover" => options.prover = argument.solver()?,
            "simd" => options.simd = argument.get()?,
            "solver" => options.solver = argument.solver()?,
            "solver_args" => options.solver_args = argument.get()?,
            "timeout" => options.timeout = Some(argument.seconds()?),
            "trust_solver" => options.trusts_solver = argument.get()?,
            "unique" => options.claims_unique = argument.get()?,
            "where" => options.condition = Some(argument.parse()?),
            _ => return Err(argument.refuse("no such option")),
        }
        Ok(())
    }
}

impl FromPyObject<'_, '_> for Request {
    type Error = PyErr;

    fn extract(keywords: Borrowed<'_, '_, PyAny>) -> PyResult<Request> {
        let mut request = Request::new();
        for_each_keyword(&*keywords.cast()?, |argument| request.take(argument))?;
        Ok(request)
    }
}
