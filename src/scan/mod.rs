//! Reads a puzzle from a picture, in three stages with a folder each: `find` locates grids, `look`
//! measures and classifies their cells, and `judge` turns that into a puzzle. `docs/pictures.md`
//! describes the method.

mod error;
mod find;
mod judge;
mod look;
mod picture;
mod scanner;
mod search;
mod statistics;
mod view;

pub use error::ScanError;
pub use scanner::Scan;
pub use view::GridView;
