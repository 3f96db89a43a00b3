//! Reading puzzles from whatever people have, in stages that never call back.
//!
//! 1. Text: `lines`.
//! 2. Unwrap: `line`.
//! 3. Split: `split`, and `objects` for JSON.
//! 4. Trim: `layout` and `sheet` find a grid's table, without its `labels` and margins.
//! 5. Read: `table` and `grid`, or `list` for one line. Each format says yes or no.
//! 6. Blame: where all say no, `blame` makes the error of the nearest.
//!
//! `sight` runs the stages on the next lines, and `reader` makes a stream of games of them.

mod blame;
mod context;
mod grid;
mod labels;
mod layout;
mod line;
mod lines;
mod list;
mod mask;
mod nearness;
mod objects;
mod reader;
mod row;
mod sheet;
mod sight;
mod split;
mod table;
mod words;

pub use line::Line;
pub use lines::read_text;
pub use reader::Reader;
pub use split::{Cut, cells};
