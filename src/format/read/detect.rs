//! Detection, all in one place: what the next lines are. `docs/formats.md` states these steps.

use super::grid::{self, Block, Setting};
use super::lines::Lines;
use super::one_line::{self, Sighting};
use super::{
    Formats, Found, ReadError, faulty, fields, header, objects, resemblance, row, sheet, spread,
};
use crate::format::Format;
use crate::format::square::Fault;

/// What the input has held so far.
#[derive(Clone, Copy)]
pub struct Context {
    /// The formats that every puzzle so far is in.
    pub formats: Formats,
    /// The format that was asked for.
    pub forced: Option<Format>,
    pub above: Above,
    /// The length of the last puzzle that was one string, and so a list's usual length.
    pub item_length: Option<usize>,
    /// How many empty rows of a spreadsheet have just passed.
    pub empty_rows: usize,
}

/// The last data that was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Nothing,
    OneLine,
    Grid(usize),
    Other,
}

pub enum Sight {
    /// A blank line, a ruled line or a comment.
    Nothing,
    /// A title or a note.
    Words,
    Json,
    OneLine {
        result: Result<Found, ReadError>,
        name: Option<String>,
        length: usize,
    },
    Grid(Block),
}

/// Looks at the first line, and at those after it if it may start a grid.
pub fn look(lines: &mut Lines, context: &Context) -> Sight {
    let sight = look_for(lines, context, context.formats);
    let is_whole = |sight: &Sight| {
        matches!(
            sight,
            Sight::OneLine { result: Ok(_), .. }
                | Sight::Grid(Block { result: Ok(_), .. })
                | Sight::Json
        )
    };
    // A puzzle in another format is reported as that, and never passed over as words.
    if context.formats == Formats::ALL || is_whole(&sight) || matches!(sight, Sight::Nothing) {
        return sight;
    }
    let other = look_for(
        lines,
        &Context {
            above: if context.above == Above::Nothing { Above::Nothing } else { Above::Other },
            ..*context
        },
        Formats::ALL,
    );
    if is_whole(&other) || matches!(sight, Sight::Words) { other } else { sight }
}

fn look_for(lines: &mut Lines, context: &Context, formats: Formats) -> Sight {
    let text = &lines.seen(0).text;
    let is_hash = row::starts_with_hash(text);
    if !is_hash && text.trim_start().starts_with(['{', '[']) && objects::starts(lines) {
        return Sight::Json;
    }
    let text = &lines.seen(0).text;
    let compact = if !is_hash {
        one_line::among_fields(text, formats)
    } else if text.bytes().all(|byte| byte == b'#') {
        let is_alone = context.above == Above::Nothing && lines.peek(1).is_none();
        let in_list = formats == Formats::of(&[Format::Letters])
            && context.item_length == Some(lines.seen(0).text.len());
        one_line::after_hash(
            &lines.seen(0).text,
            formats,
            is_alone || in_list || context.forced == Some(Format::Letters),
        )
    } else {
        one_line::after_hash(text, formats, true)
    };
    let tiny = |lines: &mut Lines, index| spread::tiny(&lines.peek(index)?.text, context.forced?);
    if let Some(sighting) = compact {
        let whole_line = sighting.result.is_err().then(|| tiny(lines, 0)).flatten();
        return sighted(
            lines,
            whole_line.map_or(sighting, |found| Sighting { result: Ok(found), start: 0 }),
        );
    }

    let text = &lines.seen(0).text;
    let is_comment = is_hash && !row::is_hash_row(text, None) && !row::is_hash_spread(text);
    if is_comment || row::is_ruled(text) || (row::is_blank(text) && text.trim() != "(") {
        return Sight::Nothing;
    }
    if sheet::is_column_heading(text) {
        return Sight::Words;
    }
    if let Some(block) = header::read(lines, formats) {
        return Sight::Grid(block);
    }
    if row::is_blank(&lines.seen(0).text) {
        return Sight::Nothing;
    }

    let setting = Setting { formats, first: 0, size: None, allows_tiny: context.forced.is_some() };
    // Formats without `#` would read past a comment, which leaves nothing for them to start on.
    let setting = if is_hash {
        Setting { formats: formats.and(Formats::of(&[Format::Letters])), ..setting }
    } else {
        setting
    };
    let spread = spread::read(&lines.seen(0).text, setting.formats);
    let is_list_item = matches!(spread, Some(Sighting { result: Ok(_), .. }));
    if is_list_item && context.above == Above::OneLine {
        return spread.map_or(Sight::Words, |sighting| sighted(lines, sighting));
    }
    if let Some(block) = grid::whole(lines, setting)
        .filter(|block| !is_hash || !is_comment_above(lines, block, context))
    {
        return if is_list_item {
            grid_or_list(lines, block, context, spread)
        } else {
            Sight::Grid(block)
        };
    }
    if let Some(block) = sheet::read(lines, setting, context.empty_rows) {
        return Sight::Grid(block);
    }
    if let Some(found) = tiny(lines, 0)
        && (1..9).all(|index| {
            lines.peek(index).is_none_or(|line| row::is_blank(&line.text))
                || tiny(lines, index).is_some()
        })
    {
        return sighted(lines, Sighting { result: Ok(found), start: 0 });
    }
    let size_above = if let Above::Grid(size) = context.above { Some(size) } else { None };
    let faulty = faulty::faulty(lines, setting, size_above);
    let is_list = |lines: &mut Lines, block: &Block| {
        block.lines < 3 || 2 * items_in(lines, block.lines, formats) >= block.lines
    };
    match (faulty, spread) {
        (Some(block), Some(_)) if !is_list(lines, &block) => Sight::Grid(block),
        (_, Some(sighting))
            if !is_hash || row::words(&lines.seen(0).text).any(|(_, word)| word != "#") =>
        {
            sighted(lines, sighting)
        }
        (Some(block), None) => Sight::Grid(block),
        _ if is_hash => Sight::Nothing,
        _ => words_or_remnant(lines, context),
    }
}

