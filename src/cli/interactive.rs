//! `-i`: asks for the rows one by one.

use std::io::{self, BufRead, Read};

use super::console;
use super::input::{Item, Unreadable};
use crate::format::TypedGrid;
use crate::{Format, Rules};

const LEGEND: &str = "\
Type the puzzle row by row, a character for each cell, as in #..4c..7.
  .  an empty white cell    1-9  a digit on a white cell
  #  an empty black cell    a-i  a digit on a black cell (a is 1, i is 9)
Type 'back' to redo the last row, or press Ctrl-D to give up.";

/// No row is as long as this, and the rest of such a line is dropped.
const MAX_ROW: u64 = 1000;

pub fn ask(rules: Option<Rules>) -> Result<Item, Unreadable> {
    let failed = |message: String| Unreadable { name: None, message };
    console::note(LEGEND);
    let mut grid = TypedGrid::default();
    while !grid.is_complete() {
        let number = grid.row_count() + 1;
        let prompt = grid
            .size()
            .map_or(format!("Row {number}: "), |size| format!("Row {number} of {size}: "));
        console::print(&[], prompt.as_bytes());
        let typed =
            read_line().map_err(|error| failed(format!("cannot read row {number}: {error}")))?;
        let typed = typed.ok_or_else(|| failed(format!("the input ended before row {number}")))?;
        if typed.trim_ascii().eq_ignore_ascii_case(b"back") {
            grid.pop();
        } else if !typed.trim_ascii().is_empty()
            && let Err(error) = grid.push(typed)
        {
            console::note(format_args!(
                "  Column {}: {}.\n  Please type the row again.",
                error.column(),
                error.cause()
            ));
        }
    }
    let record = grid.finish(rules).map_err(|error| failed(error.to_string()))?;
    let (mut line, format) =
        (Vec::new(), if record.puzzle.has_black() { Format::Digits } else { Format::Sudoku });
    if format.write(&record, None, &mut line).is_ok() {
        console::print(&[], &[b"Next time, give this in place of -i:\n", &line[..]].concat());
    }
    Ok(Item { record, origin: "Your puzzle".into(), line: 1 })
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
