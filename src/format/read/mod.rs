//! Reads puzzles from text in any format. Each stage uses only the stages before it.
//!
//! 1. Text: `lines`.
//! 2. Unwrap: `line`.
//! 3. Split: `split`, and `objects` for JSON.
//! 4. Trim: `row_scheme` and `sheet` find a grid's cells, without its `labels` and margins.
//! 5. Read: `table` and `grid`, or `list` for one line. Each format accepts or rejects the text.
//! 6. Blame: if all reject it, `blame` reports the error of the format that fits best.
//!
//! `sight` runs the stages on the next lines, and `reader` turns the results into games.

mod blame;
mod context;
mod grid;
mod labels;
mod line;
mod lines;
mod list;
mod mask;
mod nearness;
mod objects;
mod prose;
mod reader;
mod row;
mod row_scheme;
mod sheet;
mod sight;
mod split;
mod table;

pub use line::Line;
pub use lines::read_text;
pub use reader::Reader;
pub use split::{SplitBy, cells};
