//! Work on a game, and its result, which becomes Python objects only as far as they are asked for.

use std::io::Read;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pythonize::pythonize;
use str8ts_sat::{
    Advice, Check, Count, Crosscheck, Explanation, Game, Grade, Hint, Language, Notation, Proof,
    Solving, Verification,
};

use crate::arguments::Request;
use crate::errors::{bad_input, failed, undecodable};
use crate::game::NativeGame;
use crate::text;
use crate::work::{cores, on_threads, released};

/// The large results are boxed, since a batch holds many of the small ones.
pub enum Findings {
    Solving(Solving, Option<Box<Proof>>),
    Count(Count),
    Check(Box<Check>),
    Hint(Box<Hint>),
    Explanation(Box<Explanation>),
    Grade(Grade),
    Advice(Advice),
    Crosscheck(Crosscheck),
    Verification(Box<Verification>),
}

#[pyclass(name = "Report", module = "str8ts_sat._native", frozen)]
pub struct NativeReport {
    pub findings: Findings,
    pub language: Language,
    pub notation: Notation,
}

impl NativeReport {
    pub fn new(findings: Findings, request: &Request) -> NativeReport {
        NativeReport { findings, language: request.language, notation: request.options.notation }
    }
}

/// Does the work that the package names `task`, after the library's method.
pub fn run(game: &Game, task: &str, request: &Request) -> PyResult<NativeReport> {
    let &Request { ref options, language, limit, ref solvers, ref answer, .. } = request;
    let solving = |own| Findings::Solving(own, None);
    let (hint, steps) =
        (|own| Findings::Hint(Box::new(own)), |own| Findings::Explanation(Box::new(own)));
    let found = match task {
        "solve" => game.solve(options, language).map(solving),
        "solve_first" => game.solve_first(options, language).map(solving),
        "solve_all" => {
            game.solve_all(limit.try_into().unwrap_or(usize::MAX), options, language).map(solving)
        }
        "count" => game.count(limit, options).map(Findings::Count),
        "check" => game.check(options).map(|own| Findings::Check(own.into())),
        "hint" => game.hint(options, language).map(hint),
        "hint_step" => game.hint_step(options, language).map(hint),
        "nudge" => game.nudge(options, language).map(hint),
        "explain" => game.explain(options, language).map(steps),
        "resume" => game.resume(options, language).map(steps),
        "explain_draft" => game.explain_draft(options, language).map(steps),
        "grade" => game.grade(options, language).map(Findings::Grade),
        "advise" => game.advise(limit, options).map(Findings::Advice),
        "crosscheck" => {
            game.crosscheck(solvers, answer.as_ref(), options, language).map(Findings::Crosscheck)
        }
        "prove" => game
            .prove(options, language)
            .map(|(own, proof)| Findings::Solving(own, proof.map(Box::new))),
        _ => unreachable!("no such task: {task}"),
    };
    // The JSON of a puzzle without a single solution has the lists of the missing result, empty.
    let findings = found.map_err(|failure| match task {
        "hint" | "hint_step" | "nudge" => request.failed::<Hint>(game, failure),
        "explain" | "resume" | "explain_draft" => request.failed::<Explanation>(game, failure),
        _ => request.failed::<Grade>(game, failure),
    })?;
    Ok(NativeReport::new(findings, request))
}

#[pyfunction]
pub fn run_many(
    py: Python,
    games: Vec<Py<NativeGame>>,
    task: &str,
    request: Request,
) -> PyResult<Vec<NativeReport>> {
    let cancel = &request.options.cancel.clone().unwrap_or_default();
    let jobs = request.jobs.unwrap_or_else(cores);
    let work =
        |index: usize| run(&games[index].get().0, task, &request).inspect_err(|_| cancel.cancel());
    released(py, || on_threads(games.len(), jobs, cancel, work).into_iter().collect())
}

