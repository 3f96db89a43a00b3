//! `-i`: asks for the rows one by one.

use std::io::{self, BufRead, Read};

use super::console;
use super::item::{Item, Unreadable};
use super::words::{self, Phrase};
use crate::{Format, Language, Options, Rules, TypedGrid};

/// No row is as long as this, and the rest of such a line is dropped.
const MAX_ROW: u64 = 1000;

pub fn ask(rules: Option<Rules>, language: Language) -> Result<Item, Unreadable> {
    let say = |phrase| words::say(phrase, language);
    let back = [language, Language::English].map(|language| words::say(Phrase::Back, language));
    console::note(say(Phrase::HowToType));
    let mut grid = TypedGrid::default();
    while !grid.is_complete() {
        let number = grid.row_count() + 1;
        console::print(&[], say(Phrase::RowPrompt { number, size: grid.size() }).as_bytes());
        let typed = read_line()
            .map_err(|error| Unreadable::new(format!("cannot read row {number}: {error}")))?
            .ok_or_else(|| Unreadable::new(format!("the input ended before row {number}")))?;
        let word = String::from_utf8_lossy(&typed).trim().to_lowercase();
        if back.iter().flat_map(|words| words.split(' ')).any(|back| back == word) {
            grid.pop();
        } else if !word.is_empty()
            && let Err(error) = grid.push(typed)
        {
            console::note(format_args!(
                "  {}.\n  {}",
                language.row_error(error),
                say(Phrase::TypeAgain)
            ));
        }
    }
    let record = grid.finish(rules).map_err(|error| Unreadable::new(error.to_string()))?;
    let item = Item::new(record, say(Phrase::YourPuzzle).into(), 1)?;
    let format = if item.puzzle().has_black() { Format::Digits } else { Format::Sudoku };
    let mut text = format!("{}\n", say(Phrase::NextTime)).into_bytes();
    if item.game.write(format, &Options::default(), &mut text).is_ok() {
        console::print(&[], &text);
    }
    Ok(item)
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