/// Whether a lone `#` that reads as a 1x1 grid is a comment above more.
fn is_comment_above(lines: &mut Lines, block: &Block, context: &Context) -> bool {
    let is_tiny_list = matches!(context.above, Above::Grid(_));
    block.lines == 1
        && !is_tiny_list
        && lines.peek(1).is_some_and(|line| line.text.trim().len() > 1)
}

fn sighted(lines: &Lines, sighting: Sighting) -> Sight {
    let line = lines.seen(0);
    let name = fields::name_before(&line.text, sighting.start).map(|range| line.original_at(range));
    let length =
        fields::fields(&line.text[sighting.start..]).next().map_or(0, |(_, field)| field.len());
    Sight::OneLine { result: sighting.result.map_err(|fault| line.error(fault)), name, length }
}

/// How many of the first lines are whole puzzles each.
fn items_in(lines: &Lines, count: usize, formats: Formats) -> usize {
    let is_item = |&index: &usize| {
        spread::read(&lines.seen(index).text, formats).is_some_and(|item| item.result.is_ok())
    };
    (0..count).filter(is_item).count()
}

/// Sixteen lines of sixteen small numbers are one 16x16 grid, and sixteen 4x4 puzzles too.
fn grid_or_list(
    lines: &mut Lines,
    block: Block,
    context: &Context,
    item: Option<Sighting>,
) -> Sight {
    let (Ok(grid), Some(Sighting { result: Ok(item), .. })) = (&block.result, &item) else {
        return Sight::Grid(block);
    };
    let (size, small) = (grid.draft.clues.size(), item.draft.clues.size());
    let is_decided = context.forced.is_some() || context.above != Above::Nothing;
    if is_decided || items_in(lines, block.lines, context.formats) < size {
        return Sight::Grid(block);
    }
    let (as_grid, as_list) = (
        grid.formats.last(),
        item.formats.and(Formats::of(&[Format::Signed, Format::Letters])).last(),
    );
    let cause = format!(
        "these lines are one {size}x{size} grid in {as_grid} or a list of {small}x{small} puzzles in {as_list}"
    );
    Sight::Grid(Block {
        result: Err(lines.seen(0).error(Fault::ambiguous(0, cause, &[as_grid, as_list])).fatal()),
        lines: block.lines,
    })
}

/// Below a list, a line that is nearly one more of its puzzles is data.
fn words_or_remnant(lines: &Lines, context: &Context) -> Sight {
    let line = lines.seen(0);
    let is_json =
        context.formats == Formats::of(&[Format::Json]) && line.text.contains(['{', '}', '[', ']']);
    let is_near =
        |length| resemblance::is_near(&line.text, length) || resemblance::is_remnant(&line.text);
    if !is_json && !context.item_length.is_some_and(is_near) {
        return Sight::Words;
    }
    let fault = Fault::new(0, super::words::NEAR_MISS);
    Sight::OneLine { result: Err(line.error(fault)), name: None, length: 0 }
}
