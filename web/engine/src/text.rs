//! Games from and to text.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use str8ts_sat::{Format, Game, Language, Options, ReadErrorKind, Reader};

use crate::call::{Answer, OnGame};

/// More puzzles than anyone would choose from by eye.
const MAX_PUZZLES: usize = 1000;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    games: Vec<Game>,
    /// The first error. Puzzles before and after it are still read.
    error: Option<ReadingError>,
    has_more: bool,
    passed_over_work: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadingError {
    #[cfg_attr(test, ts(type = "number"))]
    line: u64,
    column: usize,
    cause: String,
    /// The formats that would settle it, if the text is ambiguous.
    formats: Vec<&'static str>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadRequest {
    text: String,
    #[cfg_attr(test, ts(optional))]
    format: Option<String>,
}

/// Reads the puzzles in a text, in one format or in any.
pub fn read(ReadRequest { text, format }: ReadRequest, language: Language) -> Answer<Reading> {
    let format: Option<Format> = format.map(|name| name.parse()).transpose()?;
    let mut reader = format.into_iter().fold(Reader::of_text(&text), Reader::format);
    let mut reading = Reading::default();
    while let Some(result) = reader.next() {
        match result {
            Ok(_) if reading.games.len() == MAX_PUZZLES => {
                reading.has_more = true;
                break;
            }
            Ok(game) => {
                reading.games.push(game);
                reading.passed_over_work |= reader.passed_over_work();
            }
            Err(error) => {
                reading.error.get_or_insert_with(|| ReadingError {
                    line: error.line(),
                    column: error.column(),
                    cause: language.read_error(&error),
                    formats: match error.kind() {
                        ReadErrorKind::Ambiguous(all) => all.iter().map(|one| one.name()).collect(),
                        _ => Vec::new(),
                    },
                });
            }
        }
    }
    Ok(reading)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Written {
    query: String,
    text: String,
}

/// The game for a link, with its name, and in the most legible format that loses nothing of it.
pub fn write(OnGame { game }: OnGame, _: Language) -> Answer<Written> {
    let puzzle = game.puzzle();
    let holds = |format: &Format| {
        format.validate(puzzle).is_ok()
            && format.carries_rules(puzzle)
            && (format.carries_work() || !game.has_work())
    };
    let format = [Format::Letters, Format::Tokens, Format::Packed].into_iter().find(holds);
    let mut text = Vec::new();
    game.write(format.unwrap_or(Format::Json), &Options::default(), &mut text)?;
    let name = game.name().map(|name| utf8_percent_encode(name, NON_ALPHANUMERIC));
    let query = game.to_query() + &name.map(|name| format!("&name={name}")).unwrap_or_default();
    Ok(Written { query, text: String::from_utf8_lossy(&text).into() })
}
