//! A game: what it holds, its moves, and its clauses.

use pyo3::prelude::*;
use pyo3::types::PyList;
use pythonize::pythonize;
use str8ts_sat::{Cell, Figure, Format, Game, GameError, Hint, LinkBase, Mark, ReadError};

use crate::arguments::{Argument, Request};
use crate::errors::{bad_input, failed, undecodable, warn};
use crate::report::{self, Findings, NativeReport};
use crate::text;
use crate::work::released;

#[derive(PartialEq, Eq, Hash)]
#[pyclass(name = "Game", module = "str8ts_sat._native", frozen, eq, hash)]
pub struct NativeGame(pub Game);

impl NativeGame {
    fn cell(&self, name: &str) -> PyResult<Cell> {
        let cell: Cell = name.parse().map_err(bad_input)?;
        let is_inside = cell.row().max(cell.column()) < self.0.puzzle().size();
        if is_inside { Ok(cell) } else { Err(bad_input(GameError::Outside(cell))) }
    }
}

#[pymethods]
impl NativeGame {
    /// From its JSON. The caller passed arrays, so an error names no line or column.
    #[new]
    fn new(py: Python, json: &str) -> PyResult<Self> {
        let refuse = |error: ReadError| bad_input(error.cause());
        released(py, || json.parse().map(Self).map_err(refuse))
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.0)?)
    }

    fn attribute<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        let (game, puzzle) = (&self.0, self.0.puzzle());
        Ok(match name {
            "name" => pythonize(py, &game.name()),
            "level" => pythonize(py, &game.level()),
            "rules" => pythonize(py, &puzzle.rules()),
            "size" => pythonize(py, &puzzle.size()),
            "digits" => pythonize(py, puzzle.clues()),
            "filled" => pythonize(py, &game.filled()),
            "entries" => pythonize(py, game.entries()),
            "pencil" => pythonize(py, game.pencil()),
            "unread" => pythonize(py, game.unread()),
            "empty_cells" => pythonize(py, &game.empty_cells()),
            "is_solved" => pythonize(py, &game.is_solved()),
            "units" => pythonize(py, &Vec::from_iter(puzzle.units().map(|(_, cells)| cells))),
            "compartments" => {
                pythonize(py, &Vec::from_iter(puzzle.compartments().iter().map(|own| &own.cells)))
            }
            _ => return self.to_dict(py)?.call_method1("get", (name,)),
        }?)
    }

    fn puzzle(&self) -> Self {
        Self(Game::new(self.0.puzzle().clone()))
    }

    fn forms(&self) -> Vec<Self> {
        self.0.puzzle().forms().map(|form| Self(Game::new(form))).collect()
    }

    fn with_name(&self, name: &str) -> Self {
        Self(self.0.clone().with_name(name))
    }

    fn with_level(&self, level: &str) -> Self {
        Self(self.0.clone().with_level(level))
    }

    fn with_entry(&self, cell: &str, digit: &Bound<PyAny>) -> PyResult<Self> {
        let digit = Argument("digit", digit).digit()?;
        self.0.with_entry(self.cell(cell)?, digit).map(Self).map_err(bad_input)
    }

    fn without_entry(&self, cell: &str) -> PyResult<Self> {
        Ok(Self(self.0.without_entry(self.cell(cell)?)))
    }

    fn with_pencil(&self, cell: &str, digits: &Bound<PyAny>) -> PyResult<Self> {
        let digits = Argument("digits", digits).each(|digit| digit.digit())?;
        self.0.with_pencil(self.cell(cell)?, digits).map(Self).map_err(bad_input)
    }

    fn with_entries_of(&self, copy: &Self) -> PyResult<Self> {
        self.0.with_entries_of(&copy.0).map(Self).map_err(bad_input)
    }

    fn candidates(&self, cell: &str) -> PyResult<Vec<u32>> {
        Ok(self.0.candidates(self.cell(cell)?).iter().map(|digit| digit.get().into()).collect())
    }

    fn violation(&self, answer: &Self, request: Request) -> Option<String> {
        let violation = self.0.puzzle().verify(&answer.0.filled()).err()?;
        Some(request.options.notation.rewrite(request.language.violation(&violation)))
    }

    fn instructions(&self, request: Request) -> String {
        request.language.instructions(self.0.puzzle().rules()).join("\n")
    }

    fn board(&self, request: Request) -> String {
        text::board(&self.0, None, request.options.notation)
    }

    /// The picture for a notebook, for which nothing is solved.
    fn figure(&self, py: Python) -> PyResult<String> {
        let figure = if self.0.pencil().is_empty() { Figure::new } else { Figure::with_candidates };
        released(py, || Ok(figure(&self.0).svg()))
    }

    fn to_text(&self, py: Python, format: &Bound<PyAny>, request: Request) -> PyResult<String> {
        let (format, mut text) = (Argument("format", format).parse::<Format>()?, Vec::new());
        let game = &self.0;
        released(py, || {
            let written = game.write(format, &request.options, &mut text);
            written.map_err(|failure| failed(failure, request.language))
        })?;
        let (rules, mut losses) = (game.puzzle().rules(), Vec::new());
        if !format.carries_rules(game.puzzle()) {
            losses.push(format!(
                "the {format} format does not carry the rules: read it with rules='{rules}'"
            ));
        }
        if game.has_work() && !format.carries_work() {
            losses.push(format!("the {format} format drops entries and pencil marks"));
        }
        warn(py, losses, 2)?;
        Ok(String::from_utf8(text)?)
    }

    fn to_link(&self, base: Option<&str>) -> PyResult<String> {
        let base: Option<LinkBase> = base.map(str::parse).transpose().map_err(bad_input)?;
        self.0.to_link(base.as_ref()).map_err(bad_input)
    }

    fn run(&self, py: Python, task: &str, request: Request) -> PyResult<NativeReport> {
        released(py, || report::run(&self.0, task, &request))
    }

    fn practice_position(
        &self,
        technique: &Bound<PyAny>,
        request: Request,
    ) -> PyResult<Option<Self>> {
        let (py, technique) = (technique.py(), Argument("technique", technique).parse()?);
        released(py, || {
            let position = self.0.practice_position(technique, &request.options);
            Ok(position.map_err(|own| request.failed::<Hint>(&self.0, own))?.map(Self))
        })
    }

    fn cnf<'py>(&self, py: Python<'py>, request: Request) -> PyResult<Bound<'py, PyList>> {
        let literals = released(py, || {
            self.0.clauses(&request.options).map_err(|failure| failed(failure, request.language))
        })?;
        let clauses = PyList::empty(py);
        for clause in literals.split_inclusive(|&literal| literal == 0) {
            clauses.append(&clause[..clause.len() - 1])?;
            py.check_signals()?;
        }
        Ok(clauses)
    }

    fn dimacs(&self, py: Python, request: Request) -> PyResult<String> {
        released(py, || {
            let mut text = Vec::new();
            let written = self.0.dimacs(&request.options, &mut text);
            written.map_err(|failure| failed(failure, request.language))?;
            Ok(String::from_utf8(text)?)
        })
    }

    fn decode(&self, model: &Bound<PyAny>, request: Request) -> PyResult<NativeReport> {
        let literals = || Argument("model", model).each(|literal| literal.get());
        let literals = (!model.is_none()).then(literals).transpose()?;
        released(model.py(), || {
            let Request { options, language, .. } = &request;
            let solving = self.0.decode_model(literals.as_deref(), options, *language);
            let solving = solving.map_err(|failure| undecodable(failure, *language))?;
            Ok(NativeReport::new(Findings::Solving(solving, None), &request))
        })
    }

    fn variable(&self, cell: &str, digit: &Bound<PyAny>) -> PyResult<i64> {
        let mark = Mark { cell: self.cell(cell)?, digit: Argument("digit", digit).digit()? };
        self.0.variable(mark).ok_or_else(|| bad_input(GameError::OutOfRange(mark)))
    }

    fn mark_of<'py>(&self, literal: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(literal.py(), &self.0.mark_of(Argument("literal", literal).get()?))?)
    }
}
