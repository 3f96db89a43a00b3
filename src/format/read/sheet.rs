//! Grids from a spreadsheet, in which an empty field is a blank white cell.

use itertools::Itertools;

use super::MIN_DETECTED;
use super::grid::{self, Block, Setting};
use super::lines::Lines;
use super::row::{self, Row, SYNTAXES, Token};
use crate::format::Format;
use crate::format::square::{Draft, Fault, Square, Syntax};
use crate::puzzle::MAX_SIZE;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Whether a line is a spreadsheet's empty row.
pub fn is_empty_row(text: &str) -> bool {
    row::is_blank(text) && text.matches(DELIMITERS).count() >= MIN_DETECTED - 1
}

/// Whether a line is a spreadsheet's column letters: A, B, C and so on.
pub fn is_column_heading(text: &str) -> bool {
    let letters = row::words(text).map(|(_, word)| word.as_bytes());
    text.contains(DELIMITERS)
        && letters.clone().count() >= MIN_DETECTED
        && letters.zip(b'A'..=b'Z').all(|(word, letter)| word == [letter])
}

/// The fields of a line, and how many of them spell out a blank.
fn split(text: &str, delimiter: char, syntax: &Syntax) -> (Row, usize) {
    let (mut start, mut spelled) = (0, 0);
    let tokens = text.split(delimiter).take(MAX_SIZE + 2).map(|field| {
        let word = field.trim_matches(row::is_separator);
        let at = start + field.find(word).unwrap_or(0);
        start += field.len() + 1;
        let square = if word.is_empty() { Some(Square::BLANK) } else { (syntax.square)(word) };
        spelled += usize::from(!word.is_empty() && square == Some(Square::BLANK));
        Token { span: at..at + word.len(), square }
    });
    let tokens = tokens.collect();
    (Row { tokens, is_even: true }, spelled)
}

/// The sheet that starts here, below `empty_above` empty rows that may belong to it. A sheet that
/// spells out its blanks anywhere is none: its empty fields are padding.
pub fn read(lines: &mut Lines, setting: Setting, empty_above: usize) -> Option<Block> {
    let text = &lines.peek(setting.first)?.text;
    let delimiter =
        DELIMITERS.into_iter().max_by_key(|&delimiter| text.matches(delimiter).count())?;
    let size = text.split(delimiter).count();
    if !(MIN_DETECTED..=MAX_SIZE).contains(&size)
        || setting.size.is_some_and(|stated| stated != size)
    {
        return None;
    }
    let mut end = setting.first;
    while end < setting.first + size
        && lines.peek(end).is_some_and(|line| line.text.contains(delimiter))
    {
        end += 1;
    }
    let has_hash = (setting.first..end).any(|index| lines.seen(index).text.contains('#'));
    let readings = SYNTAXES
        .into_iter()
        .filter(|syntax| setting.formats.contains(syntax.format))
        .map(|syntax| {
            let (rows, spelled): (Vec<Row>, Vec<usize>) = (setting.first..end)
                .map(|index| split(&lines.seen(index).text, delimiter, syntax))
                .unzip();
            (syntax, rows, spelled.into_iter().sum::<usize>())
        });
    // A lone `b` in a sheet is far more likely to be black than a black 2.
    let mut readings =
        readings.filter(|(syntax, ..)| syntax.format != Format::Letters || has_hash).collect_vec();
    if readings.iter().any(|&(_, _, spelled)| spelled > 0)
        || !readings.first()?.1.iter().any(Row::has_blank)
    {
        return None;
    }
    let written = |row: &Row| row.tokens.iter().filter(|token| !token.span.is_empty()).count();
    readings.retain(|(syntax, rows, _)| {
        syntax.format.sizes().contains(&size) && rows[0].strays() * 2 <= written(&rows[0])
    });
    let readings = readings
        .into_iter()
        .min_set_by_key(|(_, rows, _)| rows.iter().map(|row| row.misfits(size)).sum::<usize>());
    let (_, rows, _) = readings.first()?;

    // Below the last row of cells there may be empty rows and then a note.
    let is_cells = |row: &Row| row.strays() * 2 <= written(row) && written(row) > 0;
    let used = rows.iter().rposition(is_cells).map_or(0, |last| last + 1);
    let available = used + rows[used..].iter().take_while(|row| written(row) == 0).count();
    if rows[..available].iter().filter(|row| row.width() == size).count() + empty_above
        < MIN_DETECTED - 1
    {
        return None;
    }
    let above = size - available;
    // A row or two more are rows too many, and not the start of another sheet.
    let (syntax, mut more) = (readings[0].0, 0);
    while more < 3
        && lines.peek(setting.first + available + more).is_some_and(|line| {
            let (row, _) = split(&line.text, delimiter, syntax);
            row.width() == size && row.strays() == 0 && written(&row) > 0
        })
    {
        more += 1;
    }
    let more = if more < 3 { more } else { 0 };
    let first = lines.seen(setting.first);
    let result = if more > 0 {
        let cause = format!("this is a row too many: a sheet with {size} columns has {size} rows");
        Err(lines.seen(setting.first + available).error(Fault::new(0, cause)))
    } else if above > empty_above {
        Err(first.error(Fault::new(
            0,
            format!("this sheet has {size} columns, but only {} rows", available + empty_above),
        )))
    } else if above < empty_above && used < available {
        Err(first.error(Fault::new(0, "empty rows above and below leave it open where this grid starts: remove those that are not part of it")))
    } else {
        let draft = |syntax: &Syntax, rows: &[Row]| {
            let mut squares = vec![Square::BLANK; above * size];
            for (index, row) in (setting.first..).zip(&rows[..available]) {
                let line = lines.seen(index);
                squares.extend(
                    row.squares(&line.text, syntax, size, size)
                        .map_err(|fault| line.error(fault))?,
                );
            }
            Ok((syntax.format, Draft::from_squares(size, &squares)))
        };
        let drafts: Result<Vec<_>, _> =
            readings.iter().map(|(syntax, rows, _)| draft(syntax, rows)).collect();
        drafts
            .and_then(|drafts| grid::agree(drafts.into_iter()).map_err(|fault| first.error(fault)))
    };
    Some(Block { result, lines: setting.first + available.max(1) + more })
}