#[pyfunction]
pub fn decode_files(
    py: Python,
    cnf: PyBackedBytes,
    result: PyBackedBytes,
    request: Request,
) -> PyResult<(NativeGame, NativeReport)> {
    released(py, || {
        let decoded = Game::decode(&*cnf, &*result, &request.options, request.language);
        let (game, solving) = decoded.map_err(|failure| undecodable(failure, request.language))?;
        Ok((NativeGame(game), NativeReport::new(Findings::Solving(solving, None), &request)))
    })
}

#[pyfunction]
pub fn verify(
    py: Python,
    cnf: PyBackedBytes,
    drat: PyBackedBytes,
    lrat: Option<PyBackedBytes>,
    request: Request,
) -> PyResult<(Option<NativeGame>, NativeReport)> {
    released(py, || {
        let mut lrat = lrat.as_deref();
        let lrat = lrat.as_mut().map(|bytes| bytes as &mut dyn Read);
        let found = Game::verify(&*cnf, &*drat, lrat, &request.options, request.language);
        let found = found.map_err(|failure| failed(failure, request.language))?;
        let game = found.game.clone().map(NativeGame);
        Ok((game, NativeReport::new(Findings::Verification(found.into()), &request)))
    })
}

#[pymethods]
impl NativeReport {
    /// The program's JSON. Only the files of a proof can fail to have a game.
    fn to_dict<'py>(
        &self,
        py: Python<'py>,
        game: Option<&NativeGame>,
    ) -> PyResult<Bound<'py, PyAny>> {
        macro_rules! report {
            ($result:expr) => {
                match game {
                    Some(game) => pythonize(py, &game.0.report($result)),
                    None => pythonize(py, $result),
                }
            };
        }
        Ok(match &self.findings {
            Findings::Solving(own, _) => report!(own),
            Findings::Count(own) => report!(own),
            Findings::Check(own) => report!(&**own),
            Findings::Hint(own) => report!(&**own),
            Findings::Explanation(own) => report!(&**own),
            Findings::Grade(own) => report!(own),
            Findings::Advice(own) => report!(own),
            Findings::Crosscheck(own) => report!(own),
            Findings::Verification(own) => report!(&**own),
        }?)
    }

    /// What the JSON lacks, or what is asked for too often to be taken from there. Otherwise `None`.
    fn attribute<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let text = |bytes: &[u8]| pythonize(py, &String::from_utf8_lossy(bytes));
        Ok(match (&self.findings, name) {
            (Findings::Solving(own, _), "verdict") => pythonize(py, &own.outcome.verdict),
            (Findings::Solving(own, _), "solutions") => pythonize(py, &own.outcome.solutions),
            (Findings::Solving(own, _), "stats") => pythonize(py, &own.outcome.stats),
            (Findings::Solving(_, Some(proof)), "cnf") => text(&proof.cnf),
            (Findings::Solving(_, Some(proof)), "drat") => text(&proof.drat),
            (Findings::Solving(_, Some(proof)), "lrat") => {
                pythonize(py, &proof.lrat.as_deref().map(String::from_utf8_lossy))
            }
            (Findings::Count(own), "verdict") => pythonize(py, &own.verdict()),
            (Findings::Count(own), "stats") => pythonize(py, &own.stats),
            (Findings::Check(own), "passed") => pythonize(py, &own.has_passed()),
            (Findings::Hint(own), "next_digit") => pythonize(py, &own.next_digit()),
            (Findings::Explanation(own), "solution") => pythonize(py, &own.solution),
            (Findings::Advice(own), "verdict") => pythonize(py, &own.verdict),
            _ => pythonize(py, &()),
        }?)
    }

    fn text(&self, py: Python, game: Option<&NativeGame>) -> PyResult<Option<String>> {
        released(py, || Ok(game.map(|game| text::of(self, &game.0))))
    }

    /// The game with the steps of this hint written in.
    fn applied_to(&self, game: &NativeGame) -> PyResult<NativeGame> {
        let Findings::Hint(hint) = &self.findings else { return Err(bad_input("it is no hint")) };
        game.0.with_hint(hint).map(NativeGame).map_err(bad_input)
    }
}
