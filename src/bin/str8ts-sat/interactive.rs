//! `-i`: asks for the rows one by one, first for the clues and then for the player's digits.

use std::io::{self, BufRead, Read};

use str8ts_sat::{Cell, Format, Game, Language, Options, Rules, TypedGrid};

use super::console;
use super::item::{InputError, Item};
use super::words::{self, Phrase};

/// No row is as long as this, and the rest of such a line is dropped.
const MAX_ROW: u64 = 1000;

enum TypedLine {
    Row(Vec<u8>),
    Nothing,
    Back,
    Done,
    /// The input has ended.
    End,
}

pub fn ask(rules: Option<Rules>, language: Language) -> Result<Item, InputError> {
    console::note(words::say(Phrase::HowToType, language));
    let mut grid = TypedGrid::default();
    while !grid.is_complete() {
        let number = grid.row_count() + 1;
        match prompt(number, grid.size(), language)? {
            TypedLine::Row(row) => {
                _ = grid.push(row).map_err(|error| refuse(&language.row_error(error), language))
            }
            TypedLine::Back => grid.pop(),
            TypedLine::Nothing | TypedLine::Done => {}
            TypedLine::End => {
                return Err(InputError::new(format!("the input ended before row {number}")));
            }
        }
    }
    let game = grid.finish(rules).map_err(|error| InputError::new(error.to_string()))?;
    let item = Item::of(game, words::say(Phrase::YourPuzzle, language).into());
    let format = if item.puzzle().has_black() { Format::Digits } else { Format::Sudoku };
    offer(Phrase::NextTime, &item.game, format, language);
    Ok(item)
}

/// The game with the digits that the player types, until the rows or the input end.
pub fn ask_entries(start: &Game, language: Language) -> Result<Game, InputError> {
    console::note(words::say(Phrase::HowToEnter, language));
    // The game before each row, and after the last that was typed.
    let (mut games, size) = (vec![start.clone()], start.puzzle().size());
    while games.len() <= size {
        let (row, game) = (games.len() - 1, &games[games.len() - 1]);
        match prompt(row + 1, Some(size), language)? {
            TypedLine::Row(typed) => match with_row(game, row, typed, language) {
                Ok(next) => games.push(next),
                Err(cause) => refuse(&cause, language),
            },
            TypedLine::Nothing => games.push(game.clone()),
            TypedLine::Back => games.truncate(row.max(1)),
            TypedLine::Done | TypedLine::End => break,
        }
    }
    let game = games.swap_remove(games.len() - 1);
    if !game.entries().is_empty() {
        offer(Phrase::NextTimeWithEntries, &game, Format::Packed, language);
    }
    Ok(game)
}

/// The game with the digits of a typed row. The row may leave out its clues and black cells.
fn with_row(game: &Game, row: usize, typed: Vec<u8>, language: Language) -> Result<Game, String> {
    let (puzzle, mut grid) = (game.puzzle(), TypedGrid::default());
    let blank = ".".repeat(puzzle.size()).into_bytes();
    // The blank rows come first, since the first row sets the size.
    for row in std::iter::repeat_n(blank, puzzle.size() - 1).chain([typed]) {
        grid.push(row).map_err(|error| language.row_error(error))?;
    }
    let copy = grid.finish(Some(Rules::Str8ts)).map_err(|error| error.to_string())?;
    let copy = copy.puzzle();
    (0..puzzle.size()).try_fold(game.clone(), |game, column| {
        let (cell, own) = (Cell::new(row, column), Cell::new(puzzle.size() - 1, column));
        let differs = || words::say(Phrase::DiffersFromPuzzle(cell), language);
        match copy.clues()[own] {
            _ if copy.is_black(own) && !puzzle.is_black(cell) => Err(differs()),
            Some(digit) if puzzle.clues()[cell] != Some(digit) => {
                game.with_entry(cell, digit).map_err(|_| differs())
            }
            _ => Ok(game),
        }
    })
}

fn refuse(cause: &str, language: Language) {
    console::note(format_args!("  {cause}.\n  {}", words::say(Phrase::TypeAgain, language)));
}

/// Shows the game as a text that saves typing it again.
fn offer(phrase: Phrase, game: &Game, format: Format, language: Language) {
    let mut text = format!("{}\n", words::say(phrase, language)).into_bytes();
    if game.write(format, &Options::default(), &mut text).is_ok() {
        console::print(&[], &text);
    }
}

fn prompt(number: usize, size: Option<usize>, language: Language) -> Result<TypedLine, InputError> {
    console::print(&[], words::say(Phrase::RowPrompt { number, size }, language).as_bytes());
    let line = read_line()
        .map_err(|error| InputError::new(format!("cannot read row {number}: {error}")))?;
    let Some(line) = line else {
        console::print(&[], b"\n");
        return Ok(TypedLine::End);
    };
    let word = String::from_utf8_lossy(&line).trim().to_lowercase();
    let is = |phrase| {
        let spellings = [language, Language::English].map(|language| words::say(phrase, language));
        spellings.iter().flat_map(|words| words.split(' ')).any(|own| own == word)
    };
    Ok(match word.as_str() {
        "" => TypedLine::Nothing,
        _ if is(Phrase::Back) => TypedLine::Back,
        _ if is(Phrase::Done) => TypedLine::Done,
        _ => TypedLine::Row(line),
    })
}

fn read_line() -> io::Result<Option<Vec<u8>>> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    if stdin.by_ref().take(MAX_ROW).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if !line.ends_with(b"\n") && line.len() as u64 == MAX_ROW {
        stdin.skip_until(b'\n')?;
    }
    line.truncate(line.trim_ascii_end().len());
    Ok(Some(line))
}
