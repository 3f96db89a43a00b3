//! Pictures and books.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use str8ts_sat::{
    Booklet, Figure, FigureRequest, Figures, Game, Paper, Solving, Verdict, printable,
};

use crate::arguments::{Request, for_each_keyword};
use crate::errors::{bad_input, warn};
use crate::game::NativeGame;
use crate::text::label;
use crate::work::released;

/// The keyword arguments of a picture or a book, and the figures that were made for them.
struct Drawing {
    request: Request,
    wanted: FigureRequest,
    pixels: Option<u32>,
    booklet: Booklet,
    warnings: Vec<String>,
}

impl Drawing {
    fn new(keywords: &Bound<PyDict>) -> PyResult<Drawing> {
        let (mut request, mut wanted) = (Request::new(), FigureRequest::default());
        let (mut booklet, mut pixels) = (Booklet::default(), None);
        for_each_keyword(keywords, |argument| {
            match argument.0 {
                "answers" => wanted.answer = argument.get()?,
                "candidates" => wanted.candidates = argument.get()?,
                "solved" => wanted.solved = argument.get()?,
                "pixels" => pixels = Some(argument.get()?),
                "answers_per_page" => booklet.answers_per_page = Some(argument.get()?),
                "chapters" => booklet.chapters = argument.get()?,
                "first_number" => booklet.first_number = Some(argument.get::<u32>()?.into()),
                "gutter" => {
                    let length = Paper::parse_length(&argument.1.str()?.to_cow()?);
                    let expected = "expected millimetres, such as 8, or inches, such as '0.375in'";
                    booklet.gutter = length.ok_or_else(|| argument.refuse(expected))?;
                }
                "imprint" => booklet.imprint = Some(argument.get()?),
                "monochrome" => booklet.monochrome = argument.get()?,
                "paper" => booklet.paper = argument.parse()?,
                "per_page" => booklet.per_page = argument.get()?,
                "title" => booklet.title = Some(argument.get()?),
                _ => request.take(argument)?,
            }
            Ok(())
        })?;
        wanted.answer |= booklet.answers_per_page.is_some();
        wanted.graded = booklet.chapters;
        (booklet.language, booklet.cancel) = (request.language, request.options.cancel.clone());
        Ok(Drawing { request, wanted, pixels, booklet, warnings: Vec::new() })
    }

    fn add(&mut self, game: &Game) -> PyResult<&Figure> {
        let booklet = &mut self.booklet;
        let name = label(game).unwrap_or(format!("puzzle {}", booklet.puzzles.len() + 1));
        let Figures { puzzle, answer, verdict, .. } =
            Figures::of(game, self.wanted, &self.request.options).map_err(|failure| {
                self.request.failed::<Solving>(&game.clone().with_name(&name), failure)
            })?;
        if verdict != Verdict::Unique {
            self.warnings
                .push(format!("{name} is drawn, but its verdict is '{verdict}', not 'unique'"));
        }
        booklet.answers.extend(answer);
        booklet.puzzles.push(if booklet.monochrome { puzzle.monochrome() } else { puzzle });
        Ok(&booklet.puzzles[booklet.puzzles.len() - 1])
    }
}

fn draw<T: Send>(
    keywords: &Bound<PyDict>,
    work: impl FnOnce(&mut Drawing) -> PyResult<T> + Send,
) -> PyResult<T> {
    let mut drawing = Drawing::new(keywords)?;
    let drawn = released(keywords.py(), || work(&mut drawing))?;
    warn(keywords.py(), drawing.warnings, 2).map(|()| drawn)
}

#[pyfunction]
pub fn svg(game: &NativeGame, keywords: &Bound<PyDict>) -> PyResult<String> {
    draw(keywords, |drawing| Ok(drawing.add(&game.0)?.svg()))
}

#[pyfunction]
pub fn png(game: &NativeGame, keywords: &Bound<PyDict>) -> PyResult<Vec<u8>> {
    draw(keywords, |drawing| match drawing.pixels {
        Some(width) => drawing.add(&game.0)?.png_of_width(width).map_err(bad_input),
        None => Ok(drawing.add(&game.0)?.png()),
    })
}

#[pyfunction]
pub fn book(games: Vec<Py<NativeGame>>, keywords: &Bound<PyDict>) -> PyResult<Vec<u8>> {
    draw(keywords, |drawing| {
        games.iter().try_for_each(|game| drawing.add(&game.get().0).map(drop))?;
        drawing.warnings.extend(drawing.booklet.undrawable().iter().map(|own| {
            let [text, characters] = [&own.text, &own.characters].map(|text| printable(text));
            format!("the font cannot draw '{characters}', so '{text}' is printed with boxes")
        }));
        drawing.booklet.pdf().map_err(bad_input)
    })
}
