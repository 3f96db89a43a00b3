//! What `print` shows of games and results. The sentences are the library's.

use pyo3::prelude::*;
use str8ts_sat::{Diagram, Game, Grid, Language, Notation, Step, excerpt, printable};

use crate::arguments::{Argument, Request};
use crate::report::{Findings, NativeReport};

/// The most characters of a name in a heading or a message, which is about a line.
const MAX_NAME: usize = 80;

/// The game's name, made safe for a terminal.
pub fn label(game: &Game) -> Option<String> {
    game.name().map(|name| excerpt(name, MAX_NAME))
}

/// The game or one of its solutions, under the heading by which a board reads back with its rules.
pub fn board(game: &Game, solution: Option<&Grid>, notation: Notation) -> String {
    let (puzzle, name) = (game.puzzle(), label(game).unwrap_or("<unnamed>".into()));
    let diagram =
        solution.map_or_else(|| Diagram::pencilled(game, false), |grid| Diagram::new(puzzle, grid));
    let (size, rules, board) = (puzzle.size(), puzzle.rules(), diagram.draw(false, notation));
    format!("{name} ({size}x{size} {rules})\n{}", board.trim_end())
}

/// A line for each step. Those of a trial are indented below it.
fn step_lines(steps: &[Step], language: Language) -> Vec<String> {
    let lines = |(number, step): (usize, &Step)| {
        let own = format!("{number}. {}: {}", language.technique(step.technique), step.text);
        let inner = step_lines(&step.steps, language).into_iter().map(|line| format!("   {line}"));
        std::iter::once(own).chain(inner)
    };
    (1..).zip(steps).flat_map(lines).collect()
}

/// A result in words. A cross-check or a verification that passed has none.
pub fn of(report: &NativeReport, game: &Game) -> String {
    let language = report.language;
    let lines = match &report.findings {
        Findings::Solving(own, _) => {
            let draw = |grid| board(game, Some(grid), report.notation);
            own.outcome.solutions.iter().map(draw).chain([own.summary(language)]).collect()
        }
        Findings::Count(own) => vec![own.summary(game.puzzle().rules(), language)],
        Findings::Check(own) => own.sentences(language, None),
        Findings::Hint(own) => {
            [own.sentences(language, None), step_lines(&own.steps, language)].concat()
        }
        Findings::Explanation(own) => {
            let opening = own.warning(language).into_iter();
            let lines = opening.chain(step_lines(&own.steps, language));
            lines.chain([own.summary(language, None)]).collect()
        }
        Findings::Grade(own) => vec![format!("{} ({:.1})", language.level(own.level), own.score)],
        Findings::Advice(own) => own.sentences(language),
        Findings::Crosscheck(own) => own.disagreements.clone(),
        Findings::Verification(own) => {
            Vec::from_iter(own.message.as_deref().map(|text| printable(text).into()))
        }
    };
    lines.join("\n")
}

#[pyfunction]
pub fn describe(technique: &Bound<PyAny>, request: Request) -> PyResult<String> {
    let (technique, language) = (Argument("technique", technique).parse()?, request.language);
    Ok(format!("{}: {}", language.technique(technique), language.description(technique)))
}
